import type { Outcome } from "../../../shell";
import { Emblem, Flag } from "../art/Art";
import { nationColour } from "../art/flags";
import { whole } from "../format";
import { useSeat, useView } from "../session";
import { nationName } from "../tables";
import { Declassified } from "./Declassified";
import { Honesty } from "./Honesty";

export function Results({ outcome }: { outcome: Outcome }) {
  const seat = useSeat();
  const { result, nations, day } = useView();
  if (!result) return null;
  const ranked = nations
    .map((nation) => ({
      ...nation,
      rank: result.ranks[nation.nation] ?? 0,
      score: result.scores[nation.nation],
    }))
    .sort((a, b) => a.rank - b.rank);
  const best = Math.max(1, ...result.scores.map(({ total }) => total));
  const won = seat !== null && result.winners.includes(seat);
  const winners = result.winners.map(nationName).join(" and ");

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="sign flex items-center gap-4 rounded-xl p-4">
        {result.winners.map((nation) => (
          <Flag key={nation} nation={nation} className="h-12" />
        ))}
        <div>
          <h3 className="font-display text-2xl leading-tight">
            {won
              ? `Victory for ${winners}`
              : `${winners} ${result.winners.length > 1 ? "win" : "wins"}`}
          </h3>
          <p className="text-muted text-sm">
            {result.reason === "conquest"
              ? `Every capital was held on day ${day}.`
              : result.reason === "mission"
                ? "Its first mission is accomplished."
                : "The highest score on the last day."}
          </p>
        </div>
      </div>
      <ol className="grid gap-2">
        {ranked.map(({ nation, name, player, alive, rank, score }) => (
          <li
            key={nation}
            className="grid grid-cols-[1.25rem_auto_1fr_auto] items-center gap-x-2.5 gap-y-0.5 text-sm"
          >
            <span className="row-span-2 text-center font-bold text-lg">
              {rank === 1 ? <Emblem name="star" className="size-5" /> : rank}
            </span>
            <Flag nation={nation} className="row-span-2 h-6" />
            <p className="truncate">
              <b>{name}</b> <bdi className="text-muted">{player}</bdi>
              {!alive && <span className="text-bad"> · defeated</span>}
            </p>
            <b className="text-right tabular-nums">{whole(score?.total ?? 0)}</b>
            <div className="col-span-2 grid items-center gap-x-3 sm:grid-cols-[1fr_17rem]">
              <span
                className="h-2 rounded-full"
                style={{
                  width: `${(100 * (score?.total ?? 0)) / best}%`,
                  background: nationColour(nation),
                }}
              />
              {score && (
                <span className="text-muted text-xs sm:text-right">
                  Output {whole(score.output)} · People {whole(score.people)} · Technology{" "}
                  {whole(score.technology)}
                </span>
              )}
            </div>
          </li>
        ))}
      </ol>
      <Honesty outcome={outcome} order={ranked.map(({ nation }) => nation)} />
      <Declassified />
    </div>
  );
}
