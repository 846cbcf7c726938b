import { expect, test } from "vitest";
import type { Schema } from "../server/protocol";
import { choicesOf, fromText, plainDescription, toText, withoutNull } from "./schema";

const DIE: Schema = { type: "integer", minimum: 1, maximum: 6 };

test.each<[Schema, string, unknown]>([
  [DIE, "6", 6],
  [{ type: "number" }, "0.5", 0.5],
  [{ type: "string" }, "007", "007"],
  [{ type: "array", items: DIE }, "1, 2", [1, 2]],
  [{ type: "object" }, '{"a":1}', { a: 1 }],
  [{ anyOf: [{ type: "string" }, { type: "array" }] }, "Paris", "Paris"],
])("for %j the text %s converts to its value and back", (schema, text, value) => {
  expect(fromText(schema, text)).toEqual({ value });
  expect(toText(schema, value)).toBe(text);
});

test.each<[Schema, string, string]>([
  [DIE, "", "Enter a number."],
  [DIE, "1.5", "Enter a whole number."],
  [DIE, "0", "Enter 1 or more."],
  [{ type: "array", items: DIE }, "1, 7", "Enter 6 or less."],
  [{ type: "number", exclusiveMinimum: 0 }, "0", "Enter more than 0."],
  [{ type: "object" }, "{", "Enter this as JSON."],
])("for %j the invalid text '%s' gets a message that says why", (schema, text, fault) => {
  expect(fromText(schema, text)).toEqual({ fault });
});

test("a description loses its examples and its backticks", () => {
  const written = 'Pay `gold_coins`, as in `2 + 2`.\nExample: {"gold_coins":2}\nExample: {}';
  expect(plainDescription(written)).toBe("Pay “Gold coins”, as in 2 + 2.");
});

test("a nullable enum keeps its choices and takes the outer title", () => {
  const { schema, nullable } = withoutNull({
    title: "Pace",
    anyOf: [{ title: "Inner", enum: ["slow"] }, { type: "null" }],
  });
  expect([schema.title, nullable, choicesOf(schema)]).toEqual(["Pace", true, ["slow"]]);
});
