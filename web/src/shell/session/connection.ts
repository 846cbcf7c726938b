/** One room's WebSocket, kept alive: it comes back by itself, and no call is lost or acts twice. */
import { t } from "@lingui/core/macro";
import { newIdempotencyKey, Refusal, serverRefusal } from "../server/http";
import type { ServerMessage } from "../server/protocol";
import type { Attempt } from "./session";

const FINAL_CLOSE = 4000;
const MOST_BYTES = 64 * 1024;
export const PING_EVERY_MS = 10_000;
export const SILENCE_MS = 8000;
/** Longer than the longest `wait`. A call that is older no longer says what the player wants. */
export const GIVE_UP_MS = 60_000;
const RETRY_MS = [200, 500, 1000, 2000, 4000];

export interface Listener {
  /** Everything but the answers to calls. If it throws, the connection starts afresh. */
  message(message: ServerMessage): void;
  /** It will try again. `reason` is given when the server turned the socket away for now. */
  lost(reason?: string): void;
  /** The server will not have this code or token, so trying again is of no use. */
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
  #greeted = false;
  #closed = false;
  #logging = false;
  #lastId = 0;
  #failures = 0;
  #complaint: Refusal | null = null;
  #retry: Timer | undefined;
  #silence: Timer | undefined;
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
        GIVE_UP_MS,
      );
      const settle = (attempt: Attempt<unknown>) => {
        clearTimeout(timer);
        this.#unanswered.delete(id);
        resolve(attempt);
      };
      if (this.#closed) return settle(LEFT);
      // The server cannot read the id of a message that is too large, and so could not answer it.
      if (new Blob([text]).size > MOST_BYTES)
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

  /** The device woke or found a network: find out now whether the socket still works. */
  check(): void {
    if (this.#closed) return;
    if (this.#socket) this.#ping();
    else this.#open();
  }

  /** Tells the room that the person has gone on purpose, so that it does not wait for a reload. */
  leave(): void {
    this.#send('{"type":"bye"}');
    this.close();
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#pings);
    this.#hangUp();
    for (const call of this.#unanswered.values()) call.settle(LEFT);
  }

  #open(): void {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expectWord();
    socket.onopen = () => socket.send(this.#hello);
    socket.onmessage = ({ data }) => {
      try {
        this.#receive(JSON.parse(data));
      } catch (error) {
        console.error(error);
        this.#reopenSoon();
      }
    };
    socket.onclose = ({ code }) => {
      if (code !== FINAL_CLOSE) return this.#reopenSoon();
      const refusal = this.#complaint ?? new Refusal("closed", t`The room was closed.`);
      this.close();
      this.#listener.refused(refusal);
    };
  }

  #receive(message: ServerMessage): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    if (message.type === "result") {
      this.#unanswered.get(message.id)?.settle({ ok: true, result: message.result });
    } else if (message.type === "error") {
      const refusal = serverRefusal(message.error);
      if (message.id === null) this.#complaint = refusal;
      else if (refusal.code === "restarting") this.#reopenSoon();
      else this.#unanswered.get(message.id)?.settle({ ok: false, refusal });
    } else if (message.type === "pong") {
      this.#failures = 0;
    } else {
      if (!this.#greeted) this.#resume();
      this.#listener.message(message);
    }
  }

  #resume(): void {
    this.#greeted = true;
    if (this.#logging) this.followLog(true);
    for (const call of this.#unanswered.values()) this.#send(call.text);
  }

  #send(text: string): void {
    if (this.#greeted && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #ping(): void {
    if (!this.#socket) return;
    this.#send('{"type":"ping"}');
    this.#expectWord();
  }

  /** A socket that died while the device slept can look open for minutes. */
  #expectWord(): void {
    this.#silence ??= setTimeout(() => this.#reopenSoon(), SILENCE_MS);
  }

  #reopenSoon(): void {
    const reason =
      this.#complaint?.code === "too_many_sockets" ? this.#complaint.message : undefined;
    this.#hangUp();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0;
    // Spread out, so that a whole class does not return in the same instant.
    this.#retry = setTimeout(() => this.#open(), delay * (0.5 + Math.random() / 2));
    this.#listener.lost(reason);
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    this.#silence = undefined;
    this.#greeted = false;
    this.#complaint = null;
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
