import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Values } from "../server/protocol";
import type { Playback } from "./playback";

export const PlaybackContext = createContext<Playback | null>(null);

export function usePlayback(): Playback {
  const playback = use(PlaybackContext);
  if (!playback) throw new Error("This component belongs inside a replay.");
  return playback;
}

/** The assets that the replay's file carries. There are none in a live match. */
export function useReplayAssets(): Values | undefined {
  return use(PlaybackContext)?.replay.assets;
}

export const PROGRESS_STEPS = 1000;

/** The playhead's position from 0 to 1, rounded so that it does not render in every frame. */
export function useProgress(): number {
  const { head, timeline } = usePlayback();
  return useStore(
    head,
    ({ position }) =>
      Math.round((position / (timeline.duration || 1)) * PROGRESS_STEPS) / PROGRESS_STEPS,
  );
}
