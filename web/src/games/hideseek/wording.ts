/** Times, spans and counts as the screen writes them. */

import type { Minute } from "./map/network";

const two = (value: number) => String(value).padStart(2, "0");

export function clock(minute: Minute): string {
  const whole = Math.floor(minute + 1e-6);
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

/** Its spaces do not break. */
export function span(minutes: Minute): string {
  const whole = Math.max(0, Math.round(minutes));
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  const words = hours === 0 ? [rest, "min"] : rest ? [hours, "h", two(rest)] : [hours, "h"];
  return words.join("\u00a0");
}
