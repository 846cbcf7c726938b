import { type Colour, type Drawing, disc, type Frame, INK, shade, WHITE } from "./drawing";

export const FLAG_FRAME: Frame = [0, 0, 30, 20];

const NATION_COLOURS = ["#2f6fe4", "#e0413a", "#f2a51a", "#9350d9", "#0f9f93", "#ec5fa8"] as const;

export const nationColour = (nation: number): Colour =>
  NATION_COLOURS[nation % NATION_COLOURS.length] ?? INK;

/** Each flag has its own pattern as well as its own colour, for colour-blind players. */
const DEVICES: readonly ((field: Colour) => Drawing)[] = [
  () => [{ d: "M8 0h4v8h18v4H12v8H8v-8H0V8h8Z", fill: WHITE }],
  () => [{ d: "M0 13l7.5 -9L15 11l7.5 -7L30 13v5l-7.5 -8.5L15 16.5L7.5 9.5L0 18Z", fill: WHITE }],
  () => [{ d: "M0 0l14 10L0 20Z", fill: INK }, disc(5, 10, 2.4, WHITE)],
  (field) => [disc(15, 10, 7, WHITE), disc(15, 10, 4.6, field), disc(15, 10, 2.2, WHITE)],
  () => [{ d: "M0 20v-5L24 0h6v5L6 20Z", fill: WHITE }],
  (field) => [
    { d: "M0 6h30v8H0Z", fill: WHITE },
    { d: "M15 4l6 6l-6 6l-6 -6Z", fill: shade(field, -0.45) },
  ],
];

export function flagArt(nation: number): Drawing {
  const field = nationColour(nation);
  return [
    { d: "M0 0h30v20H0Z", fill: field },
    ...(DEVICES[nation % DEVICES.length]?.(field) ?? []),
  ];
}
