/** Puts each spot's name on a side of its pin where it covers the least. */

export type LabelSide = "below" | "above" | "right" | "left";

/** In pixels from the map's top left corner. */
export interface Pin {
  x: number;
  y: number;
  name: string;
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

const SIDES: LabelSide[] = ["below", "above", "right", "left"];
/** The width of an average letter, as a share of the font's size. */
const LETTER = 0.56;

export function labelBox({ x, y, name }: Pin, side: LabelSide, pin: number, font: number): Box {
  const [width, height, away] = [name.length * font * LETTER + 6, font + 3, pin / 2 + 1];
  const left = { right: x + away, left: x - away - width }[side as string] ?? x - width / 2;
  const top = { below: y + away, above: y - away - height }[side as string] ?? y - height / 2;
  return [left, top, left + width, top + height];
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
  return Math.max(0, width) * Math.max(0, height);
}

/** `size` is the map's width, `pin` a pin's and `font` the font's size, all in pixels. */
export function placeLabels(pins: Pin[], size: number, pin: number, font: number): LabelSide[] {
  const half = pin / 2;
  const heads = pins.map(({ x, y }): Box => [x - half, y - half, x + half, y + half]);
  const sides = pins.map((): LabelSide => "below");
  const boxes = pins.map((each) => labelBox(each, "below", pin, font));
  // Moving one label can free a better side for another, so this takes several passes.
  for (let turn = 0; turn < 3; turn++) {
    pins.forEach((each, index) => {
      const others = [...heads, ...boxes.filter((_, other) => other !== index)];
      const cost = (side: LabelSide) => {
        const box = labelBox(each, side, pin, font);
        const outside = overlap(box, box) - overlap(box, [-4, -4, size + 4, size + 4]);
        return others.reduce((sum, other) => sum + overlap(box, other), Math.round(outside));
      };
      const best = SIDES.reduce((a, b) => (cost(b) < cost(a) ? b : a));
      sides[index] = best;
      boxes[index] = labelBox(each, best, pin, font);
    });
  }
  return sides;
}
