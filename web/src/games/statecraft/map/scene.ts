/** What the map draws. */
import type { CityLook } from "../art/cities";
import type { Point } from "../art/drawing";
import type { Ground } from "../art/terrain";
import { centre, type TileId } from "./hexes";

/** The explored tiles. */
export type Land = ReadonlyMap<TileId, TileLook>;

export interface TileLook {
  ground: Ground;
  inSight: boolean;
  owner: number | null;
  feature: string | null;
  city: CityLook | null;
  pillaged: boolean;
  trench: boolean;
  sabotaged: boolean;
  bombed: boolean;
}

/** A place on a path, and the hour at which the stack is there. */
export interface Waypoint {
  tile: TileId;
  at: number;
}

export interface StackLook {
  tile: TileId;
  /** The units' ids. Empty for another nation's stack. */
  units: readonly number[];
  nation: number;
  kind: string;
  count: number;
  /** From 0 to 1. */
  health: number;
  chosen: boolean;
  /** From the middle of the tile, to make room for a city or another stack. */
  offset: Point;
  scale: number;
  /** Never empty: a stack at rest has one waypoint. */
  path: readonly Waypoint[];
}

export interface Overlay {
  selected: TileId | null;
  pointed: TileId | null;
  targets: readonly TileId[];
  sites: readonly TileId[];
  /** The selected stack's current route. `preview` is the route that awaits confirmation. */
  route: readonly TileId[];
  preview: readonly TileId[];
}

export interface Pose {
  point: Point;
  /** Null at rest. */
  heading: "left" | "right" | null;
}

export function poseAt(path: readonly Waypoint[], now: number): Pose {
  const next = path.findIndex((waypoint) => waypoint.at > now);
  const to = path.at(next);
  const from = next > 0 ? path[next - 1] : undefined;
  if (!to || !from) return { point: centre(to?.tile ?? 0), heading: null };
  const [[x0, y0], [x1, y1]] = [centre(from.tile), centre(to.tile)];
  const share = (now - from.at) / (to.at - from.at);
  return {
    point: [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share],
    heading: x1 < x0 ? "left" : "right",
  };
}
