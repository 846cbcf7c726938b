import { t } from "@lingui/core/macro";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-sunken text-muted",
  good: "bg-good-soft text-good",
  bad: "bg-bad-soft text-bad",
  warn: "bg-warn-soft text-warn",
  info: "bg-info-soft text-info",
};
const ICONS = {
  neutral: Info,
  good: CircleCheck,
  bad: CircleAlert,
  warn: TriangleAlert,
  info: Info,
};

export type Tone = keyof typeof TONES;

interface TonedProps {
  tone?: Tone;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", icon: Icon, className = "", children }: TonedProps) {
  return (
    <span
      className={`inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2 py-0.5 font-semibold text-xs ${TONES[tone]} ${className}`}
    >
      {Icon && <Icon aria-hidden className="size-3.5" />}
      {children}
    </span>
  );
}

/** A banner. Screen readers announce one with the tone `bad` at once. */
export function Notice({ tone = "info", icon, className = "", children }: TonedProps) {
  const Icon = icon ?? ICONS[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      className={`flex gap-2.5 rounded-xl px-3.5 py-2.5 text-sm ${TONES[tone]} ${className}`}
    >
      <Icon aria-hidden className="mt-px size-4.5 shrink-0" />
      <div className="min-w-0 flex-1 break-words text-ink">{children}</div>
    </div>
  );
}

export function Loading({ label = t`Loading` }: { label?: string }) {
  return (
    <div
      role="status"
      className="grid h-full min-h-32 place-content-center justify-items-center gap-3 px-4 text-center text-muted"
    >
      <span aria-hidden className="flex gap-2">
        {[0, 200, 400].map((delay) => (
          <span
            key={delay}
            className="size-3 animate-pulse rounded-full bg-lamp"
            style={{ animationDelay: `${delay}ms` }}
          />
        ))}
      </span>
      {label}…
    </div>
  );
}

export function Empty({ icon: Icon, children }: { icon?: LucideIcon; children: ReactNode }) {
  return (
    <div className="grid justify-items-center gap-2 px-4 py-8 text-center text-muted text-sm">
      {Icon && <Icon aria-hidden className="size-7 opacity-70" />}
      <div>{children}</div>
    </div>
  );
}

export function LoadingPage({ label }: { label?: string }) {
  return (
    <main className="h-dvh">
      <Loading label={label} />
    </main>
  );
}
