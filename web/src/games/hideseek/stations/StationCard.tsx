import { ClipboardList, DoorOpen, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Badge, Button, IconButton } from "../../../shell";
import { useReadOnly, useTravel } from "../actions";
import { useNetwork } from "../assets";
import { openPanel, selectStation, useFocus, useWide } from "../focus";
import type { StationId } from "../map/network";
import { greenStations } from "../map/scene";
import { TryPlace } from "../team/Requests";
import { originOf, ownWhereabouts, roundIsOver, useView } from "../view";
import { Facts } from "./Facts";
import { Journeys } from "./Journeys";
import { LineBadge } from "./TrainBadge";

const MAX_LINES = 8;

/** The card of the selected station: its status, the journeys to it, and its facts. */
export function StationCard({ id }: { id: StationId }) {
  const network = useNetwork();
  const wide = useWide();
  const readOnly = useReadOnly();
  const running = useView((view) => !roundIsOver(view));
  const playing = running && !readOnly;
  const onFoot = useView((view) => view.phase === "endgame");
  const origin = useView((view) => originOf(ownWhereabouts(view)));
  const aboard = useView((view) => ownWhereabouts(view).aboard !== null);
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  const station = network.stationById.get(id);
  if (!station) return null;
  const lines = network.linesAt[network.indexById.get(id) ?? -1] ?? [];

  function showBoard() {
    useFocus.setState({ board: id });
    openPanel("trains");
  }

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={`Station ${station.name}`}
      onKeyDown={(event) => event.key === "Escape" && selectStation(null)}
      className={`card pointer-events-auto flex min-h-0 animate-rise flex-col overflow-hidden shadow-float outline-none dark:border-edge ${wide ? "" : "max-h-[46dvh] short:max-h-none"}`}
    >
      <div className="sign flex items-center py-1.5 pr-1.5 pl-4">
        <div className="min-w-0 flex-1">
          <h2 className="truncate font-display text-xl leading-tight">{station.name}</h2>
          <p className="truncate text-muted text-xs">
            {[station.region, station.country].filter(Boolean).join(", ")}
          </p>
        </div>
        {running && <IconButton icon={ClipboardList} label="Show its board" onClick={showBoard} />}
        <IconButton icon={X} label="Close" onClick={() => selectStation(null)} />
      </div>
      <div className="grid min-h-0 grid-cols-1 gap-2 overflow-y-auto p-3">
        <div className="flex flex-wrap items-center gap-1 empty:hidden">
          <StationStatus id={id} />
          {network.imported &&
            lines.slice(0, MAX_LINES).map((line) => <LineBadge key={line.id} line={line} />)}
        </div>
        {playing && !onFoot && origin && origin !== id && (
          <Journeys from={origin} to={id} ours detailed={wide} />
        )}
        {origin !== id && <TryPlace id={id} name={station.name} />}
        {playing && origin === id && (
          <p className="text-muted text-sm">
            {aboard ? "Your train calls here." : "You are here."}
          </p>
        )}
        {playing && origin === id && <EndTripHere id={id} />}
        {playing && <Facts id={id} />}
      </div>
    </section>
  );
}

/**
 * A button that ends the trip at this station, where the current leg ends. The planner offers no
 * journey there, but after a delay it may be the only station in reach.
 */
function EndTripHere({ id }: { id: StationId }) {
  const travel = useTravel();
  const passing = useView((view) => {
    const { trip } = ownWhereabouts(view);
    return trip?.legs[0]?.to_station === id && trip.destination_id !== id;
  });
  if (!travel || !passing) return null;
  return (
    <Button variant="primary" icon={DoorOpen} onClick={() => travel.go(id)}>
      End the trip here
    </Button>
  );
}

/** Whether the hider could be at this station, and if not, what ruled it out. */
function StationStatus({ id }: { id: StationId }) {
  const view = useView();
  const green = greenStations(view);
  if (!green) return null;
  if (view.reachable_scene)
    return green.includes(id) ? <Badge tone="good">Within reach</Badge> : null;
  if (green.includes(id)) return <Badge tone="good">The hider could be here</Badge>;
  const { log, visited } = view.questions_scene;
  // A question in the town rules out spots, whose ids may look like a station's.
  const by = log.find(
    (asked) => asked.counts && !asked.asked_in_town && asked.ruled_out?.includes(id),
  );
  if (by) {
    return (
      <p className="text-muted text-sm">
        <Badge tone="bad">Ruled out</Badge> {by.text}{" "}
        <b className="inline-block text-ink first-letter:uppercase">{by.answer}</b>
      </p>
    );
  }
  return <Badge>{visited.includes(id) ? "Already searched" : "Too far for the hider"}</Badge>;
}
