/** Places station names so that none overlaps another name, or a party's marker or label. */

import type { Party } from "./painter";
import type { Dot } from "./stations";

export type Box = [left: number, top: number, right: number, bottom: number];

export interface PlacedName {
  dot: Dot;
  font: string;
  box: Box;
}

/** The width of a text in pixels. */
export type Measure = (text: string, font: string) => number;

const FAMILY = '"Figtree Variable", sans-serif';
/** Font weights and sizes, indexed by a station's rank. */
const SIZES = ["700 13px", "700 12.5px", "600 12px", "600 11.5px", "500 11px"];
const HALF_LINE = 7;
const MAX_NAMES = 70;
/** With more green stations than this in sight, they are drawn smaller and only hubs are named. */
export const CROWD = 200;

export const TAG_FONT = `700 11px ${FAMILY}`;

/** The box of a party's label, relative to its marker: below the seekers, and above the hider. */
export function tagBox(party: Party, textWidth: number): Box {
  const [half, middle] = [textWidth / 2 + 6, party === "seekers" ? 26 : -48];
  return [-half, middle - 9, half, middle + 9];
}

const MARKERS: Record<Party, Box> = { seekers: [-13, -13, 13, 13], hider: [-13, -37, 13, 0] };

export function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

function around({ x, y }: Dot, [left, top, right, bottom]: Box): Box {
  return [x + left, y + top, x + right, y + bottom];
}

function room({ symbol, radius }: Dot): number {
  return symbol.tags.length ? 13 : radius + (symbol.selected ? 8 : 1);
}

/** The possible boxes for a name, the best first. A name of rank 0 may also go diagonally. */
function places(dot: Dot, width: number): Box[] {
  const gap = room(dot) + 3;
  const [right, left, centred, rise] = [gap, -gap - width, -width / 2, gap + HALF_LINE];
  const at = (x: number, y: number) => around(dot, [x, y - HALF_LINE, x + width, y + HALF_LINE]);
  const sides = [at(right, 0), at(left, 0), at(centred, -rise), at(centred, rise)];
  if (dot.symbol.rank > 0) return sides;
  return [...sides, ...[-rise, rise].flatMap((y) => [at(right, y), at(left, y)])];
}

/**
 * Places names greedily, in the order of the dots, and skips those that don't fit. Only a name of
 * rank 0 may cover a green station, and only if it has no other place.
 */
export function placeNames(
  dots: Dot[],
  { width, relativeZoom }: { width: number; relativeZoom: number },
  measure: Measure,
): PlacedName[] {
  const stations = dots
    .filter(({ symbol }) => symbol.state === "green" || symbol.rank === 0)
    .map((dot) => around(dot, [-room(dot), -room(dot), room(dot), room(dot)]));
  const written = dots.flatMap((dot) =>
    dot.symbol.tags.flatMap(({ party, label }) => [
      around(dot, MARKERS[party]),
      around(dot, tagBox(party, measure(label, TAG_FONT))),
    ]),
  );
  const clearOf = (taken: Box[]) => (box: Box) => !taken.some((other) => overlaps(box, other));
  const names: PlacedName[] = [];
  for (const dot of dots) {
    const { name, rank, namedFrom, hub } = dot.symbol;
    if (relativeZoom < namedFrom || (stations.length > CROWD && rank > 0 && !hub)) continue;
    const font = `${SIZES[rank]} ${FAMILY}`;
    const free = places(dot, measure(name, font))
      .filter(([left, , right]) => left > 2 && right < width - 2)
      .filter(clearOf(written));
    const box = free.find(clearOf(stations)) ?? (rank === 0 ? free[0] : undefined);
    if (!box) continue;
    written.push([box[0] - 8, box[1] - 4, box[2] + 8, box[3] + 4]);
    if (names.push({ dot, font, box }) === MAX_NAMES) break;
  }
  return names;
}
