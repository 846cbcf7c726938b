import type { MapScene } from "../generated";
import type { TileId } from "../map/hexes";
import { nationName, tables, unitCounts } from "../tables";

/** What can have happened to a tile, and what that is called. */
export const SCARS = [
  ["bombed", "Bombed"],
  ["sabotaged", "Sabotaged"],
  ["pillaged", "Pillaged"],
] as const;

export function tileTitle(scene: MapScene, tile: TileId): string {
  const seen = scene.tiles[tile];
  if (!seen) return "Unexplored";
  const terrain = tables.terrain[seen.terrain].name;
  return (
    scene.towns[tile]?.name ??
    (seen.feature ? `${terrain}, ${tables.features[seen.feature].name.toLowerCase()}` : terrain)
  );
}

export function describeForce(counts: Record<string, number>): string {
  return unitCounts(counts)
    .map(([kind, count]) => `${tables.units[kind].name} × ${count}`)
    .join(", ");
}

/** All that the map shows of a tile, for those who can't see it. */
export function describeTile(scene: MapScene, tile: TileId): string {
  const owner = scene.tiles[tile]?.owner;
  const units = Object.values(scene.units).filter((unit) => unit.tile === tile);
  const strangers = Object.values(scene.foreign).filter((stack) => stack.tile === tile);
  return [
    tileTitle(scene, tile) + (owner === undefined ? "" : ` in ${nationName(owner)}`),
    ...SCARS.flatMap(([scar, name]) => (scene.tiles[tile]?.[scar] ? name : [])),
    ...new Set(units.map(({ kind }) => tables.units[kind].name)),
    ...strangers.map(
      ({ nation, units: counts }) => `${nationName(nation)}: ${describeForce(counts)}`,
    ),
  ].join(". ");
}
