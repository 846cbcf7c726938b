/** Decides what the camera shows while the player is not moving the map. */

import type { Map as MapLibre, PaddingOptions } from "maplibre-gl";
import { ownWhereabouts, type View } from "../view";
import { mercator } from "./canvas/motion";
import { boundsOf } from "./globe";
import { type LonLat, lonLat, type Minute, type Network, type StationId } from "./network";
import { greenStations, pointAt, pointsOf } from "./scene";

/** The zoom at which the whole network is 900 pixels across. */
export function homeZoom(network: Network): number {
  const [west, south, east, north] = boundsOf(network.stations.map(lonLat));
  const [[left, bottom], [right, top]] = [mercator([west, south]), mercator([east, north])];
  return Math.log2(900 / 512 / Math.max(right - left, bottom - top, 1e-5));
}

export function stationPoints(network: Network, ids: StationId[]): LonLat[] {
  return ids.flatMap((id) => network.stationById.get(id) ?? []).map(lonLat);
}

/** A key that changes whenever the camera should move to show something new. */
export function targetKey(view: View): string {
  const news = view.reachable_scene
    ? "reach"
    : (greenStations(view)?.length ?? ownWhereabouts(view).trip?.destination_id);
  return [view.round, view.phase, view.move?.started, news].join();
}

export function targetOf(view: View, network: Network, now: Minute): LonLat[] {
  const { reveal_scene: reveal, seekers_scene: seekers, hider_scene: hider } = view;
  if (reveal) return pointsOf(network, [...reveal.hider_track, ...seekers.track]);
  return [
    ...stationPoints(network, greenStations(view) ?? []),
    ...stationPoints(network, view.move ? [view.move.from_station] : []),
    ...pointsOf(network, [...seekers.path, ...(hider?.path ?? [])]),
    pointAt(network, seekers, now),
    ...(hider ? [pointAt(network, hider, now)] : []),
  ];
}

/** The camera's target gets at least this height, however much of the map the cards cover. */
const MIN_CLEAR_PX = 90;

/**
 * The padding that keeps the camera's target clear of the cards over the map. Each card names the
 * edge that it covers in `data-covers`.
 */
function uncoveredPadding(map: MapLibre): PaddingOptions {
  // Just after a resize the canvas still has its old size, and that is what the padding must fit.
  // MapLibre throws if the padding leaves no room.
  const whole = map.getCanvas().getBoundingClientRect();
  const margin = Math.min(56, whole.width / 12);
  const padding = {
    top: Math.min(116, whole.height / 2.8),
    bottom: Math.max(margin, 40),
    left: margin,
    right: margin,
  };
  for (const card of document.querySelectorAll<HTMLElement>("[data-covers]")) {
    const { top, bottom, right, height } = card.getBoundingClientRect();
    if (height === 0) continue;
    const edge = card.dataset.covers as "top" | "bottom" | "left";
    const depth = { top: bottom - whole.top, bottom: whole.bottom - top, left: right - whole.left };
    padding[edge] = Math.max(padding[edge], depth[edge] + 36);
  }
  const spare = Math.max(whole.height * 0.75, whole.height - MIN_CLEAR_PX);
  const down = Math.min(1, spare / (padding.top + padding.bottom));
  const across = Math.min(1, (whole.width * 0.7) / (padding.left + padding.right));
  const { top, bottom, left, right } = padding;
  return { top: top * down, bottom: bottom * down, left: left * across, right: right * across };
}

export function moveCameraTo(
  map: MapLibre,
  points: LonLat[],
  home: number,
  animate: boolean,
): void {
  const [west, south, east, north] = boundsOf(points);
  const alone = east - west + north - south < 1e-4;
  const maxZoom = home + (alone ? 1.5 : 3.8);
  map.fitBounds([west, south, east, north], {
    padding: uncoveredPadding(map),
    maxZoom,
    animate,
    duration: 900,
    linear: true,
  });
}

export function allVisible(map: MapLibre, points: LonLat[]): boolean {
  const { top = 0, bottom = 0, left = 0, right = 0 } = uncoveredPadding(map);
  const { clientWidth, clientHeight } = map.getContainer();
  const slack = 24;
  return points.every((point) => {
    const { x, y } = map.project(point);
    return (
      x > left - slack &&
      x < clientWidth - right + slack &&
      y > top - slack &&
      y < clientHeight - bottom + slack
    );
  });
}
