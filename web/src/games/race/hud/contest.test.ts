import { expect, test } from "vitest";
import type { Entrant, Route } from "../generated";
import { trainPosition } from "../scenes/paths";
import { findContest } from "./contest";

const racer: Entrant = { name: "Ada", bot: null, pace: "normal", path_times: [0, 10] };
const route = {
  reach: 0.05,
  cars: 1,
  stations: [{ name: "Maple", at: 0.25 }],
  passengers: [0, 1].map((face) => ({
    name: "Bo",
    face,
    station: 0,
    destination: 1,
    urgent: false,
  })),
} as Route;
const view = {
  route,
  racers: [racer, racer, racer],
  paths: [
    [0, 1000, 2000],
    [0, 1200, 2200],
    [0, 0, 100],
  ],
  carriers: [null, null] as (number | null)[],
  delivered: [false, false],
};

test("a train is between the points of its path, and rests at the ends", () => {
  expect([-1, 5, 99].map((now) => trainPosition(view, 0, now))).toEqual([0.1, 0.15, 0.2]);
});

test("two trains that close in on a passenger are called out, the nearer first", () => {
  expect(findContest(view, 0)).toBeNull();
  expect(findContest(view, 5)?.trains).toEqual([
    { seat: 1, distance: expect.closeTo(0.03) },
    { seat: 0, distance: expect.closeTo(0.05) },
  ]);
});

test("a racer hears only of their own contests, and a full train is in none", () => {
  expect(findContest(view, 5, 2)).toBeNull();
  expect(findContest({ ...view, carriers: [1, null] }, 5)).toBeNull();
});
