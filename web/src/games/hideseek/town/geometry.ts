/** Plane geometry in a town's metres, and the SVG path data that draws it. North is up. */

import { item } from "../map/network";

export type Point = readonly [east: number, north: number];

export function pointOf(pair: readonly number[]): Point {
  return [item(pair, 0), item(pair, 1)];
}

export function spotPoint({ x, y }: { x: number; y: number }): Point {
  return [x, y];
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay);
}

/** Returns a conversion from local axes, at `origin` and facing `towards`, to town coordinates. */
export function axes(origin: Point, towards: Point): (ahead: number, left: number) => Point {
  const [x, y] = origin;
  const length = distance(origin, towards) || 1;
  const [dx, dy] = [(towards[0] - x) / length, (towards[1] - y) / length];
  return (ahead, left) => [x + dx * ahead - dy * left, y + dy * ahead + dx * left];
}

const written = ([x, y]: Point) => `${Math.round(x)} ${Math.round(-y)}`;

export function line(points: readonly Point[]): string {
  return points.length ? `M${points.map(written).join("L")}` : "";
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

export function disc([x, y]: Point, radius: number): string {
  const r = Math.round(radius);
  return `M${written([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/** A smooth curve that cuts each corner of a line. */
export function curve(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((corner, before) => {
    return `Q${written(corner)} ${written(between(corner, item(points, before + 2), 0.5))}`;
  });
  return `${line(points.slice(0, 1))}${bends.join("")}L${written(item(points, points.length - 1))}`;
}

/** A smooth closed shape inside a ring of corners. */
export function blob(ring: readonly Point[]): string {
  const start = between(item(ring, ring.length - 1), item(ring, 0), 0.5);
  return `${curve([start, ...ring, start])}Z`;
}

/** A random number generator for [0, 1), seeded by a text (FNV-1a, then mulberry32). */
export function seededRandom(seed: string): () => number {
  let state = 2166136261;
  for (const letter of seed) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
