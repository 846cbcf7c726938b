/** The parts of the lobby, which a game's own lobby may arrange differently. */

import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Armchair, Check, Dices, Play, Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import { isFreeSeat, listed } from "../format";
import { SchemaFields } from "../forms/SchemaFields";
import { defaultsOf } from "../forms/schema";
import { roomPath } from "../server/invites";
import type { Values } from "../server/protocol";
import { useGameInfo, useRoom, useSession, useSessionState } from "../session/hooks";
import { ClockPicker, GameSettings } from "../setup/GameSettings";
import { useStage } from "../stage/context";
import { Button } from "../ui/Button";
import { Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { JoinCard } from "./JoinCard";
import { absentees, absentHostNote, readiness } from "./readiness";

export function Invite() {
  const { code } = useSession();
  return <JoinCard code={code} path={roomPath(code)} />;
}

export function ChosenSeed({ chosen }: { chosen: boolean }) {
  if (!chosen) return null;
  return (
    <Notice tone="warn" icon={Dices}>
      <Trans>The host chose the seed, and so could foresee this match.</Trans>
    </Notice>
  );
}

export function SeedNotice() {
  return <ChosenSeed chosen={useRoom().seed_chosen} />;
}

/** Optimistic form values: a change shows at once, and changes are saved in order. */
function useSaved(saved: Values, save: (changed: Values) => Promise<boolean>) {
  const [unsaved, setUnsaved] = useState<Values[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  function onChange(changed: Values) {
    setUnsaved((all) => [...all, changed]);
    queue.current = queue.current
      .then(() => save(changed))
      .then(() => setUnsaved((all) => all.slice(1)));
  }
  return { values: Object.assign({}, saved, ...unsaved) as Values, onChange };
}

export function LobbySettings() {
  const session = useSession();
  const game = useGameInfo();
  const room = useRoom();
  const host = useSessionState((state) => state.host);
  const form = useSaved(room.settings, (settings) => session.manage("configure", { settings }));
  if (!game) return null;
  return (
    <>
      <GameSettings game={game} {...form} disabled={!host} />
      <div className="mt-5 max-w-sm">
        <ClockPicker
          value={room.clock}
          onChange={(clock) => session.manage("configure", { clock })}
          disabled={!host}
        />
      </div>
    </>
  );
}

/** What a player chooses for themselves. */
export function OwnOptions() {
  const session = useSession();
  const schema = useGameInfo()?.options_schema ?? {};
  const seat = useSessionState((state) => state.seat);

  const shown = useRoom().seats[seat ?? -1]?.options;
  const form = useSaved({ ...defaultsOf(schema), ...shown }, (options) =>
    session.manage("options", { options }),
  );
  return seat === null ? null : <SchemaFields schema={schema} {...form} />;
}

export function StartBar() {
  const session = useSession();
  const room = useRoom();
  const elastic = useGameInfo()?.seats.elastic;
  const seat = useSessionState((state) => state.seat);
  const host = useSessionState((state) => state.host);
  const { busy, run } = useTask();
  const { unready, empty } = readiness(room);
  const ready = room.seats[seat ?? -1]?.ready;
  const fill = empty > 0 && !elastic;
  const maySit = !host && seat === null && room.seats.some(isFreeSeat);
  const { openDialog } = useStage();

  function status(): string {
    if (!host && seat !== null && !ready) return t`Say when you are ready.`;
    if (maySit) return t`You are watching, and a seat is free.`;
    const away = absentees(room).filter((name) => unready.includes(name));
    if (away.length) {
      const names = listed(away);
      const remedy = host
        ? t`Wait, or remove them to start.`
        : t`The host can wait, or remove them.`;
      const count = away.length;
      const news = plural(count, {
        one: `${names} left without being ready.`,
        other: `${names} left without being ready.`,
      });
      return `${news} ${remedy}`;
    }
    const names = listed(unready);
    if (names) return t`Waiting for ${names} to be ready.`;
    if (!host) return absentHostNote(room) ?? t`Waiting for the host to start.`;
    if (!empty) return t`Everybody is ready.`;
    return fill
      ? plural(empty, {
          one: "One seat is empty: share the code, or start with bots.",
          other: "# seats are empty: share the code, or start with bots.",
        })
      : plural(empty, {
          one: "One seat is empty: share the code, or start as you are.",
          other: "# seats are empty: share the code, or start as you are.",
        });
  }

  function start() {
    // An invalid field was not saved, so the match would not have the settings that the host sees.
    const faulty = document.querySelector<HTMLInputElement>("input[aria-invalid=true]");
    if (faulty) faulty.focus();
    else run(() => session.manage("start", { fill }));
  }

  return (
    <div className="card sticky bottom-3 z-10 flex flex-wrap items-center gap-x-3 gap-y-2 p-3 shadow-float short:bottom-1 short:p-1">
      <p role="status" className="min-w-0 flex-[99] basis-56 break-words px-2 font-semibold">
        {status()}
      </p>
      {host && (
        <Button
          variant="primary"
          size="lg"
          icon={Play}
          className="flex-auto"
          busy={busy}
          disabled={unready.length > 0}
          onClick={start}
        >
          {fill ? t`Start with bots` : t`Start`}
        </Button>
      )}
      {maySit && (
        <Button
          variant="primary"
          size="lg"
          icon={Armchair}
          className="flex-auto"
          onClick={() => openDialog("join")}
        >
          <Trans>Join in</Trans>
        </Button>
      )}
      {!host && seat !== null && (
        <Button
          variant={ready ? "secondary" : "primary"}
          size="lg"
          icon={ready ? Undo2 : Check}
          className="flex-auto"
          onClick={() => session.manage("ready", { ready: !ready })}
        >
          {ready ? t`Not ready yet` : t`I am ready`}
        </Button>
      )}
    </div>
  );
}
