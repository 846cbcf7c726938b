/** Derives what the map draws from the view. */

import { splitNumber } from "../../../shell";
import type { DisruptionsView, LegView, MotionScene } from "../generated";
import { hiderIsMoving, railwayOf, roundIsOver, type View } from "../view";
import {
  type Deviation,
  type Deviations,
  type Fleet,
  mercator,
  timetableSecond,
  unmercator,
} from "./canvas/motion";
import type { Cloud, Motion, Party } from "./canvas/painter";
import type { Tag } from "./canvas/stations";
import {
  item,
  type LonLat,
  linkKey,
  lonLat,
  type Minute,
  type Network,
  onMap,
  patternOf,
  type StationId,
  trackThrough,
} from "./network";
import type { Route } from "./style/features";

type Waypoint = MotionScene["track"][number];

export function pointsOf(network: Network, waypoints: Waypoint[]): LonLat[] {
  return waypoints.map(([, lat, lon]) => onMap(network, [lat, lon]));
}

/** Where a party is, on the Mercator unit square. */
function placeAt(
  network: Network,
  { track, path }: MotionScene,
  now: Minute,
): [x: number, y: number] {
  const way = [item(track, track.length - 1), ...path];
  const next = way.findIndex(([minute]) => minute > now);
  const [from, fromLat, fromLon] = item(way, next < 0 ? way.length - 1 : Math.max(0, next - 1));
  const [x, y] = mercator(onMap(network, [fromLat, fromLon]));
  if (next <= 0) return [x, y];
  const [to, toLat, toLon] = item(way, next);
  const [toX, toY] = mercator(onMap(network, [toLat, toLon]));
  const share = (now - from) / (to - from);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

export function pointAt(network: Network, motion: MotionScene, now: Minute): LonLat {
  return unmercator(...placeAt(network, motion, now));
}

export function deviationsOf(railway: DisruptionsView | null): Deviations {
  return new Map(
    Object.entries(railway?.scene.runs ?? {}).map(([run, { holds = [], ends_at }]) => [
      Number(run),
      { holds, ends_at },
    ]),
  );
}

/** A train is drawn red once it is this late. The map's time scale multiplies it. */
const LATE: Minute = 10;

function lateRuns(network: Network, deviations: Deviations, now: Minute): Set<number> {
  const lost = (deviation: Deviation) => now - timetableSecond(deviation, now * 60) / 60;
  const late = [...deviations].filter(
    ([, deviation]) => lost(deviation) >= LATE * network.scale.time,
  );
  return new Set(late.map(([run]) => run));
}

/** The hops on which a train is held up now, without duplicates. */
export function heldHops(fleet: Fleet, deviations: Deviations, now: Minute): [number, number][] {
  const hops = new Map<number, [number, number]>();
  for (const [run, deviation] of deviations) {
    const own = timetableSecond(deviation, now * 60);
    if (timetableSecond(deviation, now * 60 + 1) > own || !fleet.isRunning(run, own, deviation))
      continue;
    const { stations } = patternOf(fleet.network, run);
    const hop = fleet.hopAt(run, own);
    const ends: [number, number] = [item(stations, hop), item(stations, hop + 1)];
    hops.set(linkKey(...ends), ends);
  }
  return [...hops].sort(([a], [b]) => a - b).map(([, ends]) => ends);
}

function cloudsAt(network: Network, railway: DisruptionsView | null, now: Minute): Cloud[] {
  return Object.values(railway?.weather ?? {}).flatMap((zone): Cloud[] => {
    const age = Math.max(0, now - zone.since);
    if (zone.sky === "clear") return [];
    const [lon, lat] = onMap(network, [zone.lat, zone.lon]);
    const centre: LonLat = [lon + zone.lon_per_minute * age, lat + zone.lat_per_minute * age];
    return [{ centre, km: zone.radius_km + zone.radius_per_minute * age, kind: zone.sky }];
  });
}

function labelOf(view: View, party: Party): string {
  if (party === "seekers") {
    if (view.role === "seeker") return "You";
    return view.players.length > 2 ? "Seekers" : "Seeker";
  }
  if (!view.hider_scene && !view.reveal_scene) return "Last seen";
  if (view.role === "hider") return "You";
  const [name, number] = splitNumber(view.players[view.hider]?.name ?? "Hider");
  return name.slice(0, 16 - number.length) + number;
}

/** The station where the hider has settled, if this viewer may know it. */
export function hideoutOf({ reveal_scene: reveal, hiding }: View): StationId | null {
  return reveal?.station_id ?? (hiding?.settled ? hiding.station_id : null);
}

/** The parties whose markers stand on a station. Both may stand on the same one. */
export function standingTags(view: View): Tag[] {
  const { seekers, hiding, move } = view;
  const seenAt = hiding ? hiding.station_id : move?.from_station;
  const stations = [
    ["seekers", seekers.aboard ? null : seekers.station_id],
    ["hider", hideoutOf(view) ?? (hiding?.aboard ? null : seenAt)],
  ] as const;
  return stations.flatMap(([party, station]) =>
    station ? [{ party, station, label: labelOf(view, party) }] : [],
  );
}

export function motionOf(view: View, network: Network, now: () => Minute, speed: number): Motion {
  const railway = railwayOf(view);
  const deviations = deviationsOf(railway);
  const { hider_scene: hider, seekers_scene: seekers, reveal_scene: reveal } = view;
  const hidden = reveal ? { track: reveal.hider_track, path: [], run: null } : hider;
  // The seekers don't move during a Move, even for viewers whose clock keeps running.
  const stopped = reveal?.ended_at ?? view.move?.started ?? Number.POSITIVE_INFINITY;
  const markers: Motion["markers"] = [
    {
      party: "seekers",
      label: labelOf(view, "seekers"),
      at: (minute) => placeAt(network, seekers, Math.min(minute, stopped)),
    },
  ];
  const revealed = view.move && network.stationById.get(view.move.from_station);
  const pin = { party: "hider", label: labelOf(view, "hider") } as const;
  if (hidden) markers.push({ ...pin, at: (minute) => placeAt(network, hidden, minute) });
  else if (revealed) markers.push({ ...pin, at: () => mercator(lonLat(revealed)) });
  return {
    now,
    speed,
    deviations,
    lateRuns: lateRuns(network, deviations, now()),
    clouds: (minute) => (reveal ? [] : cloudsAt(network, railway, minute)),
    smoke: Object.values(railway?.accidents ?? {})
      .filter(({ fatal }) => fatal || !reveal)
      .map(({ lat, lon }) => onMap(network, [lat, lon])),
    trains: !reveal,
    markers,
  };
}

/** The stations drawn green: where the hider can still get to, or where the hider could be. */
export function greenStations(view: View): StationId[] | null {
  if (roundIsOver(view)) return null;
  return view.reachable_scene ?? (hiderIsMoving(view) ? null : view.candidates_scene);
}

/** The rails that a planned journey follows. */
export function journeyPoints(network: Network, legs: LegView[]): LonLat[] {
  return legs.flatMap(({ from_station, to_station, train_id }) => {
    const [from = -1, to = -1] = [from_station, to_station].map((id) => network.indexById.get(id));
    if (from < 0 || to < 0) return [];
    const run = network.runByNumber.get(train_id ?? "");
    const calls = run === undefined ? [] : patternOf(network, run).stations;
    const off = calls.indexOf(to, calls.indexOf(from) + 1);
    const ridden = off < 0 ? [from, to] : calls.slice(calls.lastIndexOf(from, off - 1), off + 1);
    return trackThrough(network, ridden);
  });
}

export function routesOf(
  network: Network,
  view: Pick<View, "seekers_scene" | "hider_scene" | "reveal_scene">,
): Route[] {
  const { seekers_scene: seekers, hider_scene: hider, reveal_scene: reveal } = view;
  if (reveal) {
    return [
      { party: "seekers", style: "revealed", points: pointsOf(network, seekers.track) },
      { party: "hider", style: "revealed", points: pointsOf(network, reveal.hider_track) },
    ];
  }
  const parties = [["seekers", seekers] as const, ...(hider ? [["hider", hider] as const] : [])];
  return parties.flatMap(([party, { track, path }]): Route[] => [
    { party, style: "behind", points: pointsOf(network, track) },
    { party, style: "ahead", points: pointsOf(network, [...track.slice(-1), ...path]) },
  ]);
}
