import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import {
  Armchair,
  Check,
  Dices,
  Eye,
  Film,
  House,
  Pause,
  Play,
  RotateCcw,
  Trophy,
  Users,
} from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { useStore } from "zustand";
import { isFreeSeat, listed } from "../format";
import { English } from "../language/English";
import { LogPanel } from "../log/LogPanel";
import type { Outcome } from "../server/protocol";
import { useRoom, useSession, useSessionState } from "../session/hooks";
import type { LiveSession } from "../session/live";
import { useStage } from "../stage/context";
import { useLogOffered } from "../stage/controls";
import { ResultsDialog } from "../stage/Results";
import { Stage } from "../stage/Stage";
import { StandInBar } from "../stage/StandIns";
import { Button, buttonClass } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTitle } from "../ui/Page";
import { LoadingPage, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { MissingKeyBanner } from "./MissingKeyBanner";
import { absentHostNote, leavers } from "./readiness";
import { WaitBar } from "./WaitBar";

/** Long enough to see the last move before the results cover it. */
const RESULTS_DELAY_MS = 900;

/** A room whose match has started: the game's screen, with the shell's bars and dialogs. */
export function Match({
  session,
  resultActions,
}: {
  session: LiveSession;
  resultActions?: ReactNode;
}) {
  const { title } = useStage();
  const room = useRoom();
  const match = useStore(session.store, (state) => state.match);
  const hasView = useStore(session.store, (state) => state.hasView);
  const readOnly = useSessionState((state) => state.readOnly);
  const logOffered = useLogOffered();
  useTitle(`${title} ${session.code}`);

  const actions = resultActions ?? <ResultActions />;
  if (room.status === "faulted") return <Faulted actions={actions} />;
  const ending = room.status === "finished" && room.outcome && (
    <Ending outcome={room.outcome} actions={actions} />
  );
  if (!hasView) return <LoadingPage />;
  return (
    <Stage
      key={match}
      side={
        logOffered && (
          <English>
            <LogPanel session={session} />
          </English>
        )
      }
      overlay={
        room.status === "playing" &&
        room.paused &&
        (room.paused === "key" ? <MissingKeyBanner /> : <Paused reason={room.paused} />)
      }
    >
      {room.clock === "lockstep" && !readOnly && <WaitBar session={session} />}
      {room.status === "playing" && <StandInBar />}
      {ending || <Footnotes />}
    </Stage>
  );
}

function Footnotes() {
  const { seed_chosen: seedChosen, seats } = useRoom();
  const { openDialog, managed } = useStage();
  const watching = useSessionState((state) => state.seat === null);
  if (!seedChosen && !watching) return null;
  return (
    <aside
      aria-label={t`About this match`}
      className="sign flex flex-wrap items-center justify-center gap-x-5 border-t px-3 py-1 text-muted text-xs"
    >
      {watching && (
        <p>
          <Eye aria-hidden className="me-1 inline size-3.5" />
          <Trans>You are watching.</Trans>
        </p>
      )}
      {watching && !managed && seats.some(isFreeSeat) && (
        <Button variant="primary" size="sm" icon={Armchair} onClick={() => openDialog("join")}>
          <Trans>A seat is free: join in</Trans>
        </Button>
      )}
      {seedChosen && (
        <p className="min-w-0 break-words">
          <Dices aria-hidden className="me-1 inline size-3.5" />
          <Trans>The host chose the seed, and so could foresee this match.</Trans>
        </p>
      )}
    </aside>
  );
}

const PAUSE_REASONS = {
  host: t`Paused by the host`,
  quiet: t`Paused until a player returns`,
  full: t`Paused until the server has room for this match`,
};

function Paused({ reason }: { reason: keyof typeof PAUSE_REASONS }) {
  const session = useSession();
  const byHost = reason === "host";
  const host = useSessionState((state) => state.host);
  return (
    <div
      role="status"
      className="sign pointer-events-auto flex animate-rise items-center gap-3 rounded-2xl border px-4 py-2.5 shadow-float max-sm:justify-self-start short:me-17 short:gap-2 short:justify-self-end short:px-2.5 short:py-1"
    >
      <Pause aria-hidden className="size-5 shrink-0 text-lamp" />
      <p className="font-display text-lg short:text-base">
        {/* A phone has no room for both these words and the button, next to the game's own controls. */}
        <span className={host && byHost ? "max-sm:sr-only short:sr-only" : undefined}>
          {PAUSE_REASONS[reason]}
        </span>
        {host && byHost && (
          <span aria-hidden className="sm:hidden short:inline">
            <Trans>Paused</Trans>
          </span>
        )}
      </p>
      {host && byHost && (
        <Button
          variant="primary"
          size="sm"
          icon={Play}
          onClick={() => session.manage("pause", { paused: false })}
        >
          <Trans>Carry on</Trans>
        </Button>
      )}
    </div>
  );
}

function Ending({ outcome, actions }: { outcome: Outcome; actions: ReactNode }) {
  // The first opening ignores taps even if the button caused it, since that tap may be a stray one.
  const [shown, setShown] = useState<"not yet" | "first" | "closed" | "again">("not yet");
  useEffect(() => {
    const timer = setTimeout(
      () => setShown((was) => (was === "not yet" ? "first" : was)),
      RESULTS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  // A match with one seat, such as a practice, was no contest.
  const contest = outcome.ranks.length > 1;
  const heading = contest ? t`The match is over` : t`Finished`;
  return (
    <section
      aria-label={heading}
      className="sign flex items-center justify-center gap-4 border-t px-3 py-2 short:py-0.5"
    >
      <p className="font-display text-lg">{heading}</p>
      <Button
        variant="primary"
        icon={contest ? Trophy : Check}
        onClick={() => setShown(shown === "closed" ? "again" : "first")}
      >
        <Trans>Results</Trans>
      </Button>
      {(shown === "first" || shown === "again") && (
        <ResultsDialog
          outcome={outcome}
          interrupts={shown === "first"}
          onClose={() => setShown("closed")}
          footer={actions}
        />
      )}
    </section>
  );
}

function ResultActions() {
  const session = useSession();
  const room = useRoom();
  const { replay } = room;
  const gone = leavers(room);
  const count = gone.length;
  const who = <bdi className="font-semibold">{listed(gone)}</bdi>;
  const host = useSessionState((state) => state.host);
  const { busy, run } = useTask();
  const again = (lobby: boolean) => run(() => session.manage("again", { lobby }));
  return (
    <>
      {!host && (
        <p className="me-auto self-center text-muted text-sm">
          {absentHostNote(room) ?? t`The host can start another match.`}
        </p>
      )}
      {host && count > 0 && (
        <Notice tone="warn" className="basis-full">
          <Plural
            value={count}
            one={
              <Trans>
                {who} has left, and will not be in the next match if you play again now.
              </Trans>
            }
            other={
              <Trans>
                {who} have left, and will not be in the next match if you play again now.
              </Trans>
            }
          />{" "}
          <Trans>To wait for them, go back to the lobby.</Trans>
        </Notice>
      )}
      <Link href="/" className={buttonClass({ variant: "ghost" })}>
        <House aria-hidden className="size-[1.1em]" />
        <Trans>All games</Trans>
      </Link>
      {replay && (
        <Link href={`/replay/${replay}`} className={buttonClass()}>
          <Film aria-hidden className="size-[1.1em]" />
          <Trans>Watch the replay</Trans>
        </Link>
      )}
      {host && (
        <>
          <Button icon={Users} disabled={busy} onClick={() => again(true)}>
            <Trans>Back to lobby</Trans>
          </Button>
          <Button variant="primary" icon={RotateCcw} busy={busy} onClick={() => again(false)}>
            <Trans>Play again</Trans>
          </Button>
        </>
      )}
    </>
  );
}

function Faulted({ actions }: { actions: ReactNode }) {
  return (
    <Dialog title={t`This match had to stop`} width="md" interrupts footer={actions}>
      <Notice tone="bad">
        <Trans>The game's rules failed. The host can start another match.</Trans>
      </Notice>
      <p className="mt-3 text-muted">
        <Trans>
          It is a fault in the game, not something you did. Other rooms are not affected, and the
          server's output has the details.
        </Trans>
      </p>
    </Dialog>
  );
}
