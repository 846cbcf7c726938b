/** The rooms that this browser has sent its keys to, and taking a key back from them. */
import { recall, remember } from "../memory";
import { asRefusal, Refusal, request } from "../server/http";
import { type Keys, keepKey, keysFor } from "./keys";

/** For each provider. A room keeps a key only while it is in memory, so the oldest have lost it. */
const MOST_ROOMS = 25;
/** A room that cannot be opened is not in memory, and so holds no key. */
const GONE = ["unknown_room", "room_unreadable"];

type Loans = Record<string, string[]>;

function roomsWith(provider: string): string[] {
  return recall<Loans>("loans", {})[provider] ?? [];
}

function setRoomsWith(provider: string, codes: string[]): void {
  remember("loans", { ...recall<Loans>("loans", {}), [provider]: codes.slice(0, MOST_ROOMS) });
}

/** Kept apart from the room's ticket, since a key stays in a room that its lender has left. */
export function noteLoan(code: string, keys: Keys | undefined): void {
  for (const provider of Object.keys(keys ?? {}))
    setRoomsWith(provider, [code, ...roomsWith(provider).filter((other) => other !== code)]);
}

/**
 * Keeps this key in place of the provider's last, which is taken out of every room that has it. An
 * empty key only does the latter. If a room does not answer, the old key is kept for another try.
 */
export async function replaceKey(provider: string, key: string): Promise<void> {
  const keys = keysFor([provider]);
  if (keys?.[provider] === key) return;
  // The new key comes first: a room that loses the old one asks for a key at once.
  keepKey(provider, key);
  if (!keys) return;
  const codes = roomsWith(provider);
  setRoomsWith(provider, []);
  const failures = (await Promise.all(codes.map((code) => takeBack(code, keys)))).flat();
  const [first] = failures;
  if (!first) return;
  keepKey(provider, keys[provider] ?? "");
  for (const { code } of failures) noteLoan(code, keys);
  const message = `Room ${first.code} may still hold the key, so it is not forgotten. ${first.reason}`;
  throw new Refusal("key_held", message);
}

async function takeBack(code: string, keys: Keys): Promise<{ code: string; reason: string }[]> {
  try {
    await request(`/api/rooms/${encodeURIComponent(code)}/keys/forget`, { body: { keys } });
    return [];
  } catch (error) {
    const refusal = asRefusal(error);
    return GONE.includes(refusal.code) ? [] : [{ code, reason: refusal.message }];
  }
}
