import { type RefObject, useEffect, useRef } from "react";
import { useSession } from "../session";

const LOOK_EVERY_MS = 200;
/** A longer gap between two looks means that the device slept, or the browser froze the page. */
const FROZEN_MS = 3000;

/** Whether the middle of the question card is on top, and not under a dialog or a panel. */
function uncovered(desk: HTMLElement): boolean {
  const { x, y, width, height } = (
    desk.querySelector(".race-card") ?? desk
  ).getBoundingClientRect();
  return desk.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/**
 * Gives a function for the game time since which the desk has been in sight without a break. The
 * rules keep questions from before that time out of a child's record.
 */
export function useWatchingSince(desk: RefObject<HTMLElement | null>): () => number {
  const session = useSession();
  const since = useRef<number>(null);
  useEffect(() => {
    let lookedAt = Date.now();
    function look() {
      const inSight =
        !document.hidden &&
        session.store.getState().connected &&
        desk.current !== null &&
        uncovered(desk.current);
      if (!inSight || Date.now() - lookedAt > FROZEN_MS) since.current = null;
      if (inSight) since.current ??= session.now();
      lookedAt = Date.now();
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    const listening = new AbortController();
    document.addEventListener("visibilitychange", look, listening);
    // A dialog moves the focus as it opens and closes, so even a brief one is noticed.
    document.addEventListener("focusin", look, listening);
    const unsubscribe = session.store.subscribe(({ connected }) => {
      if (!connected) since.current = null;
    });
    return () => {
      clearInterval(timer);
      listening.abort();
      unsubscribe();
    };
  }, [session, desk]);
  return () => Math.max(0, since.current ?? session.now());
}
