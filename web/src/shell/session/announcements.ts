/** The toasts by which every game tells who plays and who hosts. */
import type { GameEvent } from "../server/protocol";
import { toast } from "../ui/toasts";
import { seatName } from "../words";
import { seatChangeIn, seatChangeText, steppedIn } from "./seatChanges";
import type { SessionState } from "./session";

type Standing = Pick<SessionState, "room" | "host">;

export function announceRoom(before: Standing, after: Standing): void {
  const news = hostNews(before, after);
  if (news) toast(news);
  const { seats } = after.room;
  for (const [index, { note }] of seats.entries()) {
    const isNew = note && note !== before.room.seats[index]?.note;
    if (isNew) toast(`${seatName(seats, index)}: ${note}`, "warn");
  }
}

export function announceEvent(event: GameEvent): void {
  const change = seatChangeIn(event);
  // When a bot steps in, the seat's note has told of it already, and says why.
  if (change && !steppedIn(change)) toast(seatChangeText(change), "warn");
}

function hostNews(before: Standing, after: Standing): string | null {
  // Hosts are compared by name, because seats are renumbered when a match drops the empty ones.
  const [was, is] = [before, after].map(({ room }) => room.seats[room.host_seat ?? -1]?.name);
  const reason = isAway(after, was) ? `${was} has left. ` : "";
  if (after.host) return before.host ? null : `${reason}You are the host now.`;
  if (!is) return before.host ? "The room's first host is back, and has taken over again." : null;
  if (!was || is === was) return null;
  if (isAway(before, is)) return `${is} is back, and is the host again.`;
  return `${reason}${is} is the host now.`;
}

function isAway({ room }: Standing, name: string | null | undefined): boolean {
  return !!name && room.seats.some((seat) => seat.name === name && !seat.present);
}
