import { ArrowLeftRight } from "lucide-react";
import type { SeatChange } from "../server/protocol";
import { seatChangeParts } from "../session/seatChanges";
import { Notice } from "../ui/status";
import { useStage } from "./context";

export function SeatChangeSentence({ change }: { change: SeatChange }) {
  return [...seatChangeParts(change).entries()].map(([place, part]) =>
    typeof part === "string" ? (
      part
    ) : (
      <bdi key={place} className="font-semibold">
        {part.name}
      </bdi>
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
        aria-label="Changes of player"
        tabIndex={0}
        className="grid max-h-28 grid-cols-[auto_1fr] gap-x-2.5 gap-y-0.5 overflow-y-auto"
      >
        {[...changes.entries()].map(([place, change]) => (
          <li key={place} className="col-span-2 grid grid-cols-subgrid items-baseline">
            <span className="font-mono text-xs">{showTime(change.at)}</span>
            <span className="min-w-0">
              <SeatChangeSentence change={change} />
            </span>
          </li>
        ))}
      </ol>
    </Notice>
  );
}
