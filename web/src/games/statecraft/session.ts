import { useEffect, useState } from "react";
import { poll, sessionHooks, useSessionState } from "../../shell";
import type { EverythingView, PlayerView, PublicView, Tools } from "./generated";

/** A spectator has only the public part, and a replay may have a nation's part or everything. */
export type View = PublicView & Partial<PlayerView> & Partial<EverythingView>;

export const { useSession, useView } = sessionHooks<View, Tools>();

/** For the parts of the screen that only a nation has. */
export const useOwn = sessionHooks<PlayerView, Tools>().useView;

export const useSeat = () => useSessionState((state) => state.seat);

export const useMayAct = () =>
  useSessionState((state) => !state.readOnly && state.view.role !== "defeated");

const REFRESH_MS = 400;

type Reading = "inspect_tile" | "inspect_city" | "list_orders";

/** Polls a read-only tool as the view changes. Null until there is a result for these arguments. */
export function useReadout<N extends Reading>(
  tool: N,
  args: Tools[N]["arguments"],
): Tools[N]["result"] | null {
  const session = useSession();
  const mayAct = useMayAct();
  const asked = JSON.stringify(args);
  const [answer, setAnswer] = useState<{ asked: string; result: Tools[N]["result"] }>();

  useEffect(() => {
    if (!mayAct) return;
    let readAt: unknown;
    function ask() {
      const { view, connected } = session.store.getState();
      if (!connected || view === readAt) return null;
      readAt = view;
      return session.attempt(tool, JSON.parse(asked));
    }
    return poll(REFRESH_MS, ask, (attempt) => {
      if (attempt.ok) setAnswer({ asked, result: attempt.result });
    });
  }, [session, mayAct, tool, asked]);

  return mayAct && answer?.asked === asked ? answer.result : null;
}
