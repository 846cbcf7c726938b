/** Tracks which rooms this browser has sent its API keys to, so that a key can be revoked. */

import { asRefusal, Refusal, request } from "../server/http";
import { loadStored, saveStored } from "../storage";
import { type Keys, keysFor, storeKey } from "./keys";

/** The limit for each provider. A room holds a key only while in memory, so old rooms have none. */
const MAX_ROOMS = 25;
/** A room that cannot be opened is not in memory, and so holds no key. */
const GONE = ["unknown_room", "room_unreadable"];

type RoomsByProvider = Record<string, string[]>;

function roomsWith(provider: string): string[] {
  return loadStored<RoomsByProvider>("loans", {})[provider] ?? [];
}

function setRoomsWith(provider: string, codes: string[]): void {
  saveStored("loans", {
    ...loadStored<RoomsByProvider>("loans", {}),
    [provider]: codes.slice(0, MAX_ROOMS),
  });
}

/** This is stored apart from the saved room, since a key stays in a room after its owner leaves. */
export function recordKeysSent(code: string, keys: Keys | undefined): void {
  for (const provider of Object.keys(keys ?? {}))
    setRoomsWith(provider, [code, ...roomsWith(provider).filter((other) => other !== code)]);
}

/**
 * Stores this key, and revokes the provider's previous key in every room that has it. An empty key
 * only revokes. If a room does not reply, the previous key is restored so that the user can retry.
 */
export async function replaceKey(provider: string, key: string): Promise<void> {
  const keys = keysFor([provider]);
  if (keys?.[provider] === key) return;
  // Store the new key first, because a room that loses the old one asks for a key at once.
  storeKey(provider, key);
  if (!keys) return;
  const codes = roomsWith(provider);
  setRoomsWith(provider, []);
  const failures = (await Promise.all(codes.map((code) => revokeKey(code, keys)))).flat();
  const [first] = failures;
  if (!first) return;
  storeKey(provider, keys[provider] ?? "");
  for (const { code } of failures) recordKeysSent(code, keys);
  const message = `Room ${first.code} may still hold the key, so it has not been removed. ${first.reason}`;
  throw new Refusal("key_held", message);
}

async function revokeKey(code: string, keys: Keys): Promise<{ code: string; reason: string }[]> {
  try {
    await request(`/api/rooms/${encodeURIComponent(code)}/keys/forget`, { body: { keys } });
    return [];
  } catch (error) {
    const refusal = asRefusal(error);
    return GONE.includes(refusal.code) ? [] : [{ code, reason: refusal.message }];
  }
}
