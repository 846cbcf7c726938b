import { Trophy } from "lucide-react";
import { type Outcome, resultName, useRoom } from "../../../shell";
import { useMatchAtlas } from "../assets";
import { duration, joinList } from "../format";
import { stationName } from "../map/network";
import { seekerCount, useView, type View } from "../view";
import { ENDINGS } from "./RoundEnd";
import { scoreParts } from "./score";

function verdict(view: View, nameOf: (seat: number) => string): string {
  const winners = view.winners ?? [];
  if (view.rounds === 1 && seekerCount(view) > 1 && !winners.includes(view.hider))
    return "The seekers win";
  if (winners.length > 1) return `${joinList(winners.map(nameOf))} share the win`;
  return winners[0] === view.seat ? "You win!" : `${nameOf(winners[0] ?? -1)} wins`;
}

function howItIsWon({ par, rounds }: View): string {
  if (par === null) return "The longest time hidden wins.";
  return rounds === 1
    ? `The hider had to score ${duration(par)} to win.`
    : `A hider had to score ${duration(par)} to beat those who never hid.`;
}

/** The final standings: each seat's score, how its best round ended, and its dominance. */
export function Results({ outcome }: { outcome: Outcome }) {
  const view = useView();
  const room = useRoom();
  const nameOf = (seat: number) => resultName(room, seat);
  const [atlas] = useMatchAtlas();
  const place = (id: string) =>
    atlas && typeof atlas === "object" ? stationName(atlas.network, id) : id;
  const seats = view.players
    .map((player, seat) => ({ ...player, seat, rank: outcome.ranks[seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  const longest = Math.max(1, view.par ?? 0, ...seats.map(({ score }) => score));
  return (
    <div className="sign grid gap-3 rounded-2xl p-4 short:gap-2 short:py-2">
      <div className="grid justify-items-center gap-1 text-center">
        <Trophy aria-hidden className="size-9 text-lamp short:hidden" strokeWidth={1.6} />
        <h3 className="wrap-anywhere font-display text-2xl">{verdict(view, nameOf)}</h3>
        <p className="text-muted text-sm">{howItIsWon(view)}</p>
      </div>
      <ol aria-label="Standings" className="grid gap-3">
        {seats.map(({ seat, rank, score, dominance }) => {
          const round = view.results.find(
            (result) => result.hider === seat && result.score === score,
          );
          const hidden = Math.min(score, round?.hidden_minutes ?? 0);
          const bonus = round ? scoreParts(round).bonus : 0;
          return (
            <li
              key={seat}
              className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-1 border-t pt-3"
            >
              <span
                className={`row-span-3 grid size-8 place-items-center rounded-lg font-bold ${rank === 1 ? "bg-lamp text-on-lamp" : "bg-raised"}`}
              >
                {rank}
              </span>
              <span className="wrap-anywhere font-display text-lg leading-tight">
                {nameOf(seat)}
                {seat === view.seat && " (you)"}
              </span>
              <span className="font-bold font-mono text-lamp">{round && duration(score)}</span>
              {round && (
                <span
                  aria-hidden
                  className="col-span-2 flex h-2 overflow-hidden rounded-full bg-sunken"
                >
                  <span className="bg-lamp" style={{ width: `${(100 * hidden) / longest}%` }} />
                  <span
                    className="bg-good"
                    style={{ width: `${(100 * (score - hidden)) / longest}%` }}
                  />
                </span>
              )}
              <span className="col-span-2 text-muted text-xs">
                {round
                  ? `${ENDINGS[round.outcome].title.replace("!", "")} · ${place(round.station_id)}`
                  : "Seeker"}
                {bonus > 0 && ` · ${duration(bonus)} of bonuses`}
                {seekerCount(view) > 1 && ` · dominance ${dominance}`}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
