/**
 * Low-polygon solids, seen from above at 2:1. The x axis runs to the lower right, y to the lower
 * left and z up. Light comes from the right. List solids from the back to the front.
 */
import { type Colour, type Drawing, line, type Point, polygon, type Shape, shade } from "./drawing";

export type Spot = readonly [x: number, y: number, z: number];
type Size = readonly [x: number, y: number, z: number];

const TOP = 0.22;
const LEFT = -0.24;

export const project = ([x, y, z]: Spot): Point => [x - y, (x + y) / 2 - z];
export const facet = (spots: readonly Spot[], fill: Colour) => polygon(spots.map(project), fill);
export const rod = (spots: readonly Spot[], colour: Colour, width: number) =>
  line(spots.map(project), colour, width);

/** A box on the middle of its base. With a taper of 0 it is a pyramid. */
export function box([x, y, z]: Spot, [w, d, h]: Size, colour: Colour, taper = 1): Drawing {
  const low = (i: number, j: number): Spot => [x + (i * w) / 2, y + (j * d) / 2, z];
  const high = (i: number, j: number): Spot => [
    x + (i * w * taper) / 2,
    y + (j * d * taper) / 2,
    z + h,
  ];
  return [
    facet([low(-1, 1), low(1, 1), low(1, -1), high(1, -1), high(-1, -1), high(-1, 1)], colour),
    facet([low(-1, 1), low(1, 1), high(1, 1), high(-1, 1)], shade(colour, LEFT)),
    facet([high(-1, -1), high(1, -1), high(1, 1), high(-1, 1)], shade(colour, TOP)),
  ];
}

/** A roof whose ridge runs along x. */
export function gable([x, y, z]: Spot, [w, d, h]: Size, roof: Colour, wall: Colour): Drawing {
  const at = (i: number, j: number): Spot => [x + (i * w) / 2, y + (j * d) / 2, j ? z : z + h];
  return [
    facet([at(-1, -1), at(1, -1), at(1, 0), at(-1, 0)], shade(roof, TOP)),
    facet([at(1, -1), at(1, 1), at(1, 0)], wall),
    facet([at(-1, 1), at(1, 1), at(1, 0), at(-1, 0)], roof),
    rod([at(1, 1), at(1, 0), at(1, -1)], shade(roof, LEFT), 0.9),
  ];
}

/** An upright cylinder, or a cone or a tower when the top's radius differs. */
export function drum(at: Spot, radius: number, h: number, colour: Colour, top = radius): Drawing {
  const [x, y] = project(at);
  const around = (r: number, level: number, step: number): Point => [
    x + r * Math.cos((step * Math.PI) / 5),
    level + (r / 2) * Math.sin((step * Math.PI) / 5),
  ];
  const strip = (from: number, light: number) => {
    const steps = Array.from({ length: 6 - from }, (_, index) => from + index);
    const upper = steps.map((step) => around(top, y - h, step)).reverse();
    return polygon(
      [...steps.map((step) => around(radius, y, step)), ...upper],
      shade(colour, light),
    );
  };
  const lid = Array.from({ length: 10 }, (_, step) => around(top, y - h, step));
  return [strip(0, 0.04), strip(2, -0.1), strip(3, LEFT), polygon(lid, shade(colour, TOP))];
}

export function dome(at: Spot, radius: number, colour: Colour): Drawing {
  const [x, y] = project(at);
  const r = radius;
  return [
    {
      d: `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r / 2} 0 0 1 ${-2 * r} 0Z`,
      fill: colour,
    },
    {
      d: `M${x - r} ${y}a${r} ${r} 0 0 1 ${r} ${-r}q${-r / 2} ${r / 2} ${-r / 4} ${1.48 * r}q${-0.7 * r} ${-r / 10} ${-0.75 * r} ${-0.48 * r}Z`,
      fill: shade(colour, LEFT),
    },
  ];
}

/** A patch on a wall that faces right (x) or left (y), given by the middle of its lower edge. */
export function pane(side: "x" | "y", [x, y, z]: Spot, w: number, h: number, fill: Colour): Shape {
  const at = (along: number, up: number): Spot =>
    side === "x" ? [x, y + along, z + up] : [x + along, y, z + up];
  return facet([at(-w / 2, 0), at(w / 2, 0), at(w / 2, h), at(-w / 2, h)], fill);
}

export function pennant(at: Spot, h: number, colour: Colour): Drawing {
  const [x, y] = project(at);
  return [
    { d: `M${x} ${y}v${-h}`, stroke: "#4a4238", width: 1.1 },
    { d: `M${x} ${y - h}l10 1.5l-2.5 2.5l2.5 3.5l-10 -1Z`, fill: colour },
  ];
}
