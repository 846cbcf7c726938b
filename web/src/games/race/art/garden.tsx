/** What grows in the calm garden. Each piece stands on its origin, and none of them is red. */
import { upTo } from "../sequences";
import { INK } from "./colours";

const BLOOMS = [
  { petal: "#ffffff", heart: "#ffc933", petals: 10, width: 4.2 },
  { petal: "#b99af7", heart: "#fff0b8", petals: 5, width: 8 },
  { petal: "#ffd84a", heart: "#9a6b43", petals: 12, width: 4 },
  { petal: "#ffc2e0", heart: "#ffe28a", petals: 6, width: 7 },
  { petal: "#7cc0fa", heart: "#ffffff", petals: 5, width: 8 },
] as const;

export function Flower({ kind }: { kind: number }) {
  const { petal, heart, petals, width } = BLOOMS[kind % BLOOMS.length] ?? BLOOMS[0];
  const lean = kind % 2 ? 4 : -4;
  return (
    <>
      <path
        d={`M0 0Q${-lean} -24 ${lean} -46`}
        fill="none"
        stroke="#3d9a55"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
      <path d="M0-8Q-17-8-18-24Q-2-24 0-8M0-15Q15-15 17-29Q2-29 0-15" fill="#4fb262" />
      <g transform={`translate(${lean} -48)`}>
        {upTo(petals).map((each) => (
          <ellipse
            key={each}
            cy="-11"
            rx={width}
            ry="9"
            fill={petal}
            stroke={INK}
            strokeOpacity="0.1"
            transform={`rotate(${(each * 360) / petals})`}
          />
        ))}
        <circle r="6.5" fill={heart} />
      </g>
    </>
  );
}

export function Seedling() {
  return (
    <>
      <ellipse rx="11" ry="3.5" fill="#8a6a43" opacity="0.4" />
      <path d="M0 0Q-9-1-9-10Q0-9 0 0Q0-11 9-12Q10-2 0 0" fill="#4fb262" />
    </>
  );
}

export function Butterfly({ kind }: { kind: number }) {
  const fill = BLOOMS[1 + (kind % 4)]?.petal;
  return (
    <g transform={`rotate(${kind % 2 ? 18 : -14})`}>
      {[1, -1].map((side) => (
        <path
          key={side}
          d="M0 0C4-16 21-17 17-4C16 0 10 1 8 1C16 4 12 16 5 11C2 9 0 4 0 0"
          fill={fill}
          stroke="#fff"
          strokeWidth="1.5"
          transform={`scale(${side} 1)`}
        />
      ))}
      <path d="M0-5V8" stroke={INK} strokeWidth="3" strokeLinecap="round" />
      <path d="M-4-12L0-5L4-12" fill="none" stroke={INK} strokeLinecap="round" />
    </g>
  );
}

export function BlossomTree() {
  return (
    <>
      <path d="M-6 0L-4-50H4L6 0Z" fill="#8a6a43" />
      <path
        d="M-26-34a22 22 0 0 1-10-41a36 36 0 0 1 72 0a22 22 0 0 1-10 41Z"
        fill="var(--leaf-light)"
      />
      <path
        d="M-28-54h.1M-14-84h.1M-4-60h.1M14-92h.1M18-68h.1M30-50h.1M6-44h.1"
        stroke="#ffe3f1"
        strokeWidth="8"
        strokeLinecap="round"
      />
    </>
  );
}

/** Three flowers side by side, in a box from -60 to 60 that is 80 high. */
export function Posy() {
  return [-36, 36, 0].map((x, index) => (
    <g key={x} transform={`translate(${x} 0) scale(${x ? 0.85 : 1.1})`}>
      <Flower kind={[1, 4, 2][index] ?? 0} />
    </g>
  ));
}
