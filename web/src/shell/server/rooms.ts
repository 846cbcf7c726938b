/** Requests that create, join and manage a room. */
import { t } from "@lingui/core/macro";
import { type Keys, keysFor, providerOf, providersOf } from "../models/keys";
import { recordKeysSent } from "../models/sentKeys";
import { loadStored, saveStored } from "../storage";
import { newIdempotencyKey, request } from "./http";
import type {
  CreatedRoom,
  JoinBody,
  Joined,
  NewRoomBody,
  Room,
  RoomActions,
  RoomWithInvite,
} from "./protocol";
import { forgetRoom, lastSeatToken, savedRoom, updateSavedRoom } from "./savedRooms";

const MAY_SEAT_MODELS: (keyof RoomActions)[] = ["configure", "seat", "start", "again"];

/** Extracts a room code from typed text or a link. Japanese keyboards type ＡＢＣー２３４. */
export function readCode(typed: string): string {
  const last =
    typed
      .normalize("NFKC")
      .trim()
      .replace(/\/*([?#].*)?$/, "")
      .split("/")
      .at(-1) ?? "";
  return last.replace(/[\s\p{Dash}ー]/gu, "").toUpperCase();
}

export function roomRoute(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}

export function lastUsedName(): string {
  return loadStored("name", "");
}

export async function createRoom(body: NewRoomBody): Promise<string> {
  const keys = keysFor(providersOf(body.seats ?? []));
  const made = await request<CreatedRoom>("/api/rooms", {
    body: { ...body, keys },
  });
  updateSavedRoom(made.code, {
    game: body.game,
    hostToken: made.host_token,
    keysLent: keys && Object.keys(keys),
  });
  recordKeysSent(made.code, keys);
  return made.code;
}

export interface SeatRequest extends JoinBody {
  /** The same for every retry of one form, so that a lost reply does not take a second seat. */
  idempotencyKey: string;
}

function join(code: string, token: string | undefined, seatRequest: SeatRequest): Promise<Joined> {
  const { idempotencyKey, ...body } = seatRequest;
  return request(`${roomRoute(code)}/join`, { body, token, idempotencyKey });
}

/** Returns the seat's token. A blank name becomes "Player", which is not saved for next time. */
export async function takeSeat(
  code: string,
  { game, status }: Pick<Room, "game" | "status">,
  seatRequest: SeatRequest,
): Promise<string> {
  const name = seatRequest.name.trim();
  const [seatToken, hostToken] = [lastSeatToken(code), savedRoom(code)?.hostToken];
  // A join carries one token. In a match it is the earlier seat's, so that the server can refuse a
  // second seat. In the lobby it is the host's, so that the new seat becomes the host.
  const held = status === "playing" ? (seatToken ?? hostToken) : (hostToken ?? seatToken);
  const { token } = await join(code, held, { ...seatRequest, name: name || t`Player` });
  if (name) saveStored("name", name);
  updateSavedRoom(code, { game, seatToken: token, watching: false });
  return token;
}

/** Returns the agent's token. The host's token is never sent, as that would make the agent host. */
export async function takeSeatForAgent(
  code: string,
  { status }: Pick<Room, "status">,
  seatRequest: SeatRequest,
): Promise<string> {
  const held = status === "playing" ? lastSeatToken(code) : undefined;
  return (await join(code, held, seatRequest)).token;
}

/** Reserves a seat, and returns the invite to it. Any earlier invite to that seat stops working. */
export async function reserveSeat(
  code: string,
  token: string | null,
  seat: number,
): Promise<string> {
  const room = await manageRoom(code, token, "seat", { seat, player: "open", invite: true });
  return (room as RoomWithInvite).invite;
}

export function manageRoom<A extends keyof RoomActions>(
  code: string,
  token: string | null,
  action: A,
  body: RoomActions[A],
): Promise<Room> {
  if ("player" in body) allowKeyInRoom(code, body.player);
  const keys = MAY_SEAT_MODELS.includes(action) ? keysToSend(code) : undefined;
  return request(`${roomRoute(code)}/${action}`, { body: { ...body, keys }, token });
}

/**
 * A room is sent an API key only after this browser has chosen a model for it. So somebody who
 * becomes host later never pays for models that another host chose.
 */
function allowKeyInRoom(code: string, player: string): void {
  if (!keysFor(providersOf([player]))) return;
  const keysLent = new Set([...(savedRoom(code)?.keysLent ?? []), providerOf(player)]);
  updateSavedRoom(code, { keysLent: [...keysLent] });
}

/** The keys to send to a room now. */
function keysToSend(code: string): Keys | undefined {
  const keys = keysFor(savedRoom(code)?.keysLent ?? []);
  recordKeysSent(code, keys);
  return keys;
}

export async function resendKeys(code: string, token: string | null): Promise<void> {
  const keys = keysToSend(code);
  const host = savedRoom(code)?.hostToken ?? token;
  if (keys) await request(`${roomRoute(code)}/keys`, { body: { keys }, token: host });
}

export async function createAndStart(room: NewRoomBody): Promise<string> {
  const code = await createRoom(room);
  try {
    const seatRequest = { name: lastUsedName(), idempotencyKey: newIdempotencyKey() };
    const token = await takeSeat(code, { game: room.game, status: "lobby" }, seatRequest);
    await manageRoom(code, token, "start", { fill: true });
  } catch (error) {
    // Otherwise each try on a full server would add a room that nobody saw to the home page's list.
    forgetRoom(code);
    throw error;
  }
  return code;
}
