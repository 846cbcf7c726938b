/** A map as the server exports it (`fogline.rail.export`), indexed for drawing. */

export type StationId = string;
export type Minute = number;
export type TrainClass = "highspeed" | "intercity" | "regional";
export type LonLat = [lon: number, lat: number];
/** The server writes latitude first. */
export type LatLon = readonly [lat: number, lon: number];

export interface Station {
  id: StationId;
  name: string;
  lat: number;
  lon: number;
  hub?: boolean;
  country?: string;
  region?: string;
  aliases?: string[];
}

export interface Line {
  id: string;
  name: string;
  operator: string;
  train_class: TrainClass;
  colour?: string;
  mode?: string;
}

/** The track between two neighbouring stations, given by their indexes, with `a < b`. */
export interface Link {
  a: number;
  b: number;
  lines: number[];
  bends?: LonLat[];
}

/** `times` is arrive, depart, arrive, depart… in seconds from the run's start. */
export interface Pattern {
  line: number;
  stations: number[];
  times: number[];
}

export interface MapExport {
  name: string;
  title: string;
  imported: boolean;
  credit: string;
  scale: { distance: number; time: number; zone_km: number };
  start_hubs: StationId[];
  stations: Station[];
  lines: Line[];
  links: Link[];
  patterns: Pattern[];
  runs: { number: string[]; pattern: number[]; start: number[] };
}

export interface Network extends MapExport {
  /** The degrees by which every longitude here is shifted from the server's: see `lonShiftOf`. */
  lonShift: number;
  stationById: Map<StationId, Station>;
  indexById: Map<StationId, number>;
  runByNumber: Map<string, number>;
  linkByEnds: Map<number, Link>;
  /** The lines that call at each station, by station index. */
  linesAt: Line[][];
}

/** Reads an index that is known to be in range, without the `undefined` in its type. */
export function item<T>(list: ArrayLike<T>, index: number): T {
  return list[index] as T;
}

export function linkKey(a: number, b: number): number {
  return Math.min(a, b) * 2 ** 20 + Math.max(a, b);
}

/** Beyond this longitude, the shading of an answer can reach the antimeridian. */
const FAR_SIDE = 130;

/**
 * A flat map is cut at the antimeridian, so an imported network near it is drawn with its
 * longitudes shifted by 180 degrees. That changes no distance or direction, and such a network has
 * no background to match.
 */
function lonShiftOf({ imported, stations }: MapExport): number {
  const farthest = stations.reduce((most, { lon }) => Math.max(most, Math.abs(lon)), 0);
  const clear = stations.every(({ lon }) => Math.abs(lon) > 180 - farthest);
  return imported && farthest > FAR_SIDE && clear ? 180 : 0;
}

function shifted(lon: number, lonShift: number): number {
  return lon > 0 ? lon - lonShift : lon + lonShift;
}

/** Converts a point from the server to map coordinates. Every point in a view needs this. */
export function onMap({ lonShift }: Pick<Network, "lonShift">, [lat, lon]: LatLon): LonLat {
  return [shifted(lon, lonShift), lat];
}

/** Converts map coordinates back to a point as the server writes it. */
export function onGlobe(
  { lonShift }: Pick<Network, "lonShift">,
  [lon, lat]: LonLat,
): [number, number] {
  return [lat, shifted(lon, lonShift)];
}

export function indexed(exported: MapExport): Network {
  const lonShift = lonShiftOf(exported);
  const map = {
    ...exported,
    lonShift,
    stations: exported.stations.map((station) => ({
      ...station,
      lon: shifted(station.lon, lonShift),
    })),
    links: exported.links.map((link) => ({
      ...link,
      bends: link.bends?.map(([lon, lat]): LonLat => [shifted(lon, lonShift), lat]),
    })),
  };
  const linesAt = map.stations.map(() => new Set<Line>());
  for (const pattern of map.patterns) {
    for (const station of pattern.stations)
      item(linesAt, station).add(item(map.lines, pattern.line));
  }
  return {
    ...map,
    stationById: new Map(map.stations.map((station) => [station.id, station])),
    indexById: new Map(map.stations.map((station, index) => [station.id, index])),
    runByNumber: new Map(map.runs.number.map((number, run) => [number, run])),
    linkByEnds: new Map(map.links.map((link) => [linkKey(link.a, link.b), link])),
    linesAt: linesAt.map((lines) => [...lines]),
  };
}

/**
 * Whether this is a built-in map, or an imported one that spans Europe. Such a map has coasts and
 * borders, and colours its lines by class. Any other is drawn in the style of a metro map.
 */
export function isOfEurope({ imported, stations }: MapExport): boolean {
  return !imported || stations[0]?.country !== undefined;
}

export function lonLat(place: { lat: number; lon: number }): LonLat {
  return [place.lon, place.lat];
}

export function stationName(network: Network, id: StationId | null | undefined): string {
  return network.stationById.get(id ?? "")?.name ?? id ?? "";
}

export function patternOf(network: Network, run: number): Pattern {
  return item(network.patterns, item(network.runs.pattern, run));
}

/** The track from one station to the next, with both ends. It is straight if no link joins them. */
export function track(network: Network, from: number, to: number): LonLat[] {
  const bends = network.linkByEnds.get(linkKey(from, to))?.bends ?? [];
  return [
    lonLat(item(network.stations, from)),
    ...(from < to ? bends : [...bends].reverse()),
    lonLat(item(network.stations, to)),
  ];
}

export function trackThrough(network: Network, stations: number[]): LonLat[] {
  return stations.slice(1).flatMap((to, hop) => track(network, item(stations, hop), to));
}

/** In lower case, and without accents. */
export function plainLetters(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function folded(text: string): string {
  return plainLetters(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/**
 * The stations whose name contains every word typed. Exact and prefix matches rank first, then
 * hubs.
 */
export function searchStations(stations: Station[], text: string, limit: number): Station[] {
  const wanted = folded(text);
  const words = wanted.split(" ");
  const found = stations.flatMap((station) => {
    const names = [station.name, ...(station.aliases ?? [])].map(folded);
    if (!names.some((name) => words.every((word) => name.includes(word)))) return [];
    const fit = names.includes(wanted) ? 0 : names.some((name) => name.startsWith(wanted)) ? 2 : 4;
    return [{ station, rank: fit + (station.hub ? 0 : 1) }];
  });
  found.sort((a, b) => a.rank - b.rank || a.station.name.localeCompare(b.station.name));
  return found.slice(0, limit).map(({ station }) => station);
}
