/** Builds the `Room` that a game's screen sees at each point of a replay. */
import type { Room } from "../server/protocol";
import { type PlacedChange, seatChangeIn, seatsAfter } from "../session/seatChanges";
import type { Entry, Replay } from "./file";

/** The seat changes among the entries, keyed by their index. */
export function changesAmong(entries: readonly Entry[]): PlacedChange[] {
  return entries.flatMap((entry, place) => {
    const change = entry[4] === "game_event" && seatChangeIn(entry[5]);
    return change ? [{ change, place }] : [];
  });
}

export function finishedRoom({ game, settings, seats, details, entries }: Replay): Room {
  return {
    game,
    settings,
    clock: "realtime",
    status: "finished",
    seed_chosen: false,
    paused: null,
    speed: 1,
    host_seat: null,
    seats: seats.map(({ name, player }) => ({
      name,
      player,
      ready: true,
      present: true,
      options: {},
      note: null,
    })),
    outcome: {
      scores: seats.map((seat) => seat.score),
      ranks: seats.map((seat) => seat.rank),
      details,
      seat_changes: changesAmong(entries).map(({ change }) => change),
      played_by: seats.map(
        ({ name, player, played_by }) => played_by ?? [{ name, player, moves: 0, stand_in: null }],
      ),
    },
    replay: null,
    fault: null,
    stopped: false,
  };
}

/** Returns a function that gives the room, with its players, after a number of entries. */
export function roomHistory(replay: Replay, finished: Room): (count: number) => Room {
  const changes = changesAmong(replay.entries);
  const seats = finished.seats.map((seat, index) => {
    const first = changes.find(({ change }) => change.seat === index)?.change;
    return first ? { ...seat, name: first.previous_name, player: first.previous_player } : seat;
  });
  const opening: Room = { ...finished, seats, status: "playing", outcome: null };
  let room = opening;
  const later = changes.map(({ change, place }) => {
    room = { ...room, seats: seatsAfter(room.seats, change) };
    return { place, room };
  });
  return (count) => later.findLast(({ place }) => place < count)?.room ?? opening;
}
