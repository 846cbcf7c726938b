import { expect, test } from "vitest";
import { replayRate } from "./replayPace";
import type { View } from "./view";

function rate(phase: string, answer_minutes: number, settled = true): number {
  const view = { phase, move: null, hiding: { settled }, rules_scene: { answer_minutes } };
  return replayRate(view as View);
}

test.each([
  ["a continent", 1],
  ["a city", 0.1],
])("a replay of %s runs at the same multiples of its live speed", (_, scale) => {
  const [live, answer] = [0.5 * scale, 5 * scale];
  expect(rate("hiding", answer, false) / live).toBeCloseTo(8);
  expect(rate("hiding", answer) / live).toBeCloseTo(80);
  expect(rate("seeking", answer) / live).toBeCloseTo(8);
  expect(rate("endgame", answer) / live).toBeCloseTo(3);
});
