import { counted, Empty, Loading } from "../../../shell";
import { selectStation } from "../focus";
import { duration } from "../format";
import { useLookup } from "../lookup";
import type { StationId } from "../map/network";
import { greenStations } from "../map/scene";
import { useView } from "../view";

const CLASSES = { highspeed: "high-speed", intercity: "intercity", regional: "regional" };

/** The stations that one train or one walk leads to from this station. */
export function Connections({ station }: { station: StationId }) {
  const green = useView(greenStations);
  const curse = useView((view) => view.curse?.kind);
  const { result, refusal } = useLookup(
    "get_connections",
    { station_id: station, limit: 50 },
    curse,
  );
  if (refusal) return <Empty>{refusal}</Empty>;
  if (!result) return <Loading />;
  if (result.total === 0) return <Empty>No train leaves this station.</Empty>;
  return (
    <ul>
      {result.connections.map(({ station_id, name, minutes, trains_a_day, classes }) => (
        <li key={station_id} className="border-b">
          <button
            type="button"
            onClick={() => selectStation(station_id)}
            className="flex w-full items-center gap-3 px-3 py-1.5 text-left -outline-offset-2 hover:bg-ink/5"
          >
            <span className="w-16 shrink-0 font-bold font-mono text-lamp">{duration(minutes)}</span>
            <span className="min-w-0 flex-1">
              <span className="block truncate font-display">{name}</span>
              <span className="block text-muted text-xs">
                {trains_a_day
                  ? `${counted(trains_a_day, "train")} a day · ${classes.map((each) => CLASSES[each]).join(", ")}`
                  : "On foot"}
              </span>
            </span>
            {green?.includes(station_id) && (
              <span
                role="img"
                aria-label="A green station"
                className="size-2.5 rounded-full bg-good"
              />
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}
