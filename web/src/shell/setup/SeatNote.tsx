import { cards } from "../catalogue";

/** The game's note on what the order of its seats means, if it has one. */
export function SeatNote({ game }: { game: string }) {
  const note = cards.get(game)?.seatNote;
  return note && <p className="font-semibold text-sm">{note}</p>;
}
