/** The session of a live room, kept up to date from its WebSocket. */
import { createStore, type StoreApi } from "zustand";
import { asRefusal, type Refusal } from "../server/http";
import type { GameEvent, LogEntry, Room, ServerMessage, WallLimits } from "../server/protocol";
import { manageRoom } from "../server/rooms";
import { blockRepeatTap } from "../ui/doubleTap";
import { toast } from "../ui/toasts";
import { announceEvent, announceRoom } from "./announcements";
import { gameClock } from "./clock";
import { Connection, LEFT } from "./connection";
import { emitter } from "./emitter";
import { secondsLeft } from "./hooks";
import { patched } from "./patches";
import { EVENTS_KEPT, type Limit, type Session, type SessionState } from "./session";

export interface LiveState extends SessionState {
  /** Counts the matches that this page has seen. */
  match: number;
  /**
   * Whether `view` is current. The old view stays in the lobby, so that a screen that is unmounting
   * never reads null.
   */
  hasView: boolean;
  /** While disconnected, the server's reason for rejecting the socket, if it gave one. */
  rejectionReason?: string;
}

export interface LiveSession extends Session {
  readonly store: StoreApi<LiveState>;
  /** Null until the server has sent it. */
  readonly log: StoreApi<{ entries: LogEntry[] | null }>;
  followLog(on: boolean): void;
  /** Calls the listener with the name of each tool call that succeeds. */
  onCalled(listener: (tool: string) => void): () => void;
}

export interface RoomCallbacks {
  /** Called once, when the room's first message arrives. */
  entered(session: LiveSession): void;
  /** The first connection failed and will be retried. No `reason` means no reply. */
  delayed(reason?: string): void;
  refused(refusal: Refusal): void;
}

export function connectToRoom(
  url: string,
  code: string,
  token: string | null,
  callbacks: RoomCallbacks,
): Connection {
  const clock = gameClock();
  const events = emitter<GameEvent>();
  events.add(announceEvent);
  const called = emitter<string>();
  const log = createStore<{ entries: LogEntry[] | null }>(() => ({ entries: null }));
  let store: StoreApi<LiveState> | undefined;
  let patches = 0;
  /** Whether the next view belongs to the match on screen, and is resent after a reconnect. */
  let resuming = false;
  let wantsRecap = false;

  function handleRoom(room: Room, seat: number | null, host: boolean): void {
    const update = { room, seat, host, readOnly: seat === null || room.status !== "playing" };
    if (!store) {
      const blank = { view: {}, speed: 0, limits: {}, events: [], match: 0, hasView: false };
      store = createStore<LiveState>(() => ({ ...update, ...blank, connected: true }));
      callbacks.entered(createSession(store));
      return;
    }
    const before = store.getState();
    if (room.status === "playing" && before.room.status !== "playing") resuming = false;
    const limits =
      room.paused === before.room.paused ? before.limits : withPause(before.limits, !!room.paused);
    store.setState({ ...update, limits, connected: true });
    announceRoom(before, update);
  }

  function handleMessage(message: ServerMessage): void {
    if (message.type === "room") handleRoom(message.room, message.seat, message.host);
    if (!store) return;
    const state = store.getState();
    if (message.type === "view") {
      const { view, now, speed } = message;
      const limits = running(message.wall_limits, !!state.room.paused);
      const fresh = resuming && state.hasView ? {} : { match: state.match + 1, events: [] };
      patches = 0;
      resuming = false;
      clock.set(now, speed);
      store.setState({ ...fresh, view: view ?? state.view, hasView: view !== null, speed, limits });
      if (wantsRecap && view) connection.requestRecap();
    } else if (message.type === "recap") {
      store.setState({ events: message.events });
    } else if (message.type === "patch") {
      if (message.n !== ++patches) throw new Error("A patch was missed.");
      const { now, speed = state.speed, wall_limits, events: added = [] } = message;
      clock.set(now, speed);
      store.setState({
        view: patched(state.view, message.ops),
        speed,
        limits: wall_limits ? running(wall_limits, !!state.room.paused) : state.limits,
        events: added.length ? [...state.events, ...added].slice(-EVENTS_KEPT) : state.events,
      });
      for (const event of added) events.emit(event);
    } else if (message.type === "log") {
      const earlier = message.reset ? [] : (log.getState().entries ?? []);
      log.setState({ entries: earlier.concat(message.entries) });
    }
  }

  function lost(reason?: string): void {
    if (!store) callbacks.delayed(reason);
    resuming = true;
    clock.set(clock.now(), 0);
    store?.setState(({ limits }) => ({
      connected: false,
      rejectionReason: reason,
      speed: 0,
      limits: withPause(limits, true),
    }));
  }

  const connection = new Connection(
    url,
    { code, token: token ?? undefined },
    { message: handleMessage, lost, refused: callbacks.refused },
  );

  async function attempt(tool: string, args: unknown) {
    const answer = await connection.call(tool, args);
    if (!answer.ok) return answer;
    // A seat that is woken but cannot act gets no patch, so only this reply has the new time.
    if (tool === "wait" && store?.getState().speed === 0) {
      clock.set((answer.result as { view: { now: number } }).view.now, 0);
    }
    called.emit(tool);
    return answer;
  }

  function createSession(store: StoreApi<LiveState>): LiveSession {
    return {
      kind: "live",
      code,
      token,
      store,
      log,
      now: clock.now,
      onEvent: events.add,
      onCalled: called.add,
      followLog: (on) => connection.followLog(on),
      restoreEvents() {
        if (!wantsRecap) connection.requestRecap();
        wantsRecap = true;
      },
      attempt,
      async call(tool, args) {
        const asked = attempt(tool, args);
        blockRepeatTap(asked);
        const answer = await asked;
        if (answer.ok) return answer.result;
        if (answer !== LEFT) toast(answer.refusal.message, "bad");
      },
      async manage(action, body) {
        const before = store.getState().room;
        try {
          const room = await manageRoom(code, token, action, body);
          // Show a lobby change without waiting for the socket. Only the socket changes the status.
          const unchanged = store.getState().room === before;
          if (unchanged && room.status === "lobby" && before.status === "lobby")
            store.setState({ room });
          return true;
        } catch (error) {
          toast(asRefusal(error).message, "bad");
          return false;
        }
      },
    };
  }

  return connection;
}

function limit(left: number, seconds: number, paused: boolean): Limit {
  return { seconds, endsAt: performance.now() + left * 1000, pausedWith: paused ? left : null };
}

function running(limits: WallLimits, paused: boolean): Record<string, Limit> {
  return Object.fromEntries(
    Object.entries(limits).map(([key, { left, seconds }]) => [key, limit(left, seconds, paused)]),
  );
}

function withPause(limits: Record<string, Limit>, paused: boolean): Record<string, Limit> {
  return Object.fromEntries(
    Object.entries(limits).map(([key, old]) => [key, limit(secondsLeft(old), old.seconds, paused)]),
  );
}
