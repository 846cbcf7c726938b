/** Which pictures go where, for each layer of the map. */
import { cityArt } from "../art/cities";
import { type Drawing, disc, type Frame, INK, line, type Point, WHITE } from "../art/drawing";
import { featureArt } from "../art/features";
import { nationColour } from "../art/flags";
import {
  DOT_FRAME,
  dotArt,
  falloutArt,
  HEX_FRAME,
  hoverArt,
  ringArt,
  scorchArt,
  siteArt,
  standArt,
  targetArt,
  territoryArt,
  trenchArt,
} from "../art/marks";
import { rimmedSymbolArt, SYMBOL_FRAME, type SymbolName } from "../art/symbols";
import {
  cloudArt,
  GROUND_FRAME,
  groundArt,
  RELIEF_FRAME,
  reliefArt,
  VARIANTS,
} from "../art/terrain";
import { UNIT_FRAME, unitArt } from "../art/units";
import type { Clash } from "../generated";
import { allTiles, centre, type Grid, neighbours, type TileId } from "./hexes";
import type { Land, Overlay, Pose, StackLook } from "./scene";
import type { Placement, SpriteArt } from "./sprites";

/** The tint for tiles that are explored but out of sight. */
const REMEMBERED = 0x9fa8c4;
const CHOSEN = "#ffe45c";

const art = (key: string, frame: Frame, draw: () => Drawing): SpriteArt => ({ key, frame, draw });
export const emblem = (name: SymbolName) => art(name, SYMBOL_FRAME, () => rimmedSymbolArt(name));
const beside = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];
const variantOf = (tile: TileId) => (Math.imul(tile + 1, 0x9e3779b1) >>> 13) % VARIANTS;

/** Sprites that lie flat on the ground, and sprites that are drawn above those. */
export interface SpriteLayers {
  flat: Placement[];
  raised: Placement[];
}

/**
 * A nation's border on one tile. It is thin beside unexplored tiles, where the land may continue.
 */
function border(grid: Grid, tiles: Land, tile: TileId, owner: number, weight: number): Placement[] {
  const around = neighbours(grid, tile);
  const unknown = (other: TileId | null) => other !== null && !tiles.has(other);
  const foreign = (other: TileId | null) =>
    other === null || (!unknown(other) && tiles.get(other)?.owner !== owner);
  return (
    [
      [unknown, 0.45 * weight],
      [foreign, weight],
    ] as const
  ).flatMap(([faces, thickness]) => {
    const sides = around.reduce<number>(
      (bits, other, side) => (faces(other) ? bits | (1 << side) : bits),
      0,
    );
    const draw = () => territoryArt(sides, nationColour(owner), thickness);
    return sides
      ? { at: centre(tile), art: art(`border ${owner} ${sides} ${thickness}`, HEX_FRAME, draw) }
      : [];
  });
}

export function landscape(grid: Grid, tiles: Land, cloud: string, overview: boolean): SpriteLayers {
  const [floor, borders, standing]: [Placement[], Placement[], Placement[]] = [[], [], []];
  for (const tile of allTiles(grid)) {
    const look = tiles.get(tile);
    const [at, variant] = [centre(tile), variantOf(tile)];
    if (!look) {
      floor.push({
        at,
        art: art(`${cloud}${variant}`, GROUND_FRAME, () => cloudArt(cloud, variant)),
      });
      continue;
    }
    const { ground, owner, city, feature } = look;
    const put = (layer: Placement[], picture: SpriteArt, where = at, scale = 1) =>
      layer.push({ art: picture, at: where, scale, tint: look.inSight ? undefined : REMEMBERED });

    put(
      floor,
      art(`${ground}${variant}`, GROUND_FRAME, () => groundArt(ground, variant)),
    );
    if (look.pillaged || look.sabotaged) put(floor, art("scorch", HEX_FRAME, scorchArt));
    if (look.bombed) put(floor, art("fallout", HEX_FRAME, falloutArt));
    if (owner !== null) borders.push(...border(grid, tiles, tile, owner, overview ? 2.6 : 1));
    if (city)
      put(
        standing,
        art(JSON.stringify(city), RELIEF_FRAME, () => cityArt(city)),
        at,
        1.12,
      );
    else if (ground !== "sea" && ground !== "shallows") {
      put(
        standing,
        art(`on ${ground}${variant}`, RELIEF_FRAME, () => reliefArt(ground, variant)),
      );
    }
    if (look.trench) put(standing, art("trench", HEX_FRAME, trenchArt));
    if (feature && !city)
      put(
        standing,
        art(feature, RELIEF_FRAME, () => featureArt(feature)),
      );
    if (look.pillaged) put(standing, emblem("fire"), beside(at, 13, -6));
    if (look.bombed) put(standing, emblem("uranium"), beside(at, -18, -10), city ? 1.1 : 0.6);
    if (look.sabotaged) put(standing, emblem("sabotage"), beside(at, 0, -6), 1.2);
  }
  return { flat: [...floor, ...borders], raised: standing };
}

function dotted(route: readonly TileId[], colour: string): Placement[] {
  const dot = art(`dot${colour}`, DOT_FRAME, () => dotArt(colour));
  const points = route.map((tile) => centre(tile));
  return points.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = points[index] ?? [x, y];
    return [0.25, 0.5, 0.75, 1].map(
      (share): Placement => ({
        art: dot,
        at: [fromX + (x - fromX) * share, fromY + (y - fromY) * share],
        scale: share < 1 ? 0.7 : index === points.length - 2 ? 1.9 : 1.1,
      }),
    );
  });
}

export function highlights(overlay: Overlay): SpriteLayers {
  const on = (tiles: readonly (TileId | null)[], picture: SpriteArt) =>
    tiles.flatMap((tile) => (tile === null ? [] : [{ art: picture, at: centre(tile) }]));
  const flat = [
    ...on([overlay.pointed], art("hover", HEX_FRAME, hoverArt)),
    ...on(
      [overlay.selected],
      art("ring", HEX_FRAME, () => ringArt(CHOSEN)),
    ),
  ];
  const raised = [
    ...on(overlay.sites, art("site", HEX_FRAME, siteArt)),
    ...dotted(overlay.preview, WHITE),
    ...dotted(overlay.route, CHOSEN),
    ...on(overlay.targets, art("target", HEX_FRAME, targetArt)),
  ];
  return { flat, raised };
}

function countBadge(count: number): SpriteArt {
  return {
    ...art(`count${count}`, SYMBOL_FRAME, () => [disc(0, 0, 9.5, WHITE), disc(0, 0, 8, INK)]),
    drawText(context) {
      Object.assign(context, {
        font: "bold 12px system-ui, sans-serif",
        fillStyle: WHITE,
        textAlign: "center",
      });
      context.fillText(String(count), 0, 4.2, 13);
    },
  };
}

function healthBar(health: number): SpriteArt {
  const tenths = Math.ceil(health * 10);
  const colour = tenths > 6 ? "#5fe07a" : tenths > 3 ? "#ffc93c" : "#ff5a4d";
  return art(`health${tenths}`, [-17, -4, 34, 8], () => [
    line(
      [
        [-13, 0],
        [13, 0],
      ],
      INK,
      6,
    ),
    line(
      [
        [-13, 0],
        [-13 + 2.6 * tenths, 0],
      ],
      colour,
      3.4,
    ),
  ]);
}

export function figure(stack: StackLook, { point, heading }: Pose, enlarged: number): Placement[] {
  const { nation, kind, chosen, count, health } = stack;
  const scale = stack.scale * enlarged;
  const team = nationColour(nation);
  const part = (picture: SpriteArt, dx: number, dy: number): Placement => ({
    art: picture,
    at: beside(point, stack.offset[0] + dx * scale, stack.offset[1] + dy * scale),
    scale,
  });
  return [
    part(
      art(`stand${nation}${chosen}`, [-22, -12, 44, 28], () => standArt(team, chosen)),
      0,
      0,
    ),
    {
      ...part(
        art(`${kind}${nation}`, UNIT_FRAME, () => unitArt(kind, team)),
        0,
        0,
      ),
      mirrored: heading === "left",
    },
    ...(health < 0.995 ? [part(healthBar(health), 0, 14)] : []),
    ...(count > 1 ? [{ ...part(countBadge(count), 19, -2), scale: enlarged }] : []),
  ];
}

/** Crossed swords between the two sides, or a shell in the air, once each hour. */
export function gunfire({ origin, target, ranged }: Clash, now: number): Placement[] {
  const [[x0, y0], [x1, y1], beat] = [centre(origin), centre(target), now % 1];
  const along = (share: number, height: number): Point => [
    x0 + (x1 - x0) * share,
    y0 + (y1 - y0) * share - height,
  ];
  const swell = Math.sin(beat * Math.PI);
  if (!ranged) return [{ art: emblem("swords"), at: along(0.5, 14), scale: 1.1 + 0.25 * swell }];
  return [
    { art: emblem("fire"), at: along(1, 8), scale: 1.2 - 0.5 * beat },
    { art: art(`dot${INK}`, DOT_FRAME, () => dotArt(INK)), at: along(beat, 16 + 45 * swell) },
  ];
}
