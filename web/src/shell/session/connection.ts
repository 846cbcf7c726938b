/**
 * One room's WebSocket. It reconnects by itself and resends unanswered calls, each with an
 * idempotency key, so that no call is lost or runs twice.
 */
import { t } from "@lingui/core/macro";
import { newIdempotencyKey, Refusal, serverRefusal } from "../server/http";
import type { ServerMessage } from "../server/protocol";
import type { Attempt } from "./session";

const FINAL_CLOSE = 4000;
const MAX_BYTES = 64 * 1024;
export const PING_EVERY_MS = 10_000;
export const REPLY_TIMEOUT_MS = 8000;
/** Longer than the longest `wait`. An older call may no longer be what the player wants. */
export const CALL_TIMEOUT_MS = 60_000;
const RETRY_MS = [200, 500, 1000, 2000, 4000];

export interface Listener {
  /** Receives every message except replies to calls. If it throws, the socket reconnects. */
  message(message: ServerMessage): void;
  /** The socket closed, and will reconnect. `reason` is set if the server rejected it for now. */
  lost(reason?: string): void;
  /** The server rejected the code or the token, so there will be no reconnect. */
  refused(refusal: Refusal): void;
}

interface Unanswered {
  text: string;
  settle(attempt: Attempt<unknown>): void;
}

type Timer = ReturnType<typeof setTimeout>;

export class Connection {
  readonly #url: string;
  readonly #hello: string;
  readonly #listener: Listener;
  readonly #unanswered = new Map<number, Unanswered>();
  readonly #keyPrefix = newIdempotencyKey();
  #socket: WebSocket | null = null;
  #ready = false;
  #closed = false;
  #logging = false;
  #lastId = 0;
  #failures = 0;
  #lastError: Refusal | null = null;
  #retry: Timer | undefined;
  #replyTimeout: Timer | undefined;
  readonly #pings = setInterval(() => this.#ping(), PING_EVERY_MS);

  constructor(url: string, hello: { code: string; token?: string }, listener: Listener) {
    this.#url = url;
    this.#hello = JSON.stringify({ type: "hello", ...hello });
    this.#listener = listener;
    this.#open();
  }

  call(tool: string, args: unknown): Promise<Attempt<unknown>> {
    const id = ++this.#lastId;
    const key = `${this.#keyPrefix}-${id}`;
    const text = JSON.stringify({ type: "call", id, tool, arguments: args, key });
    return new Promise((resolve) => {
      const timer = setTimeout(
        () =>
          settle(
            failure("unreachable", t`The server did not answer. Check whether that took effect.`),
          ),
        CALL_TIMEOUT_MS,
      );
      const settle = (attempt: Attempt<unknown>) => {
        clearTimeout(timer);
        this.#unanswered.delete(id);
        resolve(attempt);
      };
      if (this.#closed) return settle(LEFT);
      // The server cannot read the id of a message that is too large, and so could not answer it.
      if (new Blob([text]).size > MAX_BYTES)
        return settle(failure("too_large", t`That is too long to send.`));
      this.#unanswered.set(id, { text, settle });
      this.#send(text);
    });
  }

  followLog(on: boolean): void {
    this.#logging = on;
    this.#send(JSON.stringify({ type: "log", on }));
  }

  requestRecap(): void {
    this.#send('{"type":"recap"}');
  }

  /** Tests the socket at once. Call it when the device wakes or comes back online. */
  check(): void {
    if (this.#closed) return;
    if (this.#socket) this.#ping();
    else this.#open();
  }

  /** Closes, and tells the server that the person left on purpose and is not just reloading. */
  leave(): void {
    this.#send('{"type":"bye"}');
    this.close();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#pings);
    this.#dropSocket();
    for (const call of this.#unanswered.values()) call.settle(LEFT);
  }

  #open(): void {
    this.#dropSocket();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#startReplyTimeout();
    socket.onopen = () => socket.send(this.#hello);
    socket.onmessage = ({ data }) => {
      try {
        this.#receive(JSON.parse(data));
      } catch (error) {
        console.error(error);
        this.#scheduleReconnect();
      }
    };
    socket.onclose = ({ code }) => {
      if (code !== FINAL_CLOSE) return this.#scheduleReconnect();
      const refusal = this.#lastError ?? new Refusal("closed", t`The room was closed.`);
      this.close();
      this.#listener.refused(refusal);
    };
  }

  #receive(message: ServerMessage): void {
    clearTimeout(this.#replyTimeout);
    this.#replyTimeout = undefined;
    if (message.type === "result") {
      this.#unanswered.get(message.id)?.settle({ ok: true, result: message.result });
    } else if (message.type === "error") {
      const refusal = serverRefusal(message.error);
      if (message.id === null) this.#lastError = refusal;
      else if (refusal.code === "restarting") this.#scheduleReconnect();
      else this.#unanswered.get(message.id)?.settle({ ok: false, refusal });
    } else if (message.type === "pong") {
      this.#failures = 0;
    } else {
      if (!this.#ready) this.#resume();
      this.#listener.message(message);
    }
  }

  #resume(): void {
    this.#ready = true;
    if (this.#logging) this.followLog(true);
    for (const call of this.#unanswered.values()) this.#send(call.text);
  }

  #send(text: string): void {
    if (this.#ready && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #ping(): void {
    if (!this.#socket) return;
    this.#send('{"type":"ping"}');
    this.#startReplyTimeout();
  }

  /** A socket that died while the device slept can look open for minutes. */
  #startReplyTimeout(): void {
    this.#replyTimeout ??= setTimeout(() => this.#scheduleReconnect(), REPLY_TIMEOUT_MS);
  }

  #scheduleReconnect(): void {
    const reason =
      this.#lastError?.code === "too_many_sockets" ? this.#lastError.message : undefined;
    this.#dropSocket();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0;
    // Add jitter, so that a whole class does not reconnect at the same instant.
    this.#retry = setTimeout(() => this.#open(), delay * (0.5 + Math.random() / 2));
    this.#listener.lost(reason);
  }

  #dropSocket(): void {
    clearTimeout(this.#retry);
    clearTimeout(this.#replyTimeout);
    this.#replyTimeout = undefined;
    this.#ready = false;
    this.#lastError = null;
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}

function failure(code: string, message: string): Attempt<never> {
  return { ok: false, refusal: new Refusal(code, message) };
}

export const LEFT = failure("left", t`You have left the room.`);
