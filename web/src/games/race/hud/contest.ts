/** Finds the passenger whom two trains are closing in on. */
import type { PublicView } from "../generated";
import { aboard, trainPosition } from "../scenes/paths";

/** A train counts as competing for a passenger within this distance, as a fraction of the track. */
const CLOSING = 0.07;

export interface Contest {
  passenger: number;
  /** Nearest first, each with the share of the track still to go. */
  trains: { seat: number; distance: number }[];
}

type Sprint = Pick<PublicView, "route" | "paths" | "racers" | "carriers" | "delivered">;

/** Finds a contest for a passenger. If `seat` is given, only one in which that seat takes part. */
export function findContest(view: Sprint, now: number, seat?: number): Contest | null {
  const { route } = view;
  if (!route) return null;
  for (const [passenger, { station }] of route.passengers.entries()) {
    if (view.carriers?.[passenger] !== null) continue;
    const mark = (route.stations[station]?.at ?? 0) - route.reach;
    const trains = view.racers
      .map((_, each) => ({ seat: each, distance: mark - trainPosition(view, each, now) }))
      .filter(({ distance }) => distance > -route.reach && distance < CLOSING)
      .filter((train) => aboard(view, train.seat).length < route.cars)
      .sort((a, b) => a.distance - b.distance);
    const involved = seat === undefined || trains.some((train) => train.seat === seat);
    if (trains.length > 1 && involved) return { passenger, trains };
  }
  return null;
}
