import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Box, overlaps, placeNames, tagBox } from "./names";
import type { Dot, Tag } from "./stations";

const CAMERA = { width: 390, relativeZoom: 0 };
const measure = (text: string) => text.length * 7;

function dot(x: number, y: number, name: string, rank: number, tags: Tag[] = []): Dot {
  const looks = { state: "green", hub: false, selected: false } as const;
  return { x, y, radius: 4, symbol: { ...looks, name, at: [0, 0], tags, rank, namedFrom: 0 } };
}

test("in a crowded city no name is printed over another, or under a party's tag", () => {
  const tags: Tag[] = [
    { party: "seekers", station: "both", label: "Seekers" },
    { party: "hider", station: "both", label: "Somebody's name" },
  ];
  const covered = tags.map(({ party, label }): Box => {
    const [left, top, right, bottom] = tagBox(party, measure(label));
    return [200 + left, 200 + top, 200 + right, 200 + bottom];
  });
  const near = fc.integer({ min: 130, max: 270 });
  const crowd = fc.array(fc.tuple(near, near, fc.integer({ min: 3, max: 25 }), fc.nat(2)), {
    minLength: 10,
    maxLength: 40,
  });
  fc.assert(
    fc.property(crowd, (others) => {
      const dots = others.map(([x, y, letters, rank]) => dot(x, y, "n".repeat(letters), rank));
      const names = placeNames([dot(200, 200, "Both", 0, tags), ...dots], CAMERA, measure);
      expect(names[0]?.dot.symbol.name).toBe("Both");
      const boxes = [...covered, ...names.map(({ box }) => box)];
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("stations that are a few pixels apart are all named", () => {
  const dots = ["Times Sq", "Port Authority", "Bryant Park"].map((name, step) =>
    dot(200 + step * 3, 200 + step * 2, name, 0),
  );
  expect(placeNames(dots, CAMERA, measure)).toHaveLength(3);
});
