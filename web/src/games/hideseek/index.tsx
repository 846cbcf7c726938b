import { type GameModule, type ReplayExtrasProps, ReplayPlot } from "../../shell";
import { Results } from "./endings/Results";
import { replayRate } from "./replayPace";
import { Screen } from "./Screen";
import { SettingsForm } from "./setup/SettingsForm";
import type { View } from "./view";
import { clock } from "./wording";

function candidatesLeft(view: View): number | null {
  return view.phase === "seeking" && !view.move ? (view.candidates_scene?.length ?? null) : null;
}

function Extras({ series }: ReplayExtrasProps<View>) {
  return <ReplayPlot series={series(candidatesLeft)} label="Stations left" log />;
}

const hideseek: GameModule<View> = {
  Screen,
  SettingsForm,
  Results,
  formatTime: clock,
  replay: { rate: replayRate, Extras },
  guide: [
    {
      title: "One hides, two seek",
      body: "The hider rides the trains to a secret station. Every minute until they are found is a point, and the longest time wins. The sign at the foot of the map always says what to do next.",
    },
    {
      title: "Questions narrow it down",
      body: "Green stations are where the hider could be. Each answer is true and rules some out, but earns the hider cards. The seekers win the round by getting off at the right station.",
    },
    {
      title: "The seekers must agree",
      body: "One proposes, and the other agrees, insists or counters. After three rounds of argument the more dominant one decides. Fast-forward whenever there is nothing to do.",
    },
  ],
};

export default hideseek;
