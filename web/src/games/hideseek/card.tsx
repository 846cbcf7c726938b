import { EyeOff, Search } from "lucide-react";
import type { GameCard } from "../../shell";
import { Poster } from "./art/Poster";

const card: GameCard = {
  Art: Poster,
  facts: ["1 to 6 players", "Real stations", "About 10 minutes a round"],
  order: 1,
  seatNote: "The first seat hides first, and the others seek.",
  settings: { ruleset: "full", rounds: null },
  quickStarts: [
    { label: "Hide", icon: EyeOff, settings: { rounds: 1 }, seats: ["open", "bot", "bot"] },
    { label: "Seek", icon: Search, settings: { rounds: 1 }, seats: ["bot", "open", "bot"] },
  ],
};

export default card;
