import { t } from "@lingui/core/macro";
import { locales } from "../../../shell";
import { Avatar } from "../art/Head";
import { Medal } from "../art/Medal";
import { progressText } from "../format";
import { seatsByRank } from "../hud/Leaderboard";
import { RacerName } from "../RacerName";
import type { RaceView } from "../session";

const PERCENT = new Intl.NumberFormat(locales, { style: "percent" });

export function Standings({ view, medals }: { view: RaceView; medals: boolean }) {
  const { ranks, racers, scores, progress, results, course } = view;
  return (
    <table className="w-full border-separate border-spacing-y-1 text-center tabular-nums">
      <thead className="text-muted text-xs [&_th+th]:px-1">
        <tr>
          <th colSpan={2} className="ps-2 text-start">
            {t`Racer`}
          </th>
          <th>{t`Score`}</th>
          <th>{t({ message: "Right", context: "share of correct answers" })}</th>
          <th>{t({ message: "Best streak", comment: "The most right answers in a row." })}</th>
        </tr>
      </thead>
      <tbody className="font-extrabold">
        {seatsByRank(ranks).map((seat) => {
          const { right = 0, tries = 0, best_streak = 0 } = results?.[seat] ?? {};
          const own = seat === view.seat;
          return (
            <tr key={seat} aria-current={own} className={own ? "bg-warn-soft" : "bg-sunken/60"}>
              <td className={`h-11 rounded-s-2xl py-1 ps-2 ${medals ? "w-10" : "w-0"}`}>
                {medals && <Medal rank={ranks[seat] ?? 0} className="h-9" />}
              </td>
              <th scope="row" className="w-1/2 max-w-0 ps-1 text-start">
                <div className="flex items-center gap-2 leading-tight">
                  <Avatar
                    seat={seat}
                    bot={racers[seat]?.bot ?? null}
                    className="size-9 max-[23rem]:hidden"
                  />
                  <div className="min-w-0">
                    <p className="truncate">
                      <RacerName name={racers[seat]?.name ?? ""} own={own} />
                    </p>
                    <p className="truncate font-semibold text-muted text-xs">
                      {progressText(course.measure, progress[seat] ?? 0)}
                    </p>
                  </div>
                </div>
              </th>
              <td className="px-1">{scores[seat]}</td>
              <td className="px-1">{tries ? PERCENT.format(right / tries) : "–"}</td>
              <td className="rounded-e-2xl">{best_streak}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
