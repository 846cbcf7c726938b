import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Operation, Path } from "../server/protocol";
import { PatchError, patched } from "./patches";

test("operations set, delete, and slide a list", () => {
  const view = { a: { b: 1, c: 2 }, feed: [1, 2, 3] };
  const operations: Operation[] = [
    [["a", "b"], 5],
    [["a", "c"]],
    [["feed"], 2, [4]],
    [["feed", 0], 9],
    [["d"], null],
  ];
  expect(patched(view, operations)).toStrictEqual({ a: { b: 5 }, feed: [9, 4], d: null });
});

test("an empty path replaces the whole", () => {
  expect(patched({ a: 1 }, [[[], { b: 2 }]])).toStrictEqual({ b: 2 });
});

test("what did not change keeps its identity", () => {
  const view = { map: { tiles: [1] }, players: [{ coins: 1 }, { coins: 2 }] };
  const next = patched(view, [[["players", 1, "coins"], 3]]);
  expect(next.map).toBe(view.map);
  expect(next.players[0]).toBe(view.players[0]);
  expect(patched(view, [])).toBe(view);
});

test("a key named __proto__ is a key like any other", () => {
  const next = patched({}, [
    [["__proto__"], { admin: false }],
    [["__proto__", "admin"], true],
  ]);
  expect(JSON.stringify(next)).toBe('{"__proto__":{"admin":true}}');
  expect(Object.getPrototypeOf(next)).toBe(Object.prototype);
});

test.each<Operation[]>([
  [[["missing", "a"], 1]],
  [[["constructor", "prototype", "a"], 1]],
  [[["list", 1], 1]],
  [[["list", "length"], 0]],
  [[["list", 0]]],
  [[["number"], 0, [1]]],
  [[[]]],
])("the operation %j does not fit", (operation) => {
  expect(() => patched({ list: [0], number: 1 }, [operation])).toThrow(PatchError);
});

function pathsIn(node: unknown): Path[] {
  if (typeof node !== "object" || node === null) return [];
  const keys = Array.isArray(node) ? [...node.keys()] : Object.keys(node);
  return keys.flatMap((key) => [
    [key],
    ...pathsIn(Reflect.get(node, key)).map((rest) => [key, ...rest]),
  ]);
}

test("any run of operations gives what changing a copy in place gives, and leaves the original", () => {
  const json = fc.json({ maxDepth: 3 });
  const steps = fc.array(fc.tuple(fc.nat(), fc.boolean(), json));
  fc.assert(
    fc.property(json, steps, (text, picks) => {
      const original = { root: JSON.parse(text) };
      const model = { root: JSON.parse(text) };
      const operations: Operation[] = [];
      for (const [pick, other, value] of picks) {
        const paths = pathsIn(model);
        const path = paths[pick % paths.length] ?? [];
        const parent = path.slice(0, -1).reduce((node, key) => Reflect.get(node, key), model);
        const key = path.at(-1) ?? "";
        const child = Reflect.get(parent, key);
        if (other && Array.isArray(child)) {
          operations.push([path, 1, [JSON.parse(value)]]);
          child.shift();
          child.push(JSON.parse(value));
        } else if (other && path.length > 1 && !Array.isArray(parent)) {
          operations.push([path]);
          Reflect.deleteProperty(parent, key);
        } else {
          operations.push([path, JSON.parse(value)]);
          Reflect.set(parent, key, JSON.parse(value));
        }
      }
      const sent = JSON.stringify([original, operations]);
      expect(JSON.stringify(patched(original, operations))).toBe(JSON.stringify(model));
      expect(JSON.stringify([original, operations])).toBe(sent);
    }),
    { seed: 1 },
  );
});
