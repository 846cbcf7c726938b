/** The network's tracks, in colour where trains will run and faint elsewhere. */

import type { Feature } from "geojson";
import { item, type Line, type Link, type Network } from "../../map/network";
import { linkFeatures } from "../../map/style/features";
import type { Palette } from "../../map/style/palette";
import { type Choice, modeOf } from "./choice";

const FAINT_WIDTH = 0.7;

/** The tracks of some lines, as the match's map draws them. */
export function tracksOf(
  network: Network,
  palette: Palette,
  wanted: (line: Line, link: Link) => boolean,
): Feature[] {
  const links = network.links
    .map((link) => ({
      ...link,
      lines: link.lines.filter((line) => wanted(item(network.lines, line), link)),
    }))
    .filter(({ lines }) => lines.length > 0);
  return linkFeatures({ ...network, links }, palette);
}

/** The faint tracks come first, so that the others are drawn over them. */
export function allTracks(
  network: Network,
  palette: Palette,
  { lines_off, modes_off }: Pick<Choice, "lines_off" | "modes_off">,
): Feature[] {
  const off = new Set(lines_off);
  const runs = (line: Line) => !off.has(line.id) && !modes_off.includes(modeOf(line));
  const unused = (_: Line, link: Link) => !link.lines.some((at) => runs(item(network.lines, at)));
  const properties = { colour: palette.quiet, width: FAINT_WIDTH, offset: 0 };
  return [
    ...tracksOf(network, palette, unused).map((feature) => ({ ...feature, properties })),
    ...tracksOf(network, palette, runs),
  ];
}
