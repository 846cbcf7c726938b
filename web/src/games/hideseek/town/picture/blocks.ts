/** Fills each block with what its land is used for: rows of buildings, houses, trees or crops. */

import type { BlockScene, TownScene } from "../../generated";
import { item } from "../../map/network";
import { between, blob, distance, line, type Point, pointOf, polygon } from "../geometry";
import type { Layer } from "./layers";
import type { Sketch } from "./sketch";

/** Metres from the middle of a street to the first building. */
const KERB = 13;

/** A block seen from one of its sides, in metres along that side and inwards from it. */
class Side {
  readonly length: number;
  readonly depth: number;

  constructor(
    private readonly corners: readonly Point[],
    readonly onStreet: boolean,
  ) {
    const span = (a: number, b: number) => distance(item(corners, a), item(corners, b));
    this.length = (span(0, 1) + span(3, 2)) / 2;
    this.depth = (span(0, 3) + span(1, 2)) / 2;
  }

  at(along: number, inwards: number): Point {
    const cut = (a: number, b: number) =>
      between(item(this.corners, a), item(this.corners, b), along / this.length);
    return between(cut(0, 1), cut(3, 2), inwards / this.depth);
  }

  plot(from: number, to: number, near: number, far: number) {
    return [this.at(from, near), this.at(to, near), this.at(to, far), this.at(from, far)] as const;
  }
}

interface Block {
  sketch: Sketch;
  sides: Side[];
  /** One of the sides, which rows of crops and sheds follow. */
  front: Side;
  roofs: Layer[];
  /** The share of its trees that are pines. */
  pines: number;
  /**
   * Whether a footpath or a spot is within `margin` of the point, so nothing may be drawn there.
   */
  taken(point: Point, margin: number): boolean;
}

const USES: Record<BlockScene["use"], [ground: Layer, fill: (block: Block) => void]> = {
  dense: ["yard", (block) => terraces(block, 30)],
  square: ["paving", (block) => terraces(block, 19)],
  houses: ["garden", houses],
  works: ["yard", sheds],
  lawn: ["grass", (block) => trees(block, 0.3)],
  park: ["grass", park],
  wood: ["forest", (block) => trees(block, 0.92)],
  field: ["meadow", fields],
  vines: ["soil", (block) => rows(block, "vine", KERB, block.front.length - KERB)],
};

export function drawBlocks(sketch: Sketch, town: TownScene): void {
  const place = (index: number) => pointOf(item(town.points, index));
  const streets = new Set(town.streets.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const southern = town.climate === "mediterranean" || town.climate === "semi-arid";
  const roofs: Layer[] = southern ? ["tile", "clay", "clay"] : ["tile", "tile", "clay", "slate"];
  const pines = town.terrain === "mountains" ? 0.85 : town.terrain === "hills" ? 0.25 : 0;
  for (const { use, corners } of town.blocks) {
    const sides = corners.map((corner, first) => {
      const turned = [...corners.slice(first), ...corners.slice(0, first)];
      return new Side(turned.map(place), streets.has(`${corner} ${turned[1]}`));
    });
    const paths = town.footpaths
      .filter((ends) => corners.includes(item(ends, 1)))
      .flatMap((ends) =>
        [0, 0.2, 0.4, 0.6, 0.8].map((share) =>
          between(place(item(ends, 0)), place(item(ends, 1)), share),
        ),
      );
    const taken = (point: Point, margin: number) =>
      paths.some((step) => distance(step, point) < margin);
    const [ground, fill] = USES[use];
    sketch.add(ground, polygon(corners.map(place)));
    fill({ sketch, sides, front: sketch.oneOf(sides), roofs, pines, taken });
  }
}

/** Buildings wall to wall along each street, around a courtyard. */
function terraces({ sketch, sides, front, roofs, taken }: Block, deep: number): void {
  sides.forEach((side, index) => {
    if (!side.onStreet) return;
    // Each row takes the corner at its start, and leaves the one at its end to the next row.
    const start = item(sides, (index + 3) % 4).onStreet ? KERB : 1;
    const end = side.length - (item(sides, (index + 1) % 4).onStreet ? KERB + deep : 0);
    const count = Math.round((end - start) / sketch.within(28, 46));
    const width = (end - start) / count;
    for (let from = start; from < end - 1; from += width) {
      if (taken(side.at(from + width / 2, KERB + deep / 2), 20)) continue;
      const far = KERB + deep * sketch.within(0.78, 1);
      sketch.building(side.plot(from, from + width - 2, KERB, far), sketch.oneOf(roofs));
    }
  });
  const court = front.at(front.length * sketch.within(0.42, 0.58), front.depth / 2);
  if (!taken(court, 30) && sketch.random() < 0.7) sketch.tree(court, sketch.within(9, 14));
}

function houses(block: Block): void {
  const { sketch, sides, front, roofs, taken } = block;
  for (const side of sides.filter(({ onStreet }) => onStreet)) {
    for (let from = KERB + 4; from < side.length - 58; from += sketch.within(33, 40)) {
      if (sketch.random() < 0.12 || taken(side.at(from + 12, 26), 22)) continue;
      const near = KERB + sketch.within(2, 7);
      const plot = side.plot(from, from + sketch.within(21, 27), near, near + 18);
      sketch.building(plot, sketch.oneOf(roofs));
    }
  }
  for (let count = 0; count < 3; count++) {
    const [along, inwards] = [sketch.within(0.37, 0.63), sketch.within(0.37, 0.63)];
    plant(block, front.at(front.length * along, front.depth * inwards));
  }
}

function sheds({ sketch, front, taken }: Block): void {
  const width = (front.length - 2 * KERB) / 3;
  for (let shed = 0; shed < 3; shed++) {
    const from = KERB + 3 + shed * width;
    const far = front.depth * sketch.within(0.6, 0.85);
    if (taken(front.at(from + width / 2, far / 2), 18)) continue;
    const [a, b, c, d] = front.plot(from, from + width - 7, KERB + 5, far);
    sketch.building([b, c, d, a], "slate");
  }
}

function plant({ sketch, pines, taken }: Block, point: Point): void {
  if (!taken(point, 17)) sketch.tree(point, sketch.within(9, 14), sketch.random() < pines);
}

function trees(block: Block, density: number): void {
  const { sketch, front } = block;
  const shaken = (step: number) => (step + 0.75 + sketch.within(-0.3, 0.3)) / 4.5;
  for (let place = 0; place < 16; place++) {
    const [along, inwards] = [shaken(place % 4), shaken(place >> 2)];
    if (sketch.random() < density)
      plant(block, front.at(front.length * along, front.depth * inwards));
  }
}

function park(block: Block): void {
  const { sketch, front, taken } = block;
  const middle = front.at(front.length / 2, front.depth / 2);
  const ring = (least: number, most: number) =>
    block.sides.flatMap((side) =>
      [0, side.length / 2].map((along) =>
        between(middle, side.at(along, 0), sketch.within(least, most)),
      ),
    );
  sketch.add("trail", blob(ring(0.52, 0.68)));
  if (!taken(middle, 10) && sketch.random() < 0.6) sketch.add("water", blob(ring(0.22, 0.46)));
  else plant(block, middle);
  for (const side of block.sides) {
    for (let along = 22; along < side.length - 30; along += sketch.within(24, 44)) {
      plant(block, side.at(along, sketch.within(18, 24)));
    }
  }
}

function fields(block: Block): void {
  const { sketch, front, sides, roofs } = block;
  const cut = front.length * sketch.within(0.3, 0.7);
  for (const [from, to] of [
    [0, cut],
    [cut, front.length],
  ] as const) {
    const [crop, strip] = [sketch.oneOf(CROPS), polygon(front.plot(from, to, 0, front.depth))];
    sketch.add(crop, strip);
    sketch.add("hedge", strip);
    if (crop !== "meadow") rows(block, "furrow", from + 8, to - 4);
  }
  const lane = sides.find(({ onStreet }) => onStreet);
  if (lane && sketch.random() < 0.4) {
    sketch.building(lane.plot(30, 60, KERB + 4, KERB + 22), sketch.oneOf(roofs));
    plant(block, lane.at(76, KERB + 14));
  }
}

const CROPS: Layer[] = ["wheat", "wheat", "meadow", "soil"];

function rows({ sketch, front }: Block, layer: Layer, from: number, to: number): void {
  for (let along = from; along < to; along += 13) {
    sketch.add(layer, line([front.at(along, 9), front.at(along, front.depth - 9)]));
  }
}
