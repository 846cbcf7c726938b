import { useEffect, useState } from "react";
import { useGameEvent } from "../../../shell";
import { useFocus, useTall, useWide } from "../focus";
import { nameOf, useView } from "../view";
import { Avatar } from "./Avatar";

const MAX_LINES = 2;
const SHOWN_MS = 9000;

interface Line {
  seat: number;
  said: string;
}

/** Shows a seeker new chat messages over the map, while the chat panel is not visible. */
export function NewMessages() {
  const view = useView();
  const [wide, tall] = [useWide(), useTall()];
  const chatVisible = useFocus((focus) => focus.panel === "team") || (wide && tall);
  const [lines, setLines] = useState<Line[]>([]);
  useGameEvent(({ kind, data }) => {
    if (kind !== "message" || view.role !== "seeker" || data.seat === view.seat || chatVisible)
      return;
    const line = { seat: Number(data.seat), said: String(data.said) };
    setLines((before) => [...before, line].slice(-MAX_LINES));
  });
  useEffect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => setLines([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [lines]);

  // A proposal already shows its argument. Drop the message, so it doesn't appear afterwards.
  const argued = view.discussion?.proposals.map(({ argument }) => argument) ?? [];
  const unread = lines.filter(({ said }) => !argued.includes(said));
  if (unread.length < lines.length) setLines(unread);
  const shown = chatVisible ? [] : unread;
  // Positioned absolutely below the notices, so that it covers no answer and shifts no layout.
  return (
    <div className="relative -mt-2">
      <div
        role="status"
        aria-label="Just said"
        className="absolute inset-x-0 top-2 z-20 grid max-w-88 grid-cols-1 gap-1"
      >
        {shown.map(({ seat, said }, index) => (
          <p
            key={index}
            className="card flex animate-rise gap-2 rounded-tl-sm px-2.5 py-1.5 text-sm leading-snug shadow-float dark:border-edge"
          >
            <Avatar seat={seat} />
            <span className="wrap-anywhere line-clamp-4 min-w-0 self-center">
              <bdi className="font-bold">{nameOf(view, seat)}</bdi> <bdi>{said}</bdi>
            </span>
          </p>
        ))}
      </div>
    </div>
  );
}
