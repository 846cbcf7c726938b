/** The rooms that this browser has been in, with the tokens that lead back to them. */
import { create } from "zustand";
import { recall, remember } from "../memory";

const MOST_KEPT = 40;

export interface Ticket {
  code: string;
  game: string;
  visited: number;
  seatToken?: string;
  hostToken?: string;
  watching?: boolean;
  /** The providers whose keys this browser has given to the room. */
  keysLent?: string[];
}

function stored(): Ticket[] {
  return recall<Ticket[]>("rooms", []).filter((ticket) => typeof ticket?.code === "string");
}

/** Most recent first. */
export const useTickets = create<Ticket[]>(stored);

addEventListener("storage", () => useTickets.setState(stored(), true));

function store(tickets: Ticket[]): void {
  remember("rooms", tickets);
  useTickets.setState(tickets, true);
}

export function ticketFor(code: string): Ticket | undefined {
  return stored().find((ticket) => ticket.code === code);
}

export function updateTicket(code: string, change: Partial<Ticket>): void {
  const ticket = { code, game: "", ...ticketFor(code), ...change, visited: Date.now() };
  store([ticket, ...stored().filter((other) => other.code !== code)].slice(0, MOST_KEPT));
}

export function forgetTicket(code: string): void {
  store(stored().filter((ticket) => ticket.code !== code));
}

type FormerSeat = { code: string; token: string };

function formerSeats(): FormerSeat[] {
  return recall<FormerSeat[]>("formerSeats", []).filter((seat) => typeof seat?.code === "string");
}

/** It outlives the ticket, so that the server can tell who has already seen a seat's secrets. */
export function rememberFormerSeat(code: string, token: string): void {
  const others = formerSeats().filter((seat) => seat.code !== code);
  remember("formerSeats", [{ code, token }, ...others].slice(0, MOST_KEPT));
}

/** The token of the seat that this browser holds in a room, or else of the one it last held. */
export function lastSeatToken(code: string): string | undefined {
  return ticketFor(code)?.seatToken ?? formerSeats().find((seat) => seat.code === code)?.token;
}
