import { expect, test } from "vitest";
import { indexed } from "../map/network";
import type { Call } from "./calls";
import { boardOf, shownStatus } from "./timetable";

/** Four trains from West to East, at 10:00, 10:10, 10:20 and 12:00. */
const starts = [36_000, 36_600, 37_200, 43_200];
const network = indexed({
  name: "line",
  title: "Line",
  imported: true,
  credit: "",
  scale: { distance: 1, time: 1, zone_km: 0.8 },
  start_hubs: [],
  stations: [
    { id: "w", name: "West", lat: 0, lon: 0 },
    { id: "e", name: "East", lat: 0, lon: 1 },
  ],
  lines: [{ id: "l", name: "L", operator: "O", train_class: "regional" }],
  links: [],
  patterns: [{ line: 0, stations: [0, 1], times: [0, 0, 600, 600] }],
  runs: { number: ["R 1", "R 2", "R 3", "R 4"], pattern: [0, 0, 0, 0], start: starts },
});
const calls = starts.map((second, run): Call => [run, second, "1"]);

function board(now: number, lateBy: number, rows = 9) {
  const deviations = new Map([
    [0, { holds: [[35_999, lateBy]] }],
    [1, { holds: [], ends_at: 36_599 }],
    // This train is delayed only after it has left the station.
    [2, { holds: [[37_201, 300]] }],
  ]);
  return boardOf(network, calls, deviations, { now, from: now, rows });
}

test("a late train stays on the board until it has gone", () => {
  expect(board(605, 420).trains.map(({ status, expected }) => [status, expected])).toEqual([
    ["delayed", 607],
    ["cancelled", null],
    ["on_time", 620],
    ["scheduled", 720],
  ]);
  expect(board(608, 420, 2)).toMatchObject({
    trains: [{ train_id: "R 2" }, { train_id: "R 3" }],
    more_from: 720,
  });
});

test("a train that is due in its own minute is shown as on time", () => {
  const shown = [40, 70].map((seconds) => board(590, seconds, 1).trains.map(shownStatus));
  expect(shown).toEqual([["on_time"], ["delayed"]]);
});
