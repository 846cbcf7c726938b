"""Lays out a town's streets, blocks and water on a bent grid that follows the railway."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random

from fogline.rail import Station

Point = tuple[int, int]
"""Metres east and north of the station."""
Node = tuple[int, int]
"""A grid point: a column along the railway and a row across it. It also identifies the block that
has this first corner."""
Street = tuple[Node, Node]

RADIUS = 800
_SIZE = 14  # Nodes along each side of the grid, which covers the whole circle.
_TRACKS = 6  # The railway runs between this row and the next.
STATION_GATES: Street = ((7, _TRACKS), (7, _TRACKS + 1))
"""The corners on either side of the tracks from which the station is entered."""


def corners(block: Node) -> list[Node]:
    column, row = block
    return [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]


def side_of_block(block: Node) -> int:
    return int(block[1] > _TRACKS)


class _Grid:
    """Where the rows and columns lie. They bend more the farther they are from the railway."""

    def __init__(self, rng: Random, station: Station, river_column: int | None) -> None:
        # The tracks run diagonally, so that their two sides never match north and south, or east
        # and west.
        angle = math.radians(rng.randint(22, 68) + 90 * rng.randrange(4))
        self.heading = round(1000 * math.cos(angle)), round(1000 * math.sin(angle))
        widths = [rng.randint(132, 152) for _ in range(_SIZE - 1)]
        if river_column is not None:
            widths[river_column] = 138
        heights = [rng.randint(130, 148) for _ in range(_SIZE - 1)]
        heights[_TRACKS] = 96
        self.columns = [sum(widths[:n]) - sum(widths[:7]) for n in range(_SIZE)]
        self.rows = [sum(heights[:n]) - sum(heights[:_TRACKS]) - 48 for n in range(_SIZE)]
        self._bend = 0.75 if station.setting == "city" else 1.0
        self._phases = [rng.uniform(0, math.tau) for _ in range(3)]
        self._fan = rng.uniform(-0.14, 0.14)

    def place(self, along: float, across: float) -> Point:
        first, second, third = self._phases
        away = min(1.0, max(0.0, abs(across) - 48) / 420)
        sway = 62 * (math.sin(across / 210 + first + along / 900) - math.sin(first))
        swell = 58 * away * math.sin(along / 230 + (second if across > 0 else third))
        along += self._bend * sway + self._fan * along * across / RADIUS
        across += self._bend * swell
        east, north = self.heading
        return (
            round((along * east - across * north) / 1000),
            round((along * north + across * east) / 1000),
        )


@dataclass(frozen=True)
class Plan:
    heading: Point
    """The direction of the railway, as a vector about 1000 long."""
    nodes: dict[Node, Point]
    blocks: dict[Node, Point]
    """The middle of each block of dry land."""
    waterside: list[Node]
    streets: list[Street]
    """The streets, some of which continue past the edge of the circle."""
    bridges: list[Street]
    main_streets: list[Street]
    water: list[Point]
    """The middle line of a river, or the shore of a lake or the sea."""


def plan_town(rng: Random, station: Station) -> Plan:
    river = rng.choice((4, 5, 8, 9)) if station.water == "river" else None
    grid = _Grid(rng, station, river)
    shake = 7 if station.setting == "city" else 13
    nodes = {
        (column, row): grid.place(
            along + rng.uniform(-shake, shake),
            across + (0 if row in (_TRACKS, _TRACKS + 1) else rng.uniform(-shake, shake)),
        )
        for column, along in enumerate(grid.columns)
        for row, across in enumerate(grid.rows)
    }
    wet, water = _water(rng, station, grid, river)
    blocks = {
        block: _middle([nodes[corner] for corner in corners(block)])
        for block in product(range(_SIZE - 1), range(_SIZE - 1))
        if block not in wet
        and block[1] != _TRACKS
        and any(math.hypot(*nodes[corner]) < RADIUS for corner in corners(block))
    }
    waterside = [(c, r) for c, r in blocks if wet & {(c - 1, r), (c + 1, r), (c, r + 1)}]
    sides = sorted({side for block in blocks for side in _sides(block)})
    bridges, main_streets = _crossings(rng, river, sides)
    kept = {*main_streets, *(side for side in sides if _beside(side) & wet)}
    streets = _thin_out(rng, station, nodes, sides, kept) + bridges
    return Plan(grid.heading, nodes, blocks, waterside, streets, bridges, main_streets, water)


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


def _sides(block: Node) -> list[Street]:
    ring = corners(block)
    return [(min(a, b), max(a, b)) for a, b in pairwise([*ring, ring[0]])]


def _beside(street: Street) -> set[Node]:
    """The blocks on either side of a street."""
    (column, row), (_, to_row) = street
    return {(column, row), (column, row - 1) if row == to_row else (column - 1, row)}


def _water(
    rng: Random, station: Station, grid: _Grid, river: int | None
) -> tuple[set[Node], list[Point]]:
    """The blocks that are under water, and the line that draws it."""
    every = range(_SIZE - 1)
    if river is not None:
        along = (grid.columns[river] + grid.columns[river + 1]) / 2
        course = [grid.place(along, across) for across in range(-980, 981, 70)]
        return {(river, row) for row in every}, course
    if station.water == "sea":
        shore = [
            grid.place(along, grid.rows[10] + rng.randint(48, 66)) for along in range(-980, 981, 70)
        ]
        offshore = [grid.place(along, 1300) for along in (980, 0, -980)]
        return set(product(every, every[10:])), shore + offshore
    if station.water == "lake":
        first = rng.choice((3, 4, 6, 7))
        west, east = grid.columns[first] + 34, grid.columns[first + 4] - 34
        near = grid.rows[9] + 34
        outline = [(west, across) for across in range(1100, near + 60, -110)]
        outline += [(along, near) for along in range(west + 90, east - 60, 100)]
        outline += [(east, across) for across in range(near + 110, 1200, 110)]
        middle = (west + east) / 2
        shore = [
            grid.place(along + (middle - along) * rng.uniform(0, 0.2), across + rng.randint(0, 36))
            for along, across in outline
        ]
        return set(product(range(first, first + 4), every[9:])), shore
    return set(), []


def _crossings(
    rng: Random, river: int | None, sides: list[Street]
) -> tuple[list[Street], list[Street]]:
    """The few bridges over the tracks and the river, and the main streets that lead to them."""
    columns = [rng.choice((3, 4)), rng.choice((10, 11))]
    rows = [rng.choice((3, 4, 5)), rng.choice((8, 9))]
    bridges = [((column, _TRACKS), (column, _TRACKS + 1)) for column in columns]
    if river is not None:
        bridges += [((river, row), (river + 1, row)) for row in rows]
    main_streets = [
        (a, b)
        for a, b in sides + bridges
        if (a[0] == b[0] and a[0] in columns)
        or (a[1] == b[1] and a[1] in rows)
        or (a[0] == b[0] == STATION_GATES[0][0] and rows[0] <= a[1] < rows[1])
    ]
    return bridges, main_streets


def _thin_out(
    rng: Random, station: Station, nodes: dict[Node, Point], sides: list[Street], kept: set[Street]
) -> list[Street]:
    """Leaves out some streets, more of them far out, so that blocks differ in size and shape."""
    far_share = {"city": 0.1, "country": 0.75}.get(station.setting or "", 0.3)
    streets = set(sides)
    meeting = Counter(end for street in sides for end in street)
    for street in sides:
        share = 0.14 + far_share * (math.hypot(*nodes[street[0]]) / RADIUS) ** 2
        leaves_dead_end = any(meeting[end] < 3 for end in street)
        if street in kept or leaves_dead_end or rng.random() > share:
            continue
        # A street may be removed only if the detour round one of its blocks is intact and inside
        # the circle.
        if any(
            streets.issuperset(_sides(block))
            and all(math.hypot(*nodes[corner]) <= RADIUS for corner in corners(block))
            for block in _beside(street)
        ) or any(math.hypot(*nodes[end]) > RADIUS for end in street):
            streets.remove(street)
            meeting.subtract(street)
    return sorted(streets)
