import type { CSSProperties } from "react";
import { listed } from "../../shell";
import { Avatar, Head } from "./art/Head";
import { Medal } from "./art/Medal";
import { PairFrame } from "./art/PairFrame";
import { seeded, upTo } from "./chance";
import { CONFETTI, GOLD, livery } from "./colours";
import { seatsByRank, TeamBar, teamTotal } from "./hud/Leaderboard";
import { type RaceView, useView } from "./session";
import { progressText } from "./wording";

function headline(view: RaceView): string {
  const { course, ranks, racers, seat } = view;
  if (course.team_goal !== null) {
    return teamTotal(view) >= course.team_goal - 1e-6 ? "The team did it!" : "Good teamwork!";
  }
  const winners = racers.filter((_, each) => ranks[each] === 1).map(({ name }) => name);
  if (winners.length > 1) return `${listed(winners)} win together!`;
  return seat !== undefined && ranks[seat] === 1 ? "You win!" : `${winners[0]} wins!`;
}

function Podium({ view }: { view: RaceView }) {
  const { ranks, racers, course } = view;
  const team = course.team_goal !== null;
  const order = seatsByRank(ranks).filter((seat) => !team || ranks[seat] === 1);
  // The winner stands between second and third.
  const places =
    team || order.length < 3 ? order : [...order.slice(0, 2).reverse(), ...order.slice(2)];
  const chance = seeded(5);
  return (
    <svg viewBox="-220 -150 440 150" aria-hidden="true" className="mx-auto max-h-[22dvh] w-full">
      {places.map((seat, place) => {
        const rank = ranks[seat] ?? 1;
        const height = 68 - rank * 13;
        return (
          <g
            key={seat}
            transform={`translate(${(place - (places.length - 1) / 2) * 92} ${-height})`}
          >
            <rect x="-44" width="88" height={height + 12} rx="12" fill={livery(seat).deep} />
            <rect x="-44" width="88" height="10" rx="5" fill={livery(seat).main} />
            {!team && height > 25 && (
              <text
                y={height / 2 + 13}
                textAnchor="middle"
                fontSize={height > 30 ? 26 : 19}
                fontWeight="900"
                fill="#fff"
              >
                {rank}
              </text>
            )}
            <g className={rank === 1 ? "race-bob" : undefined}>
              <g transform="translate(0 -32) scale(0.75)">
                <Head seat={seat} bot={racers[seat]?.bot ?? null} />
              </g>
              {rank === 1 && (
                <path
                  d="M-14-66l-4-20l11 8l7-13l7 13l11-8l-4 20Z"
                  fill={GOLD}
                  stroke="#d98a00"
                  strokeWidth="2"
                  strokeLinejoin="round"
                />
              )}
            </g>
          </g>
        );
      })}
      {upTo(36).map((bit) => (
        <g key={bit} transform={`translate(${chance() * 420 - 210} -160)`}>
          <rect
            className="race-confetti"
            style={
              {
                "--x": `${chance() * 60 - 30}px`,
                animationDelay: `${chance() * 1.5}s`,
              } as CSSProperties
            }
            x="-4"
            y="-2.5"
            width="8"
            height="5"
            fill={CONFETTI[bit % CONFETTI.length]}
          />
        </g>
      ))}
    </svg>
  );
}

function Standings({ view }: { view: RaceView }) {
  const { ranks, racers, scores, progress, results, course } = view;
  return (
    <table className="w-full border-separate border-spacing-y-1 text-center tabular-nums">
      <thead className="text-muted text-xs">
        <tr>
          <th colSpan={2} className="pl-2 text-left">
            Racer
          </th>
          <th>Score</th>
          <th>Right</th>
          <th>Best streak</th>
        </tr>
      </thead>
      <tbody className="font-extrabold">
        {seatsByRank(ranks).map((seat) => {
          const { right = 0, tries = 0, best_streak = 0 } = results?.[seat] ?? {};
          const own = seat === view.seat;
          return (
            <tr key={seat} aria-current={own} className={own ? "bg-warn-soft" : "bg-sunken/60"}>
              <td className="w-10 rounded-l-2xl py-1 pl-2">
                <Medal rank={ranks[seat] ?? 0} className="h-9" />
              </td>
              <th scope="row" className="w-1/2 max-w-0 pl-1 text-left">
                <div className="flex items-center gap-2 leading-tight">
                  <Avatar seat={seat} bot={racers[seat]?.bot ?? null} className="size-9" />
                  <div className="min-w-0">
                    <p className="truncate">
                      <bdi>{racers[seat]?.name}</bdi>
                      {own && racers[seat]?.name !== "You" && (
                        <span className="font-semibold"> (you)</span>
                      )}
                    </p>
                    <p className="truncate font-semibold text-muted text-xs">
                      {progressText(course.measure, progress[seat] ?? 0)}
                    </p>
                  </div>
                </div>
              </th>
              <td className="px-1">{scores[seat]}</td>
              <td className="px-1">{tries ? Math.round((100 * right) / tries) : 0}%</td>
              <td className="rounded-r-2xl">{best_streak}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function ToPractise({ facts }: { facts: number[][] }) {
  if (!facts.length) return null;
  return (
    <section>
      <h3 className="eyebrow mb-1.5">Pairs to practise</h3>
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {facts.map(([number = 0, target = 0]) => (
          <li
            key={`${number} ${target}`}
            className="grid justify-items-center gap-1 rounded-2xl border-2 bg-raised p-2 font-black text-lg leading-none"
          >
            {number} + {target - number} = {target}
            <PairFrame
              number={number}
              target={target}
              filled
              className={target > 5 ? "w-full" : "w-1/2"}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Results() {
  const view = useView();
  return (
    <div className="grid gap-2">
      <p className="race-pop break-words text-center font-black text-3xl">{headline(view)}</p>
      <Podium view={view} />
      {view.course.team_goal !== null && <TeamBar goal={view.course.team_goal} />}
      <Standings view={view} />
      <ToPractise facts={view.to_practise ?? []} />
    </div>
  );
}
