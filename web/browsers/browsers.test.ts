/** The last build uses only what the oldest supported browsers have. Build before running this. */
import { readdirSync } from "node:fs";
import { parse } from "acorn";
import { describe, expect, test } from "vitest";
import { requirementsOf } from "../src/shell/browser/requirements.ts";
import { filesLoadedBy, readBuilt, usesIn } from "./builtFiles.ts";
import { isException, NEVER_LOADED } from "./exceptions.ts";
import { scanScript } from "./scriptFeatures.ts";
import { scanStyles } from "./styleFeatures.ts";
import { declaredVersions, shortfall, type Use, type Versions } from "./support.ts";

const TIMEOUT_MS = 120_000;
const OLDEST = declaredVersions();

function unsupported(uses: Use[]): string[] {
  return [...new Set(uses.filter((use) => shortfall(use, OLDEST)).map(({ name }) => name))];
}

describe("the check", () => {
  test.each([
    ["a.toSorted()", ".toSorted()"],
    ["class A { with() {} }; a.with(0, 1)", ".with()"],
    ["Object.groupBy(a, b)", "Object.groupBy"],
    ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
    ["new Intl.Segmenter()", "Intl.Segmenter"],
    ["new DecompressionStream('gzip')", "DecompressionStream"],
    ["window.requestIdleCallback(a)", "requestIdleCallback"],
    ["a.values().map(b)", "Iterator.map"],
    ["a.requestSubmit()", ".requestSubmit()"],
    ["/(?<=a)b/", "regex lookbehind"],
    ["RegExp(`(?<!a)b`)", "regex lookbehind"],
    ["RegExp('a', 'v')", "regex flag v"],
    ["class A { static {} }", "static block"],
    ["(() => {})(); await a", "top-level await"],
    ["a.style.color = `color-mix(in srgb, red, blue)`", "color-mix()"],
  ])("finds in the script %s: %s", (code, name) => {
    expect(unsupported(scanScript(code).uses)).toEqual([name]);
  });

  test.each([
    ["@container (min-width:1px){.used{top:0}}", "@container"],
    ["@media (width>=1px){.used{top:0}}", "@media range"],
    ["@media (min-width:1px) or (min-height:1px){.used{top:0}}", "@media or/not"],
    [".used{a{top:0}}", "nesting"],
    [".used:dir(rtl){top:0}", ":dir"],
    [".used{top:1cqh}", "unit cqh"],
    [".used{--a:color-mix(in srgb,red,blue)}", "color-mix()"],
    [".used{overflow:clip}", "overflow: clip"],
    [".used{backdrop-filter:blur(1px)}", "backdrop-filter"],
  ])("finds in the style %s: %s", (css, name) => {
    expect(unsupported(scanStyles(css, (each) => each === "used"))).toEqual([name]);
  });

  test("accepts old features, prefixes, fallbacks and unused classes", () => {
    const code = "async () => { await a.at(-1) }; new Intl.ListFormat().format(structuredClone(a))";
    const css = `.used{-webkit-backdrop-filter:none;backdrop-filter:none;top:1px;top:1cqh}
      @supports (top:1cqh){.used{top:1cqh}} @container (min-width:1px){.unused{top:0}}`;
    const styles = scanStyles(css, (each) => each === "used");
    expect(unsupported([...scanScript(code).uses, ...styles])).toEqual([]);
  });
});

describe("the build", { timeout: TIMEOUT_MS }, () => {
  const games = readdirSync(new URL("../src/games", import.meta.url)).flatMap((id) => {
    const oldest = requirementsOf(id)?.oldest;
    return oldest ? [{ id, oldest, entry: `src/games/${id}/index.tsx` }] : [];
  });
  const excluded = [...games.map(({ entry }) => entry), ...NEVER_LOADED];
  const common = filesLoadedBy("src/start.tsx", excluded);

  function faults(files: string[], versions: Versions, game?: string): string[] {
    const uses = usesIn(files, common).filter(({ name }) => !isException(name, game));
    const found = uses.flatMap((use) => {
      const needs = shortfall(use, versions);
      return needs ? [`${use.name} needs ${needs}. See ${use.file}: ${use.context}`] : [];
    });
    return [...new Set(found)];
  }

  test("runs in the oldest browsers, apart from the games that declare newer ones", () => {
    expect(faults(common, OLDEST)).toEqual([]);
  });

  test.each(games)("of $id runs in the browsers that it declares", ({ id, oldest, entry }) => {
    const files = filesLoadedBy(entry, excluded);
    const own = files.filter((file) => !common.includes(file) || file.endsWith(".css"));
    expect(faults(own, { ...oldest, safari_ios: oldest.safari }, id)).toEqual([]);
  });

  test("has a notice for older browsers, which is ES5 and names the right versions", () => {
    const script = readBuilt("browser-check.js");
    expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
    const { safari, chrome, firefox } = OLDEST;
    expect(script).toContain(`"Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}"`);
  });
});
