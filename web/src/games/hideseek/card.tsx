import type { GameCard } from "../../shell";
import { Poster } from "./art/Poster";

const card: GameCard = {
  Art: Poster,
  facts: ["1 to 6 players", "Real stations", "10 to 15 minutes a round"],
  order: 1,
  seatNote: "The first seat hides first, and the others seek.",
  quickStarts: [{ seats: ["open", "bot:easy", "bot:easy"] }],
};

export default card;
