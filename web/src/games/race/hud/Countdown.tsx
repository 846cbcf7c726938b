import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { useNow } from "../../../shell";
import { widthInEms } from "../scenes/text";
import { useSession, useView } from "../session";
import { play } from "../sound/sounds";

const LIGHTS = ["#23843a", "#b45309", "#c2410c", "#c81e1e"];
const GO = t({ message: "Go!", comment: "Starts a race. One short word, in a small circle." });
const GO_SECONDS = 0.75;

export function Countdown() {
  const { kind } = useSession();
  const startsAt = useView((view) => view.course.starts_at);
  const waiting = useView((view) => view.phase === "countdown");
  // The clock freezes when a race is stopped, so the countdown has to be hidden explicitly.
  const over = useView((view) => view.phase === "finished");
  const now = useNow(0.25);
  const left = waiting ? Math.max(1, Math.ceil(startsAt - now)) : 0;
  useEffect(() => {
    if (left > 0 && kind === "live") play("count");
  }, [left, kind]);
  if (over || (!waiting && now >= startsAt + GO_SECONDS)) return null;
  return (
    <div role="status" className="pointer-events-none absolute inset-0 grid place-items-center">
      <p
        key={left}
        className="race-pop flex size-[1.9em] items-center justify-center rounded-full border-8 border-white font-black text-[length:clamp(48px,0.11*var(--screen-min),96px)] short:text-3xl short:border-4 text-white shadow-float"
        style={{ background: LIGHTS[left] }}
      >
        {left || (
          <span
            className="whitespace-nowrap"
            style={{ fontSize: `${Math.min(0.75, 1.45 / widthInEms(GO))}em` }}
          >
            {GO}
          </span>
        )}
      </p>
    </div>
  );
}
