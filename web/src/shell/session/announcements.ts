/** Shows toasts when a seat's player or the room's host changes. */
import { t } from "@lingui/core/macro";
import { seatName } from "../format";
import { language } from "../language/active";
import type { GameEvent, Room, RoomSeat } from "../server/protocol";
import { retractToast, toast } from "../ui/toasts";
import { seatChangeIn, seatChangeText, steppedIn } from "./seatChanges";
import type { SessionState } from "./session";

type RoomState = Pick<SessionState, "room" | "host">;

export function announceRoom(before: RoomState, after: RoomState): void {
  const text = hostChangeText(before, after);
  if (text) toast(text);
  const [old, notes] = [seatNotes(before.room), seatNotes(after.room)];
  for (const note of old) if (!notes.includes(note)) retractToast(note);
  for (const note of notes) if (!old.includes(note)) toast(note, "warn");
}

/** The server's note on a seat is English. A person's seat has one only while a bot stands in. */
export function noteOf({ note, player }: RoomSeat): string | null {
  return note && player === "open" && language !== "en"
    ? t`A bot is playing in this seat for now.`
    : note;
}

/** A match that is paused for a missing API key has a banner, so that note needs no toast. */
function seatNotes({ seats, paused }: Room): string[] {
  return seats.flatMap((seat, index) =>
    seat.note && !(paused === "key" && seat.needs_key && !seat.stand_in)
      ? [`${seatName(seats, index)}: ${noteOf(seat)}`]
      : [],
  );
}

export function announceEvent(event: GameEvent): void {
  const change = seatChangeIn(event);
  // When a bot steps in, the seat's note has already been shown, with the reason.
  if (change && !steppedIn(change)) toast(seatChangeText(change), "warn");
}

function hostChangeText(before: RoomState, after: RoomState): string | null {
  // Hosts are compared by name, because seats are renumbered when a match drops the empty ones.
  const [was, is] = [before, after].map(({ room }) => room.seats[room.host_seat ?? -1]?.name);
  const left = was && isAway(after, was);
  if (after.host && before.host) return null;
  if (after.host)
    return left ? t`${was} has left. You are the host now.` : t`You are the host now.`;
  if (!is) return before.host ? t`The room's first host is back, and has taken over again.` : null;
  if (!was || is === was) return null;
  if (isAway(before, is)) return t`${is} is back, and is the host again.`;
  return left ? t`${was} has left. ${is} is the host now.` : t`${is} is the host now.`;
}

function isAway({ room }: RoomState, name: string | null | undefined): boolean {
  return !!name && room.seats.some((seat) => seat.name === name && !seat.present);
}
