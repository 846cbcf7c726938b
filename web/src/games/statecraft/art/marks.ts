/** What is laid over the map: borders, highlights, routes and the badges of stacks. */
import { CORNERS } from "../map/hexes";
import {
  type Colour,
  type Drawing,
  disc,
  ellipse,
  type Frame,
  INK,
  line,
  type Point,
  polygon,
  WHITE,
} from "./drawing";

export const HEX_FRAME: Frame = [-40, -38, 80, 76];
export const DOT_FRAME: Frame = [-6, -6, 12, 12];

const inset = (scale: number) => CORNERS.map(([x, y]): Point => [x * scale, y * scale]);

/** A nation's border, along each side whose bit is set in `sides`. */
export function territoryArt(sides: number, team: Colour, weight = 1): Drawing {
  const [outer, inner] = [inset(1 - 0.045 * weight), inset(1 - 0.13 * weight)];
  const along = (points: Point[], colour: Colour, width: number) =>
    points.flatMap((from, side) =>
      sides & (1 << side) ? [line([from, points[(side + 1) % 6] ?? from], colour, width)] : [],
    );
  return [...along(inner, `${team}38`, 6 * weight), ...along(outer, team, 3 * weight)];
}

export function ringArt(colour: Colour): Drawing {
  const { d } = polygon(inset(0.92), colour);
  return [
    { d, stroke: `${INK}88`, width: 5 },
    { d, stroke: colour, width: 3 },
  ];
}

export const hoverArt = (): Drawing => [
  { ...polygon(inset(0.94), "#ffffff30"), stroke: "#ffffffb0", width: 1.5 },
];

export function targetArt(): Drawing {
  const red = "#ff3d3d";
  const sights = `${ellipse(0, 0, 17, 15, red).d}M-24 0h12M24 0h-12M0 -22v11M0 22v-11`;
  return [
    { ...polygon(inset(0.92), `${red}40`), stroke: red, width: 3 },
    { d: sights, stroke: WHITE, width: 5 },
    { d: sights, stroke: red, width: 2.5 },
  ];
}

/** A good place for a city. */
export const siteArt = (): Drawing => [
  { ...polygon(inset(0.88), "#ffffff55"), stroke: WHITE, width: 2.5 },
  { d: "M0 -13l13 11h-4v11h-18v-11h-4Z", fill: WHITE, stroke: "#17683f", width: 2 },
  { d: "M0 -3v8M-4 1h8", stroke: "#17683f", width: 2.2 },
];

export const dotArt = (colour: Colour): Drawing => [
  disc(0, 0, 4.4, `${INK}aa`),
  disc(0, 0, 3.2, colour),
];

export const standArt = (team: Colour, chosen: boolean): Drawing => [
  ellipse(0, 2.5, 19, 10.5, `${INK}55`),
  { ...ellipse(0, 1, 16.5, 8.8, team), stroke: chosen ? "#ffe45c" : WHITE, width: chosen ? 4 : 2 },
];

export function trenchArt(): Drawing {
  const d = "M-27 10l9 -1l3 8l10 -2l5 8l7 -7l9 1l3 -8l8 0";
  return [
    { d, stroke: "#d8bd84", width: 7 },
    { d, stroke: "#5b4126", width: 3 },
  ];
}

export const scorchArt = (): Drawing => [
  { d: "M-24 2l9 -13l14 3l12 -7l13 12l-4 12l-13 9l-12 -4l-12 1Z", fill: "#2b211c88" },
];

/** Ash over the whole tile, so that a bomb's seven tiles make one patch. */
export const falloutArt = (): Drawing => [polygon(inset(1), "#2f2c2bb8")];
