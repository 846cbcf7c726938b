/** JSON cannot tell a seat from any other integer, so the generated screen goes by a field's name. */
import { seatName } from "../format";

/** Whether a view's field or a tool's argument holds a seat, or with `isList` a list of seats. */
export function holdsSeats(name: string, isList: boolean): boolean {
  return name === "to_play" || (isList ? /(^|_)seats$/ : /(^|_)seat$/).test(name);
}

/** Programs count seats from 0. People are shown them counted from 1, as in the lobby. */
export function seatText(seats: readonly { name: string | null }[], seat: number): string {
  return `Seat ${seat + 1}: ${seatName(seats, seat)}`;
}
