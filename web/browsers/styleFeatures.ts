/** Finds the at-rules, selectors, properties, keywords, functions and units in a built style sheet. */
import {
  type CssNode,
  type Declaration,
  findAll,
  generate,
  ident,
  type ListItem,
  parse,
  type WalkContext,
  walk,
} from "css-tree";
import { isFeature, namesUnder, type Use } from "./support.ts";

const FUNCTION_GROUPS = ["css.types", ...namesUnder("css.types").map((n) => `css.types.${n}`)];
const UNIT_GROUPS: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const VENDOR_PREFIXES = ["-webkit-", "-moz-"];

export function featuresOfFunction(name: string): string[] {
  return FUNCTION_GROUPS.map((group) => `${group}.${name}`).filter(isFeature);
}

export function featuresOfUnit(unit: string): string[] {
  const group = UNIT_GROUPS.find(([sign]) => sign.test(unit))?.[1] ?? unit;
  return [`css.types.length.${group}`].filter(isFeature);
}

/** The node's name in a report, followed by the features that it may refer to. */
function describe(node: CssNode, { atrule, declaration, rule, function: call }: WalkContext) {
  const inMediaQuery = atrule?.name === "media" && !declaration;
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, `css.at-rules.${node.name}`];
    case "Feature":
      return inMediaQuery ? [`@media ${node.name}`, `css.at-rules.media.${node.name}`] : [];
    case "FeatureRange":
      return inMediaQuery ? ["@media range", "css.at-rules.media.range_syntax"] : [];
    case "Condition": {
      // `or` and `not (...)` arrived together.
      const modern = node.children.some((n) => n.type === "Identifier" && n.name !== "and");
      return inMediaQuery && modern ? ["@media or/not", "css.at-rules.media.or_syntax"] : [];
    }
    case "NestingSelector":
      return ["nesting", "css.selectors.nesting"];
    // The parser leaves a nested rule raw unless it starts with `&`.
    case "Raw":
      return rule && !declaration && node.value.includes("{")
        ? ["nesting", "css.selectors.nesting"]
        : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [`:${node.name}`, `css.selectors.${node.name}`];
    case "Declaration":
      return node.property.startsWith("-")
        ? []
        : [node.property, `css.properties.${node.property}`];
    case "Identifier": {
      if (call?.name.endsWith("gradient") && node.name === "in")
        return ["gradient in", "css.types.gradient.linear-gradient.interpolation_color_space"];
      if (call && node.name === "from")
        return ["relative colour", `css.types.color.${call.name}.relative_syntax`];
      const property = declaration?.property;
      return [`${property}: ${node.name}`, `css.properties.${property}.${node.name}`];
    }
    case "Function":
      return [`${node.name}()`, ...featuresOfFunction(node.name)];
    case "Dimension":
      return [`unit ${node.unit}`, ...featuresOfUnit(node.unit)];
    default:
      return [];
  }
}

function prefixesBeside({ declaration, block }: WalkContext): string[] {
  return VENDOR_PREFIXES.filter((prefix) =>
    block?.children.some(
      (node) => node.type === "Declaration" && node.property === prefix + declaration?.property,
    ),
  );
}

/** A browser that can't parse a declaration keeps the one before it. */
function isFallbackFor(previous: CssNode | undefined, { property }: Declaration): boolean {
  return previous?.type === "Declaration" && previous.property === property;
}

/** Whether a selector can match: some selector in the list has only classes that are in use. */
function canMatch(selectors: CssNode, isUsed: (className: string) => boolean): boolean {
  const isUnused = (node: CssNode) =>
    node.type === "ClassSelector" && !isUsed(ident.decode(node.name));
  return (
    selectors.type !== "SelectorList" ||
    selectors.children.some((each) => each.type === "Selector" && !each.children.some(isUnused))
  );
}

/**
 * Tailwind writes the classes of all games into one file, so a rule counts only if `isUsed` accepts
 * its classes. What stands inside `@supports` does not count, since old browsers skip it.
 */
export function scanStyles(css: string, isUsed: (className: string) => boolean): Use[] {
  const uses: Use[] = [];
  const sheet = parse(css, { parseCustomProperty: true });
  const isLive = (node: CssNode) => node.type === "Rule" && canMatch(node.prelude, isUsed);

  walk(sheet, function (this: WalkContext, node: CssNode, item: ListItem<CssNode>) {
    if (node.type === "Declaration" && isFallbackFor(item?.prev?.data, node)) return walk.skip;
    if (node.type === "Rule" && !isLive(node)) return walk.skip;
    if (node.type === "Atrule") {
      const rules = findAll(node, (inner) => inner.type === "Rule");
      if (node.name === "supports" || (rules.length > 0 && !rules.some(isLive))) return walk.skip;
    }
    const [name, ...paths] = describe(node, this);
    const candidates = paths.filter(isFeature);
    if (!name || candidates.length === 0) return;
    const owner = this.rule ?? (node.type === "Atrule" ? node : this.atrule);
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const context = owner?.prelude ? generate(owner.prelude).slice(0, 90) : "";
    uses.push({ name, candidates, context, prefixes: prefixesBeside({ ...this, declaration }) });
  });
  return uses;
}
