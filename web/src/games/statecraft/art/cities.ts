import { type Colour, type Drawing, ellipse, shade } from "./drawing";
import { box, dome, drum, gable, pane, pennant } from "./solids";

export interface CityLook {
  team: Colour;
  /** From 0, a village, to 3, a metropolis. */
  size: number;
  capital: boolean;
  walled: boolean;
}

const WALL = "#fbf3e2";
const WINDOW = "#56749c";

function house(x: number, y: number, team: Colour): Drawing {
  return [
    ...box([x, y, 0], [9, 8, 6.5], WALL),
    ...gable([x, y, 6.5], [9.6, 9.4, 5], team, WALL),
    pane("x", [x + 4.5, y, 0], 2.4, 4.2, "#7a5230"),
    pane("y", [x, y + 4, 2.4], 4, 2.2, WINDOW),
  ];
}

function block(x: number, y: number, floors: number, team: Colour): Drawing {
  const levels = Array.from({ length: floors }, (_, floor) => 2 + floor * 4.5);
  const tall = floors * 4.5 + 2;
  return [
    ...box([x, y, 0], [8.5, 8.5, tall], "#e9eef6"),
    ...levels.flatMap((z) => [
      pane("x", [x + 4.25, y, z], 6, 2.2, "#74b6de"),
      pane("y", [x, y + 4.25, z], 6, 2.2, WINDOW),
    ]),
    ...box([x, y, tall], [9.2, 9.2, 1.8], team),
  ];
}

function hall({ team, capital }: CityLook): Drawing {
  if (!capital) {
    return [
      ...box([0, 0, 0], [8, 8, 16], WALL),
      pane("x", [4, 0, 10], 3, 3.5, WINDOW),
      pane("y", [0, 4, 10], 3, 3.5, WINDOW),
      ...box([0, 0, 16], [10, 10, 10], team, 0),
    ];
  }
  return [
    ...box([0, 0, 0], [14, 14, 13], WALL),
    ...[-4, 0, 4].flatMap((along) => [
      pane("x", [7, along, 3], 2, 8, WINDOW),
      pane("y", [along, 7, 3], 2, 8, shade(WINDOW, -0.2)),
    ]),
    ...box([0, 0, 13], [15.5, 15.5, 1.6], team),
    ...drum([0, 0, 14.6], 8, 4, WALL),
    ...dome([0, 0, 18.6], 8, "#f7c33d"),
    ...pennant([0, 0, 26], 12, team),
  ];
}

/**
 * Building plots, back to front. Each appears at the city size `from`, and grows taller at `tall`.
 */
const LOTS = [
  { x: -12, y: -12, from: 1, tall: 2, floors: 6 },
  { x: -14, y: 0, from: 0, tall: 2, floors: 4 },
  { x: 0, y: -14, from: 0, tall: 3, floors: 5 },
  { x: -11, y: 12, from: 1, tall: 3, floors: 3 },
  { x: 12, y: -11, from: 1, tall: 3, floors: 3 },
  { x: 1, y: 14, from: 2, tall: 4, floors: 0 },
  { x: 14, y: 1, from: 0, tall: 4, floors: 0 },
];

function ramparts(): Drawing {
  const stone = "#b4b9c4";
  return [
    ...box([21, 5, 0], [2.5, 30, 5], stone),
    ...box([5, 21, 0], [30, 2.5, 5], stone),
    ...(
      [
        [21, -10],
        [-10, 21],
        [21, 21],
      ] as const
    ).flatMap(([x, y]) => drum([x, y, 0], 4, 9, stone)),
  ];
}

export function cityArt(look: CityLook): Drawing {
  const built = (front: boolean) =>
    LOTS.filter((lot) => lot.from <= look.size && lot.x + lot.y > 0 === front).flatMap((lot) =>
      lot.tall <= look.size
        ? block(lot.x, lot.y, lot.floors, look.team)
        : house(lot.x, lot.y, look.team),
    );
  return [
    ellipse(0, 1, 33, 20, "#e3d3a6"),
    ...built(false),
    ...hall(look),
    ...built(true),
    ...(look.walled ? ramparts() : []),
  ];
}
