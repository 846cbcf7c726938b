"""Finding ways. Only a nation's own memory is read, so a route tells it nothing new."""

from collections import deque
from collections.abc import Callable, Container
from heapq import heappop, heappush
from typing import Literal, TypeAlias

from fogline.games.statecraft.military.units import SHIPS, SOLDIERS
from fogline.games.statecraft.state import Nation
from fogline.games.statecraft.tables import TERRAIN, Hour, UnitKind
from fogline.games.statecraft.views.shapes import RouteView
from fogline.games.statecraft.world.hexes import Grid, Tile, distance

Gait: TypeAlias = Literal["soldier", "civilian", "spy", "ship"]
Toll: TypeAlias = Callable[[Tile], int]
"""The hours to enter a tile at speed 1, or 0 if it can't be entered."""

_HOURS = {terrain: row.hours for terrain, row in TERRAIN.items()}
_QUICKEST = min(_HOURS.values())


def gait_of(kind: UnitKind) -> Gait:
    if kind in SOLDIERS:
        return "soldier"
    return "ship" if kind in SHIPS else "spy" if kind == "spy" else "civilian"


def toll_for(nation: Nation, gait: Gait, goal: Tile | None) -> Toll:
    """What is unexplored is taken to be easy going. An enemy city is entered only as the goal."""
    seen, relations, sails = nation.seen, nation.relations, gait == "ship"

    def toll(tile: Tile) -> int:
        plot = seen.get(tile)
        if plot is None:
            return _QUICKEST
        relation = None if plot.owner is None else relations[plot.owner]
        if plot.town:
            if relation is None:
                return _QUICKEST if not sails or tile == goal else 0
            return _QUICKEST if tile == goal and relation == "war" and gait == "soldier" else 0
        if (plot.terrain == "sea") != sails or (relation == "peace" and gait != "spy"):
            return 0
        return _HOURS[plot.terrain]

    return toll


def find_way(grid: Grid, toll: Toll, origin: Tile, goal: Tile) -> list[Tile] | None:
    """The quickest way by A*, with both ends."""
    if not toll(goal):
        return None
    around = grid.around
    came_from = {origin: origin}
    frontier = [(0, 0, 0, origin)]
    best = {origin: 0}
    while frontier:
        _, _, spent, tile = heappop(frontier)
        if tile == goal:
            return _unwound(came_from, goal)
        for near in around[tile]:
            if best.get(near, 1 << 30) > spent + _QUICKEST and (hours := toll(near)):
                hours += spent
                if hours < best.get(near, 1 << 30):
                    best[near], came_from[near] = hours, tile
                    left = distance(near, goal) * _QUICKEST
                    heappush(frontier, (hours + left, left, hours, near))
    return None


def way_to_the_unknown(
    grid: Grid, nation: Nation, gait: Gait, origin: Tile, taken: Container[Tile]
) -> list[Tile] | None:
    """The way to the nearest unexplored tile, or ruins, that no other explorer has `taken`."""
    toll = toll_for(nation, gait, None)
    came_from = {origin: origin}
    queue = deque([origin])
    while queue:
        tile = queue.popleft()
        for near in grid.around[tile]:
            if near in came_from or not toll(near):
                continue
            came_from[near] = tile
            plot = nation.seen.get(near)
            lures = plot is None or (plot.feature == "ruins" and gait == "soldier")
            if lures and near not in taken:
                return _unwound(came_from, near)
            queue.append(near)
    return None


def timed(way: list[Tile], toll: Toll, pace: float, start: Hour) -> RouteView:
    times = [start]
    for tile in way[1:]:
        times.append(times[-1] + step_hours(toll(tile), pace))
    return RouteView(tiles=way, times=times)


def step_hours(toll: int, pace: float) -> int:
    return round(toll / pace)


def _unwound(came_from: dict[Tile, Tile], tile: Tile) -> list[Tile]:
    way = [tile]
    while came_from[tile] != tile:
        tile = came_from[tile]
        way.append(tile)
    return way[::-1]
