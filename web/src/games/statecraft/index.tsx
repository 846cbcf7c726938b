import type { GameModule, Outcome } from "../../shell";
import { Results } from "./ending/Results";
import { date } from "./format";
import { guide } from "./hud/guide";
import { Debrief } from "./mission/Debrief";
import { Screen } from "./Screen";
import { useView, type View } from "./session";

function Ending({ outcome }: { outcome: Outcome }) {
  const mission = useView((view) => view.mission);
  return mission ? <Debrief mission={mission} /> : <Results outcome={outcome} />;
}

export default {
  Screen,
  Results: Ending,
  guide,
  isTutorial: (view) => view.mission !== undefined,
  formatTime: date,
  replay: { rate: 24 },
} satisfies GameModule<View>;
