import { t } from "@lingui/core/macro";
import { ArrowLeftRight } from "lucide-react";
import type { SeatChange } from "../server/protocol";
import { seatChangeText } from "../session/seatChanges";
import { Notice } from "../ui/status";
import { useStage } from "./context";

/** Marks where a name begins and ends in the translated sentence. */
const EDGE = "\u001f";

/** Each name is isolated, so that its writing direction does not disturb the sentence. */
export function SeatChangeSentence({ change }: { change: SeatChange }) {
  const parts = seatChangeText(change, (name) => EDGE + name + EDGE).split(EDGE);
  return [...parts.entries()].map(([place, part]) =>
    place % 2 ? (
      <bdi key={place} className="font-semibold">
        {part}
      </bdi>
    ) : (
      part
    ),
  );
}

/** For the results: when each seat changed hands, and why. */
export function SeatChangeList({ changes }: { changes: readonly SeatChange[] }) {
  const { showTime } = useStage();
  if (!changes.length) return null;
  return (
    <Notice icon={ArrowLeftRight} className="mb-3">
      <ol
        aria-label={t`Changes of player`}
        tabIndex={0}
        className="grid max-h-28 grid-cols-1 gap-y-0.5 overflow-y-auto"
      >
        {[...changes.entries()].map(([place, change]) => (
          <li key={place} className="flex items-baseline gap-x-2.5">
            <span className="min-w-9 shrink-0 font-mono text-xs">{showTime(change.at)}</span>
            <span className="min-w-0">
              <SeatChangeSentence change={change} />
            </span>
          </li>
        ))}
      </ol>
    </Notice>
  );
}
