/**
 * Tailwind writes `bg-ink/10` with `color-mix()`, which Safari 15 lacks. Its fallback is the opaque
 * colour, which would hide the text on it. This plugin adds a translucent fallback: it
 * declares `--ink-rgb` beside each `--ink`, and writes `rgb(var(--ink-rgb) / 10%)`.
 */
import type { Plugin, Root } from "postcss";

const TRANSLUCENT = /^color-mix\(in \w+, var\((--[\w-]+)\) ([\d.]+%), transparent\)$/;

/** Adds the fallbacks, and returns the custom properties that they refer to. */
function addFallbacks(root: Root): Set<string> {
  const colours = new Set<string>();
  root.walkAtRules("supports", (supports) => {
    supports.walkRules((rule) => {
      rule.walkDecls((declaration) => {
        const [, colour, opacity] = TRANSLUCENT.exec(declaration.value) ?? [];
        if (!colour) return;
        colours.add(colour);
        // Tailwind's own fallback can't be edited, since it may share a rule with `bg-ink`.
        const fallback = declaration.clone({ value: `rgb(var(${colour}-rgb) / ${opacity})` });
        supports.before(rule.clone().removeAll().append(fallback));
      });
    });
  });
  return colours;
}

function channelsOf(hex: string): string {
  const digits = hex.length < 7 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16)).join(" ");
}

export const translucentColours: Plugin = {
  postcssPlugin: "translucent-colours",
  Once(root) {
    const colours = addFallbacks(root);
    // A colour that is defined as another adds that one to the set, so the loop reaches it too.
    for (const colour of colours)
      root.walkDecls(colour, (declaration) => {
        const alias = /^var\((--[\w-]+)\)$/.exec(declaration.value)?.[1];
        if (alias) colours.add(alias);
        else if (!declaration.value.startsWith("#"))
          throw declaration.error(`${colour} is used with an opacity, so write it as #rrggbb.`);
        const value = alias ? `var(${alias}-rgb)` : channelsOf(declaration.value);
        declaration.cloneAfter({ prop: `${colour}-rgb`, value });
      });
  },
};
