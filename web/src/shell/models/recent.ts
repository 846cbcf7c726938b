/** The models that were last seated from this browser, newest first. */
import { loadStored, saveStored } from "../storage";

const MAX_COUNT = 8;

export function recentModels(): string[] {
  return loadStored<string[]>("models", []);
}

export function addRecentModel(player: string): void {
  saveStored(
    "models",
    [player, ...recentModels().filter((each) => each !== player)].slice(0, MAX_COUNT),
  );
}
