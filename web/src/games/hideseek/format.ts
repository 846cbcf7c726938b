/** Formats times, durations and lists for the screen. */

import type { Minute } from "./map/network";

const two = (value: number) => String(value).padStart(2, "0");

const wholeMinute = (minute: Minute) => Math.floor(minute + 1e-6);

export function clock(minute: Minute): string {
  const whole = wholeMinute(minute);
  return `${two(Math.floor(whole / 60) % 24)}:${two(whole % 60)}`;
}

export function secondsOf(minute: Minute): string {
  return two(Math.floor(minute * 60 + 1e-4) % 60);
}

/** The minute that a time field's `HH:MM` names; null while the field is incomplete. */
export function minuteOf(text: string): Minute | null {
  const [, hours, minutes] = /^(\d\d):(\d\d)/.exec(text) ?? [];
  return hours ? Number(hours) * 60 + Number(minutes) : null;
}

/** A duration such as "1 h 05", with non-breaking spaces. */
export function duration(minutes: Minute): string {
  const whole = Math.max(0, Math.round(minutes));
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  const words = hours === 0 ? [rest, "min"] : rest ? [hours, "h", two(rest)] : [hours, "h"];
  return words.join("\u00a0");
}

/** The duration between two times as `clock` shows them, so that the three numbers add up. */
export function durationBetween(from: Minute, to: Minute): string {
  return duration(wholeMinute(to) - wholeMinute(from));
}

/** Rounds each part to whole minutes so that they add up to the rounded sum (largest remainder). */
export function wholeParts<T extends Minute[]>(...parts: T): T {
  const sum = (values: Minute[]) => values.reduce((total, value) => total + value, 0);
  const floors = parts.map(wholeMinute);
  const roundedUp = parts
    .map((part, index) => ({ index, fraction: part - wholeMinute(part) }))
    .sort((a, b) => b.fraction - a.fraction)
    .slice(0, Math.round(sum(parts) + 1e-6) - sum(floors))
    .map(({ index }) => index);
  return floors.map((floor, index) => floor + Number(roundedUp.includes(index))) as T;
}

/** A duration that keeps its fraction, as a time bonus's card does on a city's map. */
export function exactDuration(minutes: Minute): string {
  return Number.isInteger(minutes) ? duration(minutes) : `${Number(minutes.toFixed(2))}\u00a0min`;
}

const LIST = new Intl.ListFormat("en-GB");

/** "Ada, Ben and Cy". */
export function joinList(names: string[]): string {
  return LIST.format(names);
}
