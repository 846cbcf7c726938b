/** Every marked string has a valid translation in every language. */
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";

type Cases = Record<string, CompiledMessage>;

function* placeholdersIn(message: CompiledMessage): Generator<[string, string?, Cases?]> {
  for (const token of message) {
    if (typeof token === "string") continue;
    const [name, type, format] = token;
    const cases = typeof format === "object" ? (format as Cases) : undefined;
    yield [name, type, cases];
    for (const each of Object.values(cases ?? {}))
      if (Array.isArray(each)) yield* placeholdersIn(each);
  }
}

/** The values and tags that a message uses. A plural counts as its value. */
function partsOf(text: string): string {
  const names = [...placeholdersIn(compileMessageOrThrow(text))].map(([name]) => `{${name}}`);
  return [...new Set([...names, ...(text.match(/<\/?\w+\/?>/g) ?? [])])].sort().join(" ");
}

function pluralsIn(text: string) {
  return [...placeholdersIn(compileMessageOrThrow(text))].filter(([, type]) => type === "plural");
}

function faultIn(locale: string, english: string, translation?: string): string | undefined {
  if (!translation) return "is not translated";
  try {
    if (partsOf(translation) !== partsOf(english))
      return `must use ${partsOf(english) || "no value"}`;
  } catch {
    return "is not a valid ICU message";
  }
  const forms = new Intl.PluralRules(locale).resolvedOptions().pluralCategories as string[];
  const plurals = pluralsIn(translation);
  if (forms.length > 1 && pluralsIn(english).length > 0 && plurals.length === 0)
    return "must be a plural";
  // French and Spanish have a form for whole millions, which may be left to "other".
  const rules = new Intl.PluralRules(locale);
  const needed = new Set(["other", ...Array.from({ length: 200 }, (_, n) => rules.select(n))]);
  for (const [, , cases] of plurals) {
    const given = Object.keys(cases ?? {}).filter((form) => /^(?!offset)[a-z]/.test(form));
    if (
      [...needed].some((form) => !given.includes(form)) ||
      given.some((form) => !forms.includes(form))
    )
      return `must have the forms ${[...needed].sort().join(", ")}`;
  }
}

const SEATS = "{n, plural, one {# seat} other {# seats}}";

test.each([
  ["de", "Hello", "", "is not translated"],
  ["de", "Hello {name}", "Hallo {Name}", "must use {name}"],
  ["de", "<0>Hello</0>", "<0>Hallo", "must use </0> <0>"],
  ["de", "Hello {name}", "Hallo {name", "is not a valid ICU message"],
  ["de", SEATS, "{n} Plätze", "must be a plural"],
  ["ar", SEATS, SEATS, "must have the forms few, many, one, other, two, zero"],
  ["ja", SEATS, SEATS, "must have the forms other"],
  ["ja", SEATS, "{n}席", undefined],
  ["fr", SEATS, "{n, plural, =0 {aucune} one {# place} other {# places}}", undefined],
])("in %s, %j as %j: %s", (locale, english, translation, fault) => {
  expect(faultIn(locale, english, translation)).toBe(fault);
});

const config = getConfig();
const [catalogue] = await getCatalogs(config);
const marked = Object.entries((await catalogue?.collect()) ?? {});

test.each<string>(config.locales)("%s.po translates every marked string", async (locale) => {
  const translations = await catalogue?.read(locale);
  const faults = marked.flatMap(([id, { message = "" }]) => {
    const fault = faultIn(locale, message, translations?.[id]?.translation);
    return fault ? [`"${message}" ${fault}`] : [];
  });
  expect(marked).not.toEqual([]);
  expect(faults, "run `npm run extract`, and fill in the translations").toEqual([]);
});
