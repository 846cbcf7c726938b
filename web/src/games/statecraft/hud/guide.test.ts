import { expect, test } from "vitest";
import type { View } from "../session";
import { guide } from "./guide";

test("a fallen nation is told that, and nothing that it can no longer do", () => {
  const steps = guide({ role: "defeated" } as View, { start: "standard" });
  expect(steps.map(({ title }) => title)).toEqual(["Your nation has fallen"]);
});
