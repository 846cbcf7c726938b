import { createContext, use, useEffect, useEffectEvent, useState } from "react";
import { useStore } from "zustand";
import type { GameEvent, GameInfo, Room, Values } from "../server/protocol";
import type { Limit, Session, SessionState, ToolTypes } from "./session";

export const SessionContext = createContext<Session | null>(null);
export const GameInfoContext = createContext<GameInfo | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This component belongs inside a room or a replay.");
  return session;
}

/** The game's description. Null only in a replay of a game that this server lacks. */
export function useGameInfo(): GameInfo | null {
  return use(GameInfoContext);
}

/** Renders again when the selected part changes. A selector must not build a new object. */
export function useSessionState<R>(select: (state: SessionState) => R): R {
  return useStore(useSession().store, select);
}

export function useRoom(): Room {
  return useSessionState((state) => state.room);
}

/** `useSession` and `useView` with a game's own types. Call it once, in a module of the game. */
export function sessionHooks<V, T extends ToolTypes<T>>() {
  function useView(): V;
  function useView<R>(select: (view: V) => R): R;
  function useView(select: (view: V) => unknown = (view) => view): unknown {
    return useSessionState((state) => select(state.view as Values & V));
  }
  return { useSession: useSession as unknown as () => Session<V, T>, useView };
}

/** Runs `draw` in every animation frame with the game time, and renders nothing. */
export function useFrame(draw: (now: number) => void): void {
  const session = useSession();
  const onFrame = useEffectEvent(draw);
  useEffect(() => {
    let frame = requestAnimationFrame(function step() {
      frame = requestAnimationFrame(step);
      onFrame(session.now());
    });
    return () => cancelAnimationFrame(frame);
  }, [session]);
}

/** Samples a value ten times a second, and renders again only when it changes. */
function useSampled<R>(sample: () => R): R {
  const [, setSeen] = useState(sample);
  const resample = useEffectEvent(() => setSeen(sample()));
  useEffect(() => {
    const timer = setInterval(resample, 100);
    return () => clearInterval(timer);
  }, []);
  return sample();
}

/** The game time, rounded down to a multiple of `step`, for text such as a clock. */
export function useNow(step = 1): number {
  const session = useSession();
  return useSampled(() => Math.floor(session.now() / step + 1e-9) * step);
}

/** The whole units of game time left before `until`. It is 0 only once that time has come. */
export function useTimeLeft(until: number): number {
  const session = useSession();
  return useSampled(() => Math.max(0, Math.ceil(until - session.now() - 1e-6)));
}

export function secondsLeft(limit: Limit): number {
  return limit.pausedWith ?? Math.max(0, (limit.endsAt - performance.now()) / 1000);
}

/** The whole seconds left of the first running limit whose key starts with `prefix`. */
export function useCountdown(prefix: string): { left: number; seconds: number } | null {
  const limit = useSessionState(
    ({ limits }) => Object.entries(limits).find(([key]) => key.startsWith(prefix))?.[1],
  );
  const left = useSampled(() => (limit ? Math.ceil(secondsLeft(limit)) : 0));
  return limit ? { left, seconds: limit.seconds } : null;
}

export function useGameEvent(listener: (event: GameEvent) => void): void {
  const session = useSession();
  const onEvent = useEffectEvent(listener);
  useEffect(() => session.onEvent((event) => onEvent(event)), [session]);
}
