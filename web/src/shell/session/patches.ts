import type { Operation } from "../server/protocol";

type Node = Record<string | number, unknown>;

export class PatchError extends Error {}

/**
 * The document with the operations applied. The original is left as it was, and shares every
 * part that they do not touch. Throws a `PatchError` if one does not fit.
 */
export function patched<T>(document: T, operations: readonly Operation[]): T {
  // Each node is copied once, however many operations pass through it.
  const copies = new Set<unknown>();

  function apply(node: unknown, operation: Operation, depth: number): unknown {
    const key = operation[0][depth];
    if (key === undefined) return replacement(node, operation);
    if (!canHold(node, key)) throw new PatchError(`nothing is at ${operation[0].join("/")}`);
    const copy = (copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...node }) as Node;
    copies.add(copy);
    if (operation.length === 1 && depth === operation[0].length - 1 && !Array.isArray(copy)) {
      delete copy[key];
    } else {
      const child = Object.hasOwn(copy, key) ? copy[key] : undefined;
      put(copy, key, apply(child, operation, depth + 1));
    }
    return copy;
  }

  return operations.reduce<unknown>((node, operation) => apply(node, operation, 0), document) as T;
}

function replacement(node: unknown, operation: Operation): unknown {
  if (operation.length === 2) return operation[1];
  if (operation.length === 3 && Array.isArray(node))
    return node.slice(operation[1]).concat(operation[2]);
  throw new PatchError(`the change does not suit ${operation[0].join("/") || "the view"}`);
}

function canHold(node: unknown, key: string | number): node is Node {
  if (!Array.isArray(node)) return typeof node === "object" && node !== null;
  return typeof key === "number" && Object.hasOwn(node, key);
}

function put(node: Node, key: string | number, value: unknown): void {
  // A key may be a player's text, and assigning to this one would set the prototype.
  if (key !== "__proto__") node[key] = value;
  else
    Object.defineProperty(node, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}
