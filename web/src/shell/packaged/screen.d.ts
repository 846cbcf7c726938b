/**
 * Version 1 of the interface between Fogline and a screen that a game's package includes.
 * It is public: later releases may add to it, but do not change what is here. This file imports
 * nothing, so that a game's author can copy it. See docs/screens.md.
 */

/** What the screen's JavaScript module exports. */
export interface ScreenModule<View = Record<string, unknown>> {
  interfaceVersion: 1;
  /**
   * Called for each match, and for each viewpoint of a replay. `element` is empty, fills the space
   * under Fogline's header, and is inside a shadow root: a `<style>` in it affects nothing else.
   */
  mount(element: HTMLElement, host: Host): Screen<View>;
}

export interface Host {
  /**
   * Calls one of the game's tools, and resolves to its result. If the call is refused, Fogline
   * shows the reason and the result is `undefined`. When a button's click handler makes the call,
   * a double tap on that button counts once.
   */
  call(tool: string, args?: Record<string, unknown>): Promise<unknown>;
  /** The game time at this instant. It is cheap enough to read in every animation frame. */
  now(): number;
}

export interface Screen<View = Record<string, unknown>> {
  /** Called right after `mount`, and after every change. In a replay the state can also go back. */
  update(state: State<View>): void;
  /**
   * Called for each event as it happens, after `update`. Use it for animation and sound. It is not
   * called for events that a reload, a reconnect or a jump in a replay passed over.
   */
  onEvent?(event: GameEvent): void;
  /** Called before the element is removed. Stop any timers here. */
  unmount?(): void;
}

/** Each state is a fresh copy, which the screen may keep or change. */
export interface State<View = Record<string, unknown>> {
  /** The shared view, merged with the seat's view or, where secrets are shown, the secret view. */
  view: View;
  /** Whose view this is, counted from 0. Null for a spectator, or a replay of everything. */
  seat: number | null;
  /** Indexed by seat. Players choose their names, so never treat one as HTML. */
  players: { name: string }[];
  /** The latest 200 events that this viewer may see, oldest first. They survive a reload. */
  events: GameEvent[];
  /** False for a spectator, in a replay, and once the match is over. */
  canAct: boolean;
  /** Null until the match is over. The lists are indexed by seat, and rank 1 is the winner. */
  outcome: { scores: number[]; ranks: number[] } | null;
  theme: "light" | "dark";
}

/** What the rules passed to `tell`, and the game time at which they did. */
export interface GameEvent {
  at: number;
  kind: string;
  text: string;
  data: Record<string, unknown>;
}
