import { expect, test } from "vitest";
import type { View } from "../view";
import { replayRate } from "./pace";

function rate(phase: string, rules_scene: object, settled = true): number {
  const view = { phase, move: null, hiding: { settled }, rules_scene };
  return replayRate(view as View);
}

test.each([
  ["a continent", 0.5, { time_scale: 1 }],
  ["a city", 0.06, { time_scale: 0.12 }],
  ["a city, from the first release,", 7 / 120, { cooldown_minutes: 3.5 }],
])("a replay of %s runs at the same multiples of its live speed", (_, live, rules) => {
  expect(rate("hiding", rules, false) / live).toBeCloseTo(8);
  expect(rate("hiding", rules) / live).toBeCloseTo(80);
  expect(rate("seeking", rules) / live).toBeCloseTo(8);
  expect(rate("endgame", rules) / live).toBeCloseTo(3);
});
