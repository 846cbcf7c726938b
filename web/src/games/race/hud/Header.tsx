import { plural, t } from "@lingui/core/macro";
import { Speech, Timer, Volume2, VolumeX } from "lucide-react";
import { IconButton, RoomControls, useNow, useSessionState } from "../../../shell";
import { minutesAndSeconds } from "../format";
import type { Course, Route } from "../generated";
import { styleLabel } from "../lobby/labels";
import { useView } from "../session";
import { setMuted, useMuted } from "../sound/sounds";
import { setReadingAloud, useReadingAloud } from "../sound/voice";

const TITLES = {
  practice: styleLabel("practice"),
  survival: styleLabel("survival"),
  sprint: t({ message: "Passenger Rush", comment: "The name of the race with trains." }),
  calm: t`Calm practice`,
};
/** A Practice race rarely reaches its time limit, so its clock is shown only in the last minute. */
const LAST_MINUTE = 60;

function aim({ style, goal, win_condition, team_goal }: Course, route?: Route): string {
  const [number, count] = [route?.number ?? 1, goal ?? 0];
  if (style === "calm") return t`Take your time`;
  if (route && win_condition === "routes") return t`Route ${number} of ${count}`;
  if (team_goal !== null)
    return t({ message: "All together", comment: "The racers are one team." });
  if (style === "practice")
    return plural(count, { one: "First to # step", other: "First to # steps" });
  if (style === "survival")
    return t({ message: "Most laps", comment: "Whoever does the most laps wins." });
  if (win_condition !== "score") return t`Route ${number}`;
  return plural(count, { one: "First to # point", other: "First to # points" });
}

function TimeLeft({ course, route }: { course: Course; route?: Route }) {
  const now = Math.max(useNow(), course.starts_at);
  const byRoute = route && course.win_condition !== "time";
  const left = Math.min(course.ends_by, byRoute ? route.ends_by : course.ends_by) - now;
  if (course.style === "practice" && left > LAST_MINUTE) return null;
  return (
    <p
      role="timer"
      className="flex items-center gap-1 rounded-full bg-sunken px-2.5 py-1 font-extrabold tabular-nums"
    >
      <Timer aria-hidden className="size-4 text-accent" />
      {minutesAndSeconds(left)}
    </p>
  );
}

export function Header() {
  const course = useView((view) => view.course);
  const route = useView((view) => view.route);
  const over = useView((view) => view.phase === "finished");
  const readOnly = useSessionState((state) => state.readOnly);
  const [muted, readingAloud] = [useMuted(), useReadingAloud()];
  return (
    <header className="sign flex h-12 shrink-0 items-center gap-1 ps-3 pe-1">
      <div className="flex min-w-0 flex-1 items-baseline gap-3">
        <h1 className="shrink-0 font-display text-xl max-sm:sr-only">{TITLES[course.style]}</h1>
        <p className="truncate font-semibold text-muted text-sm">{aim(course, route)}</p>
      </div>
      {!over && course.style !== "calm" && <TimeLeft course={course} route={route} />}
      {!readOnly && (
        <IconButton
          icon={Speech}
          label={t`Read aloud`}
          aria-pressed={readingAloud}
          onClick={() => setReadingAloud(!readingAloud)}
        />
      )}
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={t`Mute`}
        aria-pressed={muted}
        onClick={() => setMuted(!muted)}
      />
      <RoomControls />
    </header>
  );
}
