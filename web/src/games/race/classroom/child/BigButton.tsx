import type { LucideIcon } from "lucide-react";
import type { ComponentProps, CSSProperties } from "react";

const GO = { "--face": "#6fd25f", "--lip": "#2f9140" } as CSSProperties;

type BigButtonProps = ComponentProps<"button"> & { icon: LucideIcon; label: string; go?: boolean };

/** A large button with an icon, for children who cannot read. `go` makes it green. */
export function BigButton({ icon: Icon, label, go, ...rest }: BigButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      style={go ? GO : undefined}
      className="race-key mb-1.5 flex h-16 shrink-0 items-center gap-2 rounded-2xl border border-black/15 px-5 font-black text-xl disabled:opacity-60"
    >
      <Icon aria-hidden className="size-8" strokeWidth={3.5} />
      {label}
    </button>
  );
}
