import { t } from "@lingui/core/macro";
import { formatNumber, locales } from "../../../../../shell";
import type { Week } from "./report";

const DAY = new Intl.DateTimeFormat(locales, { day: "numeric", month: "short", timeZone: "UTC" });
const MOST_LABELS = 6;

export function dayOf({ monday }: Week): string {
  return DAY.format(Date.parse(monday));
}

/** The top of an axis: the smallest even, round number that is at least `figure`. */
function axisTop(figure: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(Math.max(1, figure))));
  return Math.max(step, Math.ceil(figure / step) * step);
}

/**
 * Fluent facts as a line that fills its parent, with each week in the middle of a slot. It uses
 * percentages and not a stretched viewBox, in which WebKit draws a dot as large as the page.
 */
export function FluentLine({ weeks, top }: { weeks: Week[]; top: number }) {
  const points = weeks.map((week, nth) => ({
    x: `${(100 * (nth + 0.5)) / weeks.length}%`,
    y: `${100 * (1 - week.fluent / top)}%`,
  }));
  return (
    <svg aria-hidden="true" className="absolute inset-0 size-full overflow-visible fill-info">
      <g className="stroke-info" strokeWidth={2.5} strokeLinecap="round">
        {points.slice(1).map(({ x, y }, before) => (
          <line key={x} x1={points[before]?.x} y1={points[before]?.y} x2={x} y2={y} />
        ))}
      </g>
      {(weeks.length > 16 ? points.slice(-1) : points).map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={4} />
      ))}
    </svg>
  );
}

function Axis({ top }: { top: number }) {
  return [0, 0.5, 1].map((share) => (
    <div key={share} className="absolute inset-x-0 border-t" style={{ bottom: `${100 * share}%` }}>
      <span className="absolute -top-2 right-full pr-1.5 text-muted text-xs tabular-nums">
        {formatNumber(top * share)}
      </span>
    </div>
  ));
}

/** Time runs left to right in every language, as the numbers do. */
export function WeekPlot({ weeks, fluentLabel }: { weeks: Week[]; fluentLabel: string }) {
  const mostFluent = axisTop(Math.max(...weeks.map((week) => week.fluent)));
  const mostTries = axisTop(Math.max(...weeks.map((week) => week.tries)));
  const labelEvery = Math.ceil(weeks.length / MOST_LABELS);
  return (
    <div className="grid grid-cols-1 gap-4">
      <h3 className="font-bold">{fluentLabel}</h3>
      <div
        dir="ltr"
        role="img"
        aria-label={`${fluentLabel}: ${weeks.map((week) => formatNumber(week.fluent)).join("; ")}`}
        className="relative ml-11 h-44"
      >
        <Axis top={mostFluent} />
        <FluentLine weeks={weeks} top={mostFluent} />
      </div>
      <div className="mt-1 flex flex-wrap items-center gap-x-4 text-sm">
        <h3 className="font-bold text-base">{t`Answers each week`}</h3>
        <Key look="bg-info" label={t({ message: "Right", context: "answers" })} />
        <Key look="bg-[#f58e55]" label={t({ message: "Missed", context: "answers" })} />
      </div>
      <div dir="ltr" className="relative mb-6 ml-11 flex h-28">
        <Axis top={mostTries} />
        {weeks.map((week, nth) => {
          const { right, tries } = week;
          const label = t`Week of ${{ day: dayOf(week) }}: ${right} right of ${tries}`;
          return (
            <div
              key={week.monday}
              role="img"
              aria-label={label}
              title={label}
              className="relative flex min-w-0 flex-1 flex-col items-center justify-end"
            >
              <div
                className="w-3/4 max-w-12 bg-[#f58e55]"
                style={{ height: `${(100 * (tries - right)) / mostTries}%` }}
              />
              <div
                className="w-3/4 max-w-12 bg-info"
                style={{ height: `${(100 * right) / mostTries}%` }}
              />
              {nth % labelEvery === 0 && (
                <bdi
                  className={`absolute top-full whitespace-nowrap pt-1 text-muted text-xs ${nth % (2 * labelEvery) ? "max-sm:hidden" : ""}`}
                >
                  {dayOf(week)}
                </bdi>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

export function Key({ look, label }: { look: string; label: string }) {
  return (
    <span className="flex items-center gap-1.5">
      <span className={`size-4 rounded ${look}`} />
      {label}
    </span>
  );
}
