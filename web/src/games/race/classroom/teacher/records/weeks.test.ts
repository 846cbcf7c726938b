import { expect, test } from "vitest";
import type { Row, Week } from "./report";
import { mondays, weekly } from "./weeks";

function row(weeks: Week[], undatedTries = 0, fluent = 0): Row {
  const tries = weeks.reduce((sum, week) => sum + week.tries, undatedTries);
  return { levels: {}, tries, fluent, cells: [], weeks };
}

const ada = row([
  { monday: "2026-12-21", tries: 10, right: 8, fluent: 4 },
  { monday: "2027-01-04", tries: 20, right: 19, fluent: 9 },
]);
const bo = row([{ monday: "2027-01-04", tries: 5, right: 1, fluent: 2 }]);

test("a holiday stays in the plot, and nobody loses their facts in it", () => {
  const rows = [ada, bo, row([])];
  expect(weekly(rows, mondays(rows))).toEqual([
    { monday: "2026-12-21", tries: 10, right: 8, fluent: 2 },
    { monday: "2026-12-28", tries: 0, right: 0, fluent: 2 },
    { monday: "2027-01-04", tries: 25, right: 20, fluent: 5.5 },
  ]);
});

test("a record with undated answers does not seem to leap from nothing", () => {
  const weeks = mondays([ada]);
  expect(weekly([row(bo.weeks, 50)], weeks).map((week) => week.fluent)).toEqual([2, 2, 2]);
  expect(weekly([row([], 50, 7)], weeks).map((week) => week.fluent)).toEqual([7, 7, 7]);
});

test("the plot covers no weeks at first, and the latest year at most", () => {
  expect(mondays([row([])])).toEqual([]);
  const long = mondays([ada, row([{ monday: "2020-01-06", tries: 1, right: 1, fluent: 1 }])]);
  expect([long.length, long.at(-1)]).toEqual([53, "2027-01-04"]);
});
