/** Flat emblems for resources and for what has happened to a tile. */
import { type Drawing, disc, ellipse, type Frame, INK, outlined, WHITE } from "./drawing";
import { box } from "./solids";

export const SYMBOL_FRAME: Frame = [-12, -12, 24, 24];

const SYMBOLS = {
  money: [
    disc(0, 0.8, 9.4, "#c98a12"),
    disc(0, -0.4, 9, "#ffcd3f"),
    disc(0, -0.4, 6.4, "#f0ae1f"),
    { d: "M0 -5l3.4 4.6L0 4.2l-3.4 -4.6Z", fill: "#fff1b8" },
  ],
  steel: [
    ...box([1, -2.5, -5], [12, 5, 4.5], "#8e9db6", 0.85),
    ...box([1, 3.5, -5], [12, 5, 4.5], "#8e9db6", 0.85),
    ...box([1, 0.5, -0.5], [12, 5, 4.5], "#b4c1d6", 0.85),
  ],
  energy: [
    { d: "M3.5 -10.5L-7 2h5.5L-3.5 10.5L7 -2.5H1.5Z", fill: "#ff9d2e" },
    { d: "M3.5 -10.5L-7 2h5.5l3 -4.5Z", fill: "#ffc93c" },
  ],
  hightech: [
    { d: "M-3.5 -9.5v19M3.5 -9.5v19M-9.5 -3.5h19M-9.5 3.5h19", stroke: "#d9a93a", width: 2 },
    { d: "M-6 -6h12v12h-12Z", fill: "#16a38b", stroke: "#16a38b", width: 2 },
    { d: "M-3 -3h6v6h-6Z", fill: "#a6f5df" },
  ],
  science: [
    { d: "M-3 -9h6v6.5l6 10q0.5 2 -1.5 2h-15q-2 0 -1.5 -2l6 -10Z", fill: "#c9e4f7" },
    { d: "M-5 1h10l4 6.5q0.5 2 -1.5 2h-15q-2 0 -1.5 -2Z", fill: "#8a63e8" },
    { d: "M-4.2 -9h8.4", stroke: "#7f9bb8", width: 2 },
    disc(1.5, 5, 1.4, WHITE),
  ],
  people: [
    { d: "M-1 7q0 -7 5.5 -7t5.5 7Z", fill: "#e58c4a" },
    disc(4.5, -4, 3.4, "#c98f62"),
    { d: "M-10 9.5q0 -8.5 6.5 -8.5t6.5 8.5Z", fill: "#4d8fe0" },
    disc(-3.5, -3.6, 4.2, "#f6c79a"),
  ],
  uranium: [
    disc(0, 0, 10, "#ffc93c"),
    { d: "M0 0l-4 7h8ZM0 0h-8l4 -7ZM0 0h8l-4 -7Z", fill: INK },
    disc(0, 0, 2.4, "#ffc93c"),
    disc(0, 0, 1.4, INK),
  ],
  satellite: [
    { d: "M-11 -4l5 -5l6 6l-5 5ZM0 5l5 -5l6 6l-5 5Z", fill: "#3f7fdc" },
    { d: "M-8.5 -6.5l17 15", stroke: "#a9d2ff", width: 0.9 },
    { d: "M-2 3.5l5.5 -5.5", stroke: "#e0b341", width: 6 },
    { d: "M5 -9a5 5 0 0 1 5 5", stroke: "#7f9bb8", width: 1.6 },
  ],
  wheat: [
    { d: "M0 11V-4", stroke: "#8aa53c", width: 1.6 },
    ...[-3, 2, 7].map((y) => ({
      d: `M0 ${y}q-7 0 -7 -6q7 0 7 6q0 -6 7 -6q0 6 -7 6Z`,
      fill: "#e9b23c",
    })),
    ellipse(0, -7.5, 2.2, 4, "#f3d35b"),
  ],
  shield: [
    { d: "M0 -11l9 3v8q0 8 -9 11q-9 -3 -9 -11v-8Z", fill: "#4d6fa8" },
    { d: "M-6.5 -1q6.5 -7 13 0q-6.5 7 -13 0Z", fill: WHITE },
    disc(0, -1, 2.4, INK),
  ],
  star: [
    {
      d: "M0 -10l3 6.5l7 0.9l-5.2 4.8L6.2 9.2L0 5.7L-6.2 9.2l1.4 -7L-10 -2.6l7 -0.9Z",
      fill: "#ffcd3f",
    },
  ],
  fire: [
    {
      d: "M0 -11q1 5 5 8q4 4 2.5 8.5T0 10.5t-7.5 -5Q-9 1 -5 -4q0.5 3 2 3.5Q-3.5 -7 0 -11Z",
      fill: "#f0552e",
    },
    { d: "M0.5 -1q4.5 4 3.5 7.5t-4 3t-4 -3T0.5 -1Z", fill: "#ffd24a" },
  ],
  sabotage: [
    { d: "M2 -4l3 -3.5q2 -1.5 3 0", stroke: "#b07a45", width: 1.6 },
    disc(-1.5, 2.5, 8, "#39425a"),
    ellipse(-4, -0.5, 2.4, 1.8, "#8792a6"),
    { d: "M8 -11l1 2.5l2.5 1l-2.5 1l-1 2.5l-1 -2.5l-2.5 -1l2.5 -1Z", fill: "#ff7a2e" },
  ],
  swords: [
    { d: "M-8.5 -8.5L5 5M8.5 -8.5L-5 5", stroke: "#dfe5ef", width: 3 },
    { d: "M2 7l5 -5M-2 7l-5 -5M5 5l3.5 3.5M-5 5l-3.5 3.5", stroke: "#f0a92e", width: 2.4 },
  ],
} as const satisfies Record<string, Drawing>;

export type SymbolName = keyof typeof SYMBOLS;

export const symbolArt = (name: SymbolName): Drawing => SYMBOLS[name];
export const rimmedSymbolArt = (name: SymbolName): Drawing => outlined(SYMBOLS[name], INK, 1.8);
