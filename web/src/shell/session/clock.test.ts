import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { gameClock } from "./clock";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the clock runs at the server's speed between messages, and stops at speed 0", () => {
  const clock = gameClock();
  clock.set(360, 2);
  vi.advanceTimersByTime(1500);
  expect(clock.now()).toBe(363);
  clock.set(362.9, 0);
  vi.advanceTimersByTime(5000);
  expect(clock.now()).toBe(362.9);
});

test("the clock jumps straight to a new round's time", () => {
  const clock = gameClock();
  clock.set(900, 1);
  clock.set(360, 1);
  expect(clock.now()).toBe(360);
});

test("messages that come up to 200 ms late never make the clock jump, run backwards or drift by more than that", () => {
  const messages = fc.array(fc.tuple(fc.integer({ min: 1, max: 800 }), fc.nat(200)));
  fc.assert(
    fc.property(messages, (gaps) => {
      const clock = gameClock();
      let real = 0;
      clock.set(0, 5);
      for (const [gap, late] of gaps) {
        const earlier = clock.now();
        vi.advanceTimersByTime(gap);
        real += gap;
        const before = clock.now();
        clock.set((5 * (real - late)) / 1000, 5);
        expect(before).toBeGreaterThan(earlier);
        expect(clock.now()).toBeCloseTo(before, 6);
        expect(Math.abs(clock.now() / 5 - real / 1000)).toBeLessThan(0.201);
      }
    }),
    { seed: 1 },
  );
});
