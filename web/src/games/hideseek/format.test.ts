import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scoreParts } from "./endings/score";
import { clock, duration, durationBetween, exactDuration, wholeParts } from "./format";

const minutes = fc.integer({ min: 0, max: 72_000 }).map((hundredths) => hundredths / 100);

test("the rounded parts of a score add up to its total", () => {
  const parts = scoreParts({ hidden_minutes: 26.6, endgame_minutes: 0, bonus_minutes: 10.55 });
  expect(parts).toMatchObject({ chase: 27, endgame: 0, bonus: 10, score: 37 });
});

test("whole parts add up to the rounded sum, and none is a minute off", () => {
  fc.assert(
    fc.property(fc.array(minutes, { maxLength: 4 }), (parts) => {
      const hundredths = parts.reduce((sum, part) => sum + Math.round(part * 100), 0);
      const wholes = wholeParts(...parts);
      expect(wholes.reduce((sum, whole) => sum + whole, 0)).toBe(Math.round(hundredths / 100));
      for (const [index, part] of parts.entries())
        expect([Math.floor(part), Math.ceil(part)]).toContain(wholes[index]);
    }),
  );
});

test("a journey's duration is the difference of its times as they are shown", () => {
  expect([clock(603.9), clock(609.1)]).toEqual(["10:03", "10:09"]);
  expect(durationBetween(603.9, 609.1)).toBe(duration(6));
});

test("bonuses keep the fractions that their cards show", () => {
  expect(exactDuration(1.65 + 3.3)).toBe("4.95\u00a0min");
  expect(exactDuration(90)).toBe(duration(90));
});
