/**
 * Computes a station's board in the browser, for spectators and replays, which can't call tools.
 */

import { clock } from "../format";
import type { Board, BoardEntry } from "../generated";
import type { Deviation, Deviations } from "../map/canvas/motion";
import { item, type Minute, type Network, patternOf } from "../map/network";
import type { Call } from "./calls";

/** A row of the board. It has no fare when it is computed for a spectator. */
export type Train = Omit<BoardEntry, "fare"> & { fare?: number };
export type Trains = Pick<Board, "more_from"> & { trains: Train[] };

/**
 * An undelayed train changes from "scheduled" to "on time" once it is running or is due within this
 * time. The map's time scale multiplies it.
 */
const DUE_SOON: Minute = 60;

/** The actual time of a scheduled second of a run, or null if the run is cancelled before it. */
function actualSecond(deviation: Deviation | undefined, second: number): number | null {
  if (second > (deviation?.ends_at ?? second)) return null;
  const before = deviation?.holds.filter((hold) => item(hold, 0) < second) ?? [];
  return before.reduce((sum, hold) => sum + item(hold, 1), second);
}

/** The same rows that `get_schedule` returns. A late train is listed until it has really left. */
export function boardOf(
  network: Network,
  calls: Call[],
  deviations: Deviations,
  { now, from, rows }: { now: Minute; from: Minute; rows: number },
): Trains {
  const due = calls.filter(
    ([run, second]) => (actualSecond(deviations.get(run), second) ?? second) >= from * 60 - 1e-4,
  );
  const trains = due.slice(0, rows).map(([run, second, platform]): Train => {
    const { line, stations } = patternOf(network, run);
    const { operator, train_class } = item(network.lines, line);
    const end = item(network.stations, item(stations, stations.length - 1));
    const [scheduled, expected] = [second / 60, actualSecond(deviations.get(run), second)];
    const leaves = item(network.runs.start, run) / 60;
    const live = now >= Math.min(leaves, scheduled - DUE_SOON * network.scale.time);
    const punctual = live ? "on_time" : "scheduled";
    return {
      train_id: item(network.runs.number, run),
      train_class,
      operator,
      origin_id: item(network.stations, item(stations, 0)).id,
      destination_id: end.id,
      destination: end.name,
      platform,
      scheduled,
      expected: expected === null ? null : expected / 60,
      status: expected === null ? "cancelled" : expected > second ? "delayed" : punctual,
    };
  });
  const next = due[rows];
  return { trains, more_from: next ? next[1] / 60 : null };
}

/** A board shows whole minutes, so a train that is still due in its own minute is on time. */
export function shownStatus({ status, scheduled, expected }: Train): Train["status"] {
  const sameMinute = expected !== null && clock(expected) === clock(scheduled);
  return status === "delayed" && sameMinute ? "on_time" : status;
}
