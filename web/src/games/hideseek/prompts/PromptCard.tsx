import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useCountdown } from "../../../shell";
import { useFocus, useWide } from "../focus";

interface PromptCardProps {
  icon: LucideIcon;
  title: ReactNode;
  /** The prompt needs a decision now, so it stays visible when a panel or a card opens. */
  urgent?: boolean;
  actions?: ReactNode;
  /** Shown to the right of the title. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The card at the bottom of the map that says what to do next. */
export function PromptCard({
  icon: Icon,
  title,
  urgent,
  actions,
  aside,
  children,
}: PromptCardProps) {
  const wide = useWide();
  const crowded = useFocus((focus) => focus.panel !== null || focus.station !== null) && !wide;
  const spotChosen = useFocus((focus) => focus.spot !== null);
  if ((crowded || spotChosen) && !urgent) return null;
  return (
    <section
      aria-label="Next step"
      className={`card pointer-events-auto flex min-h-0 flex-col gap-2 p-3 shadow-float max-[359px]:p-2 short:max-h-full short:shrink-0 short:gap-1.5 short:p-2 ${urgent ? "border-2 border-lamp" : "dark:border-edge"}`}
    >
      <div className="flex items-center gap-2.5">
        <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-lamp text-on-lamp short:size-7">
          <Icon aria-hidden className="size-5" />
        </span>
        <h2
          aria-live="polite"
          className="min-w-0 flex-1 break-words font-display text-lg leading-tight max-[359px]:text-base short:text-base"
        >
          {title}
        </h2>
        {aside}
      </div>
      {children && (
        <div className="-m-1 grid grid-cols-1 gap-2 overflow-y-auto p-1 text-muted text-sm leading-snug">
          {children}
        </div>
      )}
      {actions && (
        <div className="hs-actions flex flex-wrap gap-1.5 *:grow empty:hidden">{actions}</div>
      )}
    </section>
  );
}

/** A circular countdown, with the seconds left in its middle. */
export function Ring({ left, seconds, label }: { left: number; seconds: number; label: string }) {
  return (
    <span
      role="timer"
      aria-label={`${left} seconds ${label}`}
      title={`Seconds ${label}`}
      className="relative grid size-9 shrink-0 place-items-center font-bold font-mono text-xs"
    >
      <svg
        aria-hidden
        viewBox="0 0 36 36"
        className="absolute inset-0 -rotate-90"
        fill="none"
        strokeWidth="3.5"
      >
        <circle cx="18" cy="18" r="15.5" className="stroke-line" />
        <circle
          cx="18"
          cy="18"
          r="15.5"
          pathLength={1}
          strokeDasharray={`${left / seconds} 1`}
          className={left <= 8 ? "stroke-bad" : "stroke-accent"}
        />
      </svg>
      {left}
    </span>
  );
}

export function Countdown({ limit, label }: { limit: string; label: string }) {
  const countdown = useCountdown(limit);
  return countdown && <Ring {...countdown} label={label} />;
}
