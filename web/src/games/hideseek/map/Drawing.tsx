/** Feeds the map from the view. A layer is sent again only when what it shows has changed. */

import type { Feature } from "geojson";
import { useEffect, useEffectEvent, useMemo } from "react";
import { useNow, useSessionState } from "../../../shell";
import { useAtlas } from "../assets";
import { useFocus } from "../focus";
import { useLookup } from "../lookup";
import { useReadOnly } from "../moves";
import { railwayOf, useSession, useView } from "../view";
import { lateFeatures, type Route, routeFeatures, zoneFeatures } from "./features";
import type { Source } from "./layers";
import { answerFeatures } from "./overlays";
import { previewFeatures, usePreviewed } from "./preview";
import { deviationsOf, heldHops, journeyPoints, litStations, motionOf, routesOf } from "./scene";
import { type Marks, signsOf } from "./signs";
import type { Stage } from "./stage";

/** Runs `effect` at first, and whenever `subject`, compared as JSON, has changed. */
function useChanged(subject: unknown, effect: () => void) {
  const run = useEffectEvent(effect);
  useEffect(() => run(), [JSON.stringify(subject)]);
}

function useLayer(stage: Stage, source: Source, subject: unknown, build: () => Feature[]) {
  useChanged(subject, () => stage.draw(source, build()));
}

/** The journey that the partner has proposed, so that it can be judged at a glance. */
function useProposedJourney() {
  const readOnly = useReadOnly();

  const to_station = useView(({ role, seat, discussion }) => {
    const theirs = discussion?.proposals.find((proposal) => proposal.seat !== seat);
    return role === "seeker"
      ? (theirs ?? discussion?.proposals[0])?.action.destination_id
      : undefined;
  });
  return useLookup("plan_route", to_station && !readOnly ? { to_station } : null).result?.routes[0]
    ?.legs;
}

const HOLD_UPS_MS = 2000;

/** The red stretches. In fast-forward they change all the time, and each change repaints the map. */
function useHoldUps(stage: Stage) {
  const session = useSession();
  useEffect(() => {
    let drawn = "";
    function look() {
      const { view } = session.store.getState();
      const hops = view.reveal_scene
        ? []
        : heldHops(stage.fleet, deviationsOf(railwayOf(view)), session.now());
      if (hops.join() !== drawn) stage.draw("late", lateFeatures(stage.fleet.network, hops));
      drawn = hops.join();
    }
    look();
    const timer = setInterval(look, HOLD_UPS_MS);
    return () => clearInterval(timer);
  }, [stage, session]);
}

export function Drawing({ stage }: { stage: Stage }) {
  const session = useSession();
  const view = useView();
  const speed = useSessionState((state) => state.speed);
  const { network, geography } = useAtlas();
  const { station: selected, journey } = useFocus();
  const previewed = usePreviewed();
  // A paused replay can be scrubbed with no change of the view.
  const scrubbed = useNow(session.kind === "replay" ? network.scale.time : Number.MAX_VALUE);

  useEffect(
    () => stage.animation.show(motionOf(view, network, () => session.now(), speed)),
    [stage, session, view, network, speed, scrubbed],
  );

  useHoldUps(stage);

  const { log } = view.questions_scene;
  const outlined = log.map(({ overlay, counts, asked_at }) => overlay && counts && asked_at);
  useLayer(stage, "answers", [view.round, outlined], () => answerFeatures(log, geography));
  useLayer(stage, "preview", previewed, () => previewFeatures(previewed, geography));

  const proposed = useProposedJourney();
  const considered = journey ?? proposed ?? [];
  const party = view.role === "hider" ? "hider" : "seekers";
  const planned: Route = { party, style: "planned", points: journeyPoints(network, considered) };
  const { seekers_scene, hider_scene, reveal_scene } = view;
  const travelled = useMemo(
    () => routesOf({ seekers_scene, hider_scene, reveal_scene }),
    [seekers_scene, hider_scene, reveal_scene],
  );
  const outline = useMemo(() => JSON.stringify(travelled.map(({ points }) => points)), [travelled]);
  useLayer(stage, "routes", [outline, planned], () => routeFeatures([...travelled, planned]));

  const hideout =
    view.reveal_scene?.station_id ?? (view.hiding?.settled ? view.hiding.station_id : null);
  useLayer(stage, "zone", hideout, () => zoneFeatures(network, hideout, view.rules_scene.zone_km));

  const lit = litStations(view);
  const occupied: Marks["occupied"] = {};
  const seenAt = view.hiding ? view.hiding.station_id : view.move?.from_station;
  const hiderAt = hideout ?? (view.hiding?.aboard ? null : seenAt);
  if (view.seekers.station_id && !view.seekers.aboard)
    occupied[view.seekers.station_id] = "seekers";
  if (hiderAt) occupied[hiderAt] = "hider";
  const destinations = [
    view.seekers.trip?.destination_id,
    view.hiding?.trip?.destination_id,
    considered.at(-1)?.to_station,
    view.hiding?.trap,
    view.curse?.target,
  ];
  const named = [
    ...Object.keys(occupied),
    ...(view.reveal_scene?.hider_stations ?? []),
    ...destinations.filter((id) => id != null),
  ];
  useChanged([lit, selected, named, occupied], () =>
    stage.animation.mark(signsOf(network, { lit: lit && new Set(lit), selected, named, occupied })),
  );
  return null;
}
