import { plural, t } from "@lingui/core/macro";
import { Flag, Star } from "lucide-react";
import { useState } from "react";
import { JoinCard } from "../../../../../shell";
import { upTo } from "../../../sequences";
import { ChildIcon } from "../../ChildIcon";
import { ScenicPage } from "../../child/ScenicPage";
import { byName, type Child, type Heat } from "../../protocol";
import { useTeaching } from "../teaching";

const ANSWERS_A_STAR = 10;
const MOST_STARS = 30;
const LESSON_S = 90 * 60;

function rightAnswers(heats: Heat[]): number {
  const racers = heats.flatMap((heat) => heat.glance?.racers ?? []);
  return racers.reduce((sum, { bot, right }) => sum + (bot ? 0 : right), 0);
}

/**
 * The heats of this lesson. The server lists only the latest ones, so the page remembers earlier
 * ones to keep its total from dropping.
 */
function useLessonsHeats(latest: Heat[]): Heat[] {
  const [seen] = useState(() => new Map<string, Heat>());
  for (const heat of latest) seen.set(heat.room, heat);
  const since = Math.max(...latest.map((heat) => heat.wall_started_at)) - LESSON_S;
  for (const heat of seen.values()) if (heat.wall_started_at < since) seen.delete(heat.room);
  return [...seen.values()];
}

/**
 * The view for the classroom's projector. It shows only the whole class's total, and no rank, score
 * or miss. Heats are formed from the weakest children up, so it also hides their order and numbers.
 */
export function Projector() {
  const { group, problem } = useTeaching();
  const heats = [...group.heats].sort((a, b) => a.room.localeCompare(b.room));
  const total = rightAnswers(useLessonsHeats(group.heats));
  const running = heats.some((heat) => heat.status === "racing");
  const placed = new Set(heats.flatMap((heat) => heat.children));
  const others = group.children.filter((child) => child.here && !placed.has(child.id));
  return (
    <ScenicPage title={group.title} offline={!!problem} wide>
      <div className="flex w-full flex-wrap items-start justify-center gap-5">
        <div className="grid min-w-0 flex-[1_1_30rem] grid-cols-1 gap-5">
          {heats.length > 0 ? (
            <Total right={total} />
          ) : (
            <h1 className="card px-6 py-5 text-center font-black text-4xl">{t`Get ready to race!`}</h1>
          )}
          <ul aria-label={t`Heats`} className="flex flex-wrap justify-center gap-3">
            {teamsOf(heats).map((team) => (
              <Team key={team[0]?.room} heats={team} />
            ))}
          </ul>
          {others.length > 0 && (
            <div className="card p-3">
              <Faces names={others} />
            </div>
          )}
        </div>
        {group.door_open && !running && (
          <div className="w-80 max-w-full [&_.flap]:text-3xl">
            <JoinCard code={group.code} path={`/c/${group.code}`} />
          </div>
        )}
      </div>
    </ScenicPage>
  );
}

/**
 * Groups heats for display. A solo child is shown with the smallest heat, so as not to stand out.
 */
function teamsOf(heats: Heat[]): Heat[][] {
  const teams = heats.filter((heat) => heat.children.length > 1).map((heat) => [heat]);
  const size = (team: Heat[]) => team.flatMap((heat) => heat.children).length;
  for (const alone of heats.filter((heat) => heat.children.length <= 1)) {
    const [smallest] = [...teams].sort((a, b) => size(a) - size(b));
    if (smallest) smallest.push(alone);
    else teams.push([alone]);
  }
  return teams;
}

function Team({ heats }: { heats: Heat[] }) {
  const { children } = useTeaching().group;
  const ids = heats.flatMap((heat) => heat.children);
  const corner = "absolute -end-2 -top-3 size-9";
  return (
    <li className="card relative w-[17rem] p-3">
      <Faces names={children.filter(({ id }) => ids.includes(id))} />
      {heats.some((heat) => heat.status === "racing") ? (
        // Changing the key remounts the star, which replays its animation at each right answer.
        <Star
          key={rightAnswers(heats)}
          aria-hidden
          className={`race-pop fill-lamp text-accent ${corner}`}
        />
      ) : (
        <Flag
          role="img"
          aria-label={t`Finished`}
          className={`fill-good-soft text-good ${corner}`}
        />
      )}
    </li>
  );
}

function Total({ right }: { right: number }) {
  const stars = Math.floor(right / ANSWERS_A_STAR);
  return (
    <div className="card grid justify-items-center gap-2 px-6 py-4 text-center">
      <h1 className="font-black text-3xl sm:text-5xl">
        {plural(right, { one: "# right answer together", other: "# right answers together" })}
      </h1>
      <p aria-hidden className="flex flex-wrap justify-center">
        {upTo(Math.min(stars, MOST_STARS)).map((star) => (
          <Star key={star} className="race-pop size-9 fill-lamp text-accent" />
        ))}
        {stars < MOST_STARS && <Star className="size-9 text-line" />}
      </p>
    </div>
  );
}

function Faces({ names }: { names: Child[] }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(7.3rem,1fr))] gap-2">
      {byName(names).map(({ id, name }) => (
        <li key={id} className="flex items-center gap-1.5 font-extrabold text-lg">
          <ChildIcon child={id} className="size-9" />
          <bdi className="truncate">{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
