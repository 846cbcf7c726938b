/** How key presses become an answer. */
import type { Course } from "../generated";

export type Key = number | "erase" | "enter";

/** The result of a key press: an answer to send, or the digits typed so far. */
export type Entry = { send: number } | { digits: string };

export function needsEnter({ mode }: Pick<Course, "mode">): boolean {
  return mode === "friends20" || mode === "friends100";
}

export function enter(
  course: Pick<Course, "mode" | "highest_answer">,
  digits: string,
  key: Key,
  from: "pad" | "keyboard",
): Entry {
  if (key === "enter") return digits ? { send: Number(digits) } : { digits };
  if (key === "erase") return { digits: digits.slice(0, -1) };
  if (needsEnter(course)) return { digits: (digits + key).slice(-2) };
  if (from === "pad" || !course.highest_answer) return { send: key };
  // Answers run from 1 to 10 or 12 here, so only a 1 can be the first of two digits.
  if (digits) return { send: Number(digits + key) };
  return key > 1 ? { send: key } : { digits: key === 1 ? "1" : "" };
}
