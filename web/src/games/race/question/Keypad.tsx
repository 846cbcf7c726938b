import { t } from "@lingui/core/macro";
import { Check, Delete } from "lucide-react";
import { type CSSProperties, useEffectEvent, useLayoutEffect, useState } from "react";
import type { Course } from "../generated";
import { upTo } from "../sequences";
import { type Key, needsEnter } from "./entry";

const FIVE: Key[] = [1, 2, 3, 4, 5];
const TEN: Key[] = [...FIVE, 6, 7, 8, 9, 0];
const TYPED: Key[] = [...FIVE, "erase", 6, 7, 8, 9, 0, "enter"];

const TINTS = [
  ["#ffe1d6", "#f0a088"],
  ["#fff0b8", "#e3bd45"],
  ["#d9f5c8", "#8ccb6c"],
  ["#d0ecff", "#7dbbe8"],
  ["#ebdfff", "#b79be8"],
];

function keysFor(course: Course): Key[] {
  if (course.highest_answer) return upTo(course.highest_answer).map((index) => index + 1);
  return needsEnter(course) ? TYPED : course.mode === "friends5" ? FIVE : TEN;
}

function labelOf(key: Key): string {
  if (key === "erase") return t({ message: "Erase", context: "key on a number pad" });
  if (key === "enter") return t({ message: "Enter", context: "key on a number pad" });
  return String(key);
}

function keyOf(event: KeyboardEvent): Key | null {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return null;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input, textarea, select, dialog")) return null;
  // Also match the physical key, since some layouts (AZERTY) need Shift for the digits.
  const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  if (digit) return Number(digit);
  if (event.key === "Backspace") return "erase";
  return event.key === "Enter" && !target.matches("button, a, summary") ? "enter" : null;
}

function Pips({ count }: { count: number }) {
  const across = Math.min(5, count);
  return (
    <svg viewBox="0 0 50 20" aria-hidden="true" className="h-[0.36em] opacity-45">
      {upTo(count).map((pip) => (
        <circle
          key={pip}
          cx={30 - across * 5 + (pip % 5) * 10}
          cy={pip < 5 ? 5 : 15}
          r="3.8"
          fill="currentColor"
        />
      ))}
    </svg>
  );
}

interface KeypadProps {
  course: Course;
  /** A key to highlight for a beginner. */
  hint: number | null;
  onPress(key: Key, from: "pad" | "keyboard"): void;
}

export function Keypad({ course, hint, onPress }: KeypadProps) {
  const keys = keysFor(course);
  const wide = keys.length > 10;
  const usesEnter = needsEnter(course) || course.highest_answer !== undefined;
  const [held, setHeld] = useState<Key | null>(null);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = keyOf(event);
    if (key === null) return;
    event.preventDefault();
    // Drop the focus, so that Enter submits the number instead of pressing the last clicked button.
    if (usesEnter && document.activeElement instanceof HTMLElement) {
      document.activeElement.blur();
    }
    setHeld(key);
    onPress(key, "keyboard");
  });
  // Listen before the first paint, so that no key is lost while a question is visible.
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKeyDown(event), listening);
    addEventListener("keyup", () => setHeld(null), listening);
    return () => listening.abort();
  }, []);

  return (
    <fieldset
      dir="ltr"
      aria-label={t`Number pad`}
      className={`race-pad grid min-w-0 auto-rows-fr pb-1.5 ${wide ? "grid-cols-6" : "grid-cols-5"}`}
    >
      {keys.map((key) => {
        const [face, lip] =
          typeof key === "number"
            ? (TINTS[(key + 4) % 5] ?? [])
            : key === "enter"
              ? ["#6fdc72", "#33a040"]
              : [];
        return (
          <button
            key={key}
            type="button"
            aria-label={labelOf(key)}
            data-pressed={held === key}
            style={{ "--face": face, "--lip": lip } as CSSProperties}
            className={`race-key flex min-h-0 flex-col items-center justify-center rounded-2xl font-black leading-none ${hint === key ? "race-pulse z-10 outline-4 outline-[#d98a00]" : ""}`}
            // React on pointer down, for speed. A click with `detail` 0 comes from a keyboard or a
            // screen reader.
            onPointerDown={(event) => event.button === 0 && onPress(key, "pad")}
            onClick={(event) => event.detail === 0 && onPress(key, "pad")}
            onContextMenu={(event) => event.preventDefault()}
          >
            {key === "erase" && <Delete aria-hidden className="size-[0.8em]" />}
            {key === "enter" && <Check aria-hidden className="size-[0.9em]" strokeWidth={4} />}
            {typeof key === "number" && key}
            {typeof key === "number" && !wide && <Pips count={key} />}
          </button>
        );
      })}
    </fieldset>
  );
}
