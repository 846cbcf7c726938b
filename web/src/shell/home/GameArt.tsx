import type { ReactNode } from "react";
import { cards, titleOf } from "../catalogue";
import { ENGLISH } from "../language/active";
import type { GameInfo } from "../server/protocol";

export function GameArt({ id, className }: { id: string; className: string }) {
  const Art = cards.get(id)?.Art ?? PlainArt;
  return (
    <div aria-hidden className={`overflow-hidden ${className}`}>
      <Art className="size-full" />
    </div>
  );
}

/** Cards face down under a lamp, for a game that brings no picture. */
function PlainArt({ className }: { className?: string }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 400 240"
      preserveAspectRatio="xMidYMid slice"
      className={className}
    >
      <rect width="400" height="240" fill="#1b3a55" />
      <path d="M180 34h40l130 206H50z" fill="var(--lamp)" opacity=".14" />
      <path d="M199 0h2v18h-2zM174 38a26 22 0 0 1 52 0z" fill="var(--lamp)" />
      {[-20, 20, 0].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 200 290)`}>
          <rect
            x="160"
            y="84"
            width="80"
            height="112"
            rx="9"
            fill="var(--sign)"
            stroke="var(--on-sign)"
            strokeWidth="3"
          />
          <path d="M183 140a17 17 0 0 1 34 0z" fill="var(--lamp)" />
          <path
            d="M179 148h30m7 0h5m-34 9h6m7 0h14"
            stroke="var(--on-sign)"
            strokeWidth="4"
            strokeLinecap="round"
          />
        </g>
      ))}
    </svg>
  );
}

export function GameSummary({ game, className }: { game: GameInfo; className: string }) {
  const translated = cards.get(game.id)?.summary;
  return <p className={className}>{translated ?? <span {...ENGLISH}>{game.summary}</span>}</p>;
}

/** The heading of a page about one game. */
export function GameBanner({ game, eyebrow }: { game: GameInfo; eyebrow: ReactNode }) {
  return (
    <div className="flex items-center gap-4 sm:gap-6">
      <GameArt
        id={game.id}
        className="h-20 w-24 shrink-0 rounded-2xl shadow-card sm:h-28 sm:w-44"
      />
      <div className="min-w-0">
        <p className="eyebrow">{eyebrow}</p>
        <h1 className="font-display text-2xl leading-tight sm:text-4xl">{titleOf(game)}</h1>
        <GameSummary game={game} className="mt-1 max-w-2xl text-muted max-sm:hidden" />
      </div>
    </div>
  );
}
