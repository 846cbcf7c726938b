import type { CSSProperties } from "react";
import { CONFETTI, GOLD, livery } from "../art/colours";
import { Head } from "../art/Head";
import { seatsByRank } from "../hud/Leaderboard";
import { seeded, upTo } from "../sequences";
import type { RaceView } from "../session";

export function Podium({ view }: { view: RaceView }) {
  const { ranks, racers, course } = view;
  const team = course.team_goal !== null;
  const order = seatsByRank(ranks).filter((seat) => !team || ranks[seat] === 1);
  // The winner stands between second and third.
  const places =
    team || order.length < 3 ? order : [...order.slice(0, 2).reverse(), ...order.slice(2)];
  const random = seeded(5);
  return (
    <svg viewBox="-220 -150 440 150" aria-hidden="true" className="mx-auto max-h-[22dvh] w-full">
      {places.map((seat, place) => {
        const rank = ranks[seat] ?? 1;
        const height = 68 - rank * 13;
        return (
          <g
            key={seat}
            transform={`translate(${(place - (places.length - 1) / 2) * 92} ${-height})`}
          >
            <rect x="-44" width="88" height={height + 12} rx="12" fill={livery(seat).deep} />
            <rect x="-44" width="88" height="10" rx="5" fill={livery(seat).main} />
            {!team && height > 25 && (
              <text
                y={height / 2 + 13}
                textAnchor="middle"
                fontSize={height > 30 ? 26 : 19}
                fontWeight="900"
                fill="#fff"
              >
                {rank}
              </text>
            )}
            <g className={rank === 1 ? "race-bob" : undefined}>
              <g transform="translate(0 -32) scale(0.75)">
                <Head seat={seat} bot={racers[seat]?.bot ?? null} />
              </g>
              {rank === 1 && (
                <path
                  d="M-14-66l-4-20l11 8l7-13l7 13l11-8l-4 20Z"
                  fill={GOLD}
                  stroke="#d98a00"
                  strokeWidth="2"
                  strokeLinejoin="round"
                />
              )}
            </g>
          </g>
        );
      })}
      {upTo(36).map((bit) => (
        <g key={bit} transform={`translate(${random() * 420 - 210} -160)`}>
          <rect
            className="race-confetti"
            style={
              {
                "--x": `${random() * 60 - 30}px`,
                animationDelay: `${random() * 1.5}s`,
              } as CSSProperties
            }
            x="-4"
            y="-2.5"
            width="8"
            height="5"
            fill={CONFETTI[bit % CONFETTI.length]}
          />
        </g>
      ))}
    </svg>
  );
}
