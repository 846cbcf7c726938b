import { useEffect, useEffectEvent, useRef, useState } from "react";
import { asRefusal, type Refusal, request } from "./http";

/** Polling stops on these errors. A retry would not help, and wrong codes are rate-limited. */
const FINAL_ERRORS = [
  "invalid_token",
  "not_operator",
  "unknown_room",
  "room_stopped",
  "unknown_class",
  "class_unreadable",
];
/** A tablet that slept can leave a request hanging. */
const REQUEST_TIMEOUT_MS = 15_000;

export interface Polled<T> {
  /** The last reply. It is kept while there is an `error`. */
  data?: T;
  error?: Refusal;
  /** Sets the data, and discards the reply to any request that is still in flight. */
  accept(data: T): void;
}

export function isFinal(error: Refusal | undefined): boolean {
  return FINAL_ERRORS.includes(error?.code ?? "");
}

/**
 * Polls the JSON at `path` until `pauseMs` returns null. Remount the component to change the path
 * or the token.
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
    let active = true;
    async function fetchOnce() {
      const requestNumber = ++newest.current;
      const current = () => active && requestNumber === newest.current;
      const scheduleNext = (ms: number | null) => {
        clearTimeout(timer);
        if (active && ms !== null) timer = setTimeout(fetchOnce, ms);
      };
      scheduleNext(REQUEST_TIMEOUT_MS);
      try {
        const data = await request<T>(path, { token });
        if (current()) setAnswer({ data });
        scheduleNext(pause(data));
      } catch (failure) {
        const error = asRefusal(failure);
        if (current()) setAnswer(({ data }) => ({ data, error }));
        scheduleNext(current() && isFinal(error) ? null : pause(undefined));
      }
    }
    fetchOnce();
    return () => {
      active = false;
      clearTimeout(timer);
    };
  }, [path, token]);

  function accept(data: T) {
    newest.current++;
    setAnswer({ data });
  }
  return { ...answer, accept };
}
