import { t } from "@lingui/core/macro";
import { Film, Strikethrough, Undo2 } from "lucide-react";
import { Link } from "wouter";
import { Badge, Button, type Tone, useTask } from "../../../../../shell";
import { livery } from "../../../art/colours";
import { Avatar } from "../../../art/Head";
import { Medal } from "../../../art/Medal";
import { progressText } from "../../../format";
import type { Glance, Heat } from "../../protocol";
import { useTeaching } from "../teaching";

const STATUS: Record<Heat["status"], [label: string, tone: Tone]> = {
  racing: [t`Racing`, "info"],
  finished: [t`Finished`, "good"],
  stopped: [t`Stopped`, "neutral"],
};

/** The progress at which a lane's bar is full. In a race with no finish line, no bar ever fills. */
function laneLength({ course, racers }: Glance): number {
  const furthest = Math.max(...racers.map((racer) => racer.progress));
  if (course.measure === "steps") return Math.max(course.goal ?? 1, furthest);
  return furthest + 1;
}

interface HeatCardProps {
  heat: Heat;
  title: string;
  /** If set, striking out affects only this child. By default it affects everybody in the heat. */
  only?: number;
}

export function HeatCard({ heat, title, only }: HeatCardProps) {
  const { children } = useTeaching().group;
  const { glance, status } = heat;
  const [label, tone] = STATUS[status];
  const medals =
    status === "finished" && glance?.course.team_goal === null && glance.racers.length > 1;
  return (
    <li aria-label={title} className="card flex flex-col gap-2 p-3">
      <div className="flex min-h-6 items-center gap-2">
        <h2 className="me-auto font-display text-lg leading-tight">{title}</h2>
        <Badge tone={tone}>{heat.practice ? t`With the card` : label}</Badge>
      </div>
      <ol className="grid grid-cols-1 gap-1.5">
        {glance?.racers.map(({ bot, progress, rank, right, tries }, seat) => {
          const child = children.find(({ id }) => id === heat.children[seat]);
          const along = progress / laneLength(glance);
          const { main, name: lane } = livery(seat);
          return (
            <li key={lane} className="flex items-center gap-1.5 text-sm">
              <bdi
                className={`w-18 shrink-0 truncate ${child?.here ? "font-bold" : "text-muted"} ${child && heat.struck.includes(child.id) ? "line-through" : ""}`}
                title={child?.name}
              >
                {bot ? t`Robot` : (child?.name ?? t`Removed`)}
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
                title={t`Right answers of all tries`}
                dir="ltr"
                className="min-w-9 text-end text-muted text-xs tabular-nums"
              >
                {right}/{tries}
              </span>
              {medals && <Medal rank={rank} className="h-6" />}
            </li>
          );
        })}
      </ol>
      {status !== "racing" && (
        <div className="mt-auto flex items-center gap-2">
          {heat.replay && (
            <Link href={`/replay/${heat.replay}`} className="link flex items-center gap-1 text-sm">
              <Film aria-hidden className="size-4" />
              {t`Replay`}
            </Link>
          )}
          <StrikeButton heat={heat} only={only} />
        </div>
      )}
    </li>
  );
}

function StrikeButton({ heat, only }: Omit<HeatCardProps, "title">) {
  const { group, attempt } = useTeaching();
  const { busy, run } = useTask();
  const concerned = group.children.filter(
    ({ id }) => heat.children.includes(id) && id === (only ?? id),
  );
  if (concerned.length === 0) return null;
  const struck = concerned.every(({ id }) => heat.struck.includes(id));
  return (
    <Button
      size="sm"
      variant="ghost"
      className="ms-auto"
      icon={struck ? Undo2 : Strikethrough}
      busy={busy}
      onClick={() =>
        run(() => attempt("strike", { room: heat.room, child: only, struck: !struck }))
      }
    >
      {struck
        ? t`Count again`
        : t({ message: "Strike out", comment: "Leave this race out of the children's records." })}
    </Button>
  );
}
