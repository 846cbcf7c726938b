/** Reads the trains' paths, which the server sends as positions at given times. */
import type { PublicView } from "../generated";

const UNIT = 10_000;

type Trains = Pick<PublicView, "paths" | "racers">;

/** In shares of the track. It runs on past 1, where the track ends. */
function along({ paths, racers }: Trains, seat: number, now: number): number {
  const [start = 0, ...places] = paths?.[seat] ?? [];
  const times = racers[seat]?.path_times ?? [];
  const since = Math.max(0, now - start);
  const next = times.findIndex((time) => time > since);
  if (next < 1) return (places.at(-1) ?? 0) / UNIT;
  const [from = 0, to = 0] = places.slice(next - 1);
  const [left = 0, arrives = 1] = times.slice(next - 1);
  return (from + ((to - from) * (since - left)) / (arrives - left)) / UNIT;
}

export function trainPosition(view: Trains, seat: number, now: number): number {
  return Math.min(1, along(view, seat, now));
}

/** In shares of the track a second. */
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
