/** Formats the server's names, numbers and times for display. */
import { t } from "@lingui/core/macro";
import { locales } from "./language/active";
import type { RoomSeat } from "./server/protocol";

/** `get_board` gives "Get board", and `friends10` "Friends 10". */
export function humanise(name: string): string {
  const words = name.replaceAll("_", " ").replace(/([a-z])(\d)/g, "$1 $2");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function isBot(player: string): boolean {
  return player === "bot" || player.startsWith("bot:");
}

export function isModel(player: string): boolean {
  return player.includes(":") && !isBot(player);
}

export function isEmptySeat(seat: RoomSeat): boolean {
  return seat.player === "open" && seat.name === null;
}

/** Whether anybody may take the seat: it is empty, and not reserved for an invite. */
export function isFreeSeat(seat: RoomSeat): boolean {
  return isEmptySeat(seat) && !seat.reserved;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat(locales).format(names);
}

export function listedInEnglish(names: readonly string[]): string {
  return new Intl.ListFormat("en").format(names);
}

/** The server counts seats from 0, but they are shown from 1. */
export function seatLabel(seat: number): string {
  const number = seat + 1;
  return t`Seat ${number}`;
}

export function seatName(seats: readonly { name: string | null }[], seat: number): string {
  return seats[seat]?.name ?? seatLabel(seat);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locales, { maximumFractionDigits: 2 });
}

/** For text that stays English. Translated text uses the `plural` macro. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en", { maximumFractionDigits: 2 })} ${count === 1 ? one : many}`;
}

/** 12,345 as "12.3K". */
export function formatCount(value: number): string {
  return value.toLocaleString("en", { notation: "compact", maximumFractionDigits: 1 });
}

export function formatDollars(value: number): string {
  return `$${value.toFixed(Number.isInteger(value) ? 0 : value < 0.1 ? 4 : 2)}`;
}

/** Seconds as 1:05, and minutes as hours and minutes. Any other unit is named. */
export function formatTime(time: number, unit: string): string {
  const whole = Math.floor(time);
  if (unit !== "second" && unit !== "minute") return `${humanise(unit)} ${whole}`;
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function formatAge(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return t`just now`;
  const relative = new Intl.RelativeTimeFormat(locales, { style: "short" });
  if (minutes < 60) return relative.format(-minutes, "minute");
  return hours < 48
    ? relative.format(-hours, "hour")
    : relative.format(-Math.floor(hours / 24), "day");
}

/** Splits "Ada (2)" into the name and the suffix that tells equal names apart. */
export function splitNumber(name: string): [string, string] {
  const at = name.search(/ \(\d+\)/);
  return at < 0 ? [name, ""] : [name.slice(0, at), name.slice(at)];
}
