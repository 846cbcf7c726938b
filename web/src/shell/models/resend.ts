import { useEffect } from "react";
import { useStore } from "zustand";
import { sendKeysAgain } from "../server/rooms";
import type { Session } from "../session/session";

/** A room loses its keys at a restart or when one is replaced, and says so by `needs_key`. */
export function useKeysSentAgain({ code, token, store }: Session): void {
  const wanted = useStore(store, ({ connected, room }) =>
    connected ? room.seats.filter((seat) => seat.needs_key).length : 0,
  );
  useEffect(() => {
    // If it fails, the seat's note still says that the key is missing.
    if (wanted > 0) sendKeysAgain(code, token).catch(() => {});
  }, [wanted, code, token]);
}
