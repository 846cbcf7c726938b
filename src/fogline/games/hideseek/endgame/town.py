"""The fictional town around a station. It is generated from the station's data, so it is always the
same."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import TypedDict

import numpy as np
from msgspec import Struct

from fogline.games.hideseek.arrays import Ints
from fogline.games.hideseek.endgame.town_plan import (
    RADIUS,
    STATION_GATES,
    Node,
    Plan,
    corners,
    plan_town,
)
from fogline.games.hideseek.endgame.town_plan import Point as Point
from fogline.games.hideseek.endgame.town_plan_spots import (
    STATION,
    LandUse,
    land_uses,
    name_quarters,
    place_spots,
)
from fogline.games.hideseek.terms import SpotId
from fogline.rail import RailMap, Station, StationId

_Link = tuple[int, int]
_BUSY_SPOTS = 4


class Spot(Struct, frozen=True):
    id: SpotId
    """The kind of place, such as "park". A town has at most one of each."""
    name: str
    junction: int
    indoors: bool
    busy: bool
    """Whether it is among the four nearest the station on foot, as the station itself is."""
    quarter: str


class SpotScene(TypedDict):
    id: SpotId
    name: str
    x: int
    y: int
    junction: int
    indoors: bool
    busy: bool
    quarter: str


class BlockScene(TypedDict):
    use: LandUse
    corners: list[int]
    """Indexes into `points`, anticlockwise."""


class TownScene(TypedDict):
    """A town's drawing, in metres east and north of the station. It is cut off at `radius`."""

    station_id: StationId
    name: str
    radius: int
    terrain: str | None
    climate: str | None
    railway: list[int]
    """The direction of the tracks, as east and north. Side 1 is on its left."""
    points: list[list[int]]
    """The junctions, and after them the corners that nobody can walk to."""
    streets: list[list[int]]
    """Pairs of indexes into `points`, like the next three fields."""
    main_streets: list[list[int]]
    bridges: list[list[int]]
    footpaths: list[list[int]]
    blocks: list[BlockScene]
    water: str | None
    water_line: list[list[int]]
    """The middle of a river, or the outline of a lake or the sea."""
    spots: list[SpotScene]


@dataclass(frozen=True, eq=False, repr=False)
class Town:
    station_id: StationId
    name: str
    spots: tuple[Spot, ...]
    """Always 16. The first is the station, at (0, 0)."""
    junctions: tuple[Point, ...]
    scene: TownScene
    _metres: Ints
    _next_junction: Ints

    @cached_property
    def index(self) -> dict[SpotId, int]:
        return {spot.id: index for index, spot in enumerate(self.spots)}

    def spot(self, spot_id: SpotId) -> Spot:
        return self.spots[self.index[spot_id]]

    def point(self, spot: Spot) -> Point:
        return self.junctions[spot.junction]

    def metres(self, a: int, b: int) -> float:
        """The length of the shortest walk between two junctions."""
        return float(self._metres.item(a, b))

    def route(self, a: int, b: int) -> list[int]:
        """The junctions of the shortest walk, both ends included."""
        route = [a]
        while route[-1] != b:
            route.append(self._next_junction.item(route[-1], b))
        return route

    def side_of_tracks(self, point: Point) -> int:
        """Return which side of the tracks a point is on, 0 or 1. The station itself is on side
        0."""
        east, north = self.scene["railway"]
        return int(east * point[1] - north * point[0] > 0)


def town_of(railmap: RailMap, station_id: StationId) -> Town:
    return _build(railmap.station(station_id))


@lru_cache(maxsize=128)
def _build(station: Station) -> Town:
    rng = Random(f"town:{station.id}")
    plan = plan_town(rng, station)
    walkable = _walkable(plan)
    blocks = place_spots(rng, station, plan, walkable)
    kinds = [STATION, *blocks]

    # Each spot is a junction of its own, in the middle of its block, and these come first.
    points = [(0, 0), *(plan.blocks[block] for block in blocks.values())]
    drawn = {corner for block in plan.blocks for corner in corners(block)}
    nodes = sorted(walkable) + sorted(drawn - walkable)
    number = {node: position for position, node in enumerate(nodes, len(points))}
    points += [plan.nodes[node] for node in nodes]
    junctions = points[: len(kinds) + len(walkable)]

    footpaths = [(0, number[gate]) for gate in STATION_GATES]
    for junction, (kind, block) in enumerate(blocks.items(), 1):
        gates = [number[corner] for corner in corners(block) if corner in walkable]
        gates.sort(key=lambda gate: math.hypot(*points[gate]))
        # A building has one door, but one can walk right through an open place.
        footpaths += [(junction, gate) for gate in (gates[:1] if kind.indoors else gates)]
    streets = [(number[a], number[b]) for a, b in plan.streets if {a, b} <= walkable]
    metres, next_junction = _shortest_walks(junctions, streets + footpaths)

    busy = sorted(range(len(kinds)), key=metres[0].item)[:_BUSY_SPOTS]
    quarters = name_quarters({kind.id: points[n] for n, kind in enumerate(kinds)})
    spots = tuple(
        Spot(kind.id, kind.name, n, kind.indoors, n in busy, quarters[kind.id])
        for n, kind in enumerate(kinds)
    )
    scene: TownScene = {
        "station_id": station.id,
        "name": station.name,
        "radius": RADIUS,
        "terrain": station.terrain,
        "climate": station.climate,
        "railway": list(plan.heading),
        "points": [list(point) for point in points],
        "streets": [[number[a], number[b]] for a, b in plan.streets],
        "main_streets": [[number[a], number[b]] for a, b in plan.main_streets],
        "bridges": [[number[a], number[b]] for a, b in plan.bridges],
        "footpaths": [list(path) for path in footpaths],
        "blocks": [
            {"use": use, "corners": [number[corner] for corner in corners(block)]}
            for block, use in land_uses(rng, station, plan, blocks).items()
        ],
        "water": station.water if plan.water else None,
        "water_line": [list(point) for point in plan.water],
        "spots": [_spot_scene(spot, points[spot.junction]) for spot in spots],
    }
    return Town(station.id, station.name, spots, tuple(junctions), scene, metres, next_junction)


def _walkable(plan: Plan) -> set[Node]:
    """The corners that can be reached from the station without leaving the circle."""
    neighbours: dict[Node, list[Node]] = {}
    for a, b in plan.streets:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    reached: set[Node] = set()
    waiting = list(STATION_GATES)
    while waiting:
        node = waiting.pop()
        if node not in reached and math.hypot(*plan.nodes[node]) <= RADIUS:
            reached.add(node)
            waiting += neighbours[node]
    return reached


def _shortest_walks(junctions: list[Point], links: list[_Link]) -> tuple[Ints, Ints]:
    """For each pair of junctions, the metres between them and the first step (Floyd-Warshall)."""
    count = len(junctions)
    # Lengths are whole metres, so that ties are broken the same way on every machine.
    metres = np.full((count, count), 1_000_000, dtype=np.int32)
    np.fill_diagonal(metres, 0)
    for a, b in links:
        metres[a, b] = metres[b, a] = round(math.dist(junctions[a], junctions[b]))
    first_step = np.tile(np.arange(count, dtype=np.int32), (count, 1))
    for via in range(count):
        through = metres[:, via, None] + metres[via]
        np.copyto(first_step, first_step[:, via, None].copy(), where=through < metres)
        np.minimum(metres, through, out=metres)
    return metres, first_step


def _spot_scene(spot: Spot, point: Point) -> SpotScene:
    return {
        "id": spot.id,
        "name": spot.name,
        "x": point[0],
        "y": point[1],
        "junction": spot.junction,
        "indoors": spot.indoors,
        "busy": spot.busy,
        "quarter": spot.quarter,
    }
