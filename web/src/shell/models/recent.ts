/** The models that were last seated from this browser, newest first. */
import { recall, remember } from "../memory";

const MAX_COUNT = 8;

export function recentModels(): string[] {
  return recall<string[]>("models", []);
}

export function addRecentModel(player: string): void {
  remember(
    "models",
    [player, ...recentModels().filter((each) => each !== player)].slice(0, MAX_COUNT),
  );
}
