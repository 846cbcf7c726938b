import { type GameModule, type ReplayExtrasProps, ReplayPlot } from "../../shell";
import { Results } from "./endings/Results";
import { replayRate } from "./replayPace";
import { Screen } from "./Screen";
import { SettingsForm } from "./setup/SettingsForm";
import { huntIsOn, type View } from "./view";
import { clock } from "./wording";

function candidatesLeft(view: View): number | null {
  return huntIsOn(view) ? (view.candidates_scene?.length ?? null) : null;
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
      title: "One hides, the others seek",
      body: "The hider rides the trains to a secret station, and scores every minute until they are found. The sign at the foot of the map always says what to do next. Skip ahead whenever there is nothing to decide.",
    },
    {
      title: "Questions are dear",
      body: "Green stations are where the hider could be. Choose a question to see its line on the map: where you stand decides what it tells. Every answer is true, but earns the hider cards, and a repeat earns more.",
    },
    {
      title: "Seekers decide together",
      body: "One proposes, and the others agree, decline or counter. After three rounds, dominance decides. Requests such as “Too dear” take one tap, and a bot heeds them or says why not.",
    },
    {
      title: "Play a card, or keep it",
      body: "Time bonuses count if the hider still holds them at the end. Curses slow the seekers, and the strong ones cost other cards from the hand.",
    },
    {
      title: "The end game",
      body: "Under the full rules the hider also picks a spot in the station's town. When the seekers get off there, the hider is frozen, and they walk, ask and search until they find the spot.",
    },
  ],
};

export default hideseek;
