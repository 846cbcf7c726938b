import type { GameModule } from "../../shell";
import { Results } from "./ending/Results";
import { guide } from "./hud/guide";
import { Debrief } from "./mission/Debrief";
import { Screen } from "./Screen";
import { useView, type View } from "./session";
import { date } from "./words";

function Ending() {
  const mission = useView((view) => view.mission);
  return mission ? <Debrief mission={mission} /> : <Results />;
}

export default {
  Screen,
  Results: Ending,
  guide,
  isTutorial: (view) => view.mission !== undefined,
  formatTime: date,
  replay: { rate: 24 },
} satisfies GameModule<View>;
