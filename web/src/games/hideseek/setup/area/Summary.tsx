/** Shows the server's preview of a play area: its figures, warnings and errors. */

import { Button, Notice } from "../../../../shell";
import { duration } from "../../format";
import type { Preview, PreviewState } from "./preview";

const number = (value: number) => value.toLocaleString("en");

/** The number of stations in reach. With a random start it is a range over the hubs. */
function inReach({ starts }: Preview): string {
  const counts = starts.map((start) => start.in_reach);
  return [...new Set([Math.min(...counts), Math.max(...counts)])].map(number).join("–");
}

export function Figures({ previewState: { preview, stale } }: { previewState: PreviewState }) {
  const figures = {
    "In reach": preview && inReach(preview),
    Stations: preview && number(preview.stations.length),
    "Head start": preview && duration(preview.hiding_minutes),
  };
  return (
    <div aria-live="polite" aria-busy={stale} className="hs-area-figures sign rounded-xl">
      <dl className="flex justify-between gap-3 px-3.5 py-2 short:gap-1 short:px-2 short:py-1">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label} className="whitespace-nowrap first:text-good">
            <dt className="text-muted text-xs">{label}</dt>
            <dd className="font-display text-xl leading-tight short:text-base">{value ?? "–"}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Whether the preview failed because of the settings, and not the network or a rate limit. */
export function isInvalidChoice({ refusal }: PreviewState): boolean {
  return ["invalid_settings", "unknown_station", "unknown_map"].includes(refusal?.code ?? "");
}

interface ProblemsProps {
  previewState: PreviewState;
  /** Undefined for everybody but the host. */
  onRandomStart?: () => void;
}

export function Problems({ previewState, onRandomStart }: ProblemsProps) {
  const { preview, refusal, retry } = previewState;
  if (!refusal) {
    return preview?.warnings.map(({ code, message }) => (
      <Notice key={code} tone="warn">
        {message}
      </Notice>
    ));
  }
  return (
    <Notice tone="bad">
      <p>{refusal.message}</p>
      {refusal.code === "unknown_station" && onRandomStart && (
        <Button size="sm" className="mt-2" onClick={onRandomStart}>
          Start at a random hub
        </Button>
      )}
      {!isInvalidChoice(previewState) && (
        <Button size="sm" className="mt-2" onClick={retry}>
          Try again
        </Button>
      )}
    </Notice>
  );
}
