import type { GameCard } from "../../shell";
import { Poster } from "./art/Poster";

const card: GameCard = {
  Art: Poster,
  facts: ["1 to 3 players", "Real stations", "10 minutes a round"],
  order: 1,
  seatNote: "The first seat hides first, and the other two seek.",
  quickStarts: [{ seats: ["open", "bot:easy", "bot:easy"] }],
};

export default card;
