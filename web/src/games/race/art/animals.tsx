/** The children's characters. A head fills the box from -50 to 50. */
import type { ComponentType } from "react";
import { INK, type Livery } from "./colours";

function Eyes({ x, y, r = 5.5 }: { x: number; y: number; r?: number }) {
  return [-x, x].map((at) => (
    <g key={at} transform={`translate(${at} ${y})`}>
      <ellipse rx={r} ry={r * 1.2} fill={INK} />
      <circle cx={r * 0.35} cy={-r * 0.45} r={r * 0.38} fill="#fff" />
    </g>
  ));
}

function Cheeks({ x, y }: { x: number; y: number }) {
  return [-x, x].map((at) => (
    <ellipse key={at} cx={at} cy={y} rx="6.5" ry="4.5" fill="#ff8fa8" opacity="0.75" />
  ));
}

const LINE = { fill: "none", stroke: INK, strokeWidth: 3, strokeLinecap: "round" } as const;

function Fox() {
  return (
    <>
      <path d="M-38-4Q-44-34-34-46Q-16-40-8-22ZM38-4Q44-34 34-46Q16-40 8-22Z" fill="#f4762c" />
      <path d="M-32-16Q-35-30-31-36Q-22-32-18-23ZM32-16Q35-30 31-36Q22-32 18-23Z" fill="#6b3524" />
      <path
        d="M0-28C26-28 38-10 47 16C34 34 16 43 0 43S-34 34-47 16C-38-10-26-28 0-28"
        fill="#ff8a3d"
      />
      <path
        d="M-47 16C-26 6-10 12 0 24C10 12 26 6 47 16C34 34 16 43 0 43S-34 34-47 16"
        fill="#fff6ea"
      />
      <Eyes x={17} y={2} />
      <Cheeks x={28} y={21} />
      <ellipse cy="21" rx="6" ry="4.5" fill={INK} />
      <path d="M-9 30Q0 38 9 30" {...LINE} />
    </>
  );
}

function Cat() {
  return (
    <>
      <path d="M-40-2Q-42-32-33-43Q-16-37-8-24ZM40-2Q42-32 33-43Q16-37 8-24Z" fill="#6db6ee" />
      <path d="M-33-16Q-34-28-30-33Q-22-29-19-23ZM33-16Q34-28 30-33Q22-29 19-23Z" fill="#ffb3c6" />
      <ellipse cy="8" rx="43" ry="36" fill="#86c8f8" />
      <path d="M-10-26v11M0-27v14M10-26v11" {...LINE} stroke="#4b98d8" strokeWidth="4.5" />
      <ellipse cy="24" rx="19" ry="14" fill="#fff" />
      <Eyes x={18} y={4} />
      <Cheeks x={29} y={18} />
      <path
        d="M-5 15h10l-5 6Z"
        fill="#ff7fa0"
        stroke="#ff7fa0"
        strokeWidth="3"
        strokeLinejoin="round"
      />
      <path d="M-11 26Q-5 33 0 24Q5 33 11 26" {...LINE} />
      <path d="M-37 12l-11-3M-37 21l-11 3M37 12l11-3M37 21l11 3" {...LINE} strokeWidth="2" />
    </>
  );
}

function Frog() {
  return (
    <>
      <circle cx="-22" cy="-20" r="18" fill="#6fd25f" />
      <circle cx="22" cy="-20" r="18" fill="#6fd25f" />
      <ellipse cy="12" rx="46" ry="31" fill="#6fd25f" />
      <path d="M-40 26Q0 14 40 26Q26 43 0 43T-40 26" fill="#dcf7b0" />
      <circle cx="-22" cy="-20" r="12" fill="#fff" />
      <circle cx="22" cy="-20" r="12" fill="#fff" />
      <Eyes x={21} y={-19} r={6} />
      <Cheeks x={32} y={11} />
      <path d="M-20 11Q0 14 20 11Q16 30 0 30T-20 11" fill={INK} />
      <path d="M-10 27Q0 17 10 27Q0 33-10 27" fill="#ff8fa8" />
    </>
  );
}

function Rabbit() {
  return (
    <>
      {[-1, 1].map((side) => (
        <g key={side} transform={`translate(${side * 18} -26) rotate(${side * 12})`}>
          <ellipse rx="12" ry="24" fill="#d3b5fb" />
          <ellipse cy="-2" rx="5.5" ry="16" fill="#ffb3d0" />
        </g>
      ))}
      <ellipse cy="14" rx="39" ry="31" fill="#dfc9ff" />
      <ellipse cy="27" rx="17" ry="13" fill="#fff" />
      <Eyes x={16} y={9} />
      <Cheeks x={27} y={22} />
      <rect x="-5" y="27" width="10" height="9" rx="3" fill="#fff" stroke={INK} strokeWidth="2" />
      <ellipse cy="19" rx="4.5" ry="3.5" fill="#ff7fa0" />
      <path d="M-10 25Q-5 31 0 24Q5 31 10 25" {...LINE} />
    </>
  );
}

export const ANIMALS: Record<Livery["animal"], ComponentType> = {
  fox: Fox,
  cat: Cat,
  frog: Frog,
  rabbit: Rabbit,
};
