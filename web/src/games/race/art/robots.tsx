/** The bots' characters. A head fills the box from -50 to 50. */
import type { ComponentType } from "react";
import type { Entrant } from "../generated";
import { GOLD, INK } from "./colours";

export type Personality = NonNullable<Entrant["bot"]>;

const GLOW = { fill: "none", stroke: "#8ff5e4", strokeWidth: 5, strokeLinecap: "round" } as const;
const STEEL = "#dde5ee";
const SHADE = "#9fb0c3";

function Zip({ colour }: { colour: string }) {
  return (
    <>
      <path
        d="M6-50L-12-31H-2L-7-16L13-37H3Z"
        fill={GOLD}
        stroke="#d99a00"
        strokeWidth="2"
        strokeLinejoin="round"
      />
      <path d="M-34 0L-50-16L-46 22L-34 26ZM34 0L50-16L46 22L34 26Z" fill={colour} />
      <path d="M-39 16C-39-10-22-21 0-21S39-10 39 16C39 36 24 43 0 43S-39 36-39 16" fill={STEEL} />
      <rect x="-32" y="-4" width="64" height="36" rx="18" fill={INK} />
      <path d="M-21 12Q-15 2-9 12M9 12Q15 2 21 12" {...GLOW} />
      <path d="M-6 21Q0 27 6 21" {...GLOW} strokeWidth="3.5" />
    </>
  );
}

function Tock({ colour }: { colour: string }) {
  return (
    <>
      <path d="M0-22V-38" stroke={SHADE} strokeWidth="6" />
      <path
        d="M0-38C-22-56-22-22 0-38C22-56 22-22 0-38"
        fill="none"
        stroke={GOLD}
        strokeWidth="6"
      />
      <rect x="-48" y="-2" width="96" height="24" rx="8" fill={colour} />
      <rect x="-39" y="-24" width="78" height="66" rx="18" fill={STEEL} />
      <rect x="-31" y="-14" width="62" height="46" rx="12" fill={INK} />
      <circle cx="-14" cy="3" r="6.5" fill="#8ff5e4" />
      <circle cx="14" cy="3" r="6.5" fill="#8ff5e4" />
      <path d="M-11 18Q0 26 11 18" {...GLOW} strokeWidth="4" />
    </>
  );
}

function Fizz({ colour }: { colour: string }) {
  return (
    <>
      <path
        d="M0-22C-16-26 16-30 2-33C-12-37 14-38 12-42"
        fill="none"
        stroke={SHADE}
        strokeWidth="4"
      />
      <circle cx="15" cy="-42" r="7" fill="#ff7fb0" />
      <circle cx="-39" cy="16" r="10" fill={colour} />
      <circle cx="39" cy="2" r="10" fill={colour} />
      <ellipse cy="10" rx="39" ry="34" fill={STEEL} transform="rotate(-8)" />
      <circle cx="-14" cy="3" r="15" fill="#fff" stroke={INK} strokeWidth="3" />
      <circle cx="17" cy="1" r="10" fill="#fff" stroke={INK} strokeWidth="3" />
      <circle cx="-10" cy="6" r="6.5" fill={INK} />
      <circle cx="15" cy="-1" r="4.5" fill={INK} />
      <path d="M-12 25L18 20Q17 37 4 37T-12 25" fill={INK} />
      <ellipse cx="6" cy="33" rx="6" ry="4" fill="#ff8fa8" />
    </>
  );
}

function Dice({ colour }: { colour: string }) {
  return (
    <g transform="rotate(6)">
      <rect
        x="-37"
        y="-34"
        width="74"
        height="74"
        rx="16"
        fill="#fff"
        stroke={colour}
        strokeWidth="6"
      />
      <circle cx="-16" cy="-12" r="7" fill={INK} />
      <circle cx="16" cy="-12" r="7" fill={INK} />
      <circle cy="3" r="5" fill={colour} />
      <path d="M-15 17Q0 31 15 17" {...GLOW} stroke={INK} />
    </g>
  );
}

export const ROBOTS: Record<Personality, ComponentType<{ colour: string }>> = {
  speedy: Zip,
  steady: Tock,
  chaotic: Fizz,
  random: Dice,
};
