/** Small components that display numbers and nations. */
import type { ReactNode } from "react";
import { Emblem, Flag } from "../art/Art";
import type { SymbolName } from "../art/symbols";
import { amount, signed } from "../format";
import type { Cause } from "../generated";
import { type Amounts, entries, nationName, tables } from "../tables";

/** A progress bar. It is hidden from screen readers, since the number is always shown beside it. */
export function Meter({
  share,
  fill = "bg-lamp",
  className = "h-1.5",
}: {
  share: number;
  fill?: string;
  className?: string;
}) {
  return (
    <span aria-hidden className={`block overflow-hidden rounded-full bg-edge/35 ${className}`}>
      <span
        className={`block h-full rounded-full ${fill}`}
        style={{ width: `${100 * Math.min(1, Math.max(0, share))}%` }}
      />
    </span>
  );
}

export function Figure({
  emblem,
  label,
  children,
}: {
  emblem: SymbolName;
  label: string;
  children: ReactNode;
}) {
  return (
    <span title={label} className="inline-flex items-center gap-1 whitespace-nowrap tabular-nums">
      <Emblem name={emblem} />
      {children}
      <span className="sr-only">{label}</span>
    </span>
  );
}

export function ResourceFigures({ amounts }: { amounts: Amounts }) {
  return entries(amounts).map(
    ([resource, value]) =>
      value > 0 && (
        <Figure key={resource} emblem={resource} label={tables.resources[resource].name}>
          {amount(value)}
        </Figure>
      ),
  );
}

export function NationName({ nation }: { nation: number }) {
  return (
    <span className="inline-flex items-baseline gap-1.5 whitespace-nowrap font-semibold">
      <Flag nation={nation} className="h-3" />
      {nationName(nation)}
    </span>
  );
}

/** Labels with their values, one to a line. */
export function Ledger({
  lines,
}: {
  lines: readonly (readonly [label: string, value: ReactNode])[];
}) {
  return (
    <dl className="grid gap-0.5 text-sm">
      {lines.map(([label, value]) => (
        <div key={label} className="flex items-baseline justify-between gap-3">
          <dt className="text-muted">{label}</dt>
          <dd className="text-right font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Signed({ value, bad = value < 0 }: { value: number; bad?: boolean }) {
  return (
    <span className={bad ? "text-bad" : value === 0 ? "text-muted" : "text-good"}>
      {signed(value)}
    </span>
  );
}

export function Causes({
  causes,
  harmful = false,
}: {
  causes: readonly Cause[];
  harmful?: boolean;
}) {
  return (
    <Ledger
      lines={causes.map(({ label, value }) => [
        label,
        <Signed key={label} value={value} bad={harmful ? value > 0 : value < 0} />,
      ])}
    />
  );
}

export function Section({
  title,
  className = "",
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section className={`grid min-w-0 content-start gap-2 ${className}`}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}
