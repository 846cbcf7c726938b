import { useCallback, useEffect, useState } from "react";
import { asRefusal, type Refusal, request } from "./http";
import type { GameDetails, ServerInfo } from "./protocol";

export interface Fetched<T> {
  data?: T;
  error?: Refusal;
  /** Asks again. The old data stays until the answer comes. */
  reload(): void;
}

/**
 * The JSON at `path`; neither `data` nor `error` while it loads, or while `path` is null. It is
 * asked for again whenever `version` changes.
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
    let wanted = true;
    request<T>(path, { token }).then(
      (data) => wanted && setAnswer({ path, data }),
      (error) => wanted && setAnswer({ path, error: asRefusal(error) }),
    );
    return () => {
      wanted = false;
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
