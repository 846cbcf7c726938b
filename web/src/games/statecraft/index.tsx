import type { GameModule } from "../../shell";
import { Results } from "./ending/Results";
import { Screen } from "./Screen";
import type { View } from "./session";
import { date } from "./words";

const guide = [
  {
    title: "Lead your nation",
    body: "Take every capital, or have the highest score on the last day. The buttons ringed in yellow show what stands idle: start with them. The host can pause, and orders can be given meanwhile.",
  },
  {
    title: "Settle and explore",
    body: "Choose a unit, then a tile, and confirm the move; a right click skips the question. A settler's Found city marks good sites, and soldiers can explore by themselves.",
  },
  {
    title: "Grow",
    body: "Choose a city to train units or to build. More cities and factories bring more money. Units need steel, energy and high-tech every day. Keep soldiers in each city: rivals attack the weak. The Orders tab, beside Research, can take over the routine.",
  },
  {
    title: "Spy",
    body: "Research Intelligence agencies. A spy crosses borders unseen, to sabotage a tile and blame a third nation, to report on a city, or to read a capital's mail.",
  },
  {
    title: "Trust nobody",
    body: "Reports can be false, and a suspect can be innocent. When the match ends, everything is declassified. Keys: N for the next units, C for the next city, arrows and Enter on the map.",
  },
];

export default {
  Screen,
  Results,
  guide,
  formatTime: date,
  replay: { rate: 24 },
} satisfies GameModule<View>;
