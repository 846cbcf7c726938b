/** Changes of player during a match. The server's text has no names, so it is written here. */
import { t } from "@lingui/core/macro";
import { isBot } from "../format";
import { language } from "../language/active";
import type { GameEvent, RoomSeat, SeatChange, Values } from "../server/protocol";

/** The seat change in an event. Null for another kind of event, or for malformed data. */
export function seatChangeIn({ kind, at, data }: GameEvent): SeatChange | null {
  if (kind !== "seat_changed") return null;
  const valid =
    Number.isInteger(data.seat) &&
    [data.player, data.previous_player].every((player) => typeof player === "string") &&
    [data.name, data.previous_name].every((name) => name === null || typeof name === "string") &&
    (data.reason === undefined || typeof data.reason === "string");
  return valid ? { ...(data as SeatChange), at } : null;
}

export function steppedIn({ stand_in, player }: SeatChange): boolean {
  return stand_in && isBot(player);
}

/** Describes a change in a sentence. `show` may wrap each name in it. */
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

/** A seat change with a sort key, which is either a list index or a wall-clock time. */
export interface PlacedChange {
  change: SeatChange;
  place: number;
}

/**
 * Returns a function that names who held a seat at a given place, or gives null if the seat never
 * changed hands. What a player said and did must not appear under the name of a later player. A
 * stand-in bot does not count as holding the seat, since its entries are marked as its own.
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

/** The name to show for a tool call or a chat message, given who held the seat. */
export function actorName(data: unknown, holder: string): string {
  return (data as Values | null)?.stand_in ? standInName(holder) : holder;
}

/** The seats once a change has happened. */
export function seatsAfter(seats: readonly RoomSeat[], change: SeatChange): RoomSeat[] {
  const { name, player } = change;
  const news = steppedIn(change) ? { stand_in: true } : { name, player, stand_in: false };
  return seats.map((seat, index) => (index === change.seat ? { ...seat, ...news } : seat));
}
