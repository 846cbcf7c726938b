/**
 * The host's API keys, stored in the browser. One is sent only for a model that was chosen here.
 */

import { isModel } from "../format";
import { loadStored, saveStored } from "../storage";

export type Keys = Record<string, string>;

export function providerOf(player: string): string {
  const provider = player.slice(0, player.indexOf(":"));
  return provider === "gemini" ? "google" : provider;
}

export function providersOf(players: readonly string[]): string[] {
  return [...new Set(players.filter(isModel).map(providerOf))];
}

/** An empty key deletes the stored one. */
export function storeKey(provider: string, key: string): void {
  const { [provider]: _, ...others } = loadStored<Keys>("keys", {});
  saveStored("keys", key ? { ...others, [provider]: key } : others);
}

/** The stored keys for these providers, or undefined if there are none. */
export function keysFor(providers: readonly string[]): Keys | undefined {
  const kept = Object.entries(loadStored<Keys>("keys", {})).filter(([name]) =>
    providers.includes(name),
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
