import { useEffect } from "react";
import { useStore } from "zustand";
import { sendKeysAgain } from "../server/rooms";
import type { Session } from "../session/session";

/** A server that has restarted has lost its hosts' keys, and says so by `needs_key`. */
export function useKeysSentAgain({ code, token, store }: Session): void {
  const wanted = useStore(
    store,
    ({ connected, room }) => connected && room.seats.some((seat) => seat.needs_key),
  );
  useEffect(() => {
    // If it fails, the seat's note still says that the key is missing.
    if (wanted) sendKeysAgain(code, token).catch(() => {});
  }, [wanted, code, token]);
}
