import { ArrowRight, Coins, TrainFront } from "lucide-react";
import { Fragment, useEffect, useState } from "react";
import { Badge, Button, counted, Notice, useNow } from "../../../shell";
import { useTravel } from "../actions";
import { useNetwork } from "../assets";
import { useFreeToBoard, useSeekingBegins } from "../board/schedule";
import { useFocus } from "../focus";
import { clock, duration, durationBetween } from "../format";
import type { LegView, RouteView } from "../generated";
import { useLookup } from "../lookup";
import { type Minute, type StationId, stationName } from "../map/network";
import { journeyPoints } from "../map/scene";
import { useView } from "../view";
import { TrainBadge } from "./TrainBadge";

interface JourneysProps {
  from: StationId;
  to: StationId;
  after?: number;
  /** Whether the journey starts where the player is, so that it can be taken. */
  ours: boolean;
  /** Lists the stops of the chosen journey. */
  detailed: boolean;
}

/** The planner's options between two stations. The chosen one is drawn on the map. */
export function Journeys({ from, to, after, ours, detailed }: JourneysProps) {
  const network = useNetwork();
  const travel = useTravel();
  const settleBy = useView((view) => view.hiding?.settle_by);
  const begins = useSeekingBegins();
  const { result, refusal } = useRoutes({ from, to, after, ours });
  // The list shifts as trains leave, so the chosen journey is identified by its trains.
  const [chosen, setChosen] = useState("");
  const routes = result?.routes ?? [];
  const route = routes.find((option) => trainsOf(option) === chosen) ?? routes[0];
  const trains = route && trainsOf(route);

  useEffect(() => {
    if (!route) return;
    useFocus.setState({ journey: route.legs, cameraRequest: journeyPoints(network, route.legs) });
    return () => useFocus.setState({ journey: null });
  }, [network, trains]);

  const tooLate = ours && route && settleBy != null && route.arrive > settleBy;
  // Fog of War disables the planner, but the player can still travel by the quickest route.
  const blind = refusal && after === undefined ? { destination_id: to, train_id: undefined } : null;
  const trip = ours && !tooLate ? (route?.travel_with ?? blind) : null;
  return (
    <div className="grid grid-cols-1 gap-2">
      {refusal && <Notice tone="neutral">{refusal}</Notice>}
      {result && !route && <Notice tone="neutral">No train gets there any more today.</Notice>}
      {!result && !refusal && <p className="py-3.5 text-muted text-sm">Looking up trains…</p>}
      {routes.slice(0, detailed ? 4 : 1).map((option) => (
        <button
          key={trainsOf(option)}
          type="button"
          aria-pressed={option === route}
          onClick={() => setChosen(trainsOf(option))}
          className="grid min-w-0 gap-1.5 rounded-xl border bg-raised px-3 py-2 text-left aria-pressed:border-ink"
        >
          <Summary route={option} />
          {detailed && option === route ? (
            <Stops legs={option.legs} />
          ) : (
            <Trains legs={option.legs} />
          )}
        </button>
      ))}
      {ours && route && <TravelWarnings route={route} />}
      {tooLate && (
        <Notice tone="warn">
          Too far: you must be there by {clock(settleBy)}. Pick a green station.
        </Notice>
      )}
      {ours && route && begins !== undefined && route.depart >= begins && (
        <p className="text-muted text-sm">Trips can be chosen from {clock(begins)}.</p>
      )}
      {ours && travel && route && !trip && !tooLate && <WhyNot route={route} from={from} />}
      {travel && trip && (
        <Button
          variant="primary"
          icon={TrainFront}
          className="sticky bottom-0"
          onClick={() => travel.go(trip.destination_id, trip.train_id)}
        >
          {travel.label}
        </Button>
      )}
    </div>
  );
}

function trainsOf({ legs }: RouteView): string {
  return legs.map(keyOf).join();
}

function keyOf(leg: LegView): string {
  return `${leg.train_id} ${leg.to_station}`;
}

/** The planner's routes. They are requested again as soon as a train in one of them leaves. */
function useRoutes({ from, to, after, ours }: Omit<JourneysProps, "detailed">) {
  const now = useNow(useNetwork().scale.time / 4);
  const curse = useView((view) => view.curse?.kind);
  const begins = useSeekingBegins();
  const [stale, setStale] = useState<Minute>();
  const depart_after = after ?? begins;
  const from_station = ours && depart_after === undefined ? undefined : from;
  const args = { from_station, to_station: to, depart_after };
  const lookup = useLookup("plan_route", args, `${curse} ${stale}`);
  const gone = lookup.result?.routes
    .flatMap(({ legs }) => legs.filter((leg) => leg.train_id).map((leg) => leg.depart))
    .filter((depart) => depart < now);
  const latest = gone?.length ? Math.max(...gone) : undefined;
  if (latest !== undefined && latest !== stale) setStale(latest);
  return lookup;
}

/**
 * Explains why a journey can't be chosen. A trip can name only its first train, and follows the
 * quickest route from there.
 */
function WhyNot({ route, from }: { route: RouteView; from: StationId }) {
  const network = useNetwork();
  const cursed = useView((view) => CURSES_ON_TRAVEL.includes(view.curse?.kind ?? ""));
  const free = useFreeToBoard(from);
  const [first, second] = route.legs;
  if (route.depart < free) {
    return (
      <p className="text-muted text-sm">This leaves before you can board. Try a later time.</p>
    );
  }
  return (
    <p className="text-muted text-sm">
      This journey can't be taken as one trip{cursed ? " just now" : ""}.
      {first &&
        second &&
        ` To go this way, travel to ${stationName(network, first.to_station)} first.`}
    </p>
  );
}

const CURSES_ON_TRAVEL = ["skip_turn", "no_travel", "slow_travel", "reverse"];

/** What a seeker should know before proposing a journey. */
function TravelWarnings({ route }: { route: RouteView }) {
  const { role, curse, coins } = useView();
  if (role !== "seeker") return null;
  return (
    <>
      {curse && CURSES_ON_TRAVEL.includes(curse.kind) && (
        <p className="text-sm text-warn">
          <b>{curse.name}:</b> {curse.effect}
        </p>
      )}
      {route.cost > coins && (
        <p className="text-muted text-sm">
          The fare is more than your {coins.toLocaleString("en")} coins. You may go, but in debt you
          can board regional trains only.
        </p>
      )}
    </>
  );
}

function Summary({ route }: { route: RouteView }) {
  const coins = useView((view) => (view.role === "seeker" ? view.coins : null));
  return (
    <span className="flex flex-wrap items-center gap-x-2.5 text-muted text-sm">
      <span className="flex items-center gap-1 font-bold font-mono text-base text-ink">
        {clock(route.depart)}
        <ArrowRight role="img" aria-label="to" className="size-3.5" />
        {clock(route.arrive)}
      </span>
      <span>{durationBetween(route.depart, route.arrive)}</span>
      <span>{route.changes ? counted(route.changes, "change") : "direct"}</span>
      {coins !== null && (
        <span
          className={`ml-auto flex items-center gap-1 ${route.cost > coins ? "text-bad" : ""}`}
          title={`The fare. You have ${coins} coins, and earn more each minute. In debt you ride regional trains only.`}
        >
          <Coins role="img" aria-label="Fare" className="size-3.5" />
          {route.cost.toLocaleString("en")}
        </span>
      )}
    </span>
  );
}

function Trains({ legs }: { legs: LegView[] }) {
  return (
    <span className="flex flex-wrap items-center gap-1">
      {legs.map((leg) => (
        <Fragment key={keyOf(leg)}>
          {leg.stay_aboard && <span className="text-muted text-xs">stay aboard</span>}
          <TrainBadge train={leg.train_id} />
        </Fragment>
      ))}
    </span>
  );
}

function Stops({ legs }: { legs: LegView[] }) {
  const network = useNetwork();
  return legs.map((leg) => (
    <span key={keyOf(leg)} className="grid grid-cols-[auto_1fr] gap-x-2 text-sm">
      <span className="font-mono text-muted">{clock(leg.depart)}</span>
      <span className="flex min-w-0 flex-wrap items-center gap-x-1.5 text-muted">
        <TrainBadge train={leg.train_id} />
        {leg.stay_aboard ? "stay aboard" : leg.platform && `platform ${leg.platform}`}
        {(leg.delay ?? 0) >= 1 && <Badge tone="bad">{duration(leg.delay ?? 0)} late</Badge>}
      </span>
      <span className="font-mono text-muted">{clock(leg.arrive)}</span>
      <span className="truncate font-semibold">{stationName(network, leg.to_station)}</span>
    </span>
  ));
}
