/** Rolling stock. Each piece faces right, with the middle of its wheelbase on the origin. */

import type { Passenger } from "../generated";
import { GOLD, INK, livery } from "./colours";
import { Face, UrgentMark } from "./Face";
import { type Character, Head } from "./Head";
import { stationColour } from "./StationHouse";

/** Where the smoke comes out of an engine. */
export const FUNNEL = { x: 30, y: -88 };

/** A wheel. An ancestor sets `--turn`, the angle through which a wheel of radius 10 has rolled. */
function Wheel({ x, r, colour }: { x: number; r: number; colour: string }) {
  const spoke = r * 0.7;
  return (
    <g transform={`translate(${x} ${-r})`}>
      <circle r={r - 1.5} fill={colour} stroke={INK} strokeWidth="3" />
      <path
        d={`M${-spoke} 0H${spoke}M0 ${-spoke}V${spoke}`}
        stroke="#fff"
        strokeWidth="2.2"
        style={{ transform: `rotate(calc(var(--turn, 0deg) * ${10 / r}))` }}
      />
      <circle r={r / 4} fill={GOLD} />
    </g>
  );
}

export function Engine(character: Character) {
  const { main, deep, pale } = livery(character.seat);
  return (
    <>
      <path d="M24-56L22-74L17-84H43L38-74L36-56Z" fill={INK} />
      <rect x="15" y="-89" width="30" height="7" rx="3.5" fill={GOLD} />
      <path d="M1-56v-5a7 7 0 0 1 14 0v5Z" fill={GOLD} />
      <rect x="-12" y="-58" width="62" height="36" rx="16" fill={main} />
      <path d="M6-58v36M24-58v36" stroke={GOLD} strokeWidth="3.5" />
      <path d="M-2-51H38" stroke="#fff" strokeWidth="4" strokeLinecap="round" opacity="0.45" />
      <circle cx="51" cy="-42" r="6.5" fill="#fff6c9" stroke={GOLD} strokeWidth="2.5" />
      <rect x="-52" y="-82" width="48" height="62" rx="5" fill={deep} />
      <rect x="-47" y="-76" width="38" height="35" rx="7" fill={pale} />
      <g transform="translate(-28 -58) scale(0.4)">
        <Head {...character} />
      </g>
      <rect x="-57" y="-89" width="58" height="10" rx="5" fill={main} />
      <rect x="-58" y="-25" width="108" height="9" rx="3" fill={INK} />
      <path d="M44-23h7L63-3H44Z" fill={GOLD} />
      <Wheel x={-29} r={18} colour={main} />
      <Wheel x={5} r={11} colour={main} />
      <Wheel x={30} r={11} colour={main} />
    </>
  );
}

/** An open car for one passenger, marked with the colour of their destination. */
export function Car({
  seat,
  rider,
}: {
  seat: number;
  rider?: Omit<Passenger, "name" | "station">;
}) {
  const { main, deep } = livery(seat);
  return (
    <>
      {rider && (
        <g key={rider.face} transform="translate(0 -52) scale(1.15)">
          <g className="race-pop">
            <Face face={rider.face} />
            {rider.urgent && <UrgentMark x={14} y={-19} />}
          </g>
        </g>
      )}
      <path d="M-26-17H30" stroke={INK} strokeWidth="4" />
      <path d="M-23-36H23L21-12H-21Z" fill={main} />
      <rect x="-25" y="-39" width="50" height="7" rx="3.5" fill={deep} />
      {rider ? (
        <rect
          x="-11"
          y="-31"
          width="22"
          height="12"
          rx="3"
          fill={stationColour(rider.destination)}
          stroke="#fff"
          strokeWidth="2"
        />
      ) : (
        <path d="M-14-26H14" stroke={GOLD} strokeWidth="3" strokeLinecap="round" />
      )}
      <Wheel x={-12} r={9} colour={deep} />
      <Wheel x={12} r={9} colour={deep} />
    </>
  );
}
