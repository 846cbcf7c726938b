/** Where tiles lie on the page: pointy-topped hexes, seen at a slant, odd rows shifted right. */
import type { Point } from "../art/drawing";

export interface Grid {
  width: number;
  height: number;
}
/** `100 * row + column`. */
export type TileId = number;

export const TILE_WIDTH = 72;
export const ROW_HEIGHT = 51;

/** Clockwise from the top. Side `n` runs from corner `n` to the next. */
export const CORNERS: readonly Point[] = [
  [0, -34],
  [36, -17],
  [36, 17],
  [0, 34],
  [-36, 17],
  [-36, -17],
];

export const columnOf = (tile: TileId) => tile % 100;
export const rowOf = (tile: TileId) => Math.floor(tile / 100);

/** Row by row, which is from the back to the front. */
export const allTiles = ({ width, height }: Grid): TileId[] =>
  Array.from({ length: width * height }, (_, n) => 100 * Math.floor(n / width) + (n % width));

export function tileAt(grid: Grid, column: number, row: number): TileId | null {
  const inside = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
  return inside ? 100 * row + column : null;
}

export function centre(tile: TileId): Point {
  const row = rowOf(tile);
  return [(columnOf(tile) + (row % 2) / 2) * TILE_WIDTH, row * ROW_HEIGHT];
}

/** The tile across each side, or null at the edge of the map. */
export function neighbours(grid: Grid, tile: TileId): (TileId | null)[] {
  const [column, row] = [columnOf(tile), rowOf(tile)];
  const right = column + (row % 2);
  return [
    tileAt(grid, right, row - 1),
    tileAt(grid, column + 1, row),
    tileAt(grid, right, row + 1),
    tileAt(grid, right - 1, row + 1),
    tileAt(grid, column - 1, row),
    tileAt(grid, right - 1, row - 1),
  ];
}

export function tileUnder(grid: Grid, [x, y]: Point): TileId | null {
  // Stretched back to regular hexagons, a point belongs to the nearest centre.
  const stretch = (TILE_WIDTH * Math.sqrt(3)) / 2 / ROW_HEIGHT;
  const nearest = (row: number) => {
    const shift = Math.abs(row % 2) / 2;
    const column = Math.round(x / TILE_WIDTH - shift);
    const gap = Math.hypot(x - (column + shift) * TILE_WIDTH, (y - row * ROW_HEIGHT) * stretch);
    return { column, row, gap };
  };
  const upper = nearest(Math.floor(y / ROW_HEIGHT));
  const lower = nearest(upper.row + 1);
  const { column, row } = upper.gap <= lower.gap ? upper : lower;
  return tileAt(grid, column, row);
}

export const extent = (grid: Grid): Point => [
  (grid.width - 0.5) * TILE_WIDTH,
  (grid.height - 1) * ROW_HEIGHT,
];
