import { upTo } from "../sequences";

export const STAR = "M0-10L3.2-3.8L10-2.8L5.1 2.1L6.2 9L0 5.8L-6.2 9L-5.1 2.1L-10-2.8L-3.2-3.8Z";

const CELL = 22;

const RESTS = {
  empty: <circle r="8" fill="none" stroke="#d98a00" strokeWidth="2" strokeDasharray="3.5 2.8" />,
  stars: (
    <path className="race-pop" d={STAR} fill="#ffb81f" stroke="#d98a00" strokeLinejoin="round" />
  ),
  crossed: (
    <>
      <circle r="9" fill="#35a7f5" opacity="0.3" />
      <path d="M-7 7L7-7" stroke="#d98a00" strokeWidth="3" strokeLinecap="round" />
    </>
  ),
};

interface PairFrameProps {
  part: number;
  whole: number;
  /** How to draw the other part: as unknown, as added, or as taken away. */
  rest: keyof typeof RESTS;
  className: string;
}

/**
 * Draws `whole` as counters in rows of five, `part` of them as discs. For 100, a counter is five.
 */
export function PairFrame({ part, whole, rest, className }: PairFrameProps) {
  const worth = whole > 20 ? 5 : 1;
  const cells = whole / worth;
  const place = (cell: number) => {
    const group = Math.floor(cell / 5);
    return [(cell % 5) * CELL + (group % 2) * (5 * CELL + 8), Math.floor(group / 2) * CELL];
  };
  const width = cells > 5 ? 10 * CELL + 8 : 5 * CELL;
  return (
    <svg
      viewBox={`0 0 ${width} ${Math.ceil(cells / 10) * CELL}`}
      aria-hidden="true"
      className={className}
    >
      {upTo(cells).map((cell) => {
        const [x = 0, y = 0] = place(cell);
        return (
          <g key={cell} transform={`translate(${x + CELL / 2} ${y + CELL / 2})`}>
            {cell < part / worth ? <circle r="9" fill="#35a7f5" /> : RESTS[rest]}
          </g>
        );
      })}
    </svg>
  );
}
