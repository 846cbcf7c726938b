import { expect, test } from "vitest";
import { enter } from "./entry";

const TABLES = { mode: "times", highest_answer: 12 } as const;

test("a tap on the pad is the whole answer, even after a 1 was typed", () => {
  expect(enter(TABLES, "", 1, "pad")).toEqual({ send: 1 });
  expect(enter(TABLES, "1", 12, "pad")).toEqual({ send: 12 });
});

test("on a keyboard only a 1 waits for another key", () => {
  expect(enter(TABLES, "", 2, "keyboard")).toEqual({ send: 2 });
  expect(enter(TABLES, "", 0, "keyboard")).toEqual({ digits: "" });
  expect(enter(TABLES, "", 1, "keyboard")).toEqual({ digits: "1" });
  expect(enter(TABLES, "1", 0, "keyboard")).toEqual({ send: 10 });
  expect(enter(TABLES, "1", "enter", "keyboard")).toEqual({ send: 1 });
  expect(enter(TABLES, "1", "erase", "keyboard")).toEqual({ digits: "" });
});

test("pairs of 10 are sent at once, and pairs of 20 wait for Enter", () => {
  expect(enter({ mode: "friends10" }, "", 1, "keyboard")).toEqual({ send: 1 });
  expect(enter({ mode: "friends20" }, "1", 4, "pad")).toEqual({ digits: "14" });
});
