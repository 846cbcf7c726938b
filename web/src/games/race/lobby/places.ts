/** A room's places for people are its open seats, whether or not somebody sits in them. */

import type { RoomSeat } from "../../../shell";
import { upTo } from "../sequences";

const MOST_RACERS = 4;

export const PLACE_OPTIONS = upTo(MOST_RACERS).map((index) => ({
  value: index + 1,
  label: `${index + 1}`,
}));

type Seat = Pick<RoomSeat, "player" | "name">;

const isPlace = (seat: Seat) => seat.player === "open";

export function countPlaces(seats: readonly Seat[]): number {
  return seats.filter(isPlace).length;
}

/**
 * The room's new list of players with that many places. Robots keep their seats if there is room.
 */
export function withPlaces(seats: readonly Seat[], places: number): string[] {
  const next = [...seats];
  while (countPlaces(next) > places) {
    const empty = next.findLastIndex((seat) => isPlace(seat) && seat.name === null);
    // With none empty the server refuses the change, and names whoever would lose their seat.
    next.splice(empty < 0 ? next.findLastIndex(isPlace) : empty, 1);
  }
  while (countPlaces(next) < places) {
    const at = next.length < MOST_RACERS ? next.length : next.findLastIndex((s) => !isPlace(s));
    next[at] = { player: "open", name: null };
  }
  return next.map(({ player }) => player);
}
