import { type Colour, type Drawing, disc, ellipse, type Frame } from "./drawing";
import { box, dome, drum, facet, gable, pane, pennant, project, rod, type Spot } from "./solids";

export const BUILDING_FRAME: Frame = [-28, -40, 56, 56];

const BRICK = "#cf7a58";
const CONCRETE = "#d5dae3";
const STONE = "#aeb3bd";
const GLASS = "#5fb4e0";
const DARK = "#39425a";
const RED = "#e2504a";
const WOOD = "#b07a45";

const plot = (colour = "#9bd161") => box([0, 0, -2], [27, 27, 2], colour);
const smoke = (at: Spot): Drawing => {
  const [x, y] = project(at);
  return [disc(x + 1, y - 2, 2.6, "#b9c2d2"), disc(x + 4.5, y - 4.5, 3.2, "#ccd3df")];
};

const factory = (): Drawing => [
  ...plot(),
  ...drum([-8, -7, 0], 3.2, 23, BRICK, 2.4),
  ...smoke([-8, -7, 23]),
  ...box([1, 1, 0], [19, 21, 9], BRICK),
  ...[-6, 1, 8].flatMap((y) => gable([1, y, 9], [19, 7, 4.5], "#66728c", BRICK)),
  ...[-6, 1, 8].map((y) => pane("x", [10.5, y, 3], 4, 4, "#ffe08a")),
];

const mine = (): Drawing => [
  ...plot("#c2b280"),
  ...box([-3, -2, 0], [20, 22, 22], "#8f97a6", 0.25),
  pane("x", [6, -2, 0], 8, 9, "#1d2433"),
  rod(
    [
      [6, 2.5, 0],
      [6, 2.5, 9.5],
      [6, -6.5, 9.5],
      [6, -6.5, 0],
    ],
    WOOD,
    2,
  ),
  ...box([9, 7, 1], [6, 5, 4], DARK, 1.2),
  ...dome([9, 7, 5], 3.6, "#e9a94a"),
];

const power_plant = (): Drawing => [
  ...plot(),
  ...(
    [
      [-6, 5, 0],
      [3, -6, 0],
    ] as const
  ).flatMap(([x, y]) => [
    ...drum([x, y, 0], 8.5, 14, CONCRETE, 5.2),
    ...drum([x, y, 14], 5.2, 7, CONCRETE, 6),
    ellipse(...project([x, y, 21]), 4.4, 2, DARK),
    ...smoke([x, y, 22]),
  ]),
  { d: "M6 -12L-4 1h5l-2 10L10 -3H4.5Z", fill: "#ffc93c", stroke: "#8a5d00", width: 0.9 },
];

const laboratory = (): Drawing => [
  ...plot(),
  ...box([0, 0, 0], [20, 20, 10], "#f4f6fa"),
  pane("x", [10, 0, 3.5], 16, 4, GLASS),
  pane("y", [0, 10, 3.5], 16, 4, "#3f86b4"),
  {
    d: "M-3 -33h6v8l7 13q-1 5 -10 5t-10 -5l7 -13Z",
    fill: "#c9e4f7",
    stroke: "#7f9bb8",
    width: 0.8,
  },
  { d: "M-6.2 -19h12.4l3.8 7q-1 5 -10 5t-10 -5Z", fill: "#8a63e8" },
  disc(2, -13, 1.5, "#ffffff"),
  disc(1.5, -37, 1.8, "#b9a0f5"),
];

const barracks = (team: Colour): Drawing => [
  ...plot("#c2b280"),
  ...pennant([-9, -9, 0], 28, team),
  ...[-6, 6].flatMap((y) => [
    ...box([0, y, 0], [20, 9, 6], "#d9cba0"),
    ...gable([0, y, 6], [20, 10, 5], "#6c8449", "#d9cba0"),
    pane("x", [10, y, 0], 3, 5, DARK),
  ]),
];

const fortress = (team: Colour): Drawing => {
  const tower = (x: number, y: number) => [
    ...drum([x, y, 0], 5, 13, STONE),
    ...drum([x, y, 13], 6, 3, STONE),
    ellipse(...project([x, y, 16]), 3.8, 1.7, "#6f7789"),
  ];
  return [
    ...plot(),
    ...tower(-8, -8),
    ...box([0, 0, 0], [17, 17, 10], STONE),
    pane("x", [8.5, 0, 0], 4.5, 7, DARK),
    ...pennant([-8, -8, 16], 14, team),
    ...tower(8, -8),
    ...tower(-8, 8),
    ...tower(8, 8),
  ];
};

const port = (team: Colour): Drawing => [
  ...plot("#4db6e2"),
  ...box([-6, 0, 0], [15, 27, 3], CONCRETE),
  rod(
    [
      [-7, -7, 3],
      [-7, -7, 27],
    ],
    "#f0a92e",
    3,
  ),
  rod(
    [
      [-12, -7, 24],
      [12, -7, 31],
    ],
    "#f0a92e",
    2.4,
  ),
  rod(
    [
      [10, -7, 30],
      [10, -7, 16],
    ],
    DARK,
    0.8,
  ),
  ...box([10, -7, 11], [5, 8, 4.5], RED),
  ...box([-6, 7, 3], [10, 6, 5], team),
  ...box([7, 6, 0], [11, 5, 2], WOOD),
];

const broadcast_tower = (): Drawing => [
  ...plot(),
  ...box([0, 0, 0], [13, 13, 10], RED, 0.66),
  ...box([0, 0, 10], [8.6, 8.6, 9], "#f4f6fa", 0.56),
  ...box([0, 0, 19], [4.8, 4.8, 11], RED, 0.15),
  disc(0, -30, 2.2, "#ffc93c"),
  {
    d: "M6 -34q3 4 0 8M11 -37q5 7 0 14M-6 -34q-3 4 0 8M-11 -37q-5 7 0 14",
    stroke: GLASS,
    width: 1.8,
  },
];

const enrichment_centre = (): Drawing => [
  ...plot(CONCRETE),
  ...[-8, 0, 8].flatMap((y) => [
    ...drum([-8, y, 0], 4, 20, STONE),
    ...drum([-8, y, 20], 4, 2, "#86d94a"),
  ]),
  ...drum([4, 2, 0], 11.5, 8, "#f4f6fa"),
  ...dome([4, 2, 8], 11.5, "#f4f6fa"),
  disc(4, -4, 6.4, "#ffc93c"),
  { d: "M4 -4l-2.6 4.5h5.2ZM4 -4h-5.2l2.6 -4.5ZM4 -4h5.2l-2.6 -4.5Z", fill: DARK },
];

const space_centre = (team: Colour): Drawing => [
  ...plot(CONCRETE),
  ...box([-7, 5, 0], [5, 5, 27], RED),
  ...[10, 17, 24].map((z) =>
    rod(
      [
        [-6, 4, z],
        [2, -2, z],
      ],
      DARK,
      1.2,
    ),
  ),
  ...drum([3, -2, 0], 9, 2, DARK),
  facet(
    [
      [-3.5, 4.5, 2],
      [3, -2, 16],
      [9.5, -8.5, 2],
    ],
    team,
  ),
  ...drum([3, -2, 3], 4.6, 24, "#f4f6fa"),
  ...drum([3, -2, 27], 4.6, 11, team, 0.3),
  disc(...project([4, -2, 20]), 1.8, GLASS),
];

const BUILDINGS: Record<string, (team: Colour) => Drawing> = {
  factory,
  mine,
  power_plant,
  laboratory,
  barracks,
  fortress,
  port,
  broadcast_tower,
  enrichment_centre,
  space_centre,
};

export function buildingArt(kind: string, team: Colour): Drawing {
  return (BUILDINGS[kind] ?? factory)(team);
}
