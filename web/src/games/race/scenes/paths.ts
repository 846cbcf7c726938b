/** Reads the trains' paths, which the server sends as a start time and two positions. */
import type { PublicView } from "../generated";

const UNIT = 10_000;
/** How often a train's speed halves along a path, as in the rules' `motion.py`. */
const HALF_LIVES = 5;

type Trains = Pick<PublicView, "paths" | "racers">;

/** The fraction of its path that a train has covered after that fraction of the path's time. */
function covered(time: number): number {
  return (1 - 2 ** (-HALF_LIVES * time)) / (1 - 2 ** -HALF_LIVES);
}

/** A train's position as a fraction of the track. It is not clamped, so it can exceed 1. */
function along({ paths, racers }: Trains, seat: number, now: number): number {
  // An old replay has the points between as well, and they lie on the same curve.
  const [start = 0, first = 0, ...later] = paths?.[seat] ?? [];
  const last = later.at(-1) ?? first;
  const times = racers[seat]?.path_times ?? [];
  const since = Math.max(0, now - start);
  const next = times.findIndex((time) => time > since);
  if (next < 1) return last / UNIT;
  const [left = 0, arrives = 1] = times.slice(next - 1);
  const whole = times.at(-1) ?? 1;
  const [from, to] = [covered(left / whole), covered(arrives / whole)];
  const share = from + ((to - from) * (since - left)) / (arrives - left);
  return (first + (last - first) * share) / UNIT;
}

export function trainPosition(view: Trains, seat: number, now: number): number {
  return Math.min(1, along(view, seat, now));
}

/** A train's speed, in fractions of the track per second. */
export function trainSpeed(view: Trains, seat: number, now: number): number {
  const from = Math.max(now, view.paths?.[seat]?.[0] ?? 0);
  return (along(view, seat, from + 0.5) - along(view, seat, from)) / 0.5;
}

/** The indexes of the passengers who are on that seat's train. */
export function aboard(view: Pick<PublicView, "carriers" | "delivered">, seat: number): number[] {
  return (view.carriers ?? []).flatMap((carrier, index) =>
    carrier === seat && !view.delivered?.[index] ? [index] : [],
  );
}
