import { t } from "@lingui/core/macro";
import { Star, UserRoundCheck, UsersRound } from "lucide-react";
import { useRef } from "react";
import { direction, formatNumber } from "../../../shell";
import { livery } from "../art/colours";
import { Avatar } from "../art/Head";
import { Medal } from "../art/Medal";
import { pointsText, progressCount, progressText, shareText } from "../format";
import type { Course, PublicView } from "../generated";
import { RacerName } from "../RacerName";
import { useSize } from "../scenes/useSize";
import { upTo } from "../sequences";
import { useView } from "../session";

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

/** The width in pixels that a racer's card needs for each of its optional parts. */
const WIDTH_FOR = { name: 96, largeAvatar: 120, largeText: 150, medal: 184, score: 232 };

/** On a narrow card, an icon replaces the long word "deliveries". */
function Progress(props: { measure: Course["measure"]; progress: number; narrow: boolean }) {
  const { measure, progress, narrow } = props;
  const text = progressText(measure, progress);
  if (measure !== "deliveries" || !narrow) return text;
  return (
    <>
      <span className="sr-only">{text}</span>
      <span aria-hidden>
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
  const board = useRef<HTMLOListElement>(null);
  const cardWidth = useSize(board).width / racers.length;
  const narrow = cardWidth < WIDTH_FOR.largeText;
  return (
    <div className="mx-auto grid w-full max-w-[1200px] gap-1 px-1.5 py-1.5 roomy:px-3">
      <ol
        ref={board}
        aria-label={t`Leaderboard`}
        className="race-board relative mx-auto h-11 w-full roomy:h-13"
        style={{ maxWidth: racers.length * 300 }}
      >
        {racers.map(({ name, bot }, seat) => (
          <li
            key={livery(seat).name}
            aria-current={seat === own}
            aria-posinset={order.indexOf(seat) + 1}
            aria-setsize={racers.length}
            data-progress={progress[seat]}
            className="absolute inset-y-0 start-0 px-0.5 transition-[translate] duration-500 roomy:px-1"
            style={{
              width: `${100 / racers.length}%`,
              translate: `${order.indexOf(seat) * (direction === "rtl" ? -100 : 100)}% 0`,
            }}
          >
            <div
              className={`flex h-full items-center rounded-2xl border-3 bg-raised leading-tight ${narrow ? "gap-1 px-0.5" : "gap-1.5 px-1.5"}`}
              style={seat === own ? { borderColor: livery(seat).main } : undefined}
            >
              {started && course.team_goal === null && cardWidth >= WIDTH_FOR.medal && (
                <Medal rank={ranks[seat] ?? 0} className="h-8" />
              )}
              <Avatar
                seat={seat}
                bot={bot}
                className={cardWidth >= WIDTH_FOR.largeAvatar ? "size-9" : "size-6"}
              />
              {cardWidth < WIDTH_FOR.name && (
                <p aria-hidden className="flex-1 text-center font-extrabold text-sm tabular-nums">
                  {formatNumber(
                    byPoints
                      ? (scores[seat] ?? 0)
                      : progressCount(course.measure, progress[seat] ?? 0),
                  )}
                </p>
              )}
              <div className={cardWidth < WIDTH_FOR.name ? "sr-only" : "min-w-0 flex-1"}>
                <p className={`truncate font-extrabold ${narrow ? "text-xs" : "leading-5"}`}>
                  <RacerName name={name} own={seat === own} />
                </p>
                <p className="truncate font-semibold text-muted text-xs">
                  {byPoints ? (
                    pointsText(scores[seat] ?? 0)
                  ) : (
                    <Progress
                      measure={course.measure}
                      progress={progress[seat] ?? 0}
                      narrow={narrow}
                    />
                  )}
                </p>
              </div>
              {!byPoints && cardWidth >= WIDTH_FOR.score && (
                <p className="flex items-center gap-0.5 font-extrabold tabular-nums">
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
