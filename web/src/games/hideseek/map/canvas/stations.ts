/** Paints station dots and names. They go above the trains, so that nothing hides them. */

import { lonLat, type Network, type StationId } from "../network";
import { disc, type Frame, onScreen } from "./context";
import { mercator } from "./motion";
import { CROWD, placeNames } from "./names";
import type { Party } from "./painter";

/** A party's marker, standing on a station. */
export interface Tag {
  party: Party;
  station: StationId;
  label: string;
}

export interface Marks {
  /** The stations to draw green. With null, all stations look alike. */
  green: ReadonlySet<StationId> | null;
  selected: StationId | null;
  /** The stations whose names are always shown: where somebody is, or is going. */
  named: StationId[];
  tags: Tag[];
}

export interface StationSymbol {
  name: string;
  at: [x: number, y: number];
  state: "green" | "plain" | "dim";
  hub: boolean;
  selected: boolean;
  tags: Tag[];
  /** The name's priority when space is short. Rank 0 is placed first. */
  rank: number;
  /** The name is shown from this `relativeZoom` upwards. */
  namedFrom: number;
}

const SMALL_MAP = 80;

export function symbolsOf(
  network: Network,
  { green, selected, named, tags }: Marks,
): StationSymbol[] {
  const small = network.stations.length <= SMALL_MAP;
  const symbols = network.stations.map((station): StationSymbol => {
    const state = green ? (green.has(station.id) ? "green" : "dim") : "plain";
    const hub = station.hub ?? false;
    const wanted = station.id === selected || named.includes(station.id);
    const always = wanted || small || hub || state === "green";
    return {
      name: station.name,
      at: mercator(lonLat(station)),
      state,
      hub,
      selected: station.id === selected,
      tags: tags.filter((tag) => tag.station === station.id),
      rank: wanted ? 0 : (state === "green" ? 1 : 3) + (hub ? 0 : 1),
      namedFrom: always ? Number.NEGATIVE_INFINITY : state === "dim" ? 3.2 : 2.2,
    };
  });
  return symbols.sort((a, b) => a.rank - b.rank);
}

/** A station's symbol with its position and size on the screen. */
export interface Dot {
  symbol: StationSymbol;
  x: number;
  y: number;
  radius: number;
}

const MARGIN = 80;
const widths = new Map<string, number>();

export function paintStations(frame: Frame, symbols: StationSymbol[]): void {
  const { camera } = frame;
  const few = symbols.length <= SMALL_MAP;
  const size = Math.min(1.5, Math.max(0.62, (few ? 1.05 : 0.74) + camera.relativeZoom * 0.13));
  // When zoomed out, minor stations that are ruled out are left off, as they would be only specks.
  const afar = !few && camera.relativeZoom < 0.5;
  const shown = symbols.flatMap((symbol): Dot[] => {
    if (afar && symbol.state === "dim" && symbol.rank > 3) return [];
    const [x, y] = onScreen(camera, symbol.at);
    if (x < -MARGIN || y < -MARGIN || x > camera.width + MARGIN || y > camera.height + MARGIN) {
      return [];
    }
    const radius =
      { green: 5.2, plain: 2.8, dim: few ? 2.8 : 2 }[symbol.state] + (symbol.hub ? 1.2 : 0);
    return [{ symbol, x, y, radius: radius * size }];
  });
  const green = shown.filter(({ symbol }) => symbol.state === "green");
  const shrink = Math.max(0.6, Math.sqrt(CROWD / Math.max(CROWD, green.length)));
  for (const dot of green) dot.radius *= shrink;
  paintDots(frame, shown, shrink);
  paintNames(frame, shown);
}

function paintDots({ ctx, palette }: Frame, shown: Dot[], shrink: number) {
  const looks = {
    dim: [palette.paper, palette.quiet, 1.1],
    plain: [palette.paper, palette.ink, 1.4],
    green: [palette.left, palette.ring, 1.6 * shrink ** 2],
  } as const;
  for (const [state, [fill, stroke, width]] of Object.entries(looks)) {
    // Draw all outlines before any fill, so that overlapping bus stops merge into a green band.
    const dots = shown.filter(({ symbol }) => symbol.state === state);
    for (const { x, y, radius } of dots) disc(ctx, x, y, radius + width / 2, stroke);
    for (const { x, y, radius } of dots) disc(ctx, x, y, radius - width / 2, fill);
  }
  for (const { x, y, radius } of shown.filter(({ symbol }) => symbol.selected)) {
    ctx.beginPath();
    ctx.arc(x, y, radius + 6, 0, Math.PI * 2);
    ctx.strokeStyle = palette.ink;
    ctx.lineWidth = 3;
    ctx.stroke();
  }
}

function paintNames({ ctx, palette, camera }: Frame, shown: Dot[]) {
  function measure(text: string, font: string): number {
    let width = widths.get(font + text);
    if (width === undefined) {
      ctx.font = font;
      width = ctx.measureText(text).width;
      widths.set(font + text, width);
    }
    return width;
  }
  ctx.textAlign = "left";
  ctx.textBaseline = "middle";
  ctx.strokeStyle = palette.land;
  ctx.lineWidth = 3.5;
  let current = "";
  for (const { dot, font, box } of placeNames(shown, camera, measure)) {
    const [{ name, state, rank }, [left, top, , bottom]] = [dot.symbol, box];
    if (font !== current) ctx.font = current = font;
    ctx.fillStyle = state === "dim" && rank > 0 ? palette.faint : palette.ink;
    ctx.strokeText(name, left, (top + bottom) / 2);
    ctx.fillText(name, left, (top + bottom) / 2);
  }
}
