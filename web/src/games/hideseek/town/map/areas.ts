/** The part of a town that an answer or a question picks out, as SVG path data. */

import type { TownOverlay, TownScene } from "../../generated";
import { axes, disc, type Point, pointOf, polygon } from "../geometry";

/** In metres: well past the edge of the town, from anywhere in it. */
const FAR = 4000;
const COMPASS = { north: [0, 1], south: [0, -1], east: [1, 0], west: [-1, 0] } as const;

function halfPlane(through: Point, [east, north]: Point): string {
  const at = axes(through, [through[0] + east, through[1] + north]);
  return polygon([at(0, -FAR), at(FAR, -FAR), at(FAR, FAR), at(0, FAR)]);
}

export function shapeOf({ circle, side }: TownOverlay): string {
  if (circle) return disc(pointOf(circle.centre), circle.radius_m);
  return side ? halfPlane(pointOf(side.through), COMPASS[side.side]) : "";
}

/** The area that an answer rules out. Fill it with the even-odd rule. */
export function ruledOutBy(overlay: TownOverlay): string {
  return (overlay.inside ? disc([0, 0], 2 * FAR) : "") + shapeOf(overlay);
}

/** The side of the tracks that a point is on. The station counts as on the right of them. */
export function sideOfTracks(town: TownScene, [x, y]: Point): string {
  const [east, north] = pointOf(town.railway);
  return halfPlane([0, 0], east * y - north * x > 0 ? [-north, east] : [north, -east]);
}
