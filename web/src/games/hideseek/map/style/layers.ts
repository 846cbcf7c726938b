/** The MapLibre style, for everything that stands still. `painter.ts` draws what moves. */

import type {
  ExpressionSpecification as Expression,
  LayerSpecification,
  StyleSpecification,
} from "maplibre-gl";
import { type Palette, SIGN_INK } from "./palette";

const SOURCES = [
  "geography",
  "play-area",
  "links",
  "late",
  "answers",
  "preview",
  "routes",
  "zone",
] as const;

export type Source = (typeof SOURCES)[number];

const is = (key: string, value: string | boolean): Expression => ["==", ["get", key], value];
const ROUND = { "line-cap": "round", "line-join": "round" } as const;

// With no glyph server MapLibre draws labels from local fonts, and reads the weight from the first name.
const FONT = ["Label Medium", "Figtree Variable", "system-ui"];

/** `home` is the zoom at which the whole network fills a desktop screen: sizes grow from there. */
export function styleFor(palette: Palette, metro: boolean, home: number): StyleSpecification {
  const grown = (size: number | Expression): Expression => [
    "interpolate",
    ["linear"],
    ["zoom"],
    home - 1,
    ["*", size, 0.55],
    home + 1.5,
    size,
    home + 4.5,
    ["*", size, 1.7],
  ];
  return {
    version: 8,
    transition: { duration: 0 },
    sources: Object.fromEntries(
      SOURCES.map((name) => [
        name,
        // Simplifying would put corners on the circles.
        {
          type: "geojson",
          tolerance: name === "geography" || name === "links" ? 0.375 : 0,
          data: { type: "FeatureCollection", features: [] },
        },
      ]),
    ),
    layers: [
      ...ground(palette, metro),
      ...playArea(palette),
      ...rails(palette, metro, grown),
      ...answers(palette),
      ...routes(palette),
    ],
  };
}

function ground(palette: Palette, metro: boolean): LayerSpecification[] {
  const colour = metro ? palette.land : palette.sea;
  const source = "geography";
  return [
    { id: "sea", type: "background", paint: { "background-color": colour } },
    {
      id: "land",
      type: "fill",
      source,
      filter: is("kind", "country"),
      paint: { "fill-color": palette.land },
    },
    {
      id: "rivers",
      type: "line",
      source,
      filter: is("kind", "river"),
      minzoom: 5.5,
      paint: { "line-color": palette.sea, "line-width": 1.2 },
    },
    {
      id: "lakes",
      type: "fill",
      source,
      filter: is("kind", "lake"),
      paint: { "fill-color": palette.sea },
    },
    {
      id: "borders",
      type: "line",
      source,
      filter: is("kind", "border"),
      paint: { "line-color": palette.border, "line-width": 1.2 },
    },
    {
      id: "countries",
      type: "symbol",
      source,
      filter: ["all", is("kind", "label"), ["<=", ["get", "rank"], ["+", ["zoom"], 0.5]]],
      layout: {
        "text-field": ["get", "name"],
        "text-font": FONT,
        "text-size": ["interpolate", ["linear"], ["zoom"], 3, 9, 7, 15],
        "text-transform": "uppercase",
        "text-letter-spacing": 0.25,
      },
      paint: { "text-color": palette.country },
    },
  ];
}

function playArea(palette: Palette): LayerSpecification[] {
  const source = "play-area";
  return [
    {
      id: "out-of-play",
      type: "fill",
      source,
      filter: is("part", "out"),
      paint: { "fill-color": palette.quiet, "fill-layer-opacity": 0.22 },
    },
    {
      id: "play-area",
      type: "line",
      source,
      filter: is("part", "edge"),
      layout: { "line-join": "round" },
      paint: { "line-color": palette.faint, "line-width": 2, "line-dasharray": [3, 2] },
    },
  ];
}

function answers(palette: Palette): LayerSpecification[] {
  const edge = is("part", "edge");
  return [
    {
      id: "ruled-in",
      type: "fill",
      source: "answers",
      filter: is("part", "in"),
      paint: { "fill-color": palette.left, "fill-layer-opacity": 0.1 },
    },
    // This layer is above the tracks, so that they fade where the hider can't be.
    {
      id: "ruled-out",
      type: "fill",
      source: "answers",
      filter: is("part", "out"),
      paint: { "fill-color": palette.veil, "fill-layer-opacity": 0.5, "fill-antialias": false },
    },
    // An edge runs with the hider's side on its right.
    {
      id: "edge-in",
      type: "line",
      source: "answers",
      filter: edge,
      paint: { "line-color": palette.left, "line-width": 5, "line-offset": 3, "line-opacity": 0.3 },
    },
    {
      id: "edge",
      type: "line",
      source: "answers",
      filter: edge,
      paint: { "line-color": palette.out, "line-width": 1.2, "line-opacity": 0.8 },
    },
    // Neither side of a preview is ruled out yet, so its tint is light and neither red nor green.
    {
      id: "preview-tint",
      type: "fill",
      source: "preview",
      filter: is("part", "out"),
      paint: { "fill-color": palette.preview, "fill-layer-opacity": 0.13 },
    },
    {
      id: "preview-casing",
      type: "line",
      source: "preview",
      filter: edge,
      layout: ROUND,
      paint: { "line-color": palette.paper, "line-width": 5.5 },
    },
    {
      id: "preview",
      type: "line",
      source: "preview",
      filter: edge,
      layout: ROUND,
      paint: { "line-color": palette.ink, "line-width": 2.5 },
    },
    {
      id: "zone",
      type: "fill",
      source: "zone",
      paint: { "fill-color": palette.hider, "fill-opacity": 0.18 },
    },
    {
      id: "zone-edge",
      type: "line",
      source: "zone",
      paint: { "line-color": palette.hider, "line-width": 2 },
    },
  ];
}

type Grown = (size: number | Expression) => Expression;

function rails(palette: Palette, metro: boolean, grown: Grown): LayerSpecification[] {
  return [
    {
      id: "links",
      type: "line",
      source: "links",
      layout: { ...ROUND, "line-sort-key": ["get", "width"] },
      paint: {
        "line-color": ["get", "colour"],
        "line-layer-opacity": metro ? 1 : 0.5,
        "line-width": grown(["get", "width"]),
        "line-offset": grown(["get", "offset"]),
      },
    },
    // A metro's line may itself be red, so a delay on it is striped.
    {
      id: "late-casing",
      type: "line",
      source: "late",
      layout: { visibility: metro ? "visible" : "none" },
      paint: { "line-color": palette.paper, "line-width": grown(["get", "width"]) },
    },
    {
      id: "late",
      type: "line",
      source: "late",
      layout: metro ? {} : ROUND,
      paint: {
        "line-color": palette.late,
        "line-width": grown(["get", "width"]),
        ...(metro ? { "line-dasharray": [1, 1] } : { "line-layer-opacity": 0.7 }),
      },
    },
  ];
}

function routes(palette: Palette): LayerSpecification[] {
  const party: Expression = ["case", is("party", "hider"), palette.hider, palette.seekers];
  const aside: Expression = [
    "case",
    ["!", is("style", "revealed")],
    0,
    is("party", "hider"),
    -2.5,
    2.5,
  ];
  return [
    {
      id: "route-casing",
      type: "line",
      source: "routes",
      layout: ROUND,
      paint: {
        "line-color": SIGN_INK,
        "line-width": ["match", ["get", "style"], "behind", 4.5, "revealed", 6, 8],
        "line-offset": aside,
      },
    },
    {
      id: "route",
      type: "line",
      source: "routes",
      filter: ["!", is("style", "planned")],
      layout: ROUND,
      paint: {
        "line-color": party,
        "line-width": ["match", ["get", "style"], "behind", 2.5, "revealed", 4, 5.5],
        "line-offset": aside,
      },
    },
    {
      id: "route-planned",
      type: "line",
      source: "routes",
      filter: is("style", "planned"),
      layout: { "line-join": "round" },
      paint: { "line-color": party, "line-width": 4.5, "line-dasharray": [1.6, 0.8] },
    },
  ];
}
