import { expect, test } from "vitest";
import { truncateName } from "./text";

test.each(["a", "e\u0308", "👩🏽‍🚀", "🇯🇵", "أَ"])("a name is never cut inside %s", (letter) => {
  expect(truncateName(letter.repeat(3), 3)).toBe(letter.repeat(3));
  expect(truncateName(letter.repeat(4), 3)).toBe(`${letter}${letter}…`);
});
