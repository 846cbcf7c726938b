/** Loads the public map data that the screen draws: the network, geography and timetables. */

import type { FeatureCollection } from "geojson";
import { createContext, use, useEffect, useMemo, useState } from "react";
import { asRefusal, request, useReplayAssets, type Values } from "../../shell";
import { type Boards, callsByStation, type StationCalls } from "./board/calls";
import { indexed, isOfEurope, type Line, type MapExport, type Network } from "./map/network";
import { useView, type View } from "./view";

export const ASSETS = "/api/games/hideseek/assets";
const RESOURCES = "/api/games/hideseek/resources";

export interface Atlas {
  network: Network;
  /** Coasts and borders. Null for a metro or a map outside Europe, which has no background. */
  geography: FeatureCollection | null;
}

/** The value is null while loading, and an error message if loading failed. */
type Loaded<T> = [value: T | string | null, retry: () => void];

/** The loaders for one map's data. Each caches its result, but not a failure. */
interface Source {
  atlas(): Promise<Atlas>;
  calls(): Promise<StationCalls[]>;
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** A replay file is untrusted, so its assets may have any shape. */
function parseUntrusted<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new Error("Its data is damaged.");
  }
}

/** Drops any colour but `#rrggbb`. It goes into a style, where a `url()` would be fetched. */
function withSafeColour(line: Line): Line {
  return /^#[0-9a-f]{6}$/i.test(line.colour ?? "") ? line : { ...line, colour: undefined };
}

function sourceOf(read: (asset: "map" | "boards") => Promise<unknown>): Source {
  const atlas = once(async () => {
    const exported = (await read("map")) as MapExport;
    const network = parseUntrusted(() =>
      indexed({ ...exported, lines: exported.lines.map(withSafeColour) }),
    );
    const geography = isOfEurope(network)
      ? await request<FeatureCollection>(`${ASSETS}/geography`)
      : null;
    return { network, geography };
  });
  const calls = once(async () => {
    const [{ network }, boards] = await Promise.all([atlas(), read("boards")]);
    return parseUntrusted(() => callsByStation(network, boards as Boards));
  });
  return { atlas, calls };
}

function requestNamed(name: string, asset: "map" | "boards"): Promise<unknown> {
  return request(`${ASSETS}/${asset === "map" ? "maps" : asset}/${encodeURIComponent(name)}`);
}

function useLoaded<T>(load: (() => Promise<T>) | null): Loaded<T> {
  const [answer, setAnswer] = useState<{ load: unknown; value: T | string }>();
  const value = answer?.load === load ? answer.value : null;
  const waiting = value === null;
  useEffect(() => {
    if (!waiting || !load) return;
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ load, value }),
      (error) => wanted && setAnswer({ load, value: asRefusal(error).message }),
    );
    return () => {
      wanted = false;
    };
  }, [load, waiting]);
  return [value, () => setAnswer(undefined)];
}

/** Loads a map by name. It is not cached between mounts, since the operator may replace it. */
export function useAtlasNamed(name: string): Loaded<Atlas> {
  const source = useMemo(() => sourceOf((asset) => requestNamed(name, asset)), [name]);
  return useLoaded(source.atlas);
}

let latest: { key: string; carried: Values | undefined; source: Source } | undefined;

/** The loaders for the current match's map, shared by all components so that it loads once. */
function useMatchSource(): Source {
  const carried = useReplayAssets();
  const name = useView((view) => view.map);
  const digest = useView((view) => view.map_digest);
  const read = async (asset: "map" | "boards") => {
    if (carried?.map) return carried[asset];
    const asked = digest
      ? request(`${RESOURCES}/${encodeURIComponent(digest)}/${asset}`)
      : requestNamed(name, asset);
    return asked.catch((error) => {
      if (asRefusal(error).code !== "not_found") throw error;
      throw new Error(missingMapMessage(name, "does not have it"));
    });
  };
  const key = `${name} ${digest}`;
  if (latest?.key !== key || latest.carried !== carried)
    latest = { key, carried, source: sourceOf(read) };
  return latest.source;
}

function missingMapMessage(name: string, problem: string): string {
  return `This replay was saved without its map, “${name}”, and this server ${problem}. Open it on the server where it was played, or save it again from there.`;
}

/**
 * Whether a view fits this map. A replay from release 0.1.0 has only its map's name, and the server
 * may have another map of that name by now.
 */
function viewFitsMap(view: View, { stationById, scale }: Network): boolean {
  const hideouts = view.results.map((result) => result.station_id);
  const stations = [view.start_station, ...(view.candidates_scene ?? []), ...hideouts];
  return view.rules_scene.zone_km === scale.zone_km && stations.every((id) => stationById.has(id));
}

/** The exact map that the current match or replay is played on. */
export function useMatchAtlas(): Loaded<Atlas> {
  const [atlas, retry] = useLoaded(useMatchSource().atlas);
  const network = typeof atlas === "object" && atlas?.network;
  const wrong = useView((view) =>
    network && !view.map_digest && !viewFitsMap(view, network) ? view.map : null,
  );
  return [wrong === null ? atlas : missingMapMessage(wrong, "has another map of that name"), retry];
}

/** Each station's timetable, by station index. Nothing is fetched until `wanted` is true. */
export function useCalls(wanted: boolean): StationCalls[] | string | null {
  const { calls } = useMatchSource();
  return useLoaded(wanted ? calls : null)[0];
}

export const AtlasContext = createContext<Atlas | null>(null);

export function useAtlas(): Atlas {
  const atlas = use(AtlasContext);
  if (!atlas) throw new Error("This component belongs inside the Hide & Seek screen.");
  return atlas;
}

export function useNetwork(): Network {
  return useAtlas().network;
}
