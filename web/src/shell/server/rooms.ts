/** The routes that make, enter and manage a room. */
import { recall, remember } from "../memory";
import { type Keys, keysFor, providerOf, providersOf } from "../models/keys";
import { request } from "./http";
import type { CreatedRoom, NewRoomBody, Room, RoomActions } from "./protocol";
import { ticketFor, updateTicket } from "./tickets";

const MAY_SEAT_MODELS: (keyof RoomActions)[] = ["configure", "seat", "start", "again"];

/** A code as people type it, or the link that holds it. */
export function readCode(typed: string): string {
  const last =
    typed
      .trim()
      .replace(/\/*([?#].*)?$/, "")
      .split("/")
      .at(-1) ?? "";
  return last.replace(/[\s-]/g, "").toUpperCase();
}

export function roomRoute(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}

export function usualName(): string {
  return recall("name", "");
}

export async function createRoom(body: NewRoomBody): Promise<string> {
  const keys = keysFor(providersOf(body.seats ?? []));
  const made = await request<CreatedRoom>("/api/rooms", {
    body: { ...body, keys },
  });
  updateTicket(made.code, {
    game: body.game,
    hostToken: made.host_token,
    keysLent: keys && Object.keys(keys),
  });
  return made.code;
}

/** Without a name of one's own, nothing is remembered as one. */
export async function takeSeat(
  code: string,
  game: string,
  name: string,
  seat?: number,
): Promise<string> {
  const { token } = await request<{ token: string }>(`${roomRoute(code)}/join`, {
    body: { name: name.trim() || "Player", seat },
    token: ticketFor(code)?.hostToken,
  });
  if (name.trim()) remember("name", name.trim());
  updateTicket(code, { game, seatToken: token, watching: false });
  return token;
}

export function manageRoom<A extends keyof RoomActions>(
  code: string,
  token: string | null,
  action: A,
  body: RoomActions[A],
): Promise<Room> {
  if ("player" in body) lendKey(code, body.player);
  const keys = MAY_SEAT_MODELS.includes(action) ? lentKeys(code) : undefined;
  return request(`${roomRoute(code)}/${action}`, { body: { ...body, keys }, token });
}

/** Only choosing a model lends a key, so nobody pays for the models of a room that they inherit. */
function lendKey(code: string, player: string): void {
  if (!keysFor(providersOf([player]))) return;
  const keysLent = new Set([...(ticketFor(code)?.keysLent ?? []), providerOf(player)]);
  updateTicket(code, { keysLent: [...keysLent] });
}

function lentKeys(code: string): Keys | undefined {
  return keysFor(ticketFor(code)?.keysLent ?? []);
}

export async function sendKeysAgain(code: string, token: string | null): Promise<void> {
  const keys = lentKeys(code);
  const host = ticketFor(code)?.hostToken ?? token;
  if (keys) await request(`${roomRoute(code)}/keys`, { body: { keys }, token: host });
}

export async function startAtOnce(room: NewRoomBody): Promise<string> {
  const code = await createRoom(room);
  await manageRoom(code, await takeSeat(code, room.game, usualName()), "start", { fill: true });
  return code;
}
