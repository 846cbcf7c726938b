import { type GameModule, type ReplayExtrasProps, ReplayPlot } from "../../shell";
import { Results } from "./endings/Results";
import { clock } from "./format";
import { guide } from "./guide";
import { reworded, upgraded } from "./replay/oldViews";
import { replayRate } from "./replay/pace";
import { Screen } from "./Screen";
import { SettingsForm } from "./setup/SettingsForm";
import { huntIsOn, type View } from "./view";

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
  replay: { rate: replayRate, reword: reworded, Extras },
  guide: (view) => guide(upgraded(view)),
};

export default hideseek;
