import { useEffect, useState } from "react";
import { useGameEvent } from "../../../shell";
import { useDesk, useFocus, useTall } from "../focus";
import { nameOf, useView } from "../view";
import { Avatar } from "./Avatar";

const MOST = 2;
const SHOWN_MS = 9000;

interface Line {
  seat: number;
  said: string;
}

/** What the others have just said to a seeker, over the map while the chat is out of sight. */
export function FreshTalk() {
  const view = useView();
  const [desk, tall] = [useDesk(), useTall()];
  const chatInSight = useFocus((focus) => focus.panel === "team") || (desk && tall);
  const [lines, setLines] = useState<Line[]>([]);
  useGameEvent(({ kind, data }) => {
    if (kind !== "message" || view.role !== "seeker" || data.seat === view.seat || chatInSight)
      return;
    const line = { seat: Number(data.seat), said: String(data.said) };
    setLines((before) => [...before, line].slice(-MOST));
  });
  useEffect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => setLines([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [lines]);

  // An argument is read beside its proposal, and must not come back once that is settled.
  const argued = view.discussion?.proposals.map(({ argument }) => argument) ?? [];
  const unread = lines.filter(({ said }) => !argued.includes(said));
  if (unread.length < lines.length) setLines(unread);
  const shown = chatInSight ? [] : unread;
  // It hangs under the notices and takes no room, so it hides no answer and moves nothing.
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
