/** Changes of player during a match. The server's text for one has no names, so it is worded here. */
import type { GameEvent, SeatChange } from "../server/protocol";
import { isBot } from "../words";

/** Null for any other event, and for one that a damaged replay file has garbled. */
export function seatChangeIn({ kind, at, data }: GameEvent): SeatChange | null {
  if (kind !== "seat_changed") return null;
  const sound =
    Number.isInteger(data.seat) &&
    [data.player, data.previous_player].every((player) => typeof player === "string") &&
    [data.name, data.previous_name].every((name) => name === null || typeof name === "string");
  return sound ? { ...(data as SeatChange), at } : null;
}

export function steppedIn({ stand_in, player }: SeatChange): boolean {
  return stand_in && isBot(player);
}

/** The names are kept apart from the words, so that markup can isolate their writing direction. */
export function seatChangeParts(change: SeatChange): (string | { name: string })[] {
  const seat = `seat ${change.seat + 1}`;
  const next = change.name === null ? null : { name: change.name };
  const previous = change.previous_name === null ? null : { name: change.previous_name };
  if (steppedIn(change)) return ["A bot stepped in for ", previous ?? seat, "."];
  if (change.stand_in) return [next ?? "Its player", ` took ${seat} back from the bot.`];
  if (!next)
    return [
      "The host opened ",
      ...(previous ? [previous, "'s seat"] : [seat]),
      " for a new player.",
    ];
  if (!previous) return [next, ` took ${seat}.`];
  if (next.name === previous.name) return [next, ` is back in ${seat}.`];
  return [next, ` took over ${seat} from `, previous, "."];
}

export function seatChangeText(change: SeatChange): string {
  return seatChangeParts(change)
    .map((part) => (typeof part === "string" ? part : part.name))
    .join("");
}

/**
 * Who held a seat at each place in a list of events, where null stands for any other entry. What
 * a player said and did must not appear under the name of whoever has the seat now.
 */
export function formerNames(
  events: readonly (GameEvent | null)[],
): (seat: number, place: number) => string | null {
  const handovers = events.flatMap((event, place) => {
    const change = event && seatChangeIn(event);
    return change && !change.stand_in ? [{ change, place }] : [];
  });
  return (seat, place) =>
    handovers.find((each) => each.place > place && each.change.seat === seat)?.change
      .previous_name ?? null;
}
