import { type Colour, type Drawing, disc, type Frame, INK, outlined, shade } from "./drawing";
import { box, dome, drum, facet, pane, pennant, project, rod, type Spot } from "./solids";

export const UNIT_FRAME: Frame = [-28, -42, 56, 56];

const SKIN = "#f6c79a";
const STEEL = "#8792a6";
const DARK = "#39425a";
const WOOD = "#b07a45";

function person(coat: Colour, legs: Colour): Drawing {
  return [
    ...box([0, -2.4, 0], [4, 3.6, 7], legs),
    ...box([0, 2.4, 0], [4, 3.6, 7], legs),
    ...box([1, -6, 9], [3.4, 3, 7], coat),
    ...box([0, 0, 6], [6.5, 9.5, 11], coat),
    ...box([0.5, 6.2, 9], [3.6, 3, 7.5], coat),
    ...box([0, 0, 17], [9, 9, 9], SKIN),
    pane("x", [4.5, -2, 20], 1.4, 2.2, INK),
    pane("x", [4.5, 2, 20], 1.4, 2.2, INK),
  ];
}

const settler = (team: Colour): Drawing => [
  ...box([-6, 0, 8], [6, 10, 13], WOOD),
  ...pennant([5, -8, 0], 32, shade(team, 0.15)),
  ...person(team, "#7a5a3a"),
  ...drum([0, 0, 25.5], 12, 1, "#f0cf72"),
  ...drum([0, 0, 26.5], 6.5, 4.5, "#f0cf72", 5),
];

const infantry = (team: Colour): Drawing => [
  ...person(team, DARK),
  ...box([0, 0, 24], [11, 11, 2], shade(team, -0.15)),
  ...box([0, 0, 26], [10, 10, 4], team, 0.7),
  rod(
    [
      [4, 8, 9],
      [8, -11, 15],
    ],
    DARK,
    2,
  ),
  rod(
    [
      [4, 8, 9],
      [5.5, 1, 11.2],
    ],
    WOOD,
    3.2,
  ),
];

const spy = (team: Colour): Drawing => [
  ...person("#454c66", INK),
  ...box([0, 0, 15], [9.6, 10.4, 3], team),
  pane("x", [4.9, 2, 9], 2.6, 7, team),
  ...box([0, 0, 18], [9, 9, 8], SKIN),
  pane("x", [4.5, 0, 20], 8.4, 2.6, INK),
  ...drum([0, 0, 26], 12, 1, "#30364b"),
  ...drum([0, 0, 27], 7, 2.2, team),
  ...drum([0, 0, 29.2], 7, 3.4, "#30364b", 5.8),
  ...box([2, 8.5, 2], [8, 2.4, 6], WOOD),
];

function wheel(at: Spot, radius: number): Drawing {
  const ring = (r: number, fill: Colour) =>
    facet(
      Array.from({ length: 10 }, (_, step): Spot => {
        const angle = (step * Math.PI) / 5;
        return [at[0] + r * Math.cos(angle), at[1], at[2] + r * Math.sin(angle)];
      }),
      fill,
    );
  return [ring(radius, INK), ring(radius * 0.6, STEEL)];
}

const armour = (team: Colour): Drawing => [
  ...box([0, -6, 0], [25, 5, 6], DARK),
  ...box([0, 6, 0], [25, 5, 6], DARK),
  ...[-9, -3, 3, 9].flatMap((x) => wheel([x, 8.5, 2.8], 2.6)),
  ...box([0, 0, 6], [25, 17, 5], team, 0.86),
  ...box([-2, 0, 11], [13, 11, 7], team, 0.8),
  ...drum([-3, 0, 18], 3.4, 1.6, DARK),
  rod(
    [
      [4, 0, 15],
      [21, 0, 18],
    ],
    DARK,
    3,
  ),
];

const artillery = (team: Colour): Drawing => [
  ...wheel([0, -7, 6.5], 6.5),
  rod(
    [
      [-17, -4, 1],
      [0, 0, 7],
      [-15, 5, 0],
    ],
    shade(team, -0.3),
    3,
  ),
  ...box([-1, 0, 5], [11, 10, 7], team),
  ...box([4, 0, 6], [2, 16, 13], team),
  rod(
    [
      [3, 0, 15],
      [20, 0, 36],
    ],
    DARK,
    4,
  ),
  rod(
    [
      [3, 0, 15],
      [9, 0, 22.5],
    ],
    STEEL,
    5.6,
  ),
  ...wheel([0, 8, 6.5], 6.5),
];

/** A hull that points along x. */
function hull(length: number, beam: number, tall: number, side: Colour, deck: Colour): Drawing {
  const [stern, shoulder, bow, half] = [-length / 2 + 2, length / 4, length / 2 + 3, beam / 2];
  return [
    facet(
      [
        [stern, half, tall],
        [stern + 1, half - 1, 0],
        [shoulder, half - 1, 0],
        [shoulder, half, tall],
      ],
      shade(side, -0.2),
    ),
    facet(
      [
        [shoulder, half, tall],
        [shoulder, half - 1, 0],
        [bow - 3, 0, 0],
        [bow, 0, tall + 1],
      ],
      side,
    ),
    facet(
      [
        [stern, -half, tall],
        [shoulder, -half, tall],
        [bow, 0, tall + 1],
        [shoulder, half, tall],
        [stern, half, tall],
      ],
      deck,
    ),
  ];
}

const launch = (team: Colour): Drawing => [
  ...hull(30, 15, 6, team, "#e6c592"),
  ...box([-6, 0, 6], [9, 10, 9], "#f4f6fa"),
  pane("x", [-1.5, 0, 10], 8, 3, "#4b86b4"),
  ...box([-6, 0, 15], [11, 12, 1.6], team),
  ...box([5, 0, 6], [6, 6, 4], WOOD),
  ...pennant([-7, 0, 17], 11, team),
];

const destroyer = (team: Colour): Drawing => [
  ...hull(42, 12, 6, team, "#cdd4e0"),
  ...drum([-11, 0, 6], 4, 11, STEEL),
  ...drum([-11, 0, 17], 4, 2.5, team),
  ...box([-1, 0, 6], [12, 8, 7], "#eef1f7"),
  ...box([-1, 0, 13], [7, 6, 5], "#eef1f7"),
  pane("x", [2.5, 0, 14.5], 5, 2, DARK),
  ...pennant([-2, 0, 18], 14, team),
  ...dome([11, 0, 7], 5, STEEL),
  rod(
    [
      [13, 0, 10],
      [22, 0, 15],
    ],
    DARK,
    2,
  ),
];

const submarine = (team: Colour): Drawing => [
  facet(
    [
      [-21, 0, 1],
      [-21, 0, 11],
      [-14, 0, 5],
    ],
    team,
  ),
  rod(
    [
      [-16, 0, 2],
      [16, 0, 2],
    ],
    DARK,
    11,
  ),
  rod(
    [
      [-15, 0, 5],
      [16, 0, 5],
    ],
    "#5a6684",
    4,
  ),
  rod(
    [
      [10, -3, 4],
      [10, 1, 6],
      [10, 4, 1],
    ],
    team,
    2.6,
  ),
  ...box([-1, 0, 6], [10, 5, 9], team, 0.85),
  rod(
    [
      [-1, 0, 15],
      [-1, 0, 22],
      [2.5, 0, 23],
    ],
    DARK,
    1.6,
  ),
  disc(...project([-1, 2.4, 10.5]), 1.4, "#dff4ff"),
];

const UNITS = { settler, infantry, armour, artillery, launch, destroyer, submarine, spy };

export function unitArt(kind: string, team: Colour): Drawing {
  return outlined((UNITS[kind as keyof typeof UNITS] ?? infantry)(team), INK, 1.8);
}
