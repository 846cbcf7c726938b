/** Collects a town's picture as one SVG path for each colour, to keep the DOM small. */

import { between, disc, type Point, polygon, seededRandom } from "../geometry";
import type { Layer } from "./layers";

const SUN: Point = [-4, 5];

export class Sketch {
  readonly paths = new Map<Layer, string>();
  readonly random: () => number;

  constructor(seed: string) {
    this.random = seededRandom(seed);
  }

  add(layer: Layer, path: string): void {
    this.paths.set(layer, (this.paths.get(layer) ?? "") + path);
  }

  within(least: number, most: number): number {
    return least + (most - least) * this.random();
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)] as T;
  }

  /** Draws a roof from above, with its ridge parallel to the first side. */
  building([a, b, c, d]: readonly [Point, Point, Point, Point], roof: Layer): void {
    this.add("shadow", polygon([a, b, c, d].map(([x, y]) => [x - SUN[0], y - SUN[1]])));
    this.add(roof, polygon([a, b, c, d]));
    const ridge = [between(b, c, 0.5), between(a, d, 0.5)];
    const firstIsLit = (a[0] - d[0]) * SUN[0] + (a[1] - d[1]) * SUN[1] > 0;
    this.add("shade", polygon(firstIsLit ? [d, c, ...ridge] : [a, b, ...ridge]));
  }

  tree([x, y]: Point, radius: number, pine = false): void {
    if (pine) {
      const [top, foot] = [y + radius * 1.5, y - radius];
      const left: Point = [x - radius, foot];
      this.add("pine", polygon([left, [x + radius, foot], [x, top]]));
      this.add("crown", polygon([left, [x, foot], [x, top]]));
      return;
    }
    this.add("shadow", disc([x - SUN[0], y - SUN[1]], radius));
    this.add("tree", disc([x, y], radius));
    this.add("crown", disc([x - radius * 0.22, y + radius * 0.25], radius * 0.6));
  }
}
