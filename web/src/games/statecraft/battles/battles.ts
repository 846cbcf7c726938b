import type { BattleView, MapScene } from "../generated";
import { useView } from "../session";
import { nationName, unitCounts } from "../tables";

const NONE: readonly BattleView[] = [];

/** The nation's battles, oldest first. Spectators and replays from release 0.1.0 have none. */
export const useBattles = () => useView((view) => view.desk_scene?.battles ?? NONE);

export const isRunning = ({ result }: BattleView) => result === null;

export const battleKey = ({ tile, enemy, began }: BattleView) => `${tile} ${enemy} ${began}`;

export function battleTitle(
  scene: MapScene,
  { tile, enemy, attacking, walls }: BattleView,
): string {
  const town = walls === null ? undefined : scene.towns[tile];
  if (!town) return `Battle with ${nationName(enemy)}`;
  return `${attacking ? "Siege" : "Defence"} of ${town.name}`;
}

export const unitsLost = ({ lost }: BattleView) =>
  unitCounts(lost).reduce((sum, [, count]) => sum + count, 0);
