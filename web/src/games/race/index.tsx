import type { GameModule } from "../../shell";
import { minutesAndSeconds } from "./format";
import { Lobby } from "./lobby/Lobby";
import { SettingsForm } from "./lobby/SettingsForm";
import { Results } from "./results/Results";
import { Screen } from "./Screen";
import "./race.css";

/**
 * The race has no written guide: the countdown plays an example, and the first questions have
 * hints.
 */
const race: GameModule = {
  Screen,
  Lobby,
  SettingsForm,
  Results,
  hidesLog: true,
  formatTime: minutesAndSeconds,
};

export default race;
