/** A soroban: on each rod one heaven bead worth five and four earth beads, counted at the beam. */
import { t } from "@lingui/core/macro";
import { upTo } from "../sequences";

const ROD = 64;
const BEAD = 19;
const TOP = 9;
const GAP = 17;
const BEAM_TOP = TOP + BEAD + GAP;
const BEAM_BOTTOM = BEAM_TOP + 7;
const BOTTOM = BEAM_BOTTOM + 4 * BEAD + GAP;

function Bead({ top, counted, heaven }: { top: number; counted: boolean; heaven?: boolean }) {
  const [light, dark] = heaven ? ["#ff7a59", "#d9482a"] : ["#3fb0fa", "#177cc9"];
  const half = BEAD / 2;
  return (
    <g
      transform={`translate(0 ${top + half})`}
      data-bead={heaven ? "heaven" : "earth"}
      strokeLinejoin="round"
      strokeWidth="2"
    >
      <path
        d={`M-24 0L-7 ${1 - half}H7L24 0L7 ${half - 1}H-7Z`}
        fill={counted ? light : "#efe3cc"}
        stroke={counted ? dark : "#cdbb9b"}
      />
      <path d={`M-24 0H24L7 ${half - 1}H-7Z`} fill={counted ? dark : "#dfcfb1"} />
    </g>
  );
}

export function Soroban({ value, className }: { value: number; className: string }) {
  const digits = [...String(value)].map(Number);
  const width = digits.length * ROD + 2 * TOP;
  const middle = (rod: number) => TOP + (rod + 0.5) * ROD;
  return (
    <svg
      viewBox={`0 0 ${width} ${BOTTOM + TOP}`}
      role="img"
      aria-label={t`${value} on an abacus`}
      className={className}
    >
      <rect width={width} height={BOTTOM + TOP} rx="13" fill="#8a5632" />
      <rect x={TOP} y={TOP} width={width - 2 * TOP} height={BOTTOM - TOP} rx="5" fill="#fffaf0" />
      {upTo(digits.length).map((rod) => {
        const digit = digits[rod] ?? 0;
        return (
          <g key={rod} transform={`translate(${middle(rod)} 0)`} data-rod>
            <path d={`M0 ${TOP}V${BOTTOM}`} stroke="#b99466" strokeWidth="4" />
            <Bead heaven counted={digit >= 5} top={digit >= 5 ? BEAM_TOP - BEAD : TOP} />
            {upTo(4).map((bead) => {
              const counted = bead < digit % 5;
              const top = BEAM_BOTTOM + bead * BEAD + (counted ? 0 : GAP);
              return <Bead key={bead} counted={counted} top={top} />;
            })}
          </g>
        );
      })}
      <rect data-beam y={BEAM_TOP} width={width} height={BEAM_BOTTOM - BEAM_TOP} fill="#5e371d" />
      <circle cx={middle(digits.length - 1)} cy={BEAM_TOP + 3.5} r="2.2" fill="#fff" />
    </svg>
  );
}
