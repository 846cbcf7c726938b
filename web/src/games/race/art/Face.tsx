/** Passengers and onlookers. Each number from 0 to 23 is a different face. */
import { CONFETTI, INK } from "./colours";

const SKINS = ["#ffd9b8", "#8d5a3a", "#f2b98b", "#c68655", "#6b4229"];
const HAIR_COLOURS = ["#3b2a25", "#d9772b", "#1f1a24", "#f0c24b", "#7a4a2a", "#c9c6d1", "#2c2233"];
const FRINGE = "M-15-1C-17-21 17-21 15-1C10-5 5-7 2-10C-3-5-9-5-15-1";
/** A hairstyle's two layers: one behind the head and one in front. */
const HAIRDOS = [
  ["", FRINGE],
  ["M-22-8a7 7 0 1 0 .1 0M22-8a7 7 0 1 0-.1 0", "M-15-1C-17-21 17-21 15-1Q6-4 0-11Q-6-4-15-1"],
  ["M0-24a19 19 0 1 0 .1 0", "M-14-5C-12-18 12-18 14-5Q0-12-14-5"],
  ["M-18 14C-24-28 24-28 18 14Z", FRINGE],
  ["M0-26a7 7 0 1 0 .1 0", "M-15-2C-15-20 15-20 15-2Q0-13-15-2"],
  ["", "M-15-3L-15-14L-9-13L-6-21L0-16L7-21L9-13L15-14L15-3Q0-12-15-3"],
] as const;

/** A face about 36 units wide, centred on the origin. */
export function Face({ face }: { face: number }) {
  const hair = HAIR_COLOURS[face % HAIR_COLOURS.length];
  const [behind, front] = HAIRDOS[face % HAIRDOS.length] ?? HAIRDOS[0];
  return (
    <>
      {behind && <path d={behind} fill={hair} />}
      <circle r="14.5" fill={SKINS[face % SKINS.length]} />
      <path d={front} fill={hair} />
      <path d="M-5 1v1M5 1v1" stroke={INK} strokeWidth="3.4" strokeLinecap="round" />
      <path d="M-4.5 6.5h9a4.5 4.5 0 0 1-9 0" fill="#fff" />
      <path
        d="M-10 6h1M9 6h1"
        stroke="#ff8fa8"
        strokeWidth="4"
        strokeLinecap="round"
        opacity="0.6"
      />
    </>
  );
}

/** A waving person, 60 units high, standing on the origin. */
export function Person({ face }: { face: number }) {
  const coat = CONFETTI[(face * 5) % CONFETTI.length];
  return (
    <>
      <path d="M-4-10V-1M4-10V-1" stroke={INK} strokeWidth="5" strokeLinecap="round" />
      <path d="M-8-24l-6 9M8-24l10-9" stroke={coat} strokeWidth="6" strokeLinecap="round" />
      <circle cx="19" cy="-35" r="3.6" fill={SKINS[face % SKINS.length]} />
      <path d="M-11-8C-12-36 12-36 11-8Z" fill={coat} />
      <g transform="translate(0 -42)">
        <Face face={face} />
      </g>
    </>
  );
}

export function Portrait({ face, className }: { face: number; className: string }) {
  return (
    <svg viewBox="-24 -27 48 48" aria-hidden="true" className={`shrink-0 ${className}`}>
      <Face face={face} />
    </svg>
  );
}

export function UrgentMark({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="9" fill="#d92d20" stroke="#fff" strokeWidth="2" />
      <path d="M0-4.5v4.5M0 4.5v.1" stroke="#fff" strokeWidth="3" strokeLinecap="round" />
    </g>
  );
}
