/** Converts the view into the data that the map draws. */
import type { Point } from "../art/drawing";
import { nationColour } from "../art/flags";
import type { MapScene, RouteView, UnitView } from "../generated";
import { type Grid, neighbours, type TileId } from "./hexes";
import type { Land, StackLook, TileLook, Waypoint } from "./scene";

export function landOf(
  grid: Grid,
  { tiles, sight, towns }: Pick<MapScene, "tiles" | "sight" | "towns">,
  walled: readonly TileId[],
): Land {
  const ashore = (tile: TileId | null) =>
    tile !== null && (tiles[tile]?.terrain ?? "sea") !== "sea";
  return new Map(
    Object.entries(tiles).map(([key, seen]): [TileId, TileLook] => {
      const [tile, town] = [Number(key), towns[key]];
      const shallow = seen.terrain === "sea" && neighbours(grid, tile).some(ashore);
      return [
        tile,
        {
          ground: shallow ? "shallows" : seen.terrain,
          inSight: key in sight,
          owner: seen.owner ?? null,
          feature: seen.feature ?? null,
          city: town
            ? {
                team: nationColour(town.nation),
                size: town.size,
                capital: town.capital,
                walled: walled.includes(tile),
              }
            : null,
          pillaged: seen.pillaged ?? false,
          trench: seen.trenches ?? false,
          sabotaged: seen.sabotaged ?? false,
          bombed: seen.bombed ?? false,
        },
      ];
    }),
  );
}

function pathOf(tile: TileId, route: RouteView | null): Waypoint[] {
  return (
    route?.tiles.map((step, index) => ({ tile: step, at: route.times[index] ?? 0 })) ?? [
      { tile, at: 0 },
    ]
  );
}

/** A mixed stack is drawn as the first of these kinds that it contains. */
const PROMINENCE = [
  "destroyer",
  "submarine",
  "launch",
  "armour",
  "artillery",
  "infantry",
  "settler",
  "spy",
];
const leading = (kinds: readonly string[]) =>
  PROMINENCE.find((kind) => kinds.includes(kind)) ?? "infantry";

const CATEGORIES: Partial<Record<UnitView["kind"], string>> = {
  spy: "spies",
  settler: "settlers",
  launch: "fleet",
  destroyer: "fleet",
  submarine: "fleet",
};

/** Groups the units that are drawn and selected together: same category, tile and destination. */
export function groupsOf(units: readonly UnitView[]): UnitView[][] {
  const groups = new Map<string, UnitView[]>();
  for (const unit of units.filter(({ aboard }) => aboard === null)) {
    const category = CATEGORIES[unit.kind] ?? "army";
    const key = `${unit.tile} ${unit.nation} ${category} ${unit.route?.tiles.at(-1)} ${unit.route?.times.at(-1)}`;
    groups.set(key, [...(groups.get(key) ?? []), unit]);
  }
  return [...groups.values()];
}

const ALONE: Point = [0, 11];
const SHARING: readonly Point[] = [
  [25, 5],
  [-25, 5],
  [0, 12],
  [0, -8],
];

export function stacksOf(
  scene: Pick<MapScene, "units" | "foreign" | "towns">,
  chosen: readonly number[],
  hitPoints: (kind: UnitView["kind"]) => number,
): StackLook[] {
  const units = Object.values(scene.units);
  const known = groupsOf(units).flatMap((group) => {
    const ids = group.map(({ id }) => id);
    const passengers = units.filter(({ aboard }) => aboard !== null && ids.includes(aboard));
    return group.slice(0, 1).map(({ tile, nation, route }) => ({
      tile,
      nation,
      units: ids,
      kind: leading(group.map(({ kind }) => kind)),
      count: group.length + passengers.length,
      health: group.reduce((sum, { hp, kind }) => sum + hp / hitPoints(kind), 0) / group.length,
      chosen: [...group, ...passengers].some(({ id }) => chosen.includes(id)),
      path: pathOf(tile, route),
    }));
  });
  const foreign = Object.values(scene.foreign).map(({ tile, nation, units: kinds, hp, route }) => ({
    tile,
    nation,
    units: [],
    kind: leading(Object.keys(kinds)),
    count: Object.values(kinds).reduce((sum, count) => sum + count, 0),
    health: hp / 100,
    chosen: false,
    path: pathOf(tile, route),
  }));

  const all = [...known, ...foreign];
  const resting = all.filter(({ path }) => path.length === 1);
  return all.map((stack) => {
    const sharers = resting.filter(({ tile }) => tile === stack.tile);
    const crowded = sharers.includes(stack) && (sharers.length > 1 || stack.tile in scene.towns);
    const offset = crowded ? (SHARING[sharers.indexOf(stack) % SHARING.length] ?? ALONE) : ALONE;
    return { ...stack, offset, scale: crowded ? 0.72 : 1 };
  });
}
