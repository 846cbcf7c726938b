import { useEffect, useState } from "react";

/** Longer than the gap between the taps of a child who is still answering. */
const QUIET_MS = 1500;

/** False until the person has stopped tapping and typing for a moment, and true from then on. */
export function useQuiet(awaited: boolean): boolean {
  const [quiet, setQuiet] = useState(!awaited);
  useEffect(() => {
    if (quiet) return;
    let timer = setTimeout(setQuiet, QUIET_MS, true);
    function restart(event: Event) {
      // Whoever presses Tab has seen the dialog, and is looking for its buttons.
      if (event instanceof KeyboardEvent && event.key === "Tab") return;
      clearTimeout(timer);
      timer = setTimeout(setQuiet, QUIET_MS, true);
    }
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, restart, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [quiet]);
  return quiet;
}
