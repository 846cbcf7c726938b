/** The network as GeoJSON, with the sizes and colours that `layers.ts` reads. */

import type { Feature } from "geojson";
import type { Party } from "../canvas/painter";
import { circle } from "../globe";
import {
  isOfEurope,
  item,
  type LonLat,
  lonLat,
  type Network,
  type StationId,
  track,
} from "../network";
import { lineColour, type Palette } from "./palette";

const WIDTH = { highspeed: 3, intercity: 2.2, regional: 1.5 };
const STRAND = 3.8;
const MAX_STRANDS = 4;

function line(coordinates: LonLat[], properties: Feature["properties"]): Feature {
  return { type: "Feature", properties, geometry: { type: "LineString", coordinates } };
}

/** On a European map a link is drawn in its fastest class. A metro's has one strand per colour. */
export function linkFeatures(network: Network, palette: Palette): Feature[] {
  return network.links.flatMap((link) => {
    const lines = link.lines.map((index) => item(network.lines, index));
    const points = track(network, link.a, link.b);
    if (isOfEurope(network)) {
      const best = lines.reduce((a, b) => (WIDTH[b.train_class] > WIDTH[a.train_class] ? b : a));
      const colour = lineColour(network, best, palette);
      return [line(points, { colour, width: WIDTH[best.train_class], offset: 0 })];
    }
    // Draw all links in one direction, or the strands would swap sides from one link to the next.
    const [a, b] = [item(network.stations, link.a), item(network.stations, link.b)];
    if (a.lat + a.lon * 0.5 > b.lat + b.lon * 0.5) points.reverse();
    const colours = [...new Set(lines.map((each) => lineColour(network, each, palette)))]
      .sort()
      .slice(0, MAX_STRANDS);
    const width = lines.every((each) => each.mode === "bus") ? STRAND / 2 : STRAND;
    return colours.map((colour, strand) =>
      line(points, { colour, width, offset: (strand - (colours.length - 1) / 2) * width }),
    );
  });
}

export function lateFeatures(network: Network, hops: [from: number, to: number][]): Feature[] {
  return hops.map(([from, to]) =>
    line(track(network, from, to), { width: isOfEurope(network) ? 2.2 : 2.6 }),
  );
}

export interface Route {
  party: Party;
  /** Revealed routes are offset from each other, so that both show where they overlap. */
  style: "behind" | "ahead" | "revealed" | "planned";
  points: LonLat[];
}

export function routeFeatures(routes: Route[]): Feature[] {
  return routes
    .filter(({ points }) => points.length > 1)
    .map(({ points, ...properties }) => line(points, properties));
}

export function zoneFeatures(network: Network, id: StationId | null, km: number): Feature[] {
  const station = network.stationById.get(id ?? "");
  if (!station) return [];
  const coordinates = [circle(lonLat(station), km)];
  return [{ type: "Feature", properties: {}, geometry: { type: "Polygon", coordinates } }];
}
