import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Room, ServerMessage, Values } from "../server/protocol";
import { toast } from "../ui/toasts";
import { CALL_TIMEOUT_MS, PING_EVERY_MS, REPLY_TIMEOUT_MS } from "./connection";
import { secondsLeft } from "./hooks";
import { connectToRoom, type LiveSession } from "./live";

vi.mock("../ui/toasts", () => ({ toast: vi.fn() }));
vi.mock("../server/rooms", () => ({ manageRoom: vi.fn() }));

const LONGEST_RETRY_MS = 4000;
let sockets: Socket[] = [];

class Socket {
  static OPEN = 1;
  readyState = 1;
  sent: Values[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  say(message: ServerMessage) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  sayRoom(room: Partial<Room> = {}) {
    this.say({
      type: "room",
      room: { status: "playing", paused: null, seats: [], ...room } as Room,
      seat: 0,
      host: true,
    });
  }
  sayView(view: Values | null = { coins: 1 }) {
    this.say({
      type: "view",
      view,
      now: 10,
      speed: 1,
      wall_limits: { draw: { left: 20, seconds: 30 } },
    });
  }
  greet() {
    this.onopen?.();
    this.sayRoom();
    this.sayView();
    return this;
  }
}

const newest = () => sockets.at(-1) as Socket;

function enter() {
  const visit = { entered: vi.fn(), delayed: vi.fn(), refused: vi.fn() };
  const connection = connectToRoom("ws://test/ws", "ABC234", "token", visit);
  const socket = newest().greet();
  const session: LiveSession = visit.entered.mock.calls[0]?.[0];
  return { visit, connection, socket, session, state: session.store.getState };
}

function breakAndReturn() {
  newest().onclose?.({ code: 1006 });
  vi.advanceTimersByTime(LONGEST_RETRY_MS);
  return newest().greet();
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
});
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.mocked(toast).mockClear();
});

test("listeners get an event after the view that came with it is applied", () => {
  const { socket, session, state } = enter();
  const seen: unknown[] = [];
  session.onEvent((event) => seen.push([event.kind, state().view.coins]));
  socket.say({
    type: "patch",
    n: 1,
    now: 11,
    ops: [[["coins"], 2]],
    events: [{ at: 11, kind: "paid", text: "", data: {} }],
  });
  expect(seen).toEqual([["paid", 2]]);
  expect(session.now()).toBeCloseTo(11);
});

test("only an unanswered call is resent after a reconnect, with the same key", async () => {
  const { socket, session } = enter();
  session.call("pay", { coins: 1 });
  const unanswered = session.call("pay", { coins: 2 });
  const [hello, first, second] = socket.sent;
  socket.say({ type: "result", id: 1, result: "first" });

  const next = breakAndReturn();
  next.say({ type: "result", id: 2, result: "second" });

  expect(hello).toEqual({ type: "hello", code: "ABC234", token: "token" });
  expect(next.sent).toEqual([hello, second]);
  expect(first?.key).not.toBe(second?.key);
  expect(await unanswered).toBe("second");
});

test("two tabs on one seat never share a key", () => {
  const keys = [enter(), enter()].map(({ session, socket }) => {
    session.call("pay", {});
    return socket.sent[1]?.key;
  });
  expect(new Set(keys).size).toBe(2);
});

test("a call that arrives during a restart is resent, not refused", () => {
  const { socket, session } = enter();
  session.call("pay", {});
  socket.say({ type: "error", id: 1, error: { code: "restarting", message: "Call again." } });
  vi.advanceTimersByTime(LONGEST_RETRY_MS);
  expect(sockets).toHaveLength(2);
  expect(newest().greet().sent).toEqual(socket.sent);
});

test("a call times out after a minute, and is never sent later", async () => {
  const { socket, session } = enter();
  socket.onclose?.({ code: 1006 });
  const attempt = session.attempt("pay", {});
  vi.advanceTimersByTime(CALL_TIMEOUT_MS);
  expect(await attempt).toMatchObject({ ok: false, refusal: { code: "unreachable" } });
  expect(breakAndReturn().sent.map((message) => message.type)).toEqual(["hello"]);
});

test("a call too large for the server is refused at once", async () => {
  const { socket, session } = enter();
  expect(await session.attempt("say", { text: "é".repeat(40_000) })).toMatchObject({
    refusal: { code: "too_large" },
  });
  expect(socket.sent).toHaveLength(1);
});

test("call shows a refusal as a toast, and attempt returns it", async () => {
  const { socket, session } = enter();
  const answers = Promise.all([session.call("pay", {}), session.attempt("pay", {})]);
  socket.say({ type: "error", id: 1, error: { code: "poor", message: "Shown." } });
  socket.say({ type: "error", id: 2, error: { code: "poor", message: "Handed over." } });
  expect(await answers).toMatchObject([undefined, { refusal: { message: "Handed over." } }]);
  expect(vi.mocked(toast).mock.calls).toEqual([["Shown.", "bad"]]);
});

test("a socket that answers pings is kept, and one that falls silent is replaced", () => {
  const { socket, state } = enter();
  vi.advanceTimersByTime(PING_EVERY_MS);
  expect(socket.sent.at(-1)).toEqual({ type: "ping" });
  socket.say({ type: "pong" });
  vi.advanceTimersByTime(PING_EVERY_MS);
  expect(state().connected).toBe(true);
  vi.advanceTimersByTime(REPLY_TIMEOUT_MS + LONGEST_RETRY_MS);
  expect([state().connected, sockets.length]).toEqual([false, 2]);
});

test("a device that wakes reconnects without waiting for the retry delay", () => {
  const { socket, connection } = enter();
  socket.onclose?.({ code: 1006 });
  connection.check();
  expect(sockets).toHaveLength(2);
  vi.advanceTimersByTime(LONGEST_RETRY_MS);
  expect(sockets).toHaveLength(2);
});

test("a gap in the patches fetches the whole view, and is never applied", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { socket, state } = enter();
  socket.say({ type: "patch", n: 2, now: 11, ops: [[["coins"], 9]] });
  vi.advanceTimersByTime(LONGEST_RETRY_MS);
  expect([state().view, sockets.length]).toEqual([{ coins: 1 }, 2]);
});

test("a lost seat is reported once, and there are no more reconnects", () => {
  const { socket, visit } = enter();
  socket.say({ type: "error", id: null, error: { code: "removed", message: "Gone." } });
  socket.onclose?.({ code: 4000 });
  vi.advanceTimersByTime(CALL_TIMEOUT_MS);
  expect(visit.refused.mock.calls).toMatchObject([[{ code: "removed" }]]);
  expect(sockets).toHaveLength(1);
});

test("the clock and the countdowns stop while the connection is down", () => {
  const { socket, session, state } = enter();
  vi.advanceTimersByTime(2000);
  socket.onclose?.({ code: 1006 });
  vi.advanceTimersByTime(5000);
  expect([session.now(), ...Object.values(state().limits).map(secondsLeft)]).toEqual([12, 18]);
});

test("a countdown stops during a pause, and then resumes", () => {
  const { socket, state } = enter();
  socket.sayRoom({ paused: "host" });
  vi.advanceTimersByTime(5000);
  socket.sayRoom();
  vi.advanceTimersByTime(1000);
  expect(Object.values(state().limits).map(secondsLeft)).toEqual([19]);
});

test("a reconnect keeps the screen and the live log, and playing again starts a new screen", () => {
  const { session, state } = enter();
  session.followLog(true);
  const socket = breakAndReturn();
  expect(socket.sent).toContainEqual({ type: "log", on: true });
  expect(state().match).toBe(1);

  socket.sayRoom({ status: "finished" });
  expect(state().readOnly).toBe(true);
  socket.sayRoom();
  socket.sayView();
  expect([state().match, state().readOnly]).toEqual([2, false]);
});

test("one toast is shown when a bot steps in", () => {
  const { socket } = enter();
  const seats = [{ name: "Ada", note: "Out of tokens." }] as Room["seats"];
  socket.sayRoom({ seats });
  socket.sayRoom({ seats });
  expect(vi.mocked(toast).mock.calls).toEqual([["Ada: Out of tokens.", "warn"]]);
});

test("going back to the lobby never gives a screen a null view", () => {
  const { socket, state } = enter();
  socket.sayView(null);
  expect(state()).toMatchObject({ view: { coins: 1 }, hasView: false });
});

test("a rejected socket keeps retrying, and reports the reason", () => {
  const error = { code: "too_many_sockets", message: "Too many connections." };
  const turnAway = () => {
    newest().say({ type: "error", id: null, error });
    newest().onclose?.({ code: 1012 });
    vi.advanceTimersByTime(LONGEST_RETRY_MS);
  };
  const visit = { entered: vi.fn(), delayed: vi.fn(), refused: vi.fn() };
  connectToRoom("ws://test/ws", "ABC234", "token", visit);
  turnAway();
  expect(visit.delayed.mock.calls).toEqual([[error.message]]);

  newest().greet();
  const { store }: LiveSession = visit.entered.mock.calls[0]?.[0] ?? {};
  turnAway();
  expect(store.getState()).toMatchObject({ connected: false, rejectionReason: error.message });
  expect([sockets.length, visit.refused.mock.calls]).toEqual([3, []]);
});

test("leaving sends a bye message, and merely closing does not", () => {
  const [leaver, closer] = [enter(), enter()];
  leaver.connection.leave();
  closer.connection.close();
  expect([leaver, closer].map(({ socket }) => socket.sent.at(-1)?.type)).toEqual(["bye", "hello"]);
});
