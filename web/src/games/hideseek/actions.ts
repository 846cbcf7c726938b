/** The actions that the screen sends to the server, which decides whether they are allowed. */

import { useSessionState } from "../../shell";
import { backToMap } from "./focus";
import type { Tools } from "./generated";
import type { StationId } from "./map/network";
import { huntIsOn, seekerCount, useSession, useView } from "./view";

export type Action = Tools["propose_action"]["arguments"]["action"];

export function useReadOnly(): boolean {
  return useSessionState((state) => state.readOnly);
}

/** Whether there is only one seeker, whose actions need no agreement and happen at once. */
export function useAlone(): boolean {
  return useView((view) => seekerCount(view) === 1);
}

/** A function that proposes an action, or counters an open proposal. Null if the viewer can't. */
export function usePropose(): ((action: Action) => Promise<void>) | null {
  const session = useSession();
  const readOnly = useReadOnly();
  const seeking = useView((view) => view.role === "seeker" && huntIsOn(view));
  if (readOnly || !seeking) return null;
  return async (action) => {
    const { discussion, seat } = session.store.getState().view;
    const countering = discussion?.proposals.some((proposal) => proposal.seat !== seat);
    if (await session.call(countering ? "counter_propose" : "propose_action", { action }))
      backToMap();
  };
}

export interface Travel {
  /** The words on the button. */
  label: string;
  go(destination_id: StationId, train_id?: string): Promise<void>;
}

/**
 * How the viewer travels: the hider just goes, and a seeker proposes it. Null if they can't now.
 */
export function useTravel(): Travel | null {
  const session = useSession();
  const propose = usePropose();
  const readOnly = useReadOnly();
  const hiding = useView((view) => view.hiding?.settle_by != null && !view.hiding.settled);
  const inTown = useView((view) => view.phase === "endgame");
  const alone = useAlone();
  if (inTown) return null;
  if (propose) {
    return {
      label: alone ? "Go" : "Propose this trip",
      go: (destination_id, train_id) => propose({ type: "travel", destination_id, train_id }),
    };
  }
  if (readOnly || !hiding) return null;
  return {
    label: "Travel there",
    async go(destination_id, train_id) {
      if (await session.call("travel", { destination_id, train_id })) backToMap();
    },
  };
}
