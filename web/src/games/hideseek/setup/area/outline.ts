/** The play area's outline. As on the server, its edges are straight in latitude and longitude. */

import { steps } from "../../map/globe";
import { item, type LonLat, type Network, onGlobe, onMap } from "../../map/network";
import type { Corner } from "./choice";

export const MIN_CORNERS = 3;
export const MAX_CORNERS = 64;
/** A freehand corner whose triangle has fewer square pixels than this is dropped as jitter. */
const MIN_AREA = 150;
/** A freehand stroke keeps few enough corners to be adjusted by hand. */
const MAX_TRACED = 24;
const PIECES_OF_AN_EDGE = 8;

export type Pixel = [x: number, y: number];

const near = (lon: number, reference: number) => lon + 360 * Math.round((reference - lon) / 360);

/** Converts the setting to map coordinates. Longitudes are unwrapped, so no edge jumps by 360°. */
export function pointsOf(corners: Corner[] | null, network: Network): LonLat[] {
  let last = item(network.stations, 0).lon;
  return (corners ?? []).map((corner) => {
    const [lon, lat] = onMap(network, corner);
    last = near(lon, last);
    return [last, lat];
  });
}

/** Converts map coordinates to the `play_area` setting, rounded to about a metre. */
export function cornersOf(points: LonLat[], network: Network): Corner[] {
  const rounded = (degrees: number) => Number(degrees.toFixed(5));
  return points
    .map((point) => onGlobe(network, point))
    .map(([lat, lon]) => [rounded(lat), rounded(near(lon, 0))]);
}

export function edgesOf<T>(points: T[]): [T, T][] {
  return points.map((point, at) => [point, item(points, (at + 1) % points.length)]);
}

export function along([lonA, latA]: LonLat, [lonB, latB]: LonLat, share: number): LonLat {
  return [lonA + (lonB - lonA) * share, latA + (latB - latA) * share];
}

/** Splits edges into short pieces, since a long edge is a curve on a Mercator map. */
export function curveOf(edges: [LonLat, LonLat][]): LonLat[] {
  const shares = steps(0, 1, PIECES_OF_AN_EDGE);
  return edges.flatMap(([a, b]) => shares.map((share) => along(a, b, share)));
}

export function ringOf(points: LonLat[]): LonLat[] {
  return curveOf(edgesOf(points));
}

export function contains(points: LonLat[], [lon, lat]: LonLat): boolean {
  let winding = 0;
  for (const [[lonA, latA], [lonB, latB]] of edgesOf(points)) {
    const side = (lonB - lonA) * (lat - latA) - (latB - latA) * (lon - lonA);
    if (latA <= lat && lat < latB && side > 0) winding++;
    if (latB <= lat && lat < latA && side < 0) winding--;
  }
  return winding !== 0;
}

/**
 * Simplifies a freehand stroke by Visvalingam's method: the least significant corner goes first.
 */
export function simplified(stroke: Pixel[]): Pixel[] {
  const corners = [...stroke];
  const areaAt = ([x, y]: Pixel, at: number) => {
    const [ax, ay] = item(corners, (at || corners.length) - 1);
    const [bx, by] = item(corners, (at + 1) % corners.length);
    return Math.abs((ax - x) * (by - y) - (bx - x) * (ay - y)) / 2;
  };
  while (corners.length >= MIN_CORNERS) {
    const areas = corners.map(areaAt);
    const least = Math.min(...areas);
    if (corners.length <= MAX_TRACED && least > MIN_AREA) break;
    corners.splice(areas.indexOf(least), 1);
  }
  return corners;
}

/** SVG path data. */
export function pathThrough(pixels: Pixel[]): string {
  return pixels.map(([x, y], at) => `${at ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}
