/** A route's terrain, in the drawing's units. It is seeded, so that all players see the same. */

import type { Route } from "../generated";
import { seeded } from "../sequences";

/**
 * Chosen so that a train is as long as a station's reach: passengers board as its engine arrives.
 */
export const TRACK_LENGTH = 4600;
/** Track and landscape go on this far beyond the start and the end. */
export const MARGIN = 900;
export const SPAN = TRACK_LENGTH + 2 * MARGIN;
export const PLATFORM_SET_BACK = 26;

const LANDS = ["meadow", "autumn", "snow"];
const LEVEL_AROUND_A_STATION = 130;

export interface Terrain {
  /** Where the grass begins. */
  horizon: number;
  railAt(x: number): number;
}

export function landOf(route: Route): string | undefined {
  return LANDS[(route.number - 1) % LANDS.length];
}

/** The track is level at each station, and swings up and down between them. */
export function terrainOf(route: Route, height: number): Terrain {
  const random = seeded(route.landscape);
  const swing = Math.min(60, height * 0.1);
  const middle = height - swing - Math.max(42, height * 0.14);
  const knots = [{ x: 250, y: middle }];
  let side = random() < 0.5 ? 1 : -1;
  for (const station of route.stations) {
    const x = station.at * TRACK_LENGTH;
    const from = knots.at(-1)?.x ?? 0;
    const y = middle + side * swing * (0.1 + random() * 0.3);
    knots.push({
      x: (from + x - LEVEL_AROUND_A_STATION) / 2,
      y: middle - side * swing * (0.6 + random() * 0.4),
    });
    knots.push({ x: x - LEVEL_AROUND_A_STATION, y }, { x: x + LEVEL_AROUND_A_STATION, y });
    side = -side;
  }
  return {
    horizon: middle - swing - 44,
    railAt(x) {
      const next = knots.findIndex((knot) => knot.x > x);
      const [from, to] = [knots[next - 1], knots[next]];
      if (!from || !to) return next === 0 ? middle : (knots.at(-1)?.y ?? middle);
      const part = (x - from.x) / (to.x - from.x);
      return from.y + ((to.y - from.y) * (1 - Math.cos(Math.PI * part))) / 2;
    },
  };
}
