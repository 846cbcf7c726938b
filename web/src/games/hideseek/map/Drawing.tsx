/** Updates the map from the view. A layer's data is set again only when it has changed. */

import type { Feature } from "geojson";
import { useEffect, useEffectEvent, useMemo } from "react";
import { useNow, useSessionState } from "../../../shell";
import { useReadOnly } from "../actions";
import { useAtlas } from "../assets";
import { useFocus } from "../focus";
import { useLookup } from "../lookup";
import { pointsOf, ringOf } from "../setup/area/outline";
import { railwayOf, useSession, useView } from "../view";
import { symbolsOf } from "./canvas/stations";
import { ringFeatures } from "./outlines/borders";
import { answerFeatures } from "./outlines/overlays";
import { previewFeatures, usePreviewed } from "./outlines/preview";
import type { MapRenderer } from "./renderer";
import {
  deviationsOf,
  greenStations,
  heldHops,
  hideoutOf,
  journeyPoints,
  motionOf,
  routesOf,
  standingTags,
} from "./scene";
import { lateFeatures, type Route, routeFeatures, zoneFeatures } from "./style/features";
import type { Source } from "./style/layers";

/** Runs `effect` on mount, and whenever `subject`, compared as JSON, changes. */
function useChanged(subject: unknown, effect: () => void) {
  const run = useEffectEvent(effect);
  useEffect(() => run(), [JSON.stringify(subject)]);
}

function useLayer(renderer: MapRenderer, source: Source, subject: unknown, build: () => Feature[]) {
  useChanged(subject, () => renderer.draw(source, build()));
}

/** The journey that another seeker has proposed, so that it can be judged at a glance. */
function useProposedJourney() {
  const readOnly = useReadOnly();
  const action = useView(({ role, seat, discussion }) => {
    const trips = discussion?.proposals.filter(({ action }) => action.type === "travel") ?? [];
    const theirs = trips.findLast((proposal) => proposal.seat !== seat);
    return role === "seeker" && !readOnly ? (theirs ?? trips[0])?.action : undefined;
  });
  const to_station = action?.destination_id;
  const routes = useLookup("plan_route", to_station ? { to_station } : null).result?.routes;
  // A proposal for a named train may not follow the quickest route, so draw only a route with it.
  const train = action?.train_id;
  return routes?.find(({ legs }) => !train || legs.some((leg) => leg.train_id === train))?.legs;
}

const DELAY_LAYER_MS = 2000;

/**
 * Draws the track on which trains are held up. It runs on a timer, because in fast-forward the
 * delays change constantly and each change repaints the map.
 */
function useDelayLayer(renderer: MapRenderer) {
  const session = useSession();
  useEffect(() => {
    let drawn = "";
    function look() {
      const { view } = session.store.getState();
      const hops = view.reveal_scene
        ? []
        : heldHops(renderer.fleet, deviationsOf(railwayOf(view)), session.now());
      if (hops.join() !== drawn) renderer.draw("late", lateFeatures(renderer.fleet.network, hops));
      drawn = hops.join();
    }
    look();
    const timer = setInterval(look, DELAY_LAYER_MS);
    return () => clearInterval(timer);
  }, [renderer, session]);
}

export function Drawing({ renderer }: { renderer: MapRenderer }) {
  const session = useSession();
  const view = useView();
  const speed = useSessionState((state) => state.speed);
  const atlas = useAtlas();
  const { network } = atlas;
  const { station: selected, journey } = useFocus();
  const previewed = usePreviewed();
  // A paused replay can be scrubbed with no change of the view.
  const scrubbed = useNow(session.kind === "replay" ? network.scale.time : Number.MAX_VALUE);

  useEffect(
    () => renderer.animation.show(motionOf(view, network, () => session.now(), speed)),
    [renderer, session, view, network, speed, scrubbed],
  );

  useDelayLayer(renderer);

  const area = view.play_area_scene ?? null;
  useLayer(renderer, "play-area", area, () => {
    const ring = ringOf(pointsOf(area, network));
    return ringFeatures([[...ring, ...ring.slice(0, 1)]], true);
  });

  const { log } = view.questions_scene;
  const outlined = log.map(({ overlay, counts, asked_at }) => overlay && counts && asked_at);
  useLayer(renderer, "answers", [view.round, outlined], () => answerFeatures(log, atlas));
  useLayer(renderer, "preview", previewed, () => previewFeatures(previewed, atlas));

  const proposed = useProposedJourney();
  const considered = journey ?? proposed ?? [];
  const party = view.role === "hider" ? "hider" : "seekers";
  const planned: Route = { party, style: "planned", points: journeyPoints(network, considered) };
  const { seekers_scene, hider_scene, reveal_scene } = view;
  const travelled = useMemo(
    () => routesOf(network, { seekers_scene, hider_scene, reveal_scene }),
    [network, seekers_scene, hider_scene, reveal_scene],
  );
  const outline = useMemo(() => JSON.stringify(travelled.map(({ points }) => points)), [travelled]);
  useLayer(renderer, "routes", [outline, planned], () => routeFeatures([...travelled, planned]));

  const hideout = hideoutOf(view);
  useLayer(renderer, "zone", hideout, () =>
    zoneFeatures(network, hideout, view.rules_scene.zone_km),
  );

  const green = greenStations(view);
  const tags = standingTags(view);
  const destinations = [
    view.seekers.trip?.destination_id,
    view.hiding?.trip?.destination_id,
    considered.at(-1)?.to_station,
    view.hiding?.trap,
    view.curse?.target,
  ];
  const named = [
    ...tags.map(({ station }) => station),
    ...(view.reveal_scene?.hider_stations ?? []),
    ...destinations.filter((id) => id != null),
  ];
  useChanged([green, selected, named, tags], () =>
    renderer.animation.showStations(
      symbolsOf(network, { green: green && new Set(green), selected, named, tags }),
    ),
  );
  return null;
}
