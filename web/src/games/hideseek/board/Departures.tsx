import { Fragment, useState } from "react";
import { Button, Empty, Loading, Segmented } from "../../../shell";
import { useTravel } from "../actions";
import { useNetwork } from "../assets";
import { clock } from "../format";
import { type Lookup, useLookup } from "../lookup";
import {
  item,
  type Minute,
  type Network,
  patternOf,
  type StationId,
  stationName,
} from "../map/network";
import { TrainBadge } from "../stations/TrainBadge";
import { useView } from "../view";
import { ROWS, useAlighting, useFreeToBoard, useSchedule, useSeekingBegins } from "./schedule";
import { TimeField } from "./TimeField";
import { shownStatus, type Train, type Trains } from "./timetable";

const DIRECTIONS = [
  { value: false, label: "Leaving" },
  { value: true, label: "Arriving" },
];

export function Departures({ station, ours }: { station: StationId; ours: boolean }) {
  const [arrivals, setArrivals] = useState(false);
  const [from, setFrom] = useState<Minute | null>(null);
  // By default the board starts when the player is next able to board a train.
  const alighting = useAlighting(station);
  const begins = useSeekingBegins();
  const board = useSchedule(station, from ?? begins ?? (ours ? alighting : undefined), arrivals);
  return (
    <>
      <Display
        board={board}
        station={station}
        arrivals={arrivals}
        boardable={ours && !arrivals}
        onLater={setFrom}
      />
      <div className="flex flex-wrap items-center justify-between gap-2 border-t p-2">
        <Segmented
          label="Direction"
          hideLabel
          options={DIRECTIONS}
          value={arrivals}
          onChange={setArrivals}
        />
        <TimeField label="From" onChange={setFrom} />
      </div>
    </>
  );
}

/** The trains that the hider could have caught, as they really ran. */
export function Past({ station }: { station: StationId }) {
  const [later, setLater] = useState<Minute | null>(null);
  const since = useView((view) => view.questions_scene.hider_left_at);
  const until = useView((view) => Math.max(view.hiding_ends, view.score_runs_from, since));
  const phase = useView((view) => `${view.phase} ${view.curse?.kind}`);
  const args = { station_id: station, from_time: later ?? since, to_time: until, limit: ROWS };
  const board = useLookup("get_past_departures", args, phase);
  return (
    <>
      <p className="px-3 pt-2 text-muted text-sm">
        What really left here while the hider was on the move.
      </p>
      <Display board={board} station={station} onLater={setLater} />
    </>
  );
}

interface DisplayProps {
  board: Lookup<Trains>;
  station: StationId;
  arrivals?: boolean;
  boardable?: boolean;
  onLater(from: Minute): void;
}

function Display({
  board: { result, refusal },
  station,
  arrivals,
  boardable,
  onLater,
}: DisplayProps) {
  const [opened, setOpened] = useState<string | null>(null);
  if (refusal) return <Empty>{refusal}</Empty>;
  if (!result) return <Loading />;
  if (result.trains.length === 0) return <Empty>No trains at this time.</Empty>;
  const platforms = result.trains.some((train) => train.platform);
  const later = result.more_from;
  return (
    <>
      <table className="w-full table-fixed text-left text-sm">
        <thead className="eyebrow text-[0.65rem]">
          <tr>
            <th className="w-16 py-1.5 pl-3">Time</th>
            <th>{arrivals ? "From" : "To"}</th>
            <th className={platforms ? "w-10 text-center" : "w-0"}>
              <abbr title="Platform" className={platforms ? "no-underline" : "sr-only"}>
                Pl.
              </abbr>
            </th>
            <th className="w-21 pr-3 text-right">Status</th>
          </tr>
        </thead>
        <tbody>
          {result.trains.map((train) => {
            const key = `${train.train_id} ${train.scheduled}`;
            return (
              <Fragment key={key}>
                <Row
                  train={train}
                  arrivals={arrivals}
                  open={opened === key}
                  onToggle={() => setOpened(opened === key ? null : key)}
                />
                {opened === key && !arrivals && (
                  <CallingAt train={train} station={station} boardable={boardable} />
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {later !== null && (
        <Button variant="ghost" size="sm" className="m-1" onClick={() => onLater(later)}>
          Later trains
        </Button>
      )}
    </>
  );
}

const STATUS = {
  scheduled: ["Scheduled", "text-muted"],
  on_time: ["On time", "text-good"],
  delayed: ["Delayed", "font-bold text-bad"],
  cancelled: ["Cancelled", "font-bold text-bad"],
} as const;

function Row({
  train,
  arrivals,
  open,
  onToggle,
}: {
  train: Train;
  arrivals?: boolean;
  open: boolean;
  onToggle(): void;
}) {
  const network = useNetwork();
  const free = useView((view) => view.role === "hider");
  const status = shownStatus(train);
  const [words, tone] = STATUS[status];
  const end = stationName(network, arrivals ? train.origin_id : train.destination_id);
  return (
    <tr className="relative border-t hover:bg-ink/5">
      <td
        className={`py-1.5 pl-3 align-top font-bold font-mono text-base text-lamp ${train.status === "cancelled" ? "line-through" : ""}`}
      >
        {clock(train.scheduled)}
      </td>
      <td className="py-1.5 pl-1">
        <button
          type="button"
          aria-expanded={open}
          disabled={arrivals}
          onClick={onToggle}
          className="block max-w-full truncate font-display text-base after:absolute after:inset-0"
        >
          {end}
        </button>
        <span className="flex items-center gap-1.5 text-muted text-xs">
          <TrainBadge train={train.train_id} />
          <span className="truncate">{train.operator}</span>
        </span>
      </td>
      <td className="text-center">
        {train.platform && (
          <span className="inline-block min-w-6 max-w-full truncate rounded bg-ink px-1 align-middle font-bold text-sign">
            {train.platform}
          </span>
        )}
      </td>
      <td className="pr-3 text-right">
        <span className={`block ${tone}`}>
          {status === "delayed" && train.expected !== null
            ? `Exp. ${clock(train.expected)}`
            : words}
        </span>
        <span className="whitespace-nowrap text-muted text-xs">
          {!free && train.fare !== undefined && `${train.fare.toLocaleString("en")} coins`}
        </span>
      </td>
    </tr>
  );
}

function stopsAfter(network: Network, train: string, station: StationId): StationId[] {
  const run = network.runByNumber.get(train);
  const stops = run === undefined ? [] : patternOf(network, run).stations;
  const ids = stops.map((stop) => item(network.stations, stop).id);
  return [...new Set(ids.slice(ids.indexOf(station) + 1))];
}

function CallingAt({
  train,
  station,
  boardable,
}: {
  train: Train;
  station: StationId;
  boardable?: boolean;
}) {
  const network = useNetwork();
  const travel = useTravel();
  const stops = stopsAfter(network, train.train_id, station);
  const free = useFreeToBoard(station);
  const go =
    boardable && train.expected !== null && train.expected >= free ? travel?.go : undefined;
  return (
    <tr>
      <td colSpan={4} className="px-3 pb-2 text-muted">
        {go
          ? "Take this train first, and then the quickest way to:"
          : `Calls at ${stops.map((id) => stationName(network, id)).join(", ")}.`}
        {go && (
          <div className="mt-1 flex flex-wrap gap-1">
            {stops.map((id) => (
              <Button key={id} size="sm" onClick={() => go(id, train.train_id)}>
                {stationName(network, id)}
              </Button>
            ))}
          </div>
        )}
      </td>
    </tr>
  );
}
