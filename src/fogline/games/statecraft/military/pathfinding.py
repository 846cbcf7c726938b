"""Pathfinding. It reads only the nation's memory of the map, so a route reveals nothing new."""

from collections import deque
from collections.abc import Callable, Container
from heapq import heappop, heappush
from typing import Literal, TypeAlias

from fogline.games.statecraft.military.units import SHIPS, SOLDIERS
from fogline.games.statecraft.state import Nation
from fogline.games.statecraft.tables import TERRAIN, Hour, UnitKind
from fogline.games.statecraft.views.view_types import RouteView
from fogline.games.statecraft.world.hexes import Grid, Tile, distance

Mobility: TypeAlias = Literal["soldier", "civilian", "spy", "ship"]
EntryCost: TypeAlias = Callable[[Tile], int]
"""The hours to enter a tile at speed 1, or 0 if it can't be entered."""

_HOURS = {terrain: row.hours for terrain, row in TERRAIN.items()}
_QUICKEST = min(_HOURS.values())


def mobility_of(kind: UnitKind) -> Mobility:
    if kind in SOLDIERS:
        return "soldier"
    return "ship" if kind in SHIPS else "spy" if kind == "spy" else "civilian"


def entry_cost_for(nation: Nation, mobility: Mobility, goal: Tile | None) -> EntryCost:
    """Unexplored tiles are assumed to be the fastest terrain. An enemy city can be entered only if
    it is the goal."""
    seen, relations, sails = nation.seen, nation.relations, mobility == "ship"

    def entry_cost(tile: Tile) -> int:
        plot = seen.get(tile)
        if plot is None:
            return _QUICKEST
        relation = None if plot.owner is None else relations[plot.owner]
        if plot.town:
            if relation is None:
                return _QUICKEST if not sails or tile == goal else 0
            return _QUICKEST if tile == goal and relation == "war" and mobility == "soldier" else 0
        if (plot.terrain == "sea") != sails or (relation == "peace" and mobility != "spy"):
            return 0
        return _HOURS[plot.terrain]

    return entry_cost


def find_path(grid: Grid, entry_cost: EntryCost, origin: Tile, goal: Tile) -> list[Tile] | None:
    """The fastest path by A*, including the origin and the goal."""
    if not entry_cost(goal):
        return None
    around = grid.around
    came_from = {origin: origin}
    frontier = [(0, 0, 0, origin)]
    best = {origin: 0}
    while frontier:
        _, _, spent, tile = heappop(frontier)
        if tile == goal:
            return _trace_path(came_from, goal)
        for near in around[tile]:
            if best.get(near, 1 << 30) > spent + _QUICKEST and (hours := entry_cost(near)):
                hours += spent
                if hours < best.get(near, 1 << 30):
                    best[near], came_from[near] = hours, tile
                    left = distance(near, goal) * _QUICKEST
                    heappush(frontier, (hours + left, left, hours, near))
    return None


def path_to_unexplored(
    grid: Grid, nation: Nation, mobility: Mobility, origin: Tile, taken: Container[Tile]
) -> list[Tile] | None:
    """The path to the nearest unexplored tile or ruins, skipping tiles `taken` by other
    explorers."""
    entry_cost = entry_cost_for(nation, mobility, None)
    came_from = {origin: origin}
    queue = deque([origin])
    while queue:
        tile = queue.popleft()
        for near in grid.around[tile]:
            if near in came_from or not entry_cost(near):
                continue
            came_from[near] = tile
            plot = nation.seen.get(near)
            lures = plot is None or (plot.feature == "ruins" and mobility == "soldier")
            if lures and near not in taken:
                return _trace_path(came_from, near)
            queue.append(near)
    return None


def timed_route(path: list[Tile], entry_cost: EntryCost, pace: float, start: Hour) -> RouteView:
    times = [start]
    for tile in path[1:]:
        times.append(times[-1] + step_hours(entry_cost(tile), pace))
    return RouteView(tiles=path, times=times)


def step_hours(entry_cost: int, pace: float) -> int:
    return round(entry_cost / pace)


def _trace_path(came_from: dict[Tile, Tile], tile: Tile) -> list[Tile]:
    path = [tile]
    while came_from[tile] != tile:
        tile = came_from[tile]
        path.append(tile)
    return path[::-1]
