/** The views of a replay after any number of its entries. */
import type { Values } from "../server/protocol";
import { PatchError, patched } from "../session/patches";
import { damaged, type Entry, isObject } from "./file";

/** A seat's number, or one of the two ways to watch from outside. */
export type Viewpoint = number | "spectator" | "everything";

/** The recorded documents by name: `shared`, `secret`, or a seat's number. */
export type Documents = Readonly<Record<string, Values>>;

const KEYFRAME_EVERY = 256;

export function documentOf(viewpoint: Viewpoint): string {
  return viewpoint === "everything"
    ? "secret"
    : viewpoint === "spectator"
      ? "shared"
      : String(viewpoint);
}

/** The name of the document that an entry changes, if it changes one. */
export function changedBy(entry: Entry): string | null {
  if (entry[4] !== "state_filter") return null;
  return entry[5].part === "seat" ? String(entry[3]) : entry[5].part;
}

export function viewOf(documents: Documents, viewpoint: Viewpoint): Values {
  return { ...documents.shared, ...documents[documentOf(viewpoint)] };
}

export function mayRead(entry: Entry, viewpoint: Viewpoint): boolean {
  const readers = entry[6];
  return (
    readers === null ||
    viewpoint === "everything" ||
    (viewpoint !== "spectator" && readers.includes(viewpoint))
  );
}

function after(documents: Documents, entry: Entry | undefined): Documents {
  if (entry?.[4] !== "state_filter") return documents;
  const name = changedBy(entry) ?? "";
  const document = patched(documents[name] ?? {}, entry[5].ops);
  if (!isObject(document)) throw new PatchError("a view must be an object");
  return { ...documents, [name]: document };
}

/**
 * Applies all the entries once, to check that their patches apply. Returns a function that gives
 * the documents after any number of entries. Moving forward preserves the identity of unchanged
 * parts.
 */
export function indexViews(entries: readonly Entry[]): (count: number) => Documents {
  const keyframes: Documents[] = [];
  let documents: Documents = {};
  for (const [index, entry] of entries.entries()) {
    if (index % KEYFRAME_EVERY === 0) keyframes.push(documents);
    try {
      documents = after(documents, entry);
    } catch (error) {
      const why = error instanceof PatchError ? error.message : "it is nested too deeply";
      throw damaged(`entry ${index + 1} does not fit the view (${why})`);
    }
  }
  if (!documents.shared) throw damaged("it holds no view of the match");

  let applied = entries.length;
  return (count) => {
    if (count < applied || count - applied > 2 * KEYFRAME_EVERY) {
      const keyframe = Math.min(Math.floor(count / KEYFRAME_EVERY), keyframes.length - 1);
      documents = keyframes[keyframe] ?? {};
      applied = keyframe * KEYFRAME_EVERY;
    }
    while (applied < count) documents = after(documents, entries[applied++]);
    return documents;
  };
}
