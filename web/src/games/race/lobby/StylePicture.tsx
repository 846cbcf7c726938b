import { Butterfly, Posy } from "../art/garden";
import { Kart } from "../art/Kart";
import { Chequers, Tree } from "../art/scenery";
import { Car, Engine } from "../art/train";
import type { Course } from "../generated";

const OVAL = { x: 36, y: 34, width: 168, height: 84, rx: 42, fill: "none" };

const DRAWINGS = {
  practice: (
    <>
      <rect y="50" width="240" height="90" fill="#8cccf5" />
      <rect y="95" width="240" height="45" fill="#ffa58c" />
      <Chequers x={196} y={50} height={90} />
      <g transform="translate(100 86) scale(0.8)">
        <Kart seat={1} bot={null} />
      </g>
      <g transform="translate(182 130)">
        <Kart seat={0} bot={null} momentum={50} />
      </g>
    </>
  ),
  sprint: (
    <>
      <Tree x={26} y={78} size={0.8} />
      <path d="M0 124H240" stroke="#9a6b43" strokeWidth="12" strokeDasharray="7 10" />
      <path d="M0 121H240" stroke="#4d5568" strokeWidth="4" />
      <path d="M178 22h.1M156 16h.1" stroke="#fff" strokeWidth="22" strokeLinecap="round" />
      <g transform="translate(78 120)">
        <Car seat={1} rider={{ face: 1, destination: 2, urgent: false }} />
      </g>
      <g transform="translate(160 120)">
        <Engine seat={1} bot={null} />
      </g>
    </>
  ),
  survival: (
    <>
      <rect width="240" height="140" fill="var(--grass)" />
      <rect {...OVAL} stroke="#fff" strokeWidth="38" />
      <rect {...OVAL} stroke="#f0564a" strokeWidth="38" strokeDasharray="12" />
      <rect {...OVAL} stroke="var(--road)" strokeWidth="30" />
      <g transform="translate(62 46) scale(-0.55 0.55)">
        <Kart seat={3} bot={null} />
      </g>
      <g transform="translate(180 128) scale(0.9)">
        <Kart seat={2} bot={null} />
      </g>
    </>
  ),
  calm: (
    <>
      <g transform="translate(120 132) scale(1.5)">
        <Posy />
      </g>
      <g transform="translate(206 32)">
        <Butterfly kind={2} />
      </g>
    </>
  ),
};

export function StylePicture({ style }: { style: Course["style"] }) {
  return (
    <svg
      viewBox="0 0 240 140"
      aria-hidden="true"
      className="race-world mb-1 w-0 min-w-full rounded-xl"
    >
      <rect width="240" height="140" fill="var(--sky-top)" />
      <rect
        y={style === "sprint" || style === "calm" ? 70 : 38}
        width="240"
        height="110"
        fill="var(--grass)"
      />
      {DRAWINGS[style]}
    </svg>
  );
}
