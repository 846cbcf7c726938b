/** Looks up features in MDN's compatibility data. A feature is named by its path in that data. */
import { createRequire } from "node:module";
import type { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import browserslist from "browserslist";

// An `import` would pass 20 MB of JSON through Vite's transforms.
const data: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest version of each browser. */
export type Versions = Partial<Record<BrowserName, number>>;

/** WebKit had top-level `await` early, but failed when two modules imported such a module. */
const BROKEN_WHEN_PARTIAL = ["javascript.operators.await.top_level"];

/** The versions that `.browserslistrc` declares. */
export function declaredVersions(): Versions {
  const versions: Versions = {};
  for (const release of browserslist(undefined, { path: import.meta.dirname })) {
    const [name, number = ""] = release.split(" ");
    const browser = (name === "ios_saf" ? "safari_ios" : name) as BrowserName;
    versions[browser] = Math.min(versions[browser] ?? Infinity, Number.parseFloat(number));
  }
  return versions;
}

function entry(feature: string): Identifier | undefined {
  let found: Identifier | undefined = data;
  for (const key of feature.split("."))
    found = found && Object.hasOwn(found, key) ? (found[key] as Identifier) : undefined;
  return found;
}

export function isFeature(feature: string): boolean {
  return entry(feature)?.__compat !== undefined;
}

/** The names one level below a path, such as the members of an interface. */
export function namesUnder(path: string): string[] {
  return Object.keys(entry(path) ?? {}).filter((name) => name !== "__compat");
}

/** The first version that has the feature, or Infinity. A vendor prefix counts only if given. */
export function firstVersion(feature: string, browser: BrowserName, prefixes: string[] = []) {
  const counts = (statement: SimpleSupportStatement) =>
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || prefixes.includes(statement.prefix)) &&
    (statement.partial_implementation
      ? !BROKEN_WHEN_PARTIAL.includes(feature)
      : !statement.version_removed);
  const statements = [entry(feature)?.__compat?.support[browser] ?? []].flat().filter(counts);
  // "≤15" means that version or an earlier one. `false` and "preview" are not numbers.
  const added = statements.map((each) => Number(String(each.version_added).replace("≤", "")));
  return Math.min(...added.filter(Number.isFinite));
}

/** One use of a feature in a built file. */
export interface Use {
  /** The feature as it is written, such as `.toSorted()` or `@container`. */
  name: string;
  /** The features that the name may refer to. A browser needs one of them. */
  candidates: string[];
  /** The vendor prefixes with which the same rule also sets this CSS property. */
  prefixes?: string[];
  /** The text around the use, to find it by. */
  context: string;
}

/** What the use needs beyond these versions, such as "safari 16", or "" if they all support it. */
export function shortfall({ candidates, prefixes }: Use, versions: Versions): string {
  const needs = Object.entries(versions).flatMap(([browser, oldest]) => {
    const firsts = candidates.map((each) => firstVersion(each, browser as BrowserName, prefixes));
    const first = Math.min(...firsts);
    return first > oldest ? [`${browser} ${first === Infinity ? "(none)" : first}`] : [];
  });
  return needs.join(", ");
}
