import { expect, test } from "vitest";
import type { View } from "../session";
import { guide } from "./guide";

test("a defeated nation's guide says so, and gives no other advice", () => {
  const steps = guide({ role: "defeated" } as View, { start: "standard" });
  expect(steps.map(({ title }) => title)).toEqual(["Your nation has fallen"]);
});
