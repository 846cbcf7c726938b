import type { StoreApi } from "zustand";
import type { Refusal } from "../server/http";
import type { GameEvent, Room, RoomActions, Values } from "../server/protocol";

/** A game's tools by name, as its `generated.ts` declares them. */
export type ToolTypes<T> = { [Name in keyof T]: { arguments: unknown; result: unknown } };
export type AnyTools = Record<string, { arguments: Values; result: unknown }>;

export type Attempt<R> = { ok: true; result: R } | { ok: false; refusal: Refusal };

/** A real-time limit that is running. `endsAt` is on the scale of `performance.now()`. */
export interface Limit {
  seconds: number;
  endsAt: number;
  /** The seconds left while the room is paused, and otherwise null. */
  pausedWith: number | null;
}

export interface SessionState<V = Values> {
  /** Never changed in place: a part that did not change keeps its identity. */
  view: V;
  room: Room;
  /** Whose view this is. Null for a spectator, and in a replay with everything shown. */
  seat: number | null;
  host: boolean;
  /** Tools can't be called: this is a spectator, a replay, or a match that is over. */
  readOnly: boolean;
  /** Game time for each real second; 0 while it stands still. */
  speed: number;
  limits: Record<string, Limit>;
  /** The latest events, oldest first. See `restoreEvents`. */
  events: readonly GameEvent[];
  connected: boolean;
}

/** A screen's access to its match. It is the same for a player, a spectator and a replay. */
export interface Session<V = Values, T extends ToolTypes<T> = AnyTools> {
  readonly kind: "live" | "replay";
  /** The room's code; empty in a replay. */
  readonly code: string;
  /** The seat's or the host's token, for routes that the session does not cover. */
  readonly token: string | null;
  /** `store.getState()` and `store.subscribe()` serve code outside React. */
  readonly store: StoreApi<SessionState<V>>;
  /** The game time at this instant. Cheap: read it in every frame. */
  now(): number;
  /**
   * Calls a tool. On a refusal it shows a toast and returns `undefined`. A double tap on the
   * control that calls it counts once.
   */
  call<N extends keyof T & string>(
    tool: N,
    args: T[N]["arguments"],
  ): Promise<T[N]["result"] | undefined>;
  /** Like `call`, but it returns a refusal for the caller to show. It never throws. */
  attempt<N extends keyof T & string>(
    tool: N,
    args: T[N]["arguments"],
  ): Promise<Attempt<T[N]["result"]>>;
  /**
   * Performs a room action, such as `ready` or `pause`. On a refusal it shows a toast and returns
   * false.
   */
  manage<A extends keyof RoomActions>(action: A, body: RoomActions[A]): Promise<boolean>;
  /** Fills `events` with those from before this page connected, now and after each reconnect. */
  restoreEvents(): void;
  /**
   * Calls the listener for each new event, except those skipped by seeking in a replay. Returns a
   * function that unsubscribes.
   */
  onEvent(listener: (event: GameEvent) => void): () => void;
}

export const EVENTS_KEPT = 200;
