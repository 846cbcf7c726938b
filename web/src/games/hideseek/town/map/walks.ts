/** Interpolates positions along a timed walk. */

import type { SpotScene, TownScene } from "../../generated";
import { item, type Minute } from "../../map/network";
import { between, distance, type Point, spotPoint } from "../geometry";

/** A minute, and the metres east and north of the station at that minute. */
export type Footstep = readonly number[];

const placeOf = (step: Footstep): Point => [item(step, 1), item(step, 2)];

/** Before a walk starts and after it ends, the walker stands still. */
export function positionAt(walk: Footstep[], now: Minute): Point {
  const next = walk.findIndex((step) => item(step, 0) > now);
  if (next <= 0) return placeOf(item(walk, next < 0 ? walk.length - 1 : 0));
  const [from, to] = [item(walk, next - 1), item(walk, next)];
  const share = (now - item(from, 0)) / (item(to, 0) - item(from, 0));
  return between(placeOf(from), placeOf(to), share);
}

export function nearestSpot(town: TownScene, here: Point): SpotScene {
  const away = (spot: SpotScene) => distance(spotPoint(spot), here);
  return town.spots.reduce((a, b) => (away(b) < away(a) ? b : a));
}

export function splitWalk(walk: Footstep[], now: Minute): { behind: Point[]; ahead: Point[] } {
  const here = positionAt(walk, now);
  const behind = walk.filter((step) => item(step, 0) <= now).map(placeOf);
  const ahead = walk.slice(behind.length).map(placeOf);
  return { behind: [...behind, here], ahead: [here, ...ahead] };
}
