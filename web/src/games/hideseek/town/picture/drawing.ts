/** Turns a town's scene into its picture. The details are random, but always the same for a town. */

import type { TownScene } from "../../generated";
import { item } from "../../map/network";
import {
  axes,
  between,
  blob,
  curve,
  distance,
  line,
  type Point,
  pointOf,
  polygon,
  spotPoint,
} from "../geometry";
import { drawBlocks } from "./blocks";
import type { Layer } from "./layers";
import { Sketch } from "./sketch";

const STATION: Point = [0, 0];

export function drawTown(town: TownScene): ReadonlyMap<Layer, string> {
  const sketch = new Sketch(town.station_id);
  drawBlocks(sketch, town);
  drawHill(sketch, town);
  if (town.water === "river") drawRiver(sketch, town);
  else if (town.water) drawShore(sketch, town);
  drawRailway(sketch, town);
  drawStreets(sketch, town);
  return sketch.paths;
}

function firstOf(town: TownScene, ...ids: string[]): Point | undefined {
  const spot = town.spots.find(({ id }) => ids.includes(id));
  return spot && spotPoint(spot);
}

function drawStreets(sketch: Sketch, town: TownScene): void {
  const ends = (link: number[]) => link.map((index) => pointOf(item(town.points, index)));
  const paths = (links: number[][]) => links.map((link) => line(ends(link))).join("");
  sketch.add("trail", paths(town.footpaths));
  for (const layer of ["streetEdge", "street"] as const) sketch.add(layer, paths(town.streets));
  for (const layer of ["mainEdge", "main"] as const) sketch.add(layer, paths(town.main_streets));
  for (const bridge of town.bridges) {
    const [a, b] = ends(bridge) as [Point, Point];
    sketch.add("bridge", line([between(a, b, 0.16), between(a, b, 0.84)]));
  }
}

function drawRailway(sketch: Sketch, town: TownScene): void {
  const at = axes(STATION, pointOf(town.railway));
  const track = (left: number) => line([at(-town.radius - 20, left), at(town.radius + 20, left)]);
  const roof = (from: number, to: number, right: number, left: number, colour: Layer) =>
    sketch.building([at(from, right), at(to, right), at(to, left), at(from, left)], colour);
  sketch.add("ballast", track(0));
  sketch.add("sleepers", track(0));
  sketch.add("rail", track(-6) + track(6));
  roof(-125, 125, 17, 32, "slate");
  roof(-125, 125, -32, -17, "slate");
}

/** Contour lines around the viewpoint. */
function drawHill(sketch: Sketch, town: TownScene): void {
  const top = firstOf(town, "viewpoint");
  if (!top) return;
  const at = axes(top, STATION);
  const reaches = Array.from({ length: 9 }, () => sketch.within(0.8, 1.2));
  for (let radius = 80; radius < (town.terrain === "mountains" ? 340 : 240); radius += 48) {
    const ring = reaches.map((reach, step) => {
      const angle = (step / reaches.length) * 2 * Math.PI;
      return at(radius * reach * Math.cos(angle), radius * reach * 1.25 * Math.sin(angle));
    });
    sketch.add("contour", blob(ring));
  }
}

function drawRiver(sketch: Sketch, town: TownScene): void {
  const course = town.water_line.map(pointOf);
  for (const layer of ["bank", "riverEdge", "river"] as const) sketch.add(layer, curve(course));
  const bridges = town.bridges.flat().map((index) => pointOf(item(town.points, index)));
  const [east, north] = pointOf(town.railway);
  course.slice(1).forEach((next, step) => {
    const here = item(course, step);
    const offTracks = Math.abs(east * here[1] - north * here[0]) / Math.hypot(east, north) > 70;
    if (!offTracks || bridges.some((end) => distance(end, here) < 80)) return;
    const at = axes(here, next);
    if (sketch.random() < 0.2) drawBoat(sketch, at(0, sketch.within(-12, 12)), next);
    else if (step % 2) drawWave(sketch, here);
  });
}

function drawShore(sketch: Sketch, town: TownScene): void {
  const ring = town.water_line.map(pointOf);
  for (const layer of ["sand", "shallows", "water"] as const) sketch.add(layer, blob(ring));
  for (let tries = 0; tries < 260; tries++) {
    const [x, y] = [sketch.within(-1, 1) * town.radius, sketch.within(-1, 1) * town.radius];
    if (!encloses(ring, [x, y]) || ring.some((shore) => distance(shore, [x, y]) < 75)) continue;
    if (sketch.random() < 0.15) drawBoat(sketch, [x, y], [x + 1, y + sketch.within(-1, 1)]);
    else drawWave(sketch, [x, y]);
  }
  const port = firstOf(town, "harbour", "boathouse");
  if (!port) return;
  const shores = [...ring].sort((a, b) => distance(a, port) - distance(b, port));
  for (const foot of shores.slice(0, town.water === "sea" ? 3 : 1)) {
    const at = axes(foot, between(port, item(shores, 0), 100));
    sketch.add("pier", line([at(-34, 0), at(78, 0)]));
    drawBoat(sketch, at(sketch.within(38, 60), 19), at(100, 19));
  }
}

function drawWave(sketch: Sketch, [x, y]: Point): void {
  sketch.add("ripple", `${line([[x - 16, y]])}q8 8 16 0q8 8 16 0`);
}

function drawBoat(sketch: Sketch, middle: Point, towards: Point): void {
  const at = axes(middle, towards);
  sketch.add("boat", polygon([at(-15, -6), at(5, -7), at(19, 0), at(5, 7), at(-15, 6)]));
}

/** Whether a point is inside a ring, by counting the sides that lie east of it. */
function encloses(ring: Point[], [x, y]: Point): boolean {
  const crossed = ring.filter(([ax, ay], corner) => {
    const [bx, by] = item(ring, (corner + 1) % ring.length);
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossed.length % 2 === 1;
}
