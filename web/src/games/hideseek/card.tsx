import { t } from "@lingui/core/macro";
import { EyeOff, Search } from "lucide-react";
import type { GameCard } from "../../shell";
import { Poster } from "./art/Poster";

const card: GameCard = {
  Art: Poster,
  title: t`Hide & Seek`,
  summary: t`One hides on the railway. The others seek, and must agree on every step.`,
  facts: [t`1 to 6 players`, t`Real stations`, t`About 10 minutes a round`],
  order: 1,
  seatNote: t`The first seat hides first, and the others seek.`,
  settings: { ruleset: "full", rounds: null },
  quickStarts: [
    {
      label: t({ message: "Hide", context: "a role in Hide & Seek" }),
      icon: EyeOff,
      settings: { rounds: 1 },
      seats: ["open", "bot", "bot"],
    },
    {
      label: t({ message: "Seek", context: "a role in Hide & Seek" }),
      icon: Search,
      settings: { rounds: 1 },
      seats: ["bot", "open", "bot"],
    },
  ],
};

export default card;
