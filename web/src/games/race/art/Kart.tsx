import { GOLD, INK, livery } from "./colours";
import { type Character, Head } from "./Head";

function Wheel({ x, r, turning }: { x: number; r: number; turning: boolean }) {
  return (
    <g transform={`translate(${x} ${-r})`}>
      <circle r={r} fill={INK} />
      <g className={turning ? "race-spin" : undefined}>
        <circle r={r * 0.55} fill="#fff" />
        <path d={`M${-r / 2} 0h${r}M0 ${-r / 2}v${r}`} stroke="#b8b2c6" strokeWidth="2.5" />
      </g>
      <circle r="2.5" fill={GOLD} />
    </g>
  );
}

/**
 * Faces right, with its nose at the origin and its wheels on the line y = 0. It is 92 long and 76
 * high. It hops whenever `moves` changes, and trails more wind with more `momentum`.
 */
export function Kart({
  moves = 0,
  momentum = 0,
  ...character
}: Character & { moves?: number; momentum?: number }) {
  const { main, deep } = livery(character.seat);
  return (
    <g transform="translate(-46 0)">
      <ellipse rx="46" ry="4.5" fill="#000" opacity="0.16" />
      <path
        d="M-54-30h-22M-58-20h-36M-54-10h-18"
        stroke="#fff"
        strokeWidth="3.5"
        strokeLinecap="round"
        opacity={Math.min(1, momentum / 50)}
      />
      <g key={moves}>
        {moves > 0 && (
          <g transform="translate(-46 -10)">
            <path
              className="race-puff"
              d="M-14 6a7 7 0 0 1 1-13a9 9 0 0 1 17 1a6 6 0 0 1 0 12Z"
              fill="#fff"
            />
          </g>
        )}
        <g className={moves > 0 ? "race-hop" : undefined}>
          <path d="M-36-26l-5-14" stroke={deep} strokeWidth="5" />
          <rect x="-50" y="-46" width="21" height="8" rx="4" fill={main} />
          <rect x="-21" y="-38" width="26" height="18" rx="8" fill={deep} />
          <g transform="translate(-8 -52) scale(0.5)">
            <Head {...character} />
          </g>
          <path d="M19-26l-5-9M10-33l8-5" stroke={INK} strokeWidth="3.5" strokeLinecap="round" />
          <path
            d="M-42-22q0-8 8-8h9q5 6 16 6t20-6q20 0 31 9q6 6 2 11q-1 2-6 2h-73q-7 0-7-7Z"
            fill={main}
          />
          <path d="M-42-14h87q0 6-7 6h-73q-7 0-7-6" fill={deep} />
          <circle cx="38" cy="-19" r="3.2" fill="#fff6c9" />
          <path d="M-1-23l2 4l4 .5l-3 3l1 4l-4-2l-4 2l1-4l-3-3l4-.5Z" fill="#fff" />
          <Wheel x={-25} r={12} turning={moves > 0} />
          <Wheel x={25} r={10} turning={moves > 0} />
        </g>
      </g>
    </g>
  );
}
