import { t } from "@lingui/core/macro";
import { isEmptySeat } from "../format";
import type { Room, RoomSeat } from "../server/protocol";

/** The names of the seated people who pass the test. */
export function namesOf(
  { seats }: Room,
  test: (seat: RoomSeat, index: number) => boolean = () => true,
): string[] {
  return seats.flatMap((seat, index) =>
    seat.player === "open" && seat.name !== null && test(seat, index) ? [seat.name] : [],
  );
}

/** The players who are not ready, and the number of empty seats. */
export function readiness(room: Room): { unready: string[]; empty: number } {
  const unready = namesOf(room, ({ ready }, seat) => !ready && seat !== room.host_seat);
  return { unready, empty: room.seats.filter(isEmptySeat).length };
}

/** The people who have a seat, but are not on the room's page. */
export function absentees(room: Room): string[] {
  return namesOf(room, ({ present }) => !present);
}

/** The people who closed the page. An agent that is merely idle keeps its seat in a rematch. */
export function leavers(room: Room): string[] {
  return namesOf(room, ({ left }) => left === true);
}

/** What to tell those who wait for the host, if the host has a seat and has left the page. */
export function absentHostNote({ seats, host_seat }: Room): string | null {
  const host = seats[host_seat ?? -1];
  if (!host || host.present) return null;
  const name = host.name ?? "";
  return t`The host, ${name}, is away.`;
}
