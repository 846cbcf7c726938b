import { describe, expect, test } from "vitest";
import type { UnitView } from "../generated";
import { createCamera, toWorld } from "./camera";
import { landOf, stacksOf } from "./fromView";
import { allTiles, CORNERS, centre, extent, neighbours, tileUnder } from "./hexes";
import { poseAt } from "./scene";

const GRID = { width: 7, height: 6 };

describe("hexes", () => {
  test("a point belongs to the tile whose hexagon is drawn around it", () => {
    for (const tile of allTiles(GRID)) {
      const [x, y] = centre(tile);
      for (const [dx, dy] of CORNERS)
        expect(tileUnder(GRID, [x + dx * 0.97, y + dy * 0.97])).toBe(tile);
    }
  });

  test("each neighbour lies across its own side, and beyond the edge there is none", () => {
    for (const tile of allTiles(GRID)) {
      const [x, y] = centre(tile);
      const across = CORNERS.map(([dx, dy], side) => {
        const [nextX, nextY] = CORNERS[(side + 1) % 6] ?? [0, 0];
        return tileUnder(GRID, [x + dx + nextX, y + dy + nextY]);
      });
      expect(neighbours(GRID, tile)).toEqual(across);
    }
    expect(neighbours(GRID, 0)).toEqual([null, 1, 100, null, null, null]);
  });
});

test("zooming keeps the point under the pointer in its place", () => {
  const camera = createCamera(extent(GRID));
  camera.resize(800, 600);
  const [x, y] = toWorld(camera.store.getState(), [500, 250]);
  camera.zoomBy(1.7, [500, 250]);
  expect(toWorld(camera.store.getState(), [500, 250])).toEqual([
    expect.closeTo(x),
    expect.closeTo(y),
  ]);
});

test("a stack is drawn along the server's path, and rests at either end", () => {
  const path = [
    { tile: 2, at: 10 },
    { tile: 1, at: 14 },
    { tile: 0, at: 26 },
  ];
  expect(poseAt(path, 3)).toEqual({ point: [144, 0], heading: null });
  expect(poseAt(path, 11)).toEqual({ point: [126, 0], heading: "left" });
  expect(poseAt(path, 20)).toEqual({ point: [36, 0], heading: "left" });
  expect(poseAt(path, 99)).toEqual({ point: [0, 0], heading: null });
});

test("spies stand apart from soldiers, and passengers count with their launch", () => {
  const unit = (
    id: number,
    kind: UnitView["kind"],
    tile: number,
    aboard: number | null = null,
  ): UnitView => ({
    id,
    kind,
    tile,
    aboard,
    nation: 0,
    hp: 100,
    doing: "idle",
    route: null,
    target: null,
  });
  const units = [
    unit(1, "infantry", 5),
    unit(2, "armour", 5),
    unit(3, "spy", 5),
    unit(4, "launch", 6),
    unit(5, "spy", 6, 4),
  ];
  const scene = {
    units: Object.fromEntries(units.map((each) => [each.id, each])),
    foreign: {},
    towns: {},
  };
  const stacks = stacksOf(scene, [5], () => 100);
  expect(stacks.map(({ kind, count, chosen }) => [kind, count, chosen])).toEqual([
    ["armour", 2, false],
    ["spy", 1, false],
    ["launch", 2, true],
  ]);
  expect(stacks[0]?.offset).not.toEqual(stacks[1]?.offset);
});

test("the sea is shallow only beside land that has been seen", () => {
  const tiles = { 0: { terrain: "plains" }, 1: { terrain: "sea" }, 2: { terrain: "sea" } } as const;
  const land = landOf(GRID, { tiles, sight: { 0: true }, towns: {} }, []);
  expect([...land.values()].map(({ ground, inSight }) => [ground, inSight])).toEqual([
    ["plains", true],
    ["shallows", false],
    ["sea", false],
  ]);
});
