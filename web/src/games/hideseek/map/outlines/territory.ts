/**
 * Draws a country on an imported map as the Voronoi cells of its stations. The background's borders
 * are too coarse to put every station of a feed on the correct side.
 */

import type { Feature } from "geojson";
import { mercator, unmercator } from "../canvas/motion";
import { boundsOf } from "../globe";
import { item, lonLat, type Station } from "../network";
import { feature } from "./borders";

type Point = [x: number, y: number];

/** A corner of a station's cell, and the station beyond the side that starts at this corner. */
interface Corner {
  at: Point;
  across: Station | null;
}

/** Clips a convex ring to the points that are nearer to `near` than to `far`, where `rival` is. */
function cut(ring: Corner[], near: Point, far: Point, rival: Station): Corner[] {
  const [dx, dy] = [near[0] - far[0], near[1] - far[1]];
  const lead = ([x, y]: Point) => (x - far[0] - dx / 2) * dx + (y - far[1] - dy / 2) * dy;
  if (ring.every(({ at }) => lead(at) >= 0)) return ring;
  return ring.flatMap((from, index): Corner[] => {
    const to = item(ring, (index + 1) % ring.length).at;
    const [before, after] = [lead(from.at), lead(to)];
    if (before >= 0 === after >= 0) return before >= 0 ? [from] : [];
    const [[x, y], share] = [from.at, before / (before - after)];
    const at: Point = [x + (to[0] - x) * share, y + (to[1] - y) * share];
    return before >= 0 ? [from, { at, across: rival }] : [{ at, across: from.across }];
  });
}

/** The margin around the network in degrees, large enough that the shading's end is off screen. */
const MARGIN = 25;

const squared = (a: Point, b: Point) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;

/** Each station's Voronoi cell, by station index. */
function cellsOf(stations: Station[]): Corner[][] {
  const [west, south, east, north] = boundsOf(stations.map(lonLat));
  const [left, bottom] = mercator([west - MARGIN, Math.max(-84, south - MARGIN)]);
  const [right, top] = mercator([east + MARGIN, Math.min(84, north + MARGIN)]);
  // The ring runs anticlockwise on screen, so a ruled-out cell has the hider's area on its right.
  const corners: Point[] = [
    [left, top],
    [left, bottom],
    [right, bottom],
    [right, top],
  ];
  const whole = corners.map((at): Corner => ({ at, across: null }));
  const points = stations.map((station) => mercator(lonLat(station)));
  return points.map((own) => {
    // A rival that is over twice as far away as the farthest corner can't cut the ring.
    let [ring, reach] = [whole, Number.POSITIVE_INFINITY];
    points.forEach((other, rival) => {
      if (squared(own, other) > reach) return;
      const kept = cut(ring, own, other, item(stations, rival));
      if (kept !== ring) reach = 4 * Math.max(...kept.map(({ at }) => squared(own, at)));
      ring = kept;
    });
    return ring;
  });
}

// The cells are cached for each map, since every answer redraws all the earlier ones.
const known = new WeakMap<Station[], Corner[][]>();

/** The shapes `out` and `edge`, for a hider who is inside the country or outside it. */
export function territoryFeatures(
  stations: Station[],
  country: string,
  inside: boolean,
): Feature[] {
  const ruledOut = (station: Station) => (station.country === country) !== inside;
  const cells = known.get(stations) ?? cellsOf(stations);
  known.set(stations, cells);
  const [areas, edges]: [Point[][][], Point[][]] = [[], []];
  for (const [own, ring] of cells.entries()) {
    if (!ruledOut(item(stations, own))) continue;
    const closed = [...ring, ...ring.slice(0, 1)].map(({ at }) => unmercator(...at));
    areas.push([closed]);
    ring.forEach(({ across }, side) => {
      if (across && !ruledOut(across)) edges.push(closed.slice(side, side + 2));
    });
  }
  return [
    feature("out", { type: "MultiPolygon", coordinates: areas }),
    feature("edge", { type: "MultiLineString", coordinates: edges }),
  ];
}
