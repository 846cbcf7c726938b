import { useEffect, useId } from "react";
import { create } from "zustand";
import { Notice, type Tone } from "./status";

const MAX_COUNT = 3;

interface Toast {
  text: string;
  tone: Tone;
}

const useToasts = create<{ toasts: Toast[]; outlets: string[] }>(() => ({
  toasts: [],
  outlets: [],
}));

export function toast(text: string, tone: Tone = "info"): void {
  const added = { text, tone };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.text !== text), added].slice(-MAX_COUNT),
  }));
  const expire = () =>
    useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== added) }));
  setTimeout(expire, Math.min(12_000, 3500 + 50 * text.length));
}

/** Removes a toast early, for when it is no longer true. */
export function retractToast(text: string): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.text !== text) }));
}

export function clearToasts(): void {
  useToasts.setState({ toasts: [] });
}

/**
 * Shows the toasts. A modal dialog would cover them, so each dialog renders this too, and only the
 * newest instance shows anything.
 */
export function Toasts() {
  const id = useId();
  const { toasts, outlets } = useToasts();
  useEffect(() => {
    useToasts.setState((state) => ({ outlets: [...state.outlets, id] }));
    return () =>
      useToasts.setState((state) => ({ outlets: state.outlets.filter((o) => o !== id) }));
  }, [id]);

  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-16 z-50 grid justify-items-center gap-2 short:top-1"
    >
      {outlets.at(-1) === id &&
        toasts.map(({ text, tone }) => (
          <Notice key={text} tone={tone} className="max-w-md animate-rise border shadow-float">
            {text}
          </Notice>
        ))}
    </div>
  );
}
