import { Speech, Timer, Volume2, VolumeX } from "lucide-react";
import { counted, IconButton, RoomControls, useNow, useSessionState } from "../../../shell";
import type { Course, Route } from "../generated";
import { useView } from "../session";
import { setMuted, useMuted } from "../sound/sounds";
import { setReadingAloud, useReadingAloud } from "../sound/voice";
import { minutesAndSeconds } from "../wording";

const TITLES = { practice: "Practice", survival: "Survival", sprint: "Passenger Rush" };
/** A limit of ten minutes is not worth a clock until it is this near. */
const LAST_MINUTE = 60;

function aim({ style, goal, win_condition, team_goal }: Course, route?: Route): string {
  if (route && win_condition === "routes") return `Route ${route.number} of ${goal}`;
  if (team_goal !== null) return "All together";
  if (style === "practice") return `First to ${counted(goal ?? 0, "step")}`;
  if (style === "survival") return "Most laps";
  return win_condition === "score" ? `First to ${goal} points` : `Route ${route?.number}`;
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
    <header className="sign flex h-12 shrink-0 items-center gap-1 pr-1 pl-3">
      <div className="flex min-w-0 flex-1 items-baseline gap-3">
        <h1 className="shrink-0 font-display text-xl @max-2xl:sr-only">{TITLES[course.style]}</h1>
        <p className="truncate font-semibold text-muted text-sm">{aim(course, route)}</p>
      </div>
      {!over && <TimeLeft course={course} route={route} />}
      {!readOnly && (
        <IconButton
          icon={Speech}
          label="Read aloud"
          aria-pressed={readingAloud}
          onClick={() => setReadingAloud(!readingAloud)}
        />
      )}
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label="Mute"
        aria-pressed={muted}
        onClick={() => setMuted(!muted)}
      />
      <RoomControls />
    </header>
  );
}
