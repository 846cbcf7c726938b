/** Pictures that show why a sum comes out as it does. */
import { upTo } from "../sequences";
import { answerTo, type Sum } from "../sums";
import { INK } from "./colours";
import { PairFrame } from "./PairFrame";

export function isTableFact({ op }: Sum): boolean {
  return op === "×" || op === "÷";
}

/** Both 7 × 8 = 56 and 56 ÷ 8 = 7 are eight groups of seven. */
function groupsOf(sum: Sum): { groups: number; size: number } {
  return { groups: answerTo(sum), size: sum.op === "×" ? sum.number : sum.target };
}

interface PictureProps {
  sum: Sum;
  className: string;
}

const STEP = 34;

/** Counting on in steps, 7, 14, 21, with one stone for each step. */
function SteppingStones({ sum, className }: PictureProps) {
  const { groups, size } = groupsOf(sum);
  return (
    <svg viewBox={`0 0 ${groups * STEP} 44`} aria-hidden="true" className={className}>
      {upTo(groups).map((step) => {
        const last = step === groups - 1;
        return (
          <g key={step} transform={`translate(${(step + 0.5) * STEP} 0)`} textAnchor="middle">
            <rect x="-16" width="32" height="27" rx="9" fill={last ? "#ffd45e" : "#cbe9ff"} />
            <text y="19" fontSize="15" fontWeight="800" fill={INK}>
              {(step + 1) * size}
            </text>
            <text y="41" fontSize="12" fontWeight={last ? 900 : 600} fill="currentColor">
              {step + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** A column of dots for each group. A gap after every five makes them easier to count. */
function DotArray({ sum, className }: PictureProps) {
  const { groups, size } = groupsOf(sum);
  const at = (index: number) => 5 + index * 10 + Math.floor(index / 5) * 3;
  const [width, height] = [at(groups - 1) + 5, at(size - 1) + 5];
  // Small arrays keep a margin, so that their dots are not blown up.
  const side = Math.max(60, height);
  return (
    <svg
      viewBox={`0 ${(height - side) / 2} ${width} ${side}`}
      aria-hidden="true"
      className={className}
    >
      {upTo(groups * size).map((dot) => {
        const group = Math.floor(dot / size);
        const fill = group % 2 ? "#ffb81f" : "#35a7f5";
        return <circle key={dot} cx={at(group)} cy={at(dot % size)} r="4" fill={fill} />;
      })}
    </svg>
  );
}

interface SumPictureProps extends PictureProps {
  /** Whether the counters show the answer. A times-table fact is always drawn solved. */
  solved: boolean;
  /** Whether there is room for a taller picture than a single row. */
  tall?: boolean;
}

export function SumPicture({ solved, tall, ...picture }: SumPictureProps) {
  const { sum, className } = picture;
  if (isTableFact(sum)) return tall ? <DotArray {...picture} /> : <SteppingStones {...picture} />;
  const takingAway = sum.op === "-";
  return (
    <PairFrame
      part={takingAway ? sum.target : sum.number}
      whole={takingAway ? sum.number : sum.target}
      rest={takingAway ? "crossed" : solved ? "stars" : "empty"}
      className={className}
    />
  );
}
