/** The games that bring a card or a screen, found by their folders. */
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

/** The same promise each time, as `use` needs. A game that brings nothing gives `{}`. */
export function loadGame(id: string): Promise<Partial<GameModule>> {
  const promise = loading.get(id) ?? loaders.get(id)?.() ?? Promise.resolve({});
  loading.set(id, promise);
  return promise;
}
