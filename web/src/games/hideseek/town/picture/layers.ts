/** The layers of a town's picture, from the bottom up. */

interface Paint {
  light: string;
  dark: string;
  /** In metres. A layer that has a width is stroked, and any other is filled. */
  width?: number;
  dashes?: string;
  squareEnds?: boolean;
}

const PAINTS = {
  yard: { light: "#e9dfcb", dark: "#22313f" },
  garden: { light: "#e2e6c3", dark: "#1d3236" },
  paving: { light: "#f3e6c8", dark: "#34404b" },
  grass: { light: "#c3dfa0", dark: "#1f4538" },
  forest: { light: "#a9cd8f", dark: "#173a30" },
  wheat: { light: "#f0e0a6", dark: "#363c32" },
  meadow: { light: "#d5e4ad", dark: "#1f3832" },
  soil: { light: "#e3cfa9", dark: "#303433" },
  furrow: { light: "#785a1e24", dark: "#ffffff0d", width: 3 },
  vine: { light: "#86ad62", dark: "#35664a", width: 6, dashes: "1 9" },
  hedge: { light: "#b4c98d", dark: "#1b4234", width: 4 },
  contour: { light: "#825a2847", dark: "#dcc8a029", width: 3 },
  bank: { light: "#c3dfa0", dark: "#1f4538", width: 124 },
  sand: { light: "#f6e7b8", dark: "#4a4a3e", width: 84 },
  shallows: { light: "#c4e3ee", dark: "#1c5273", width: 30 },
  water: { light: "#9ccbe0", dark: "#123c5a" },
  riverEdge: { light: "#c4e3ee", dark: "#1c5273", width: 84 },
  river: { light: "#9ccbe0", dark: "#123c5a", width: 68 },
  ripple: { light: "#e2f2f8", dark: "#3a7399", width: 4 },
  ballast: { light: "#d3cabb", dark: "#2c3945", width: 44 },
  sleepers: { light: "#8d857b", dark: "#5f7181", width: 26, dashes: "4 11", squareEnds: true },
  rail: { light: "#3f4852", dark: "#a9b8c5", width: 3.5 },
  trail: { light: "#fbf5e2", dark: "#5a6668", width: 7 },
  bridge: { light: "#6d6558", dark: "#0a1118", width: 40, squareEnds: true },
  streetEdge: { light: "#cfc3aa", dark: "#141f29", width: 20 },
  mainEdge: { light: "#d6b777", dark: "#141f29", width: 29 },
  street: { light: "#fffdf7", dark: "#435567", width: 15 },
  main: { light: "#fff0c2", dark: "#7d7359", width: 23 },
  pier: { light: "#b39672", dark: "#7d7359", width: 11, squareEnds: true },
  shadow: { light: "#46321e38", dark: "#00000059" },
  tile: { light: "#dc9a7e", dark: "#7a5a5c" },
  clay: { light: "#e8bb94", dark: "#84705f" },
  slate: { light: "#aab3bb", dark: "#566b80" },
  shade: { light: "#501e1429", dark: "#0000003d" },
  boat: { light: "#ffffff", dark: "#c9d5de" },
  tree: { light: "#6fa866", dark: "#2c664b" },
  pine: { light: "#4d8a62", dark: "#235844" },
  crown: { light: "#ffffc83d", dark: "#beffd21a" },
} satisfies Record<string, Paint>;

export type Layer = keyof typeof PAINTS;

export const LAYERS = Object.entries(PAINTS) as [Layer, Paint][];
