import { CORNERS } from "../map/hexes";
import {
  type Colour,
  type Drawing,
  ellipse,
  type Frame,
  line,
  type Point,
  polygon,
  shade,
} from "./drawing";

export const GROUND_FRAME: Frame = [-38, -39, 76, 82];
export const RELIEF_FRAME: Frame = [-38, -46, 76, 78];
/** How many different pictures each terrain has. */
export const VARIANTS = 3;
/** How far land stands above the sea. */
const CLIFF = 7;

export const TERRAIN_COLOURS = {
  plains: "#9bd161",
  forest: "#74bd58",
  hills: "#b9cb68",
  mountains: "#a9b58c",
  shallows: "#5cc6e4",
  sea: "#3a9fd8",
} as const;
export type Ground = keyof typeof TERRAIN_COLOURS;

const moved = (points: readonly Point[], dy: number) => points.map(([x, y]): Point => [x, y + dy]);
const corner = (index: number): Point => CORNERS[index % 6] ?? [0, 0];

/** Six shaded facets that meet off centre, which gives the tiles a folded-paper look. */
function faceted(colour: Colour, variant: number, contrast: number, dy = 0): Drawing {
  const middle: Point = [(variant - 1) * 9, (variant % 2) * 8 - 4];
  const lights = [1, 0.3, -0.4, -1, -0.2, 0.6];
  return [
    { ...polygon(moved(CORNERS, dy), colour), stroke: colour, width: 1.2 },
    ...lights.map((light, side) =>
      polygon(moved([middle, corner(side), corner(side + 1)], dy), shade(colour, light * contrast)),
    ),
  ];
}

function sides(colour: Colour, from: number, to: number): Drawing {
  const wall = (side: number, fill: Colour) => {
    const edge = [corner(side), corner(side + 1)];
    return polygon([...moved(edge, from), ...moved(edge, to).reverse()], fill);
  };
  return [wall(2, colour), wall(3, shade(colour, -0.22))];
}

function land(colour: Colour, variant: number): Drawing {
  return [
    ...sides("#c79a5f", 0, CLIFF),
    line(moved([corner(2), corner(3), corner(4)], CLIFF), "#e4f8ffcc", 1.6),
    ...faceted(colour, variant, 0.035),
    { d: polygon(CORNERS, colour).d, stroke: shade(colour, -0.09), width: 0.8 },
  ];
}

function tree(x: number, y: number, size: number, colour: Colour): Drawing {
  const tier = (base: number, half: number, tall: number): Drawing => [
    {
      d: `M${x} ${base - tall}L${x + half} ${base}l${-half} ${half / 2.5}L${x - half} ${base}Z`,
      fill: colour,
    },
    {
      d: `M${x} ${base - tall}V${base + half / 2.5}L${x - half} ${base}Z`,
      fill: shade(colour, -0.25),
    },
  ];
  return [
    ellipse(x - 2, y + 1, size * 0.42, size * 0.16, "#1e4a2833"),
    { d: `M${x - 1.2} ${y + 1}h2.4v-5h-2.4Z`, fill: "#7a5230" },
    ...tier(y - 4, size * 0.38, size * 0.66),
    ...tier(y - 4 - size * 0.33, size * 0.28, size * 0.6),
  ];
}

function mound(x: number, y: number, half: number, tall: number): Drawing {
  const colour = "#b4bd58";
  const crest = `M${x - half} ${y}l${half * 0.45} ${-tall * 0.72}L${x} ${y - tall}`;
  return [
    {
      d: `${crest}l${half * 0.5} ${tall * 0.2}L${x + half} ${y}l${-half * 0.9} ${half * 0.3}Z`,
      fill: shade(colour, 0.3),
    },
    {
      d: `${crest}l${half * 0.15} ${tall * 0.55}L${x + half * 0.1} ${y + half * 0.3}Z`,
      fill: shade(colour, -0.2),
    },
    {
      d: `M${x + half * 0.15} ${y - tall * 0.45}L${x + half} ${y}l${-half * 0.9} ${half * 0.3}Z`,
      fill: shade(colour, -0.02),
    },
  ];
}

function peak(x: number, y: number, half: number, tall: number): Drawing {
  const top: Point = [x, y - tall];
  const foot: Point = [x + half * 0.12, y + half * 0.4];
  const down = (dx: number, share: number): Point => [x + dx * half, y - tall * (1 - share)];
  const seam = down(0.04, 0.5);
  return [
    polygon([top, [x + half, y], foot, [x - half, y]], "#a5adba"),
    polygon([top, foot, [x - half, y]], "#6f7a8f"),
    polygon([top, down(0.55, 1.18), foot], "#929bab"),
    polygon([top, down(0.38, 0.38), down(0.2, 0.33), seam], "#ffffff"),
    polygon([top, down(-0.38, 0.38), down(-0.17, 0.34), seam], "#cfdcf0"),
  ];
}

function water(colour: Colour, variant: number): Drawing {
  const ripple = (x: number, y: number) => ({
    d: `M${x} ${y}q3 2.5 6 0q3 2.5 6 0`,
    stroke: shade(colour, 0.35),
    width: 1.2,
  });
  const ripples = [[ripple(-16, 2), ripple(4, 14)], [], [ripple(-2, 4)]][variant] ?? [];
  return [...faceted(colour, variant, 0.025, CLIFF), ...ripples];
}

const tuft = (x: number, y: number) => ({
  d: `M${x - 2.5} ${y - 2.5}L${x - 1} ${y}M${x + 0.5} ${y}v-3.6M${x + 2} ${y}l1.5 -2.4`,
  stroke: "#7fb84c",
  width: 1,
});

const GROVE: readonly Point[] = [
  [2, -16],
  [-17, -8],
  [19, -6],
  [0, 2],
  [-21, 11],
  [21, 13],
  [-5, 21],
  [9, 20],
];

/** What stands on the ground, for a tile that has no city. */
export function reliefArt(ground: Ground, variant: number): Drawing {
  const flip = variant === 1 ? -1 : 1;
  switch (ground) {
    case "forest":
      return GROVE.filter((_, index) => index !== variant + 5).flatMap(([x, y], index) =>
        tree(x * flip, y, 19 + ((index * 5 + variant * 3) % 6), index % 3 ? "#2f9a50" : "#4aab48"),
      );
    case "hills":
      return [
        ...mound(6 * flip, -7, 20, 15 + variant),
        ...mound(-14 * flip, 8, 17, 13),
        ...mound(12 * flip, 16, 16, 11 + variant),
      ];
    case "mountains":
      return [
        ...peak(-15 * flip, 2, 17, 27),
        ...peak(4 * flip, 8, 26, 44 + variant * 3),
        ...peak((variant === 2 ? -13 : 17) * flip, 17, 14, 20),
      ];
    case "plains":
      return [tuft(-17 * flip, -4 + variant * 4), tuft(12 * flip, 15 - variant * 11)];
    default:
      return [];
  }
}

export function groundArt(ground: Ground, variant: number): Drawing {
  const colour = TERRAIN_COLOURS[ground];
  if (ground === "sea" || ground === "shallows") return water(colour, variant);
  return land(colour, variant);
}

export const CLOUD_COLOURS = { light: "#e6ecf5", dark: "#222b40" } as const;

/** An unexplored tile. */
export function cloudArt(colour: Colour, variant: number): Drawing {
  return [...sides(shade(colour, -0.12), -3, CLIFF + 1), ...faceted(colour, variant, 0.03, -3)];
}
