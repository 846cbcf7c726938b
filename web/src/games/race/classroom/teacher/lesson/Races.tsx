import { plural, t } from "@lingui/core/macro";
import { DoorClosed, History, Play, Presentation, Square, UsersRound } from "lucide-react";
import { useState } from "react";
import { Button, Empty, JoinCard, locales, Section, Switch, useTask } from "../../../../../shell";
import { modeLabel, styleLabel } from "../../../lobby/labels";
import { PACES } from "../../../lobby/paces";
import { ChildIcon } from "../../ChildIcon";
import { byName, type Child } from "../../protocol";
import { NewTabLink } from "../NewTabLink";
import { PrivateLink } from "../PrivateLink";
import { useTeaching } from "../teaching";
import { HeatCard } from "./HeatCard";
import { PastHeats } from "./PastHeats";

export function Races() {
  const { group, attempt } = useTeaching();
  const starting = useTask();
  const stopping = useTask();
  const running = group.heats.filter((heat) => heat.status === "racing");
  const racing = new Set(running.flatMap((heat) => heat.children));
  const resting = byName(group.children).filter((child) => !racing.has(child.id));
  const waiting = resting.filter((child) => child.here);
  const { settings } = group;
  const ready = waiting.length;
  const alone = waiting.filter((child) => child.alone || settings.style === "calm").length;
  const heats = alone + Math.ceil((ready - alone) / settings.max_players);
  const summary = [
    styleLabel(settings.style),
    modeLabel(settings),
    t`Pace: ${{ pace: PACES[settings.timeout_setting].label }}`,
  ];
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="grid grid-cols-1 gap-4">
        <div className="card flex flex-wrap items-center gap-3 p-4">
          <div className="me-auto">
            <p role="status" className="font-display text-2xl">
              {racing.size > 0
                ? t`${{ racing: racing.size }} racing, ${ready} ready`
                : t`${ready} ready`}
            </p>
            <p className="text-muted text-sm">{summary.join(" · ")}</p>
          </div>
          {running.length > 0 && (
            <Button
              size="lg"
              icon={Square}
              busy={stopping.busy}
              onClick={() => stopping.run(() => attempt("stop"))}
            >
              {t`Stop all`}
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
            {ready ? plural(heats, { one: "Start # heat", other: "Start # heats" }) : t`Start`}
          </Button>
        </div>
        {group.heats.length > 0 && (
          <ul
            aria-label={t`Heats`}
            className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3"
          >
            {group.heats.map((heat, nth) => (
              <HeatCard key={heat.room} heat={heat} title={t`Heat ${{ number: nth + 1 }}`} />
            ))}
          </ul>
        )}
        {group.children.length === 0 && (
          <div className="card">
            <Empty icon={UsersRound}>
              {t`Children appear here as they join with the code.`}
              <br />
              {t`For those who cannot type yet, add the names under Children: then they only tap.`}
            </Empty>
          </div>
        )}
        <Names title={t`Ready`} names={waiting} />
        <Names title={t`Not here`} names={resting.filter((child) => !child.here)} />
        <EarlierHeats />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <DoorControls />
        <NewTabLink to="projector" icon={Presentation}>{t`Open the projector view`}</NewTabLink>
        <div className="card p-4">
          <PrivateLink />
        </div>
      </div>
    </div>
  );
}

function EarlierHeats() {
  const { group } = useTeaching();
  const [open, setOpen] = useState(false);
  if (group.heats.length === 0) return null;
  return (
    <>
      <Button icon={History} className="justify-self-start" onClick={() => setOpen(true)}>
        {t`Earlier heats and replays`}
      </Button>
      {open && <PastHeats onClose={() => setOpen(false)} />}
    </>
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
            className={`flex max-w-full items-center gap-1.5 rounded-full border py-1 ps-1 pe-3 font-semibold ${here ? "race-pop bg-raised" : "border-dashed text-muted"}`}
          >
            <ChildIcon child={id} className={`size-7 ${here ? "" : "opacity-50 grayscale"}`} />
            <bdi className="truncate">{name}</bdi>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function DoorControls() {
  const { group, attempt } = useTeaching();
  const shuts = new Date(group.wall_door_shuts_at * 1000);
  const time = shuts.toLocaleTimeString(locales, { timeStyle: "short" });
  return (
    <>
      <div className="card p-4">
        <Switch
          label={t`Door open`}
          hint={
            group.door_open
              ? t`Anybody with the code sees the names. It shuts by itself at ${time}.`
              : t`Children who are in can go on racing.`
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
            {t`The door is shut: the code shows no names and lets nobody in.`}
          </Empty>
        </div>
      )}
    </>
  );
}
