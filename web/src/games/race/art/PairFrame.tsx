import { upTo } from "../chance";

const CELL = 22;

/**
 * A pair as counters in rows of five: the given ones as discs, and the rest as stars or, until
 * `filled`, as empty places. For 100 each counter stands for five.
 */
export function PairFrame({
  number,
  target,
  filled,
  className,
}: {
  number: number;
  target: number;
  filled: boolean;
  className: string;
}) {
  const worth = target > 20 ? 5 : 1;
  const cells = target / worth;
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
            {cell < number / worth ? (
              <circle r="9" fill="#35a7f5" />
            ) : filled ? (
              <path
                className="race-pop"
                d={STAR}
                fill="#ffb81f"
                stroke="#d98a00"
                strokeLinejoin="round"
              />
            ) : (
              <circle
                r="8"
                fill="none"
                stroke="#d98a00"
                strokeWidth="2"
                strokeDasharray="3.5 2.8"
              />
            )}
          </g>
        );
      })}
    </svg>
  );
}

export const STAR = "M0-10L3.2-3.8L10-2.8L5.1 2.1L6.2 9L0 5.8L-6.2 9L-5.1 2.1L-10-2.8L-3.2-3.8Z";
