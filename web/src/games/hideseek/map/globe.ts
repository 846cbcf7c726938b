/** Circles and borders on the globe, as rings and lines of longitude and latitude. */

import type { LonLat } from "./network";

export const EARTH_KM = 6371.0088;
const RADIAN = Math.PI / 180;

export function distanceKm([lonA, latA]: LonLat, [lonB, latB]: LonLat): number {
  const across = Math.sin(((lonB - lonA) * RADIAN) / 2) ** 2;
  const chord =
    Math.sin(((latB - latA) * RADIAN) / 2) ** 2 +
    Math.cos(latA * RADIAN) * Math.cos(latB * RADIAN) * across;
  return 2 * EARTH_KM * Math.asin(Math.sqrt(Math.min(1, chord)));
}

/** Degrees clockwise from north. */
export function bearing([lonA, latA]: LonLat, [lonB, latB]: LonLat): number {
  const [a, b, turn] = [latA * RADIAN, latB * RADIAN, (lonB - lonA) * RADIAN];
  const north = Math.cos(a) * Math.sin(b) - Math.sin(a) * Math.cos(b) * Math.cos(turn);
  return Math.atan2(Math.sin(turn) * Math.cos(b), north) / RADIAN;
}

export function destination([lon, lat]: LonLat, heading: number, km: number): LonLat {
  const [from, arc, turn] = [lat * RADIAN, km / EARTH_KM, heading * RADIAN];
  const to = Math.asin(
    Math.sin(from) * Math.cos(arc) + Math.cos(from) * Math.sin(arc) * Math.cos(turn),
  );
  const across = Math.atan2(
    Math.sin(turn) * Math.sin(arc) * Math.cos(from),
    Math.cos(arc) - Math.sin(from) * Math.sin(to),
  );
  return [lon + across / RADIAN, to / RADIAN];
}

export function vector([lon, lat]: LonLat): [number, number, number] {
  const flat = Math.cos(lat * RADIAN);
  return [flat * Math.cos(lon * RADIAN), flat * Math.sin(lon * RADIAN), Math.sin(lat * RADIAN)];
}

/** Interpolates along the chord from `a` to `b`, and projects the point onto the globe. */
export function between(a: LonLat, b: LonLat, share: number): LonLat {
  const [[ax, ay, az], [bx, by, bz]] = [vector(a), vector(b)];
  const [x, y, z] = [ax + (bx - ax) * share, ay + (by - ay) * share, az + (bz - az) * share];
  return [Math.atan2(y, x) / RADIAN, Math.atan2(z, Math.hypot(x, y)) / RADIAN];
}

export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);
}

/** A closed ring, clockwise, so that its inside is on its right. */
export function circle(centre: LonLat, km: number): LonLat[] {
  return steps(0, 360, 96).map((heading) => destination(centre, heading % 360, km));
}

export type Bounds = [west: number, south: number, east: number, north: number];

export function boundsOf(points: LonLat[]): Bounds {
  const bounds: Bounds = [180, 90, -180, -90];
  for (const [lon, lat] of points) {
    bounds[0] = Math.min(bounds[0], lon);
    bounds[1] = Math.min(bounds[1], lat);
    bounds[2] = Math.max(bounds[2], lon);
    bounds[3] = Math.max(bounds[3], lat);
  }
  return bounds;
}
