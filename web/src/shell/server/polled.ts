import { useEffect, useEffectEvent, useRef, useState } from "react";
import { asRefusal, type Refusal, request } from "./http";

/** Asking again would not help, and a wrong code is rationed. */
const FINAL = [
  "invalid_token",
  "not_operator",
  "unknown_room",
  "room_stopped",
  "unknown_class",
  "class_unreadable",
];
/** A tablet that slept can leave a request hanging. */
const PATIENCE_MS = 15_000;

export interface Polled<T> {
  /** The last answer. It stays while there is an `error`. */
  data?: T;
  error?: Refusal;
  /** Takes a newer answer than any that is on its way. */
  accept(data: T): void;
}

export function isFinal(error: Refusal | undefined): boolean {
  return FINAL.includes(error?.code ?? "");
}

/**
 * The JSON at `path`, asked for again and again until `pauseMs` gives null. Mount it afresh for
 * another path or token.
 */
export function usePolled<T>(
  path: string,
  token: string | null,
  pauseMs: (data: T | undefined) => number | null,
): Polled<T> {
  const [answer, setAnswer] = useState<{ data?: T; error?: Refusal }>({});
  const newest = useRef(0);
  const pause = useEffectEvent(pauseMs);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    async function ask() {
      const turn = ++newest.current;
      const current = () => wanted && turn === newest.current;
      const next = (ms: number | null) => {
        clearTimeout(timer);
        if (wanted && ms !== null) timer = setTimeout(ask, ms);
      };
      next(PATIENCE_MS);
      try {
        const data = await request<T>(path, { token });
        if (current()) setAnswer({ data });
        next(pause(data));
      } catch (failure) {
        const error = asRefusal(failure);
        if (current()) setAnswer(({ data }) => ({ data, error }));
        next(current() && isFinal(error) ? null : pause(undefined));
      }
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, token]);

  function accept(data: T) {
    newest.current++;
    setAnswer({ data });
  }
  return { ...answer, accept };
}
