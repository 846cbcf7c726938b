/** Chooses the start station: a random hub, a particular hub, or any station found by name. */

import { useId, useMemo, useState } from "react";
import { type Network, type StationId, searchStations, stationName } from "../../../map/network";
import type { Preview } from "../preview";
import { SearchField } from "./SearchField";

const MAX_FOUND = 30;

interface StartsProps {
  network: Network;
  preview: Preview | undefined;
  chosen: StationId | null;
  onChoose?: (start: StationId | null) => void;
}

export function Starts({ network, preview, chosen, onChoose }: StartsProps) {
  const group = useId();
  const [text, setText] = useState("");
  const found = useMemo(() => {
    const kept = preview?.stations.flatMap((id) => network.stationById.get(id) ?? []);
    return text ? searchStations(kept ?? network.stations, text, MAX_FOUND) : null;
  }, [network, preview?.stations, text]);
  const offered = found?.map(({ id }) => id) ?? [
    ...new Set([null, ...(preview?.start_hubs ?? []), chosen]),
  ];
  const inReach = new Map(preview?.starts.map((start) => [start.station_id, start.in_reach]));

  return (
    <fieldset disabled={!onChoose} className="grid min-w-0 gap-0.5">
      <legend className="sr-only">Start station</legend>
      <div className="mb-2">
        <SearchField
          label="Find a station"
          value={text}
          onChange={setText}
          onEnter={() => found?.[0] && onChoose?.(found[0].id)}
        />
      </div>
      {offered.map((id) => (
        <label key={id ?? ""} className="hs-area-row has-checked:bg-lamp/25">
          <input
            type="radio"
            name={group}
            checked={id === chosen}
            onChange={() => onChoose?.(id)}
          />
          <span className="min-w-0 flex-1 truncate font-semibold">
            {id === null ? "A random hub" : stationName(network, id)}
          </span>
          {id !== null && inReach.has(id) && (
            <span className="text-muted text-xs">{inReach.get(id)} in reach</span>
          )}
        </label>
      ))}
      {found?.length === 0 && (
        <p role="status" className="p-2 text-muted text-sm">
          No station in play has that name.
        </p>
      )}
    </fieldset>
  );
}
