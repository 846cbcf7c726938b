/** The session of a room that is being played, fed by its connection. */
import { createStore, type StoreApi } from "zustand";
import { asRefusal, type Refusal } from "../server/http";
import type { GameEvent, LogEntry, Room, ServerMessage, WallLimits } from "../server/protocol";
import { manageRoom } from "../server/rooms";
import { noteOrder } from "../ui/doubleTap";
import { toast } from "../ui/toasts";
import { announceEvent, announceRoom } from "./announcements";
import { gameClock } from "./clock";
import { Connection, LEFT } from "./connection";
import { secondsLeft } from "./hooks";
import { listeners } from "./listeners";
import { patched } from "./patches";
import { EVENTS_KEPT, type Limit, type Session, type SessionState } from "./session";

export interface LiveState extends SessionState {
  /** Counts the matches that this page has seen. */
  match: number;
  /** In the lobby the old view stays, so that a screen on its way out never reads null. */
  hasView: boolean;
  /** While there is no connection: why the server turns the socket away, if it has said. */
  turnedAway?: string;
}

export interface LiveSession extends Session {
  readonly store: StoreApi<LiveState>;
  /** Null until the server has sent it. */
  readonly log: StoreApi<{ entries: LogEntry[] | null }>;
  followLog(on: boolean): void;
  /** Hears the name of each tool that was called and not refused. */
  onCalled(listener: (tool: string) => void): () => void;
}

export interface Visit {
  /** Called once, when the room is known. */
  entered(session: LiveSession): void;
  /** The room is not known yet. Without a `reason`, the server does not answer. */
  delayed(reason?: string): void;
  refused(refusal: Refusal): void;
}

export function visitRoom(
  url: string,
  code: string,
  token: string | null,
  visit: Visit,
): Connection {
  const clock = gameClock();
  const events = listeners<GameEvent>();
  events.add(announceEvent);
  const called = listeners<string>();
  const log = createStore<{ entries: LogEntry[] | null }>(() => ({ entries: null }));
  let store: StoreApi<LiveState> | undefined;
  let patches = 0;
  /** Whether the next view is that of the match on screen, sent again after a break. */
  let resuming = false;
  let wantsRecap = false;

  function hearRoom(room: Room, seat: number | null, host: boolean): void {
    const news = { room, seat, host, readOnly: seat === null || room.status !== "playing" };
    if (!store) {
      const blank = { view: {}, speed: 0, limits: {}, events: [], match: 0, hasView: false };
      store = createStore<LiveState>(() => ({ ...news, ...blank, connected: true }));
      visit.entered(sessionOver(store));
      return;
    }
    const before = store.getState();
    if (room.status === "playing" && before.room.status !== "playing") resuming = false;
    const limits =
      room.paused === before.room.paused ? before.limits : held(before.limits, !!room.paused);
    store.setState({ ...news, limits, connected: true });
    announceRoom(before, news);
  }

  function hear(message: ServerMessage): void {
    if (message.type === "room") hearRoom(message.room, message.seat, message.host);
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
      const { now, speed = state.speed, wall_limits, events: news = [] } = message;
      clock.set(now, speed);
      store.setState({
        view: patched(state.view, message.ops),
        speed,
        limits: wall_limits ? running(wall_limits, !!state.room.paused) : state.limits,
        events: news.length ? [...state.events, ...news].slice(-EVENTS_KEPT) : state.events,
      });
      for (const event of news) events.tell(event);
    } else if (message.type === "log") {
      const earlier = message.reset ? [] : (log.getState().entries ?? []);
      log.setState({ entries: earlier.concat(message.entries) });
    }
  }

  function lost(reason?: string): void {
    if (!store) visit.delayed(reason);
    resuming = true;
    clock.set(clock.now(), 0);
    store?.setState(({ limits }) => ({
      connected: false,
      turnedAway: reason,
      speed: 0,
      limits: held(limits, true),
    }));
  }

  const connection = new Connection(
    url,
    { code, token: token ?? undefined },
    { message: hear, lost, refused: visit.refused },
  );

  async function attempt(tool: string, args: unknown) {
    const answer = await connection.call(tool, args);
    if (!answer.ok) return answer;
    // A lockstep clock can jump with nothing to patch. Then only the end of a wait tells the time.
    if (tool === "wait" && store?.getState().speed === 0) {
      clock.set((answer.result as { view: { now: number } }).view.now, 0);
    }
    called.tell(tool);
    return answer;
  }

  function sessionOver(store: StoreApi<LiveState>): LiveSession {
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
        noteOrder(asked);
        const answer = await asked;
        if (answer.ok) return answer.result;
        if (answer !== LEFT) toast(answer.refusal.message, "bad");
      },
      async manage(action, body) {
        const before = store.getState().room;
        try {
          const room = await manageRoom(code, token, action, body);
          // A form shows its choice without waiting for the socket, which alone changes the status.
          const unheard = store.getState().room === before;
          if (unheard && room.status === "lobby" && before.status === "lobby")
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
  return { seconds, endsAt: performance.now() + left * 1000, heldAt: paused ? left : null };
}

function running(limits: WallLimits, paused: boolean): Record<string, Limit> {
  return Object.fromEntries(
    Object.entries(limits).map(([key, { left, seconds }]) => [key, limit(left, seconds, paused)]),
  );
}

function held(limits: Record<string, Limit>, paused: boolean): Record<string, Limit> {
  return Object.fromEntries(
    Object.entries(limits).map(([key, old]) => [key, limit(secondsLeft(old), old.seconds, paused)]),
  );
}
