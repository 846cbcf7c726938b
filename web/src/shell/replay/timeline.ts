/**
 * Gives each entry of a replay a position, in seconds of playback at normal speed. Positions follow
 * game time, with two exceptions: each thing said or done while the clock was stopped gets a
 * moment, and a phase that took no game time lasts long enough to be read. Changes that were sent
 * together share a position, so a view is never half updated.
 */
import type { Entry } from "./file";
import { changedBy, documentOf, type Viewpoint } from "./views";

const READING_S = 1.2;
/** Restarting a clock can leave an error of this size in the elapsed time. */
const ROUNDING = 1e-6;
const EVENT = -2;

export interface Pace {
  /** For each entry, the game time per second of playback until the next entry. */
  rates: readonly number[];
  /** For each entry, the game's phase after it. */
  phases: readonly unknown[];
  /** The minimum seconds for a phase that took no game time, such as the end of a round. */
  pause: number;
  /** Seconds between two changes at the same game time. */
  stepGap: number;
}

export interface Timeline {
  duration: number;
  positions: readonly number[];
  /** How many entries have happened by a position. */
  countAt(position: number): number;
  /** The game time for each second, at a position. */
  rateAt(position: number): number;
  /** What a viewpoint's clock shows at each position. */
  clock(viewpoint: Viewpoint): (position: number) => number;
}

/** How many of the sorted values are at most `limit`. */
export function countUpTo(values: readonly number[], limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One step of the rules is logged in this order: events, the shared view, each seat's, the secret. */
function order(entry: Entry): number {
  if (entry[4] !== "state_filter") return EVENT;
  return { shared: -1, seat: entry[3] ?? 0, secret: Infinity }[entry[5].part];
}

function place(entries: readonly Entry[], { rates, phases, pause, stepGap }: Pace): number[] {
  let position = 0;
  let begun = false;
  let talked = false;
  let phase = { since: 0, timed: false };
  /** Whether the step of the rules that begins at an entry leads to another phase. */
  function endsPhase(first: number): boolean {
    let shared = first;
    while (entries[shared] && order(entries[shared] as Entry) === EVENT) shared++;
    return shared < entries.length && phases[shared] !== phases[first - 1];
  }
  return entries.map((entry, index) => {
    const previous = entries[index - 1];
    if (previous && begun) {
      const passed = entry[0] - previous[0];
      const anotherStep =
        previous[4] === "state_filter"
          ? order(entry) <= order(previous)
          : talked && entry[4] === "message";
      if (passed > 0 || anotherStep) {
        position += passed > 0 ? passed / (rates[index - 1] ?? 1) : talked ? READING_S : stepGap;
        phase.timed ||= passed > ROUNDING;
        if (previous[4] === "state_filter" && endsPhase(index) && !phase.timed)
          position = Math.max(position, phase.since + pause);
        talked = false;
      }
    }
    if (phases[index] !== phases[index - 1]) phase = { since: position, timed: false };
    begun ||= changedBy(entry) === "shared";
    talked ||= entry[4] === "message";
    return position;
  });
}

export function timelineOf(entries: readonly Entry[], pace: Pace): Timeline {
  const positions = place(entries, pace);
  const countAt = (position: number) => countUpTo(positions, position);
  const rateAt = (position: number) => pace.rates[countAt(position) - 1] ?? 1;

  function elapsedAt(position: number): number {
    const index = countAt(position) - 1;
    const [last = 0, next = last] = [entries[index]?.[0], entries[index + 1]?.[0]];
    return Math.min(next, last + (position - (positions[index] ?? 0)) * rateAt(position));
  }

  function clock(viewpoint: Viewpoint) {
    // Only a viewpoint's own entries carry its clock, which may stand still while others run.
    const stamps = (name: string) =>
      [...entries.keys()].filter((index) => changedBy(entries[index] as Entry) === name);
    const own = stamps(documentOf(viewpoint));
    const indexes = own.length > 1 ? own : stamps("shared");
    return (position: number) => {
      const at = Math.max(0, countUpTo(indexes, countAt(position) - 1) - 1);
      const [elapsed = 0, time = 0] = entries[indexes[at] ?? 0] ?? [];
      const nextTime = entries[indexes[at + 1] ?? -1]?.[1] ?? Infinity;
      const running = time + Math.max(0, elapsedAt(position) - elapsed);
      return nextTime >= time ? Math.min(running, nextTime) : running;
    };
  }

  return { duration: positions.at(-1) ?? 0, positions, countAt, rateAt, clock };
}
