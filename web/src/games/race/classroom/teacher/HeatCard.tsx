import { Film } from "lucide-react";
import { Link } from "wouter";
import { Badge, type Tone } from "../../../../shell";
import { Avatar } from "../../art/Head";
import { Medal } from "../../art/Medal";
import { livery } from "../../colours";
import { progressText } from "../../wording";
import type { Glance, Heat } from "../protocol";
import { useTeaching } from "./teaching";

const STATUS: Record<Heat["status"], [label: string, tone: Tone]> = {
  racing: ["Racing", "info"],
  finished: ["Finished", "good"],
  stopped: ["Stopped", "neutral"],
};

/** The progress that fills a lane. A race with no finishing line keeps its leader short of it. */
function laneLength({ course, racers }: Glance): number {
  const furthest = Math.max(...racers.map((racer) => racer.progress));
  if (course.style === "practice") return Math.max(course.goal ?? 1, furthest);
  return furthest + 1;
}

export function HeatCard({ heat, number }: { heat: Heat; number: number }) {
  const { children } = useTeaching().group;
  const { glance, status } = heat;
  const [label, tone] = STATUS[status];
  const medals = status === "finished" && glance?.course.team_goal === null;
  return (
    <li aria-label={`Heat ${number}`} className="card p-3">
      <div className="mb-2 flex h-6 items-center gap-2">
        <h2 className="mr-auto font-display text-lg">Heat {number}</h2>
        {heat.replay && (
          <Link href={`/replay/${heat.replay}`} className="link flex items-center gap-1 text-sm">
            <Film aria-hidden className="size-4" />
            Replay
          </Link>
        )}
        <Badge tone={tone}>{label}</Badge>
      </div>
      <ol className="grid grid-cols-1 gap-1.5">
        {glance?.racers.map(({ bot, progress, rank, right, tries }, seat) => {
          const child = children.find(({ id }) => id === heat.children[seat]);
          const along = progress / laneLength(glance);
          const { main, name: lane } = livery(seat);
          return (
            <li key={lane} className="flex items-center gap-1.5 text-sm">
              <bdi
                className={`w-18 shrink-0 truncate ${child?.here ? "font-bold" : "text-muted"}`}
                title={child?.name}
              >
                {bot ? "Robot" : (child?.name ?? "Removed")}
              </bdi>
              <span
                role="img"
                aria-label={progressText(glance.course.measure, progress)}
                className="h-6 min-w-0 flex-1 rounded-full bg-sunken"
              >
                <span
                  className="flex h-full justify-end rounded-full transition-[width] duration-1000 ease-linear"
                  style={{ width: `calc(1.5rem + (100% - 1.5rem) * ${along})`, background: main }}
                >
                  <Avatar seat={seat} bot={bot} className="size-6" />
                </span>
              </span>
              <span
                title="Right answers of all tries"
                className="min-w-9 text-right text-muted text-xs tabular-nums"
              >
                {right}/{tries}
              </span>
              {medals && <Medal rank={rank} className="h-6" />}
            </li>
          );
        })}
      </ol>
    </li>
  );
}
