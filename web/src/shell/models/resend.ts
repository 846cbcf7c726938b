import { useEffect } from "react";
import { useStore } from "zustand";
import { resendKeys } from "../server/rooms";
import type { Session } from "../session/session";

/** Resends the API keys when a seat has `needs_key`, as after a restart or a change of key. */
export function useKeyResending({ code, token, store }: Session): void {
  const wanted = useStore(store, ({ connected, room }) =>
    connected ? room.seats.filter((seat) => seat.needs_key).length : 0,
  );
  useEffect(() => {
    // If it fails, the seat's note still says that the key is missing.
    if (wanted > 0) resendKeys(code, token).catch(() => {});
  }, [wanted, code, token]);
}
