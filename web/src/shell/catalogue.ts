/** The home page cards and the screens of the built-in games, found by their folders. */
import type { GameCard, GameModule } from "./contract";

const cardFiles = import.meta.glob<GameCard>("../games/*/card.tsx", {
  eager: true,
  import: "default",
});
const moduleFiles = import.meta.glob<GameModule>("../games/*/index.{ts,tsx}", {
  import: "default",
});

function byFolder<T>(files: Record<string, T>): Map<string | undefined, T> {
  return new Map(Object.entries(files).map(([path, found]) => [path.split("/").at(-2), found]));
}

export const cards = byFolder(cardFiles);

/** The title in the visitor's language, where the game's card has one. */
export function titleOf({ id, title }: { id: string; title: string }): string {
  return cards.get(id)?.title ?? title;
}

export function isTranslated(id: string): boolean {
  return cards.get(id)?.translated ?? false;
}

const loaders = byFolder(moduleFiles);
const loading = new Map<string, Promise<Partial<GameModule>>>();

async function loadPackagedGame(): Promise<GameModule> {
  return { Screen: (await import("./packaged/PackagedScreen")).PackagedScreen };
}

/** Returns the same promise for each call with an id, as React's `use` requires. */
export function loadGame(id: string): Promise<Partial<GameModule>> {
  const promise = loading.get(id) ?? (loaders.get(id) ?? loadPackagedGame)();
  loading.set(id, promise);
  return promise;
}
