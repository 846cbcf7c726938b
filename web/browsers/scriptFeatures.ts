/**
 * Finds the syntax, regular expressions, built-ins and Web APIs that a minified script uses. It
 * has no types to go by, so a method counts as supported if any interface supports that name.
 */
import { type ESTree, parseSync, Visitor } from "vite";
import { featuresOfFunction, featuresOfUnit } from "./styleFeatures.ts";
import { isFeature, namesUnder, type Use } from "./support.ts";

const ROOTS = ["javascript.builtins", "api"];
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
const INTERFACE_OF_GLOBAL: Record<string, string> = {
  crypto: "Crypto",
  document: "Document",
  navigator: "Navigator",
  performance: "Performance",
};
const RETURNS_ITERATOR = ["entries", "keys", "matchAll", "values"];
const PATTERN_FEATURES = [
  { name: "regex lookbehind", sign: /\(\?<[=!]/, feature: "lookbehind_assertion" },
  { name: "regex modifier", sign: /\(\?[ims-]+:/, feature: "modifier" },
];
const FLAG_FEATURES = { d: "hasIndices", v: "unicodeSets" };

/** The members of all interfaces, by name. */
const members = new Map<string, string[]>();
for (const root of [...ROOTS, "javascript.builtins.Intl"])
  for (const owner of namesUnder(root))
    for (const name of namesUnder(`${root}.${owner}`))
      members.set(name, [...(members.get(name) ?? []), `${root}.${owner}.${name}`]);

/** The members that matter most. They count even if the app has a method of the same name. */
const CORE_MEMBERS = ["Array", "String", "Promise"].flatMap((owner) =>
  namesUnder(`javascript.builtins.${owner}`),
);

function globalFeatures(name: string): string[] {
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].filter(isFeature);
}

function nameOf(node: ESTree.Node): string {
  return node.type === "Identifier" ? node.name : "";
}

function returnsIterator(node: ESTree.Node): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  const { object, property } = node.callee;
  return nameOf(object) !== "Object" && RETURNS_ITERATOR.includes(nameOf(property));
}

/** The name and the features of `object.member`, where the object's interface is evident. */
function qualifiedMember(object: ESTree.Node, member: string): [string, string[]] {
  const owner = returnsIterator(object) ? "Iterator" : nameOf(object);
  if (GLOBAL_OBJECTS.includes(owner)) return [member, globalFeatures(member)];
  const type = INTERFACE_OF_GLOBAL[owner] ?? owner;
  const paths = ROOTS.map((root) => `${root}.${type}.${member}`);
  return [
    `${owner}.${member}`,
    paths.flatMap((path) => [path, `${path}_static`]).filter(isFeature),
  ];
}

export interface ScannedScript {
  uses: Use[];
  /** The script's strings, among which are its CSS class names. */
  strings: string[];
  /** The methods that the script defines itself, named as their uses are. */
  methods: string[];
}

export function scanScript(code: string): ScannedScript {
  const { program, errors } = parseSync("built.js", code, { sourceType: "module" });
  if (errors[0]) throw new Error(`The script can't be parsed: ${errors[0].message}`);
  const uses: Use[] = [];
  const strings: string[] = [];
  const defined = new Set<string>();
  const functionEnds: number[] = [];

  function add(node: ESTree.Span, name: string, candidates: string[]): void {
    if (candidates.length === 0) return;
    const context = code.slice(Math.max(node.start, node.end - 60) - 30, node.end + 30);
    uses.push({ name, candidates, context });
  }
  function syntax(node: ESTree.Span, name: string, feature: string): void {
    add(node, name, [`javascript.${feature}`]);
  }
  function onFunction(node: ESTree.Span): void {
    functionEnds.push(node.end);
  }
  function onAwait(node: ESTree.Span): void {
    if (functionEnds.every((end) => end <= node.start))
      syntax(node, "top-level await", "operators.await.top_level");
  }
  function onPattern(node: ESTree.Span, pattern: string): void {
    for (const { name, sign, feature } of PATTERN_FEATURES)
      if (sign.test(pattern)) syntax(node, name, `regular_expressions.${feature}`);
  }
  function onFlags(node: ESTree.Span, flags: string): void {
    for (const [flag, feature] of Object.entries(FLAG_FEATURES))
      if (flags.includes(flag)) syntax(node, `regex flag ${flag}`, `builtins.RegExp.${feature}`);
  }
  /** The build turns a regex that is too new into `RegExp("...")`. Inline styles are strings too. */
  function onString(node: ESTree.Span, text: string): void {
    strings.push(text);
    onPattern(node, text);
    for (const [, name = ""] of text.matchAll(/\b([a-z]+-[a-z-]+|ok[a-z]+)\(/g))
      add(node, `${name}()`, featuresOfFunction(name));
    for (const [, unit = ""] of text.matchAll(/\d(cq[a-z]+|r?lh)\b/g))
      add(node, `unit ${unit}`, featuresOfUnit(unit));
  }
  function onCall(node: ESTree.CallExpression | ESTree.NewExpression): void {
    const { callee, arguments: given } = node;
    const name = nameOf(callee);
    add(callee, name, globalFeatures(name));
    if (name === "RegExp" && given[1]) {
      const flags = /^["'`](\w+)["'`]$/.exec(code.slice(given[1].start, given[1].end));
      onFlags(node, flags?.[1] ?? "");
    }
    if (callee.type !== "MemberExpression" || callee.computed) return;
    const member = nameOf(callee.property);
    if (qualifiedMember(callee.object, member)[1].length === 0)
      add(callee, `.${member}()`, members.get(member) ?? []);
  }
  /** A bare mention of a missing global throws, except after `typeof`. */
  function onValue(node: ESTree.Node | null): void {
    if (node && /^[A-Z]/.test(nameOf(node))) add(node, nameOf(node), globalFeatures(nameOf(node)));
  }

  new Visitor({
    ArrowFunctionExpression: onFunction,
    FunctionDeclaration: onFunction,
    FunctionExpression: onFunction,
    AwaitExpression: onAwait,
    ForOfStatement: (node) => node.await && onAwait(node),
    StaticBlock: (node) => syntax(node, "static block", "classes.static.initialization_blocks"),
    ImportAttribute: (node) =>
      syntax(node, "import attribute", "statements.import.import_attributes"),
    VariableDeclaration: (node) =>
      node.kind.endsWith("using") && syntax(node, "using", "statements.using"),
    Literal(node) {
      if (typeof node.value === "string") onString(node, node.value);
      if (!("regex" in node)) return;
      onPattern(node, node.regex.pattern);
      onFlags(node, node.regex.flags);
    },
    TemplateElement: (node) => onString(node, node.value.cooked ?? ""),
    CallExpression: onCall,
    NewExpression: onCall,
    Property(node) {
      const name = nameOf(node.key);
      defined.add(name);
      if (name === "inert" || name === "popover") add(node, name, [`api.HTMLElement.${name}`]);
    },
    MethodDefinition: (node) => void defined.add(nameOf(node.key)),
    PropertyDefinition: (node) => void defined.add(nameOf(node.key)),
    AssignmentExpression({ left }) {
      if (left.type === "MemberExpression") defined.add(nameOf(left.property));
    },
    BinaryExpression: (node) => node.operator === "instanceof" && onValue(node.right),
    ClassDeclaration: (node) => onValue(node.superClass),
    ClassExpression: (node) => onValue(node.superClass),
    MemberExpression(node) {
      onValue(node.object);
      if (!node.computed) add(node, ...qualifiedMember(node.object, nameOf(node.property)));
    },
  }).visit(program);
  const own = [...defined].filter((name) => !CORE_MEMBERS.includes(name));
  return { uses, strings, methods: own.map((name) => `.${name}()`) };
}
