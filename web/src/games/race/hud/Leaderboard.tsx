import { t } from "@lingui/core/macro";
import { Star, UserRoundCheck, UsersRound } from "lucide-react";
import { direction } from "../../../shell";
import { Avatar } from "../art/Head";
import { Medal } from "../art/Medal";
import { upTo } from "../chance";
import { livery } from "../colours";
import type { Course, PublicView } from "../generated";
import { RacerName } from "../RacerName";
import { useView } from "../session";
import { pointsText, progressText, shareText } from "../wording";

export function seatsByRank(ranks: number[]): number[] {
  return upTo(ranks.length).sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

/** The people's progress, added up. */
export function teamTotal({ racers, progress }: PublicView): number {
  const anybody = racers.some(({ bot }) => !bot);
  return progress.reduce((sum, each, seat) => (anybody && racers[seat]?.bot ? sum : sum + each), 0);
}

export function TeamBar({ goal }: { goal: number }) {
  const total = useView(teamTotal);
  const measure = useView((view) => view.course.measure);
  return (
    <div className="flex items-center gap-2 font-extrabold text-sm">
      <UsersRound aria-hidden className="size-5 shrink-0" />
      <div
        role="progressbar"
        aria-label={t`The team's goal`}
        aria-valuemax={goal}
        aria-valuenow={Math.min(goal, total)}
        className="h-4 flex-1 overflow-hidden rounded-full bg-line"
      >
        <div
          className="h-full rounded-full bg-[#3dbb55] transition-[width] duration-500"
          style={{ width: `${Math.min(100, (total / goal) * 100)}%` }}
        />
      </div>
      <span className="tabular-nums">{shareText(measure, total, goal)}</span>
    </div>
  );
}

/** A narrow card has no room for the longest unit. */
function Progress({ measure, progress }: { measure: Course["measure"]; progress: number }) {
  const text = progressText(measure, progress);
  if (measure !== "deliveries") return text;
  return (
    <>
      <span className="@max-[9rem]:sr-only">{text}</span>
      <span aria-hidden className="@[9rem]:hidden">
        {progress} <UserRoundCheck className="inline size-3.5 align-[-2px]" />
      </span>
    </>
  );
}

/** One card a racer, in order of rank. The cards slide as places change. */
export function Leaderboard() {
  const { racers, ranks, progress, scores, course, seat: own } = useView();
  const order = seatsByRank(ranks);
  const byPoints =
    course.style === "sprint" && course.win_condition === "score" && course.team_goal === null;
  const started = progress.some((each) => each > 0);
  return (
    <div className="mx-auto grid w-full max-w-[1200px] gap-1 px-1.5 py-1.5 @2xl:px-3">
      <ol
        aria-label={t`Leaderboard`}
        className="race-board relative mx-auto h-11 w-full @2xl:h-13"
        style={{ maxWidth: racers.length * 300 }}
      >
        {racers.map(({ name, bot }, seat) => (
          <li
            key={livery(seat).name}
            aria-current={seat === own}
            aria-posinset={order.indexOf(seat) + 1}
            aria-setsize={racers.length}
            data-progress={progress[seat]}
            className="@container absolute inset-y-0 start-0 px-0.5 transition-[translate] duration-500 @2xl:px-1"
            style={{
              width: `${100 / racers.length}%`,
              translate: `${order.indexOf(seat) * (direction === "rtl" ? -100 : 100)}% 0`,
            }}
          >
            <div
              className="flex h-full items-center gap-1 rounded-2xl border-3 bg-raised px-0.5 leading-tight @[9rem]:gap-1.5 @[9rem]:px-1.5"
              style={seat === own ? { borderColor: livery(seat).main } : undefined}
            >
              {started && course.team_goal === null && (
                <Medal rank={ranks[seat] ?? 0} className="hidden h-8 @[11rem]:block" />
              )}
              <Avatar seat={seat} bot={bot} className="size-6 @[7rem]:size-9" />
              <div className="min-w-0 flex-1">
                <p className="truncate font-extrabold text-xs @[9rem]:text-base">
                  <RacerName name={name} own={seat === own} />
                </p>
                <p className="truncate font-semibold text-muted text-xs">
                  {byPoints ? (
                    pointsText(scores[seat] ?? 0)
                  ) : (
                    <Progress measure={course.measure} progress={progress[seat] ?? 0} />
                  )}
                </p>
              </div>
              {!byPoints && (
                <p className="hidden items-center gap-0.5 font-extrabold tabular-nums @[14rem]:flex">
                  <Star aria-hidden className="size-4 fill-lamp text-[#d98a00]" />
                  <span aria-hidden>{scores[seat]}</span>
                  <span className="sr-only">{pointsText(scores[seat] ?? 0)}</span>
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
      {course.team_goal !== null && <TeamBar goal={course.team_goal} />}
    </div>
  );
}
