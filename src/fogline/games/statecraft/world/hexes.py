"""The grid: pointy-topped hexes, with odd rows shifted half a hex to the east.

A tile is the number `100 * row + column`, counted from the north-west, so 1207 is row 12, column 7.
"""

from functools import cache
from typing import TypeAlias

Tile: TypeAlias = int

ROW = 100
MOST_ROWS = 32
MOST_COLUMNS = 48

_DIAGONAL = [tile % ROW - tile // ROW // 2 for tile in range(ROW * MOST_ROWS)]


def tile_at(column: int, row: int) -> Tile:
    return row * ROW + column


def distance(a: Tile, b: Tile) -> int:
    across, down = _DIAGONAL[a] - _DIAGONAL[b], a // ROW - b // ROW
    return (abs(across) + abs(down) + abs(across + down)) >> 1


def centre(tile: Tile) -> tuple[float, float]:
    """Where the tile is drawn, in hex widths east and south."""
    row, column = divmod(tile, ROW)
    return column + row % 2 / 2, row * 0.866


def bearing(origin: Tile, target: Tile) -> str:
    """The compass point of `target`, such as "north-east"."""
    (x, y), (to_x, to_y) = centre(origin), centre(target)
    east, south = to_x - x, to_y - y
    vertical = ("south" if south > 0 else "north") if abs(south) * 2.4 > abs(east) else ""
    horizontal = ("east" if east > 0 else "west") if abs(east) * 2.4 > abs(south) else ""
    return "-".join(filter(None, (vertical, horizontal)))


class Grid:
    """The tiles of a map of one size. Use `grid` to get one, so that matches share it."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.tiles = [tile_at(column, row) for row in range(height) for column in range(width)]
        self.around = {tile: self._disc(tile, 1)[1:] for tile in self.tiles}
        self._discs: dict[tuple[Tile, int], tuple[Tile, ...]] = {}

    def within(self, tile: Tile, radius: int) -> tuple[Tile, ...]:
        """The tile and those within `radius` of it, nearest first."""
        disc = self._discs.get((tile, radius))
        if disc is None:
            disc = self._discs[tile, radius] = self._disc(tile, radius)
        return disc

    def _disc(self, tile: Tile, radius: int) -> tuple[Tile, ...]:
        row, column = divmod(tile, ROW)
        rows = range(max(0, row - radius), min(self.height, row + radius + 1))
        columns = range(max(0, column - radius), min(self.width, column + radius + 1))
        box = sorted((distance(tile, y * ROW + x), y * ROW + x) for y in rows for x in columns)
        return tuple(other for steps, other in box if steps <= radius)


@cache
def grid(width: int, height: int) -> Grid:
    return Grid(width, height)
