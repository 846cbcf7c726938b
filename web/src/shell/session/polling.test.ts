import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { poll } from "./polling";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("polling continues after a skipped request", async () => {
  const replies = [null, Promise.resolve("a"), null, Promise.resolve("b")];
  const take = vi.fn();
  const stop = poll(100, () => replies.shift() ?? null, take);
  await vi.advanceTimersByTimeAsync(350);
  stop();
  expect(take.mock.calls).toEqual([["a"], ["b"]]);
  expect(vi.getTimerCount()).toBe(0);
});

test("requests never overlap, and a reply that arrives after stopping is dropped", async () => {
  const ask = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  const take = vi.fn();
  const stop = poll(100, ask, take);
  await vi.advanceTimersByTimeAsync(900);
  stop();
  await vi.advanceTimersByTimeAsync(5000);
  expect([ask.mock.calls.length, take.mock.calls.length]).toEqual([1, 0]);
});
