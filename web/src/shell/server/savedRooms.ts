/** The rooms that this browser has visited, with the tokens that it needs to rejoin them. */
import { create } from "zustand";
import { loadStored, saveStored } from "../storage";

const MAX_STORED = 40;

export interface SavedRoom {
  code: string;
  game: string;
  visited: number;
  seatToken?: string;
  hostToken?: string;
  watching?: boolean;
  /** The providers whose keys this browser has given to the room. */
  keysLent?: string[];
}

function stored(): SavedRoom[] {
  return loadStored<SavedRoom[]>("rooms", []).filter((saved) => typeof saved?.code === "string");
}

/** Most recent first. */
export const useSavedRooms = create<SavedRoom[]>(stored);

addEventListener("storage", () => useSavedRooms.setState(stored(), true));

function store(rooms: SavedRoom[]): void {
  saveStored("rooms", rooms);
  useSavedRooms.setState(rooms, true);
}

export function savedRoom(code: string): SavedRoom | undefined {
  return stored().find((saved) => saved.code === code);
}

export function updateSavedRoom(code: string, change: Partial<SavedRoom>): void {
  const saved = { code, game: "", ...savedRoom(code), ...change, visited: Date.now() };
  store([saved, ...stored().filter((other) => other.code !== code)].slice(0, MAX_STORED));
}

export function forgetRoom(code: string): void {
  store(stored().filter((saved) => saved.code !== code));
}

type FormerSeat = { code: string; token: string };

function formerSeats(): FormerSeat[] {
  return loadStored<FormerSeat[]>("formerSeats", []).filter(
    (seat) => typeof seat?.code === "string",
  );
}

/**
 * Stores the token of a seat that was given up. It is kept after the room is forgotten, so that the
 * server can tell who has already seen a seat's secrets.
 */
export function rememberFormerSeat(code: string, token: string): void {
  const others = formerSeats().filter((seat) => seat.code !== code);
  saveStored("formerSeats", [{ code, token }, ...others].slice(0, MAX_STORED));
}

/** The token of the seat that this browser holds in a room, or else of the one it last held. */
export function lastSeatToken(code: string): string | undefined {
  return savedRoom(code)?.seatToken ?? formerSeats().find((seat) => seat.code === code)?.token;
}
