import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const VARIANTS = {
  primary:
    "bg-lamp text-on-lamp shadow-[inset_0_-2px_0_rgb(0_0_0/0.18)] not-disabled:hover:brightness-105",
  secondary: "border border-edge/60 bg-raised text-ink not-disabled:hover:border-ink",
  ghost: "text-ink not-disabled:hover:bg-ink/10 aria-pressed:bg-ink/15",
  danger: "border border-bad/50 bg-bad-soft text-bad not-disabled:hover:border-bad",
};
const SIZES = {
  sm: "min-h-8 gap-1.5 rounded-lg px-2.5 text-sm",
  md: "min-h-10 gap-2 rounded-lg px-4",
  lg: "min-h-12 gap-2 rounded-xl px-5 text-lg",
};
const SQUARES = { sm: "size-8", md: "size-10", lg: "size-12" };
const BASE =
  "inline-flex items-center justify-center font-semibold transition not-disabled:active:translate-y-px disabled:cursor-not-allowed disabled:opacity-50";

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** The classes of a button, for a link that should look like one. */
export function buttonClass({ variant = "secondary", size = "md" }: Look = {}): string {
  return `${BASE} ${VARIANTS[variant]} ${SIZES[size]}`;
}

type ButtonProps = ComponentProps<"button"> & Look & { icon?: LucideIcon; busy?: boolean };

export function Button({
  variant,
  size,
  icon,
  busy,
  className = "",
  children,
  ...rest
}: ButtonProps) {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      {...rest}
      disabled={rest.disabled || busy}
      className={`${buttonClass({ variant, size })} ${className}`}
    >
      {Icon && (
        <Icon aria-hidden className={`size-[1.1em] shrink-0 ${busy ? "animate-spin" : ""}`} />
      )}
      {children}
    </button>
  );
}

type IconButtonProps = ComponentProps<"button"> & Look & { icon: LucideIcon; label: string };

export function IconButton({
  icon: Icon,
  label,
  variant = "ghost",
  size = "md",
  className = "",
  ...rest
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      className={`${BASE} ${VARIANTS[variant]} ${SQUARES[size]} shrink-0 rounded-lg ${className}`}
    >
      <Icon aria-hidden className={size === "sm" ? "size-4" : "size-5"} />
    </button>
  );
}
