import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { MapList } from "../../../../shell";
import { filesProblem, nameProblem, suggestedName } from "./validation";

const LIBRARY: MapList = { maps: [], max_feeds: 2, max_bytes: 2 ** 20 };

test("a name that is suggested for a file is one that the server takes", () => {
  expect(suggestedName("Vallée Verte (2).ZIP")).toBe("vallee-verte-2");
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 80 }), (fileName) => {
      expect(nameProblem(suggestedName(fileName), LIBRARY)).toBeUndefined();
    }),
    { seed: 1 },
  );
  expect(nameProblem("my map", LIBRARY)).toContain("A-Z");
});

test("too many files, or too many bytes together, are found before they are sent", () => {
  const files = (...sizes: number[]) => sizes.map((size) => new File(["x".repeat(size)], "a.zip"));
  expect(filesProblem(files(2 ** 19, 2 ** 19), LIBRARY)).toBeUndefined();
  expect(filesProblem(files(2 ** 19, 2 ** 19 + 1), LIBRARY)).toContain("over 1 MB together");
  expect(filesProblem(files(1, 1, 1), LIBRARY)).toContain("up to 2 files");
});
