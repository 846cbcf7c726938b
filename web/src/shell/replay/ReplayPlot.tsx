import { t } from "@lingui/core/macro";
import { type PointerEvent, useMemo } from "react";
import { useStore } from "zustand";
import type { Series } from "../contract";
import { formatNumber } from "../format";
import { usePlayback, useProgress } from "./context";

const WIDTH = 300;
const HEIGHT = 80;

function outline(series: Series, top: number, log: boolean): string {
  const scale = (value: number) => (log ? Math.log1p(value) / Math.log1p(top) : value / top);
  let path = "";
  for (const [index, { at, value }] of series.entries()) {
    if (Number.isNaN(value)) continue;
    const next = series[index + 1];
    if (Number.isNaN(series[index - 1]?.value ?? Number.NaN)) path += `M${at * WIDTH} ${HEIGHT}`;
    path += `V${HEIGHT - scale(Math.max(0, value)) * (HEIGHT - 4)}H${(next?.at ?? 1) * WIDTH}`;
    if (Number.isNaN(next?.value ?? Number.NaN)) path += `V${HEIGHT}`;
  }
  return path;
}

/** A series over the whole replay, with the playhead on it. A click goes to that moment. */
export function ReplayPlot({
  series,
  label,
  log = false,
}: {
  series: Series;
  label: string;
  log?: boolean;
}) {
  const { head, seek, timeline } = usePlayback();
  const x = useProgress() * WIDTH;
  const value = useStore(
    head,
    ({ position }) =>
      series.findLast(({ at }) => at <= position / (timeline.duration || 1))?.value ?? Number.NaN,
  );
  const top = useMemo(
    () => series.reduce((most, step) => Math.max(most, step.value || 0), 0),
    [series],
  );
  const path = useMemo(() => outline(series, top || 1, log), [series, top, log]);

  const highest = formatNumber(top);

  function scrub(event: PointerEvent) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (event.buttons) seek(((event.clientX - left) / width) * timeline.duration);
  }

  return (
    <figure>
      <figcaption className="mb-1 flex items-baseline justify-between">
        <span className="eyebrow">{label}</span>
        <span className="font-bold font-mono text-lg">
          {Number.isNaN(value) ? "–" : formatNumber(value)}
        </span>
      </figcaption>
      <svg
        role="img"
        aria-label={t`${label} over the match, at most ${highest}`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        onPointerDown={scrub}
        onPointerMove={scrub}
        className="h-20 w-full cursor-ew-resize touch-pan-y rounded-lg bg-sunken"
      >
        <path
          d={path}
          className="fill-lamp/40 stroke-accent"
          strokeWidth="1.5"
          vectorEffect="non-scaling-stroke"
        />
        <path
          d={`M${x} 0V${HEIGHT}`}
          className="stroke-ink"
          strokeWidth="2"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
    </figure>
  );
}
