import { type RefObject, useEffect, useRef } from "react";
import { useSession } from "../session";

const CHECK_INTERVAL_MS = 200;
/** A longer gap between two checks means that the device slept, or the browser froze the page. */
const FROZEN_MS = 3000;

/** Whether the middle of the question card is on top, and not under a dialog or a panel. */
function uncovered(panel: HTMLElement): boolean {
  const { x, y, width, height } = (
    panel.querySelector(".race-card") ?? panel
  ).getBoundingClientRect();
  return panel.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/**
 * Returns a function that gives the game time since which the question panel has been continuously
 * visible. The rules do not count questions that timed out before then against the child.
 */
export function useWatchingSince(panel: RefObject<HTMLElement | null>): () => number {
  const session = useSession();
  const since = useRef<number>(null);
  useEffect(() => {
    let checkedAt = Date.now();
    function check() {
      const inSight =
        !document.hidden &&
        session.store.getState().connected &&
        panel.current !== null &&
        uncovered(panel.current);
      if (!inSight || Date.now() - checkedAt > FROZEN_MS) since.current = null;
      if (inSight) since.current ??= session.now();
      checkedAt = Date.now();
    }
    check();
    const timer = setInterval(check, CHECK_INTERVAL_MS);
    const listening = new AbortController();
    document.addEventListener("visibilitychange", check, listening);
    // A dialog moves the focus as it opens and closes, so even a brief one is noticed.
    document.addEventListener("focusin", check, listening);
    const unsubscribe = session.store.subscribe(({ connected }) => {
      if (!connected) since.current = null;
    });
    return () => {
      clearInterval(timer);
      listening.abort();
      unsubscribe();
    };
  }, [session, panel]);
  return () => Math.max(0, since.current ?? session.now());
}
