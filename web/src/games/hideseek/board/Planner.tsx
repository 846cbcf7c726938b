import { useState } from "react";
import { Empty } from "../../../shell";
import { clock } from "../format";
import type { Minute, Station, StationId } from "../map/network";
import { Journeys } from "../stations/Journeys";
import { StationSearch } from "../stations/StationSearch";
import { useView } from "../view";
import { useSeekingBegins } from "./schedule";
import { TimeField } from "./TimeField";

export function Planner({ station, ours }: { station: StationId; ours: boolean }) {
  const [to, setTo] = useState<Station | null>(null);
  const [after, setAfter] = useState<Minute | null>(null);
  const begins = useSeekingBegins();
  const onFoot = useView((view) => view.phase === "endgame");
  if (onFoot) return <Empty>The end game is played on foot, so there are no more trips.</Empty>;
  return (
    <div className="grid gap-2 p-2">
      <StationSearch label="Where to?" chosen={to?.name} onChoose={setTo} />
      <TimeField
        label={`Leaving ${begins ? `at ${clock(begins)}` : "now"}, or after`}
        onChange={setAfter}
      />
      {!to && (
        <Empty>Choose a station to compare the quickest, simplest and cheapest ways there.</Empty>
      )}
      {to?.id === station && (
        <Empty>The journey starts at {to.name}. Choose another station.</Empty>
      )}
      {to && to.id !== station && (
        <Journeys
          key={`${station} ${to.id} ${after}`}
          from={station}
          to={to.id}
          after={after ?? undefined}
          ours={ours}
          detailed
        />
      )}
    </div>
  );
}
