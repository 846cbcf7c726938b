import * as fc from "fast-check";
import { expect, test } from "vitest";
import { steps } from "../../map/globe";
import { indexed, type Line, lonLat } from "../../map/network";
import { type Corner, switched, thingsOff, WHOLE_MAP } from "./choice";
import { contains, cornersOf, MAX_CORNERS, type Pixel, pointsOf, simplified } from "./outline";

function networkAt(lons: number[], lines: Line[] = []) {
  return indexed({
    name: "town",
    title: "Town",
    imported: true,
    credit: "",
    scale: { distance: 1, time: 1, zone_km: 1 },
    start_hubs: [],
    stations: lons.map((lon) => ({ id: `${lon}`, name: `${lon}`, lat: -17, lon })),
    lines,
    links: [],
    patterns: [],
    runs: { number: [], pattern: [], start: [] },
  });
}

test("an area across the antimeridian holds its stations, and is saved as it was given", () => {
  const network = networkAt([179.5, 179.9, -179.9, -179.5]);
  const corners: Corner[] = [
    [-18, -179.7],
    [-16, -179.7],
    [-16, 179.7],
    [-18, 179.7],
  ];
  const points = pointsOf(corners, network);
  const inside = network.stations.map((station) => contains(points, lonLat(station)));
  expect(inside).toEqual([false, true, true, false]);
  expect(cornersOf(points, network)).toEqual(corners);
});

test("a stroke round a rectangle keeps its four corners, and a straight one makes no area", () => {
  const side = steps(0, 200, 50);
  const stroke = [
    ...side.map((x): Pixel => [x, 0]),
    ...side.map((y): Pixel => [200, y]),
    ...side.map((x): Pixel => [200 - x, 200]),
    ...side.map((y): Pixel => [0, 200 - y]),
  ];
  expect(simplified(stroke).map(String).sort()).toEqual(["0,0", "0,200", "200,0", "200,200"]);
  expect(simplified(side.map((x) => [x, x % 3])).length).toBeLessThan(3);
});

test("any freehand stroke is simplified to at most the allowed number of corners", () => {
  const pixel = fc.tuple(fc.nat(900), fc.nat(900));
  fc.assert(
    fc.property(fc.array(pixel, { maxLength: 300, size: "max" }), (stroke) => {
      const corners = simplified(stroke);
      expect(corners.length).toBeLessThanOrEqual(MAX_CORNERS);
      expect(stroke.filter((point) => corners.includes(point))).toEqual(corners);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("lines that are off are summarized by class or operator where possible", () => {
  const lines = [..."abcdefgh"].map(
    (id, at): Line => ({
      id,
      name: id.toUpperCase(),
      operator: at < 6 ? "State" : "Private",
      train_class: at < 2 ? "highspeed" : "regional",
    }),
  );
  const named = (ids: string) =>
    thingsOff(networkAt([1], lines), { ...WHOLE_MAP, lines_off: [...ids] });
  expect(named("abc")).toEqual(["High-speed trains", "C"]);
  expect(named("agh")).toEqual(["Private", "A"]);
  expect(named("acdeg")).toEqual(["5 lines"]);
  expect(switched(["a", "b"], ["b", "c"], false)).toEqual(["a", "b", "c"]);
  expect(switched(["a", "b"], ["b", "c"], true)).toEqual(["a"]);
});
