import type { MapScene } from "../generated";
import type { TileId } from "../map/hexes";
import { nationName, tables, unitCounts } from "../tables";

/** The kinds of damage that a tile can have, with their labels. */
export const DAMAGE_LABELS = [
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

/** Describes a tile in words, for screen readers. */
export function describeTile(scene: MapScene, tile: TileId): string {
  const owner = scene.tiles[tile]?.owner;
  const units = Object.values(scene.units).filter((unit) => unit.tile === tile);
  const strangers = Object.values(scene.foreign).filter((stack) => stack.tile === tile);
  return [
    tileTitle(scene, tile) + (owner === undefined ? "" : ` in ${nationName(owner)}`),
    ...DAMAGE_LABELS.flatMap(([damage, name]) => (scene.tiles[tile]?.[damage] ? name : [])),
    ...new Set(units.map(({ kind }) => tables.units[kind].name)),
    ...strangers.map(
      ({ nation, units: counts }) => `${nationName(nation)}: ${describeForce(counts)}`,
    ),
  ].join(". ");
}
