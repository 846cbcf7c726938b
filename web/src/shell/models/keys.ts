/** The host's own keys. The browser keeps them; a server gets one only for a model seated here. */
import { recall, remember } from "../memory";
import { isModel } from "../words";

export type Keys = Record<string, string>;

export function providerOf(player: string): string {
  const provider = player.slice(0, player.indexOf(":"));
  return provider === "gemini" ? "google" : provider;
}

export function providersOf(players: readonly string[]): string[] {
  return [...new Set(players.filter(isModel).map(providerOf))];
}

/** An empty key forgets the one that was kept. */
export function keepKey(provider: string, key: string): void {
  const { [provider]: _, ...others } = recall<Keys>("keys", {});
  remember("keys", key ? { ...others, [provider]: key } : others);
}

/** Undefined if none of these providers has a key here. */
export function keysFor(providers: readonly string[]): Keys | undefined {
  const kept = Object.entries(recall<Keys>("keys", {})).filter(([name]) =>
    providers.includes(name),
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
