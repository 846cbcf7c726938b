import { useEffect, useState } from "react";

/** Longer than the gap between the taps of a child who is still answering. */
const IDLE_MS = 1500;

/** If `enabled`, false until the user has stopped tapping and typing for a moment. */
export function useInputIdle(enabled: boolean): boolean {
  const [idle, setIdle] = useState(!enabled);
  useEffect(() => {
    if (idle) return;
    let timer = setTimeout(setIdle, IDLE_MS, true);
    function restart(event: Event) {
      // Whoever presses Tab has seen the dialog, and is looking for its buttons.
      if (event instanceof KeyboardEvent && event.key === "Tab") return;
      clearTimeout(timer);
      timer = setTimeout(setIdle, IDLE_MS, true);
    }
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, restart, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [idle]);
  return idle;
}
