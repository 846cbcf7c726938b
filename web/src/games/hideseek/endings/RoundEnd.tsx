import { ArrowRight, Flame, type LucideIcon, MapPinCheck, Siren, TimerOff } from "lucide-react";
import { Button } from "../../../shell";
import { useReadOnly } from "../actions";
import { useNetwork } from "../assets";
import { CardNames } from "../cards/CardNames";
import { duration, exactDuration, joinList } from "../format";
import type { RevealScene, RoundResult } from "../generated";
import { stationName } from "../map/network";
import { AnswerLog } from "../questions/Answers";
import { nameOf, useSession, useView } from "../view";
import { scoreParts } from "./score";

interface Ending {
  icon: LucideIcon;
  title: string;
  story(hider: string, station: string): string;
}

export const ENDINGS: Record<RoundResult["outcome"], Ending> = {
  found: {
    icon: MapPinCheck,
    title: "Found!",
    story: (hider, station) => `The seekers caught ${hider} at ${station}.`,
  },
  time_up: {
    icon: TimerOff,
    title: "Never found",
    story: (hider, station) => `Time ran out with ${hider} still hidden at ${station}.`,
  },
  hider_accident: {
    icon: Flame,
    title: "The hider's train crashed",
    story: (hider) => `A fatal accident ended the run, and leaves ${hider} with no score.`,
  },
  seekers_accident: {
    icon: Siren,
    title: "The seekers' train crashed",
    story: (hider, station) =>
      `A fatal accident ended the hunt, and gives ${hider} the full time at ${station}.`,
  },
};

/** How the round ended, beside the map, which shows both tracks. */
export function RoundEnd({ result, reveal }: { result: RoundResult; reveal: RevealScene }) {
  const view = useView();
  const network = useNetwork();
  const { icon: Icon, title, story } = ENDINGS[result.outcome];
  const hider = result.hider === view.seat ? "you" : nameOf(view, result.hider);
  const { chase, endgame, bonus, score } = scoreParts(result);
  const inTown = result.endgame_minutes > 0;
  const station = stationName(network, result.station_id);
  const spot = view.town_scene?.spots.find(({ id }) => id === reveal.spot_id);
  const route = reveal.hider_stations.map((id) => stationName(network, id));
  return (
    <section aria-label="End of the round" className="flex min-h-0 flex-1 flex-col">
      <div tabIndex={0} className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        <div
          className="hs-ending flex items-center gap-3 px-4 py-3 md:py-5 short:py-2"
          data-outcome={result.outcome}
        >
          <Icon aria-hidden className="size-11 shrink-0" strokeWidth={1.6} />
          <div className="min-w-0">
            <h2 className="font-display text-xl leading-tight md:text-3xl short:text-xl">
              {title}
            </h2>
            <p className="break-words text-sm">
              {story(hider, spot ? `${spot.name} in ${station}` : station)}
            </p>
          </div>
        </div>
        <div className="grid grid-cols-1 gap-3 p-3">
          <dl aria-label="Score" className="flex flex-wrap gap-1 text-center *:flex-1">
            <Figure label={inTown ? "By rail" : "Hidden"} value={duration(chase)} />
            {inTown && <Figure label="End game" value={`+${duration(endgame)}`} />}
            <Figure label="Bonuses" value={`+${duration(bonus)}`} />
            <Figure label="Score" value={duration(score)} total />
          </dl>
          <dl className="grid gap-1.5 text-sm *:grid *:grid-cols-[6rem_1fr]">
            <div>
              <dt className="hs-hider-text font-bold">Hider's route</dt>
              <dd>{route.join(" → ")}</dd>
            </div>
            <div hidden={result.candidates_at_start === 0}>
              <dt className="font-bold text-accent">Seekers</dt>
              <dd>
                Began with {result.candidates_at_start} stations to choose from.
                {result.direct_minutes !== null &&
                  ` Going straight there would have taken ${duration(result.direct_minutes)}.`}
                {view.par !== null && ` Par is ${duration(view.par)}.`}
              </dd>
            </div>
            {reveal.hand.length > 0 && (
              <div>
                <dt className="text-muted">Cards held</dt>
                <dd>
                  <CardNames label="Cards held" names={reveal.hand} />
                </dd>
              </div>
            )}
            {reveal.trap_minutes > 0 && (
              <div>
                <dt className="text-muted">Time Trap</dt>
                <dd>Sprung, for {exactDuration(reveal.trap_minutes)}</dd>
              </div>
            )}
          </dl>
          <AnswerLog />
        </div>
      </div>
      {view.phase === "round_end" && <NextRoundButton />}
    </section>
  );
}

function Figure({ label, value, total }: { label: string; value: string; total?: boolean }) {
  return (
    <div className={`rounded-xl px-1 py-1.5 ${total ? "sign" : "bg-sunken"}`}>
      <dt className="eyebrow whitespace-nowrap text-[0.65rem] max-[359px]:tracking-normal short:tracking-normal">
        {label}
      </dt>
      <dd
        className={`whitespace-nowrap font-display text-xl max-[359px]:text-base short:text-base ${total ? "text-lamp" : ""}`}
      >
        {value}
      </dd>
    </div>
  );
}

function NextRoundButton() {
  const session = useSession();
  const view = useView();
  const readOnly = useReadOnly();
  const awaited = view.players.filter(({ ready }) => !ready).map(({ name }) => name);
  const nextHider = (view.hider + 1) % view.players.length;
  const next = nextHider === view.seat ? "you hide" : `${nameOf(view, nextHider)} hides`;
  return (
    <div className="grid border-t p-2.5 text-center">
      {readOnly || view.players[view.seat ?? -1]?.ready ? (
        <p role="status" className="py-2 text-muted text-sm">
          Waiting for {joinList(awaited) || "the next round"}…
        </p>
      ) : (
        <Button variant="primary" icon={ArrowRight} onClick={() => session.call("next_round", {})}>
          {view.round < view.rounds ? `Next round: ${next}` : "See who won"}
        </Button>
      )}
    </div>
  );
}
