import { sessionHooks } from "../../shell";
import type { PlayerView, PublicView, Tools } from "./generated";

/** A spectator has only the public part. */
export type RaceView = PublicView & Partial<PlayerView>;

export const { useSession, useView } = sessionHooks<RaceView, Tools>();
