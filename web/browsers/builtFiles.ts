/** Reads the last build, and finds the features that a group of its files uses. */
import { readFileSync } from "node:fs";
import type { Manifest } from "vite";
import { type ScannedScript, scanScript } from "./scriptFeatures.ts";
import { scanStyles } from "./styleFeatures.ts";
import type { Use } from "./support.ts";

const BUILD = new URL("../../src/fogline/server/static/", import.meta.url);

export function readBuilt(file: string): string {
  return readFileSync(new URL(file, BUILD), "utf8");
}

/** Every file that the entry can load, at once or on demand, without entering `excluded`. */
export function filesLoadedBy(entry: string, excluded: string[]): string[] {
  const manifest: Manifest = JSON.parse(readBuilt(".vite/manifest.json"));
  const keys = new Set([entry]);
  const files = new Set<string>();
  for (const key of keys) {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The build has no ${key}.`);
    for (const file of [chunk.file, ...(chunk.css ?? []), ...(chunk.assets ?? [])]) files.add(file);
    for (const next of [...(chunk.imports ?? []), ...(chunk.dynamicImports ?? [])])
      if (!excluded.includes(next)) keys.add(next);
  }
  return [...files];
}

const scripts = new Map<string, ScannedScript>();

function scanOnce(file: string): ScannedScript {
  const scanned = scripts.get(file) ?? scanScript(readBuilt(file));
  scripts.set(file, scanned);
  return scanned;
}

/** The features that `files` use. They may call the methods that the `shared` files define. */
export function usesIn(files: string[], shared: string[]): (Use & { file: string })[] {
  const scanAll = (among: string[]) => among.filter((file) => file.endsWith(".js")).map(scanOnce);
  const words = new Set(scanAll(files).flatMap(({ strings }) => strings.join(" ").split(/\s+/)));
  const ownMethods = new Set(scanAll([...files, ...shared]).flatMap(({ methods }) => methods));

  function usesOf(file: string): Use[] {
    if (file.endsWith(".js"))
      return scanOnce(file).uses.filter(({ name }) => !ownMethods.has(name));
    if (!file.endsWith(".css")) return [];
    // Only Tailwind's sheet is shared between games, and its class names are always written whole.
    const css = readBuilt(file);
    const isTailwind = css.includes("@layer utilities");
    return scanStyles(css, (name) => !isTailwind || words.has(name));
  }
  return files.flatMap((file) => usesOf(file).map((use) => ({ ...use, file })));
}
