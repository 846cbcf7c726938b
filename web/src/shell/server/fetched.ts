import { useCallback, useEffect, useState } from "react";
import { asRefusal, type Refusal, request } from "./http";
import type { GameDetails, ServerInfo } from "./protocol";

export interface Fetched<T> {
  data?: T;
  error?: Refusal;
  /** Fetches again. The old data stays until the reply arrives. */
  reload(): void;
}

/**
 * Fetches the JSON at `path`, and again whenever `version` changes. There is neither `data` nor
 * `error` while it loads, or while `path` is null.
 */
export function useFetched<T>(
  path: string | null,
  token?: string | null,
  version?: string,
): Fetched<T> {
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ path: string; data?: T; error?: Refusal }>();
  const reload = useCallback(() => setRound((count) => count + 1), []);

  useEffect(() => {
    if (path === null) return;
    let active = true;
    request<T>(path, { token }).then(
      (data) => active && setAnswer({ path, data }),
      (error) => active && setAnswer({ path, error: asRefusal(error) }),
    );
    return () => {
      active = false;
    };
  }, [path, token, round, version]);

  return answer?.path === path ? { data: answer.data, error: answer.error, reload } : { reload };
}

export function useServerInfo(): ServerInfo | undefined {
  return useFetched<ServerInfo>("/api/server").data;
}

/** The address at which other devices reach this server, as far as it knows one. */
export function shareOrigin(server: ServerInfo | undefined): string {
  return server?.reachable ? server.join_url.replace(/\/$/, "") : location.origin;
}

export function useGameDetails(id: string | undefined): Fetched<GameDetails> {
  return useFetched(id === undefined ? null : `/api/games/${encodeURIComponent(id)}`);
}
