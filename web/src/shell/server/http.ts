import { t } from "@lingui/core/macro";
import { loadStored, saveStored } from "../storage";
import { refusalText } from "./refusals";

/** An error from the server, or `unreachable` if it did not reply. The message is for players. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The server's `error` object, in the visitor's language. */
export function serverRefusal(error: { code: string; message: string; reason?: string }): Refusal {
  const { code, message, reason } = error;
  return new Refusal(code, refusalText(code, message, reason));
}

/**
 * Turns any error into a `Refusal`. The app's own messages are kept, but the browser's, such as
 * that of a `TypeError`, are replaced with one that a player can understand.
 */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Error && error.name === "Error") return new Refusal("fault", error.message);
  console.warn(error);
  return new Refusal("fault", t`Something went wrong. Reload the page, and try again.`);
}

/** Moves the operator's key from the URL into storage, so that it is not shared by mistake. */
export function adoptOperatorKey(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("operator");
  if (key === null) return;
  if (key) saveStored("operator", key);
  history.replaceState(history.state, "", location.pathname + location.search);
}

export interface RequestOptions {
  /** POST if there is a body, else GET. */
  method?: string;
  /** Sent as JSON, unless it is a file or a form. */
  body?: unknown;
  token?: string | null;
  /** A request that is sent again with the same key acts only once. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

/** A random key. `crypto.randomUUID` is not used, because a page on plain http lacks it. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export async function send(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, token, idempotencyKey, method = body === undefined ? "GET" : "POST" } = options;
  const raw = body instanceof Blob || body instanceof FormData;
  const headers = new Headers();
  const operator = loadStored("operator", "");
  if (operator) headers.set("X-Operator-Key", operator);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (idempotencyKey) headers.set("Idempotency-Key", idempotencyKey);
  if (body !== undefined && !raw) headers.set("Content-Type", "application/json");

  const response = await fetch(path, {
    method,
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: options.signal,
  }).catch(() => {
    throw new Refusal("unreachable", t`The server cannot be reached. Is it still running?`);
  });
  if (response.ok) return response;
  const error = (await response.json().catch(() => null))?.error;
  if (error?.code) throw serverRefusal(error);
  const { status } = response;
  throw new Refusal("unreachable", t`The server answered with error ${status}. Try again shortly.`);
}

/** The server's JSON reply. Throws a `Refusal`. */
export async function request<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await send(path, options)).json();
}
