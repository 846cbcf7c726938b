/** The map's colours. Red is kept for delays and ruled-out ground, and green for what is left. */

import { isOfEurope, type Line, type Network } from "../network";

export const SIGN_INK = "#12293d";

const LIGHT = {
  sea: "#cde2ea",
  land: "#f8f5ec",
  border: "#cfc5b0",
  country: "#bdb39c",
  ink: "#15222e",
  faint: "#6b7386",
  quiet: "#9aa1ad",
  ring: "#ffffff",
  veil: "#e9cdc6",
  paper: "#ffffff",
  highspeed: "#3450c8",
  intercity: "#2f9cc4",
  regional: "#a58a52",
  late: "#e0352b",
  out: "#c9584c",
  left: "#0e9f57",
  preview: "#2563eb",
  seekers: "#ffbe45",
  hider: "#c2258f",
  cloudy: "#7f8794",
  rain: "#4f7aa6",
  storm: "#7a3fc4",
  smoke: "#3d3a3a",
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  sea: "#0a131b",
  land: "#182734",
  border: "#35445e",
  country: "#455a73",
  ink: "#eef2fa",
  faint: "#8b99ad",
  quiet: "#5b6b80",
  ring: "#0e1821",
  veil: "#2a141a",
  paper: "#0e1821",
  highspeed: "#8497ff",
  intercity: "#3fa9cf",
  regional: "#b09d72",
  late: "#ff5a4e",
  out: "#b5413c",
  left: "#35dd8b",
  preview: "#8fb8ff",
  seekers: "#ffbe45",
  hider: "#ff62c6",
  cloudy: "#a3abb8",
  rain: "#6f9fd0",
  storm: "#ab78f0",
  smoke: "#cfcaca",
};

export function paletteFor(dark: boolean): Palette {
  return dark ? DARK : LIGHT;
}

const FALLBACK_COLOURS = [
  "#3450c8",
  "#e8871e",
  "#0f9bb0",
  "#8e4ec6",
  "#c9a100",
  "#d0569c",
  "#8a6240",
  "#5f8fd9",
];

/** A metro line has its feed's colour. If that is missing, black or white, its id picks one. */
export function lineColour(network: Network, line: Line, palette: Palette): string {
  if (isOfEurope(network)) return palette[line.train_class];
  if (line.colour && !/^#(f{6}|0{6})$/i.test(line.colour)) return line.colour;
  const hash = [...line.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return FALLBACK_COLOURS[hash % FALLBACK_COLOURS.length] as string;
}

/** The colour of a train that is on time. Metro line colours aren't used, since red means late. */
export function trainColour(network: Network, line: Line, palette: Palette): string {
  return isOfEurope(network) ? palette[line.train_class] : palette.ink;
}

/** Black or white, whichever reads better on a `#rrggbb` colour. */
export function inkOn(colour: string): string {
  const channel = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) > 0.179 ? "#000" : "#fff";
}
