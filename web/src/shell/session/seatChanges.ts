/** Changes of player during a match. The server's text for one has no names, so it is worded here. */
import { t } from "@lingui/core/macro";
import { language } from "../language/active";
import type { GameEvent, RoomSeat, SeatChange, Values } from "../server/protocol";
import { isBot } from "../words";

/** Null for any other event, and for one that a damaged replay file has garbled. */
export function seatChangeIn({ kind, at, data }: GameEvent): SeatChange | null {
  if (kind !== "seat_changed") return null;
  const sound =
    Number.isInteger(data.seat) &&
    [data.player, data.previous_player].every((player) => typeof player === "string") &&
    [data.name, data.previous_name].every((name) => name === null || typeof name === "string") &&
    (data.reason === undefined || typeof data.reason === "string");
  return sound ? { ...(data as SeatChange), at } : null;
}

export function steppedIn({ stand_in, player }: SeatChange): boolean {
  return stand_in && isBot(player);
}

/** `show` gives what stands for a name in the sentence, and by default the name itself. */
export function seatChangeText(change: SeatChange, show = (name: string) => name): string {
  const number = change.seat + 1;
  const name = change.name === null ? null : show(change.name);
  const previous = change.previous_name === null ? null : show(change.previous_name);
  if (steppedIn(change)) {
    const news = previous
      ? t`A bot stepped in for ${previous}.`
      : t`A bot stepped in for seat ${number}.`;
    // The server gives its reason in English only.
    return change.reason && language === "en" ? `${news} ${change.reason}` : news;
  }
  if (change.stand_in)
    return name
      ? t`${name} took seat ${number} back from the bot.`
      : t`Its player took seat ${number} back from the bot.`;
  if (!name)
    return previous
      ? t`The host opened ${previous}'s seat for a new player.`
      : t`The host opened seat ${number} for a new player.`;
  if (!previous) return t`${name} took seat ${number}.`;
  if (change.name === change.previous_name) return t`${name} is back in seat ${number}.`;
  return t`${name} took over seat ${number} from ${previous}.`;
}

/** A seat change, and its place in some order: a list's index, or the time of day. */
export interface PlacedChange {
  change: SeatChange;
  place: number;
}

/**
 * Who held a seat at any place among these changes, or null if it never changed hands. What a
 * player said and did must not appear under the name of whoever has the seat now. A bot that stands
 * in does not hold the seat: its own entries are marked.
 */
export function holderNames(
  changes: readonly PlacedChange[],
): (seat: number, place: number) => string | null {
  return (seat, place) => {
    const own = changes.filter(({ change }) => change.seat === seat);
    const last = own.findLast((each) => each.place <= place)?.change;
    if (!last) return own[0]?.change.previous_name ?? null;
    return steppedIn(last) ? last.previous_name : last.name;
  };
}

export function standInName(holder: string | null): string {
  const name = holder ?? "";
  return t`Bot for ${name}`;
}

/** The name for a call or a line of talk, given its data and who held the seat. */
export function actorName(data: unknown, holder: string): string {
  return (data as Values | null)?.stand_in ? standInName(holder) : holder;
}

/** The seats once a change has happened. */
export function seatsAfter(seats: readonly RoomSeat[], change: SeatChange): RoomSeat[] {
  const { name, player } = change;
  const news = steppedIn(change) ? { stand_in: true } : { name, player, stand_in: false };
  return seats.map((seat, index) => (index === change.seat ? { ...seat, ...news } : seat));
}
