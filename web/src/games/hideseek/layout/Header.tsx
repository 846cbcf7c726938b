import { CloudLightning, FastForward } from "lucide-react";
import {
  Button,
  PlayerName,
  RoomControls,
  Segmented,
  toast,
  useNow,
  useSessionState,
} from "../../../shell";
import { useReadOnly } from "../actions";
import { useNetwork } from "../assets";
import { useWide } from "../focus";
import { clock, duration, secondsOf } from "../format";
import {
  hiderIsMoving,
  NORMAL_SPEED,
  nameOf,
  roundIsOver,
  useSession,
  useView,
  type View,
} from "../view";
import { Remaining } from "./Remaining";

const SPEEDS = ([1, 2, 4] as const).map((value) => ({ value, label: `${value}×` }));

type Speed = (typeof SPEEDS)[number]["value"];

function multiple(speed: number): string {
  if (speed >= 0.75) return `${Math.round(speed)}×`;
  return speed > 0.37 ? "½×" : speed > 0 ? "¼×" : "";
}

function headline(view: View): string {
  if (view.phase === "finished") return "Match over";
  if (view.phase === "round_end") return "Round over";
  if (view.phase === "endgame") return "End game";
  if (view.role === "hider") return hiderIsMoving(view) ? "Run and hide" : "Stay hidden";
  return hiderIsMoving(view)
    ? `${nameOf(view, view.hider)} hides`
    : `Find ${nameOf(view, view.hider)}`;
}

export function Header() {
  const title = useView(headline);
  const round = useView((view) =>
    view.rounds > 1 ? `Round ${view.round} of ${view.rounds}` : "One round",
  );
  return (
    <header className="sign z-10 flex flex-wrap items-center gap-x-3 px-3 py-1 shadow-card md:flex-nowrap md:gap-x-5 md:py-1.5 md:pl-4 short:flex-nowrap short:gap-x-2 short:py-0 short:pr-1 short:pl-2">
      <div className="w-0 min-w-0 flex-1 md:w-auto md:max-w-56 md:flex-none short:w-auto short:max-w-[22%] short:flex-none">
        <p className="eyebrow truncate text-[0.65rem]">{round}</p>
        <h1 className="font-display text-lg leading-tight md:text-xl short:text-base short:leading-none">
          <PlayerName name={title} />
        </h1>
      </div>
      <div className="order-last flex w-full min-w-0 items-center gap-3 pb-0.5 md:order-none md:w-0 md:flex-1 md:gap-5 md:pb-0 short:order-none short:w-0 short:flex-1 short:gap-2 short:pb-0">
        <Clock />
        <Progress />
        <Warning />
        <SpeedControls />
      </div>
      <RoomControls />
    </header>
  );
}

function Clock() {
  const { time } = useNetwork().scale;
  const slow = time < 0.5;
  const speed = useSessionState((state) => state.speed / (NORMAL_SPEED * time));
  const now = useNow(slow ? 1 / 60 : 1);
  return (
    <p
      role="timer"
      aria-label="Game time"
      className="rounded-lg bg-sunken px-2 font-bold font-mono text-lamp text-xl md:px-2.5 md:py-0.5 md:text-2xl short:py-0 short:text-lg"
    >
      {clock(now)}
      {slow && <span className="text-muted text-sm">:{secondsOf(now)}</span>}
      <span
        title="Speed of the clock"
        className="ml-1 inline-block w-7 text-right font-normal text-muted text-xs empty:hidden max-[359px]:hidden"
      >
        {multiple(speed)}
      </span>
    </p>
  );
}

/** A progress bar for the head start, a Move or the hunt, with a mark at par. */
function Progress() {
  const view = useView();
  const now = useNow(useNetwork().scale.time);
  const { move, par } = view;
  if (roundIsOver(view)) return <div className="flex-1" />;
  const [from, to] = move
    ? [move.started, move.until]
    : view.phase === "hiding"
      ? [view.rules_scene.starts_at, view.hiding_ends]
      : [view.score_runs_from, view.seeking_ends];
  const percent = (minutes: number) =>
    `${Math.min(100, Math.max(0, (100 * minutes) / (to - from)))}%`;
  const moving = hiderIsMoving(view);
  return (
    <div className="min-w-0 max-w-xl flex-1 text-xs">
      <p className="flex justify-between gap-2 whitespace-nowrap">
        <span className="truncate font-semibold">
          {moving ? (move ? "Move" : "Head start") : `Hidden ${duration(Math.floor(now - from))}`}
        </span>
        <span className="shrink-0 text-muted">
          {!moving && par !== null && <span className="max-lg:hidden">Par {duration(par)} · </span>}
          {moving && !view.hiding ? (
            "clock stopped"
          ) : (
            <>
              <Remaining until={to} />
              <span className="max-[359px]:sr-only"> left</span>
            </>
          )}
        </span>
      </p>
      <div aria-hidden className="relative mt-1 h-1.5 rounded-full bg-line">
        <div
          className={`h-full rounded-full ${moving ? "bg-[#ff62c6]" : "bg-lamp"}`}
          style={{ width: percent(now - from) }}
        />
        {!moving && par !== null && (
          <span className="absolute -top-0.5 h-2.5 w-0.5 bg-ink" style={{ left: percent(par) }} />
        )}
      </div>
    </div>
  );
}

function Warning() {
  const alerts = useView((view) => (roundIsOver(view) ? "" : view.alerts.join(" ")));
  if (!alerts) return null;
  return (
    <button
      type="button"
      title={alerts}
      onClick={() => toast(alerts, "warn")}
      className="flex min-h-8 min-w-8 items-center justify-center gap-1.5 rounded-lg bg-warn-soft px-2 font-semibold text-warn text-xs"
    >
      <CloudLightning aria-hidden className="size-4 shrink-0" />
      <span className="max-w-52 truncate max-xl:sr-only">{alerts}</span>
    </button>
  );
}

function SpeedControls() {
  const session = useSession();
  const view = useView();
  const readOnly = useReadOnly();

  const lockstep = useSessionState((state) => state.room.clock === "lockstep");

  const frozen = view.role === "seeker" && hiderIsMoving(view);
  if (readOnly || lockstep || frozen || roundIsOver(view)) return null;
  const on = view.fast_forward ?? false;

  return (
    <div className="ml-auto flex shrink-0 items-center gap-2">
      {view.phase === "hiding" && view.hiding && (
        <Speeds chosen={view.hiding.time_speed as Speed} />
      )}
      <Button
        size="sm"
        variant={on ? "primary" : "secondary"}
        icon={FastForward}
        aria-pressed={on}
        title="Time runs 20 times faster while everybody has this on. It still slows for questions and proposals."
        onClick={() => session.call("fast_forward", { on: !on, keep: !hiderIsMoving(view) })}
      >
        <span className="max-lg:sr-only">Fast-forward</span>
      </Button>
    </div>
  );
}

/** The hider's choice of speed. Where there is no room for all three, one button steps through them. */
function Speeds({ chosen }: { chosen: Speed }) {
  const session = useSession();
  const wide = useWide();
  const choose = (multiplier: Speed) => session.call("set_time_speed", { multiplier });
  if (wide)
    return (
      <Segmented
        label="Speed of the clock"
        hideLabel
        options={SPEEDS}
        value={chosen}
        onChange={choose}
      />
    );
  const next = SPEEDS.find(({ value }) => value > chosen)?.value ?? 1;
  return (
    <Button
      size="sm"
      data-repeats
      aria-label={`Speed of the clock: ${chosen}×`}
      onClick={() => choose(next)}
    >
      {chosen}×
    </Button>
  );
}
