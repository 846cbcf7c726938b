/** Reads a JSON Schema for a form: which control suits a field, and how to parse what is typed. */
import { t } from "@lingui/core/macro";
import { humanise } from "../format";
import type { Schema, Values } from "../server/protocol";

export function defaultsOf(schema: Schema): Values {
  const fields = Object.entries(schema.properties ?? {});
  return Object.fromEntries(
    fields.flatMap(([name, field]) => ("default" in field ? [[name, field.default]] : [])),
  );
}

/**
 * Descriptions are written for language models too. For a person, this drops the JSON examples,
 * and turns a name in backticks into the label that the form gives it.
 */
export function plainDescription(description: string | undefined): string | undefined {
  return description
    ?.replace(/\nExample: .*/g, "")
    .replace(/`([^`]*)`/g, (_, code) => (/^\w+$/.test(code) ? `“${humanise(code)}”` : code));
}

/** Removes the `null` alternative from a schema, and says whether there was one. */
export function withoutNull(schema: Schema): { schema: Schema; nullable: boolean } {
  const { anyOf, ...outer } = schema;
  if (!anyOf) return { schema, nullable: false };
  const others = anyOf.filter((option) => option.type !== "null");
  const inner = others.length === 1 ? others[0] : { anyOf: others };
  return { schema: { ...inner, ...outer }, nullable: others.length < anyOf.length };
}

/** All the values that the schema allows, if they can be listed. */
export function choicesOf(schema: Schema): unknown[] | undefined {
  if (schema.type === "boolean") return [true, false];
  if ("const" in schema) return [schema.const];
  const lists = schema.anyOf?.map(choicesOf);
  return schema.enum ?? (lists?.every(Boolean) ? lists.flat() : undefined);
}

export function isNumeric(schema: Schema): boolean {
  return schema.type === "integer" || schema.type === "number";
}

export function isPlainList(schema: Schema): schema is Schema & { items: Schema } {
  const { type, items } = schema;
  return type === "array" && !!items && (items.type === "string" || isNumeric(items));
}

export function toText(schema: Schema, value: unknown): string {
  if (value === null || value === undefined) return "";
  if (isPlainList(schema) && Array.isArray(value)) return value.join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

export type Parsed = { value: unknown } | { fault: string };

export function fromText(schema: Schema, text: string): Parsed {
  if (schema.type === "string") return { value: text };
  if (isNumeric(schema)) return parseNumber(schema, text);
  if (isPlainList(schema)) {
    const parts = text
      .split(",")
      .map((part) => part.trim())
      .filter(Boolean);
    const items = parts.map((part) => fromText(schema.items, part));
    const values = items.flatMap((item) => ("value" in item ? [item.value] : []));
    return items.find((item) => "fault" in item) ?? { value: values };
  }
  try {
    return { value: JSON.parse(text) };
  } catch {
    const takesText = schema.anyOf?.some((option) => option.type === "string");
    return takesText ? { value: text } : { fault: t`Enter this as JSON.` };
  }
}

function parseNumber(schema: Schema, text: string): Parsed {
  const value = text.trim() ? Number(text) : Number.NaN;
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  if (!Number.isFinite(value)) return { fault: t`Enter a number.` };
  if (schema.type === "integer" && !Number.isInteger(value))
    return { fault: t`Enter a whole number.` };
  if (value < minimum) return { fault: t`Enter ${minimum} or more.` };
  if (value > maximum) return { fault: t`Enter ${maximum} or less.` };
  if (value <= exclusiveMinimum) return { fault: t`Enter more than ${exclusiveMinimum}.` };
  if (value >= exclusiveMaximum) return { fault: t`Enter less than ${exclusiveMaximum}.` };
  return { value };
}
