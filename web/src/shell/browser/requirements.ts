/**
 * What a game needs from a browser beyond what every page needs. A game declares it as the default
 * export of `games/ID/requirements.ts`, which is part of the home page and so must stay small.
 */

export interface Requirements {
  /** The oldest versions that can run the game. A test checks its built files against them. */
  oldest: { safari: number; chrome: number; firefox: number };
  /** Tests for features that arrived in those versions. */
  isSupported(): boolean;
  /** Its map needs WebGL 2, though the game can be played without the map. */
  mapNeedsWebGl?: boolean;
}

const files = import.meta.glob<Requirements>("../../games/*/requirements.ts", {
  eager: true,
  import: "default",
});

export function requirementsOf(game: string): Requirements | undefined {
  return files[`../../games/${game}/requirements.ts`];
}

export function isTooOldFor(game: string): boolean {
  return requirementsOf(game)?.isSupported() === false;
}
