import { t } from "@lingui/core/macro";
import { INK } from "./colours";

const METALS = [
  ["#ffd23f", "#dc9e00"],
  ["#e1e7ef", "#9aa8ba"],
  ["#f2b07a", "#bd7136"],
];

export function Medal({ rank, className }: { rank: number; className: string }) {
  const [face, rim] = METALS[rank - 1] ?? ["#d8efff", "#84b7dc"];
  return (
    <svg
      viewBox="-20 -20 40 46"
      role="img"
      aria-label={t({ message: `Place ${rank}`, comment: "Where a racer came: 1 is first." })}
      className={`shrink-0 ${className}`}
    >
      {rank <= 3 && (
        <path d="M-12 6L-15 24L-7 21L-2 26L0 10L2 26L7 21L15 24L12 6Z" fill="#f0564a" />
      )}
      <circle r="16" fill={face} stroke={rim} strokeWidth="3.5" />
      <text y="7.5" textAnchor="middle" fontSize="21" fontWeight="900" fill={INK}>
        {rank}
      </text>
    </svg>
  );
}
