/** Drawings of farmland, ore, oil, rare earths and ruins. */
import { type Colour, type Drawing, disc, ellipse, INK, outlined, polygon, shade } from "./drawing";
import { box, drum, facet, rod } from "./solids";

function field(x: number, y: number, colour: Colour): Drawing {
  return [
    facet(
      [
        [x - 7, y - 7, 0],
        [x + 7, y - 7, 0],
        [x + 7, y + 7, 0],
        [x - 7, y + 7, 0],
      ],
      shade(colour, -0.2),
    ),
    ...[-5, -1.7, 1.7, 5].map((row) =>
      rod(
        [
          [x - 6, y + row, 1],
          [x + 6, y + row, 1],
        ],
        colour,
        2.2,
      ),
    ),
  ];
}

function crystal(x: number, y: number, tall: number, lean: number): Drawing {
  const [half, tip] = [tall / 4, [x + lean, y - tall] as const];
  const shoulder = (side: number) => [x + lean * 0.7 + side * half, y - tall * 0.7] as const;
  return [
    polygon(
      [[x - half * 0.7, y], shoulder(-1), tip, shoulder(1), [x + half * 0.7, y], [x, y + 1.5]],
      "#6ff0d2",
    ),
    polygon([[x - half * 0.7, y], shoulder(-1), tip, [x, y + 1.5]], "#16a38b"),
  ];
}

const rimmed = (drawing: Drawing) => outlined(drawing, `${INK}b0`, 1.6);

const FEATURES: Record<string, () => Drawing> = {
  farmland: () => [
    ...field(-7, -7, "#f3d35b"),
    ...field(8, -7, "#c4e06a"),
    ...field(-7, 8, "#e9a94a"),
    ...field(8, 8, "#f3d35b"),
  ],
  ore: () =>
    rimmed([
      ...box([8, 14, 0], [11, 11, 12], "#66728c", 0.5),
      ...box([18, 11, 0], [9, 9, 8], "#7f8ca8", 0.5),
      ...box([15, 21, 0], [7, 7, 5], "#d9843f", 0.5),
      disc(-3, 6, 1.6, "#f0f4ff"),
      disc(9, 12, 1.3, "#f0a25c"),
    ]),
  oil: () => [
    ellipse(0, 15, 16, 7, "#262b3d"),
    ellipse(6, 16, 5, 1.5, "#5a6684"),
    { d: "M-9 13L-2 -11L5 13M-7 5h10l-8 -8h6l-8 8l12 8", stroke: INK, width: 3 },
    { d: "M-9 13L-2 -11L5 13M-7 5h10l-8 -8h6l-8 8l12 8", stroke: "#ff9d2e", width: 1.5 },
    ...rimmed(drum([20, 8, 0], 3.6, 7, "#e2504a")),
  ],
  rare_earths: () =>
    rimmed([...crystal(-7, 16, 13, -4), ...crystal(7, 16, 15, 4), ...crystal(0, 19, 21, 0)]),
  ruins: () =>
    rimmed([
      ...box([8, 8, 0], [22, 16, 2], "#d9d0bb"),
      ...drum([1, 4, 2], 3, 15, "#f1ead8"),
      ...drum([13, 4, 2], 3, 15, "#f1ead8"),
      ...box([7, 4, 17], [18, 5, 3], "#e6dec8"),
      ...drum([2, 13, 2], 3, 6, "#f1ead8"),
      ...drum([14, 12, 2], 3.4, 2.5, "#ffcd3f"),
    ]),
};

export const featureArt = (feature: string): Drawing => FEATURES[feature]?.() ?? [];
