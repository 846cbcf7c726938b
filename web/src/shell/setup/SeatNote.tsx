import { cards } from "../catalogue";

/** What a game has to say about the order of its seats. */
export function SeatNote({ game }: { game: string }) {
  const note = cards.get(game)?.seatNote;
  return note && <p className="font-semibold text-sm">{note}</p>;
}
