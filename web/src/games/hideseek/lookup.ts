import { useEffect, useState } from "react";
import { poll } from "../../shell";
import type { Tools } from "./generated";
import { useSession } from "./view";

const REFRESH_MS = 3000;

export interface Lookup<R> {
  result?: R;
  refusal?: string;
}

/**
 * Polls a read-only tool, and returns its latest reply. Nothing is requested while `args` is null.
 * A change of `refreshKey` makes a new request at once.
 */
export function useLookup<N extends keyof Tools>(
  tool: N,
  args: Tools[N]["arguments"] | null,
  refreshKey = "",
): Lookup<Tools[N]["result"]> {
  const session = useSession();
  const asked = JSON.stringify(args);
  const [reply, setReply] = useState<Lookup<Tools[N]["result"]> & { asked?: string }>({});
  useEffect(() => {
    if (asked === "null") return;
    let [askedAt, answeredFor] = [Number.NaN, Number.NaN];
    function ask() {
      if (Math.abs(session.now() - answeredFor) < 0.25 || document.hidden) return null;
      askedAt = session.now();
      return session.attempt(tool, JSON.parse(asked));
    }
    return poll(REFRESH_MS, ask, (attempt) => {
      if (attempt.ok) answeredFor = askedAt;
      setReply(
        attempt.ok
          ? { asked, result: attempt.result }
          : { asked, refusal: attempt.refusal.message },
      );
    });
  }, [session, tool, asked, refreshKey]);
  return reply.asked === asked ? reply : {};
}
