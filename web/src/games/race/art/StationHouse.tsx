import { widthInEms } from "../scenes/text";
import { GOLD, INK } from "./colours";

const ROOFS = ["#e8543f", "#2f8fe0", "#f0a020", "#8f5fdc", "#22a387", "#ec5f9c"];

export function stationColour(index: number): string {
  return ROOFS[index % ROOFS.length] ?? INK;
}

/** The platform's top is the line y = 0. The house is on the right, and people wait on the left. */
export function StationHouse({ index, name }: { index: number; name: string }) {
  const roof = stationColour(index);
  return (
    <>
      <rect x="-112" y="-3" width="236" height="15" rx="5" fill="#c9b79f" />
      <rect x="-112" y="-3" width="236" height="5" rx="2.5" fill="#f3e6cf" />
      <path d="M-103-3v-76" stroke={INK} strokeWidth="3" />
      <circle cx="-103" cy="-83" r="7" fill="#ffe28a" stroke={INK} strokeWidth="2.5" />
      <rect x="8" y="-84" width="104" height="81" fill="#fff3dc" />
      <path d="M47-3v-34a13 13 0 0 1 26 0v34Z" fill={roof} />
      <path
        d="M17-48h20v22h-20ZM83-48h20v22h-20Z"
        fill="#ffd96b"
        stroke="#8a5632"
        strokeWidth="2.5"
      />
      <path
        d="M-2-80L16-114H104L122-80Z"
        fill={roof}
        stroke={roof}
        strokeWidth="4"
        strokeLinejoin="round"
      />
      <path d="M42-114v-12L60-142L78-126v12Z" fill="#fff3dc" />
      <path
        d="M38-124L60-143L82-124"
        fill="none"
        stroke={roof}
        strokeWidth="6"
        strokeLinecap="round"
      />
      <circle cx="60" cy="-123" r="8" fill="#fff" stroke={GOLD} strokeWidth="2.5" />
      <path d="M60-128v5h4" fill="none" stroke={INK} strokeWidth="1.8" />
      <rect
        x="10"
        y="-108"
        width="100"
        height="22"
        rx="6"
        fill="#12293d"
        stroke="#fff"
        strokeWidth="2"
      />
      <text
        x="60"
        y="-97"
        dy="0.35em"
        textAnchor="middle"
        fontSize={Math.min(15, 94 / widthInEms(name))}
        fontWeight="800"
        fill="#fff"
      >
        {name}
      </text>
    </>
  );
}
