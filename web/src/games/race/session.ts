import { type Outcome, sessionHooks } from "../../shell";
import type { PlayerView, PublicView, Tools } from "./generated";

/** A spectator has only the public part. */
export type RaceView = PublicView & Partial<PlayerView>;

export const { useSession, useView } = sessionHooks<RaceView, Tools>();

/** Whether a teacher ended the match early. */
export function wasStopped(outcome: Outcome | null | undefined): boolean {
  return (outcome?.details as { stopped?: boolean } | null | undefined)?.stopped === true;
}
