import { expect, test } from "vitest";
import { withPlaces } from "./places";

const ADA = { player: "open", name: "Ada" };
const EMPTY = { player: "open", name: null };
const ZIP = { player: "bot:speedy", name: "Zip" };

test("fewer places drop empty seats, and keep people and robots", () => {
  expect(withPlaces([EMPTY, ZIP, ADA, EMPTY], 1)).toEqual(["bot:speedy", "open"]);
});

test("more places take free lanes first, and then a robot's", () => {
  expect(withPlaces([ADA, ZIP], 3)).toEqual(["open", "bot:speedy", "open", "open"]);
  expect(withPlaces([ADA, ZIP], 4)).toEqual(["open", "open", "open", "open"]);
});
