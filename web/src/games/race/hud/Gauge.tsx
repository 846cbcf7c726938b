import { t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import { useFrame } from "../../../shell";
import { GOLD, INK } from "../art/colours";
import { move, Smoother } from "../scenes/animation";
import { trainSpeed } from "../scenes/paths";
import { upTo } from "../sequences";
import { useSession } from "../session";

const SWEEP = 240;
const ZONES = ["#7cc7f7", "#4fc353", "#ff8a3d"];

/** The steam pressure, which is the train's speed as a share of its fastest. */
export function Gauge({ seat, topSpeed }: { seat: number; topSpeed: number }) {
  const session = useSession();
  const needle = useRef<SVGPathElement>(null);
  const [smoother] = useState(() => new Smoother(0.25));
  useFrame((now) => {
    const pressure = trainSpeed(session.store.getState().view, seat, now) / topSpeed;
    const angle = (smoother.toward(Math.min(1, pressure)) - 0.5) * SWEEP;
    move(needle.current, `rotate(${angle.toFixed(1)})`);
  });
  return (
    <svg
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={t`Steam pressure`}
      className="absolute bottom-2 left-2 size-[clamp(56px,0.11*var(--screen-min),104px)] will-change-transform"
    >
      <circle r="48" fill="#b9821a" />
      <circle r="45" fill={GOLD} />
      <circle r="38" fill="#fffaf0" />
      {ZONES.map((colour, zone) => (
        <circle
          key={colour}
          r="29"
          fill="none"
          stroke={colour}
          strokeWidth="10"
          pathLength="360"
          strokeDasharray="80 280"
          transform={`rotate(${150 + zone * 80})`}
        />
      ))}
      {upTo(7).map((tick) => (
        <path
          key={tick}
          d="M0-35v8"
          stroke={INK}
          strokeWidth="2"
          transform={`rotate(${(tick - 3) * 40})`}
        />
      ))}
      <path d="M-7 31a4 4 0 0 1 0-8a6 6 0 0 1 12-1a4.5 4.5 0 0 1 2 9Z" fill="#9fb0c3" />
      <path ref={needle} d="M-4 6L0-33L4 6Z" fill="#d92d20" />
      <circle r="6" fill={INK} />
    </svg>
  );
}
