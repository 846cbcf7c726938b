import { DoorClosed, Play, Square, UsersRound } from "lucide-react";
import { Button, counted, Empty, JoinCard, Section, Switch, useTask } from "../../../../shell";
import type { GameSettings } from "../../generated";
import { PACES } from "../../lobby/paces";
import { Peg } from "../Peg";
import { byName, type Child } from "../protocol";
import { HeatCard } from "./HeatCard";
import { PrivateLink } from "./PrivateLink";
import { useTeaching } from "./teaching";

const STYLES = { practice: "Practice", sprint: "Sprint", survival: "Survival" };

function summary({ style, mode, timeout_setting }: GameSettings): string {
  const pairs = mode === "mixed" ? "5 and 10" : mode.replace("friends", "");
  return `${STYLES[style]} · pairs of ${pairs} · ${PACES[timeout_setting].label} pace`;
}

export function Races() {
  const { group, attempt } = useTeaching();
  const starting = useTask();
  const stopping = useTask();
  const running = group.heats.filter((heat) => heat.status === "racing");
  const racing = new Set(running.flatMap((heat) => heat.children));
  const resting = byName(group.children).filter((child) => !racing.has(child.id));
  const ready = resting.filter((child) => child.here).length;
  const heats = Math.ceil(ready / group.settings.max_players);
  const counts = [racing.size > 0 && `${racing.size} racing`, `${ready} ready`];
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="grid grid-cols-1 gap-4">
        <div className="card flex flex-wrap items-center gap-3 p-4">
          <div className="mr-auto">
            <p role="status" className="font-display text-2xl">
              {counts.filter(Boolean).join(", ")}
            </p>
            <p className="text-muted text-sm">{summary(group.settings)}</p>
          </div>
          {running.length > 0 && (
            <Button
              size="lg"
              icon={Square}
              busy={stopping.busy}
              onClick={() => stopping.run(() => attempt("stop"))}
            >
              Stop all
            </Button>
          )}
          <Button
            size="lg"
            variant="primary"
            icon={Play}
            disabled={ready === 0}
            busy={starting.busy}
            onClick={() => starting.run(() => attempt("start"))}
          >
            {ready ? `Start ${counted(heats, "heat")}` : "Start"}
          </Button>
        </div>
        {group.heats.length > 0 && (
          <ul
            aria-label="Heats"
            className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3"
          >
            {group.heats.map((heat, nth) => (
              <HeatCard key={heat.room} heat={heat} number={nth + 1} />
            ))}
          </ul>
        )}
        {group.children.length === 0 && (
          <div className="card">
            <Empty icon={UsersRound}>
              Children appear here as they join with the code.
              <br />
              For those who cannot type yet, add the names under Children: then they only tap.
            </Empty>
          </div>
        )}
        <Names title="Ready" names={resting.filter((child) => child.here)} />
        <Names title="Not here" names={resting.filter((child) => !child.here)} />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Doorway />
        <div className="card p-4">
          <PrivateLink />
        </div>
      </div>
    </div>
  );
}

function Names({ title, names }: { title: string; names: Child[] }) {
  if (names.length === 0) return null;
  return (
    <Section title={title}>
      <ul aria-label={title} className="flex flex-wrap gap-1.5">
        {names.map(({ id, name, here }) => (
          <li
            key={id}
            className={`flex max-w-full items-center gap-1.5 rounded-full border py-1 pr-3 pl-1 font-semibold ${here ? "race-pop bg-raised" : "border-dashed text-muted"}`}
          >
            <Peg child={id} className={`size-7 ${here ? "" : "opacity-50 grayscale"}`} />
            <bdi className="truncate">{name}</bdi>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Doorway() {
  const { group, attempt } = useTeaching();
  const shuts = new Date(group.wall_door_shuts_at * 1000);
  const at = shuts.toLocaleTimeString(undefined, { timeStyle: "short" });
  return (
    <>
      <div className="card p-4">
        <Switch
          label="Door open"
          hint={
            group.door_open
              ? `Anybody with the code sees the names. It shuts by itself at ${at}.`
              : "Children who are in can go on racing."
          }
          value={group.door_open}
          onChange={(door_open) => attempt("configure", { door_open })}
        />
      </div>
      {group.door_open ? (
        <div className="grid grid-cols-1 [&_.flap]:text-3xl">
          <JoinCard code={group.code} path={`/c/${group.code}`} />
        </div>
      ) : (
        <div className="sign rounded-2xl border">
          <Empty icon={DoorClosed}>
            The door is shut: the code shows no names and lets nobody in.
          </Empty>
        </div>
      )}
    </>
  );
}
