/** The GeoJSON for an answer: the area that it rules out, and the edge of the area that remains. */

import type { Feature } from "geojson";
import {
  type Bounds,
  bearing,
  between,
  circle,
  destination,
  distanceKm,
  steps,
  vector,
} from "../globe";
import { item, type LonLat } from "../network";

/** The boundary that an answer draws. The last field says which side the hider is on. */
export type Border =
  | { kind: "circle"; centre: LonLat; km: number; inside: boolean }
  | { kind: "parallel"; lat: number; north: boolean }
  | { kind: "meridian"; lon: number; east: boolean }
  | { kind: "bisector"; far: LonLat; near: LonLat };

const WORLD: Bounds = [-179, -84, 179, 84];
/** Half a bisector's length: enough that its ends are off screen, without reaching the poles. */
const REACH_KM = 2600;

function box([west, south, east, north]: Bounds): LonLat[] {
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
}

/** `edge` runs with the hider's side on its right. `out` is a polygon's rings. */
function outline(border: Exclude<Border, { kind: "circle" }>): { edge: LonLat[]; out: LonLat[][] } {
  const [west, south, east, north] = WORLD;
  switch (border.kind) {
    case "parallel": {
      const { lat } = border;
      const edge = [west, east].map((lon): LonLat => [lon, lat]);
      return border.north
        ? { edge: edge.reverse(), out: [box([west, south, east, lat])] }
        : { edge, out: [box([west, lat, east, north])] };
    }
    case "meridian": {
      const { lon } = border;
      const edge = [south, north].map((lat): LonLat => [lon, lat]);
      return border.east
        ? { edge, out: [box([west, south, lon, north])] }
        : { edge: edge.reverse(), out: [box([lon, south, east, north])] };
    }
    case "bisector": {
      const { far, near } = border;
      const middle = destination(far, bearing(far, near), distanceKm(far, near) / 2);
      const left = bearing(middle, near) - 90;
      const edge = steps(-REACH_KM, REACH_KM, 200).map((km) => destination(middle, left, km));
      const behind = steps(0, -180, 24).map((turn) => destination(middle, left + turn, REACH_KM));
      return { edge, out: [[...edge, ...behind]] };
    }
  }
}

export function feature(part: string, geometry: Feature["geometry"]): Feature {
  return { type: "Feature", properties: { part }, geometry };
}

export function borderFeatures(border: Border): Feature[] {
  if (border.kind === "circle") {
    return ringFeatures([circle(border.centre, border.km)], border.inside);
  }
  const { edge, out } = outline(border);
  return [
    feature("out", { type: "Polygon", coordinates: out }),
    feature("edge", { type: "LineString", coordinates: edge }),
  ];
}

function clockwise(ring: LonLat[]): LonLat[] {
  const area = ring.slice(1).reduce((sum, [lon, lat], corner) => {
    const [lonBefore, latBefore] = item(ring, corner);
    return sum + (lon - lonBefore) * (lat + latBefore);
  }, 0);
  return area > 0 ? ring : [...ring].reverse();
}

/** The shapes for a hider who is inside one of these closed rings, or outside them all. */
export function ringFeatures(closed: LonLat[][], inside: boolean): Feature[] {
  const rings = closed.filter((ring) => ring.length > 3).map(clockwise);
  if (rings.length === 0) return [];
  const areas: Feature["geometry"] = { type: "MultiPolygon", coordinates: rings.map((r) => [r]) };
  const edges = inside ? rings : rings.map((ring) => [...ring].reverse());
  const edge = feature("edge", { type: "MultiLineString", coordinates: edges });
  if (!inside) return [feature("out", areas), edge];
  const rest = feature("out", { type: "Polygon", coordinates: [box(WORLD), ...rings] });
  return [rest, feature("in", areas), edge];
}

/** The Voronoi cell of `site` among `others`, clipped to the circle `reach` if there is one. */
export function cellFeatures(
  site: LonLat,
  others: LonLat[],
  reach: { centre: LonLat; km: number } | null,
  inside: boolean,
): Feature[] {
  let ring = circle(reach?.centre ?? site, reach?.km ?? REACH_KM);
  for (const other of others) ring = nearerPart(ring, site, other);
  return ringFeatures([ring], inside);
}

/** Clips a convex ring at the great circle midway between two points. */
function nearerPart(ring: LonLat[], near: LonLat, far: LonLat): LonLat[] {
  const [a, b] = [vector(near), vector(far)];
  const lead = (point: LonLat) =>
    vector(point).reduce((sum, part, axis) => sum + part * (item(a, axis) - item(b, axis)), 0);
  const kept: LonLat[] = [];
  ring.slice(1).forEach((to, corner) => {
    const from = item(ring, corner);
    const [before, after] = [lead(from), lead(to)];
    if (before >= 0) kept.push(from);
    if (before >= 0 !== after >= 0) kept.push(between(from, to, before / (before - after)));
  });
  // A long side is a great circle, which is a curve on the map.
  return kept
    .flatMap((from, corner) => {
      const to = item(kept, (corner + 1) % kept.length);
      const parts = Math.ceil(distanceKm(from, to) / 200) || 1;
      return steps(0, 1, parts)
        .slice(0, -1)
        .map((share) => between(from, to, share));
    })
    .concat(kept.slice(0, 1));
}
