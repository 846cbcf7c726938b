import type { GameModule } from "../../shell";
import { Lobby } from "./lobby/Lobby";
import { SettingsForm } from "./lobby/SettingsForm";
import { Results } from "./results/Results";
import { Screen } from "./Screen";
import { minutesAndSeconds } from "./wording";
import "./race.css";

/** It has no written guide: the countdown plays an example, and the first questions are coached. */
const race: GameModule = {
  Screen,
  Lobby,
  SettingsForm,
  Results,
  shutsLog: true,
  formatTime: minutesAndSeconds,
};

export default race;
