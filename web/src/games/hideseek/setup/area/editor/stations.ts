/** The stations as MapLibre layers. Their dots are sized so that even bus stops stay apart. */

import type { Feature, FeatureCollection } from "geojson";
import type { ExpressionSpecification as Expression, LayerSpecification } from "maplibre-gl";
import { mercator } from "../../../map/canvas/motion";
import { item, lonLat, type Network, type StationId } from "../../../map/network";
import { type Palette, SIGN_INK } from "../../../map/style/palette";
import type { Preview } from "../preview";

export const STATIONS = "stations";

/** A station's role in the match. A higher one is drawn on top, and its name has priority. */
const [OUT, IN_PLAY, IN_REACH, START] = [0, 1, 2, 3];
const PART: Expression = ["get", "part"];
const TILE_PX = 512;

/** The stations as GeoJSON. A chosen start is marked at once, without waiting for the preview. */
export function stationFeatures(
  network: Network,
  preview: Preview | undefined,
  chosen: StationId | null,
): FeatureCollection {
  const starts = chosen ? [chosen] : (preview?.starts.map((start) => start.station_id) ?? []);
  const parts = new Map([
    ...(preview?.stations ?? []).map((id) => [id, IN_PLAY] as const),
    ...(preview?.in_reach ?? []).map((id) => [id, IN_REACH] as const),
    ...starts.map((id) => [id, START] as const),
  ]);
  const features = network.stations.map((station): Feature => {
    const { id, name, hub = false } = station;
    const properties = { name, hub, part: parts.get(id) ?? OUT, chosen: id === chosen };
    return {
      type: "Feature",
      properties,
      geometry: { type: "Point", coordinates: lonLat(station) },
    };
  });
  return { type: "FeatureCollection", features };
}

/** The zoom at which the average hop between two stations is one pixel long. */
function onePixelZoom({ links, stations }: Network): number {
  const lengths = links.map(({ a, b }) => {
    const [ax, ay] = mercator(lonLat(item(stations, a)));
    const [bx, by] = mercator(lonLat(item(stations, b)));
    return Math.hypot(bx - ax, by - ay);
  });
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1e-6;
  return -Math.log2(mean * TILE_PX);
}

export function stationLayers(network: Network, palette: Palette): LayerSpecification[] {
  const base = onePixelZoom(network);
  const byPart = <T extends string | number | Expression>(...[out, plain, lit, start]: T[]) =>
    ["match", PART, OUT, out, IN_PLAY, plain, IN_REACH, lit, start] as Expression;
  const grown = (size: (growth: number) => Expression): Expression => [
    "interpolate",
    ["linear"],
    ["zoom"],
    base,
    size(0.26),
    base + 3,
    size(0.55),
    base + 6,
    size(1.2),
  ];
  const start: Expression = ["case", ["get", "chosen"], 9, 5];
  return [
    {
      id: "station-dots",
      type: "circle",
      source: STATIONS,
      layout: { "circle-sort-key": PART },
      paint: {
        "circle-color": byPart(palette.quiet, palette.paper, palette.left, palette.seekers),
        "circle-radius": grown((k) => byPart<number | Expression>(1.6 * k, 2.4 * k, 5 * k, start)),
        "circle-stroke-color": byPart(palette.quiet, palette.faint, palette.paper, SIGN_INK),
        "circle-stroke-width": grown((k) => byPart(0, 1.4 * k, k, 2)),
      },
    },
    {
      id: "station-names",
      type: "symbol",
      source: STATIONS,
      filter: [
        "any",
        ["==", PART, START],
        ["all", ["get", "hub"], [">", PART, OUT]],
        [">=", ["zoom"], base + 4.5],
      ],
      layout: {
        "text-field": ["get", "name"],
        "text-font": ["Label SemiBold", "Figtree Variable", "system-ui"],
        "text-size": ["case", ["get", "chosen"], 15, ["==", PART, START], 13, 11.5],
        "text-variable-anchor": ["left", "right", "bottom", "top"],
        "text-radial-offset": ["case", ["get", "chosen"], 0.9, 0.65],
        "text-max-width": 14,
        "text-padding": 5,
        "symbol-sort-key": ["-", ["case", ["==", PART, START], -9, ["get", "hub"], -4, 0], PART],
      },
      paint: {
        "text-color": ["case", ["==", PART, OUT], palette.faint, palette.ink],
        "text-halo-color": palette.land,
        "text-halo-width": 1.6,
      },
    },
  ];
}
