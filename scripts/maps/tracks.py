"""Lays each link along Natural Earth's railways, which also shows that the corridor is real."""

import heapq
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely

from fogline.rail.geometry import distance_km
from fogline.rail.units import Km, LatLon
from scripts.maps.sources import natural_earth

_STEP = 0.03  # degrees between points, so that a station finds one beside it
_JOIN = 0.012  # the data has small gaps at junctions
_TOLERANCE = 0.012
_OFF_TRACK = 3  # the cost factor for a kilometre where there is no railway
_STATION_REACH = 0.09


class Railways:
    def __init__(self, folder: Path) -> None:
        self._next: dict[LatLon, list[tuple[LatLon, Km]]] = defaultdict(list)
        ends: list[LatLon] = []
        for record, shape in natural_earth(folder, "railroads"):
            if record["featurecla"] == "Railroad":  # the others are train ferries
                for part in shapely.get_parts(shape.segmentize(_STEP)):
                    points = [(lat, lon) for lon, lat in part.coords]
                    ends += points[0], points[-1]
                    for a, b in pairwise(points):
                        self._join(a, b, distance_km(a, b))
        self._points = list(self._next)
        self._tree = shapely.STRtree(shapely.points(self._points))
        for end in ends:
            for point, km in self._near(end, _JOIN):
                self._join(end, point, km)

    def bends(self, start: LatLon, end: LatLon, longest: Km) -> list[LatLon] | None:
        """The shortest railway between two stations, or None if it is longer than `longest`."""
        exits = dict(self._near(end, _STATION_REACH))
        queue = [(km, km, point, start) for point, km in self._near(start, _STATION_REACH)]
        heapq.heapify(queue)
        came_from: dict[LatLon, LatLon] = {}
        while queue and end not in came_from:
            _, cost, point, previous = heapq.heappop(queue)
            if point in came_from or cost > 2 * longest + 20:
                continue
            came_from[point] = previous
            onward = self._next[point] + ([(end, exits[point])] if point in exits else [])
            for other, km in onward:
                heapq.heappush(
                    queue, (cost + km + distance_km(other, end), cost + km, other, point)
                )
        if end not in came_from:
            return None
        path = [end]
        while path[-1] != start:
            path.append(came_from[path[-1]])
        line = np.round(shapely.LineString(path[::-1]).simplify(_TOLERANCE).coords, 3)
        points = [(lat, lon) for lat, lon in line.tolist()]
        return (
            points[1:-1] if sum(distance_km(*hop) for hop in pairwise(points)) <= longest else None
        )

    def _join(self, a: LatLon, b: LatLon, km: Km) -> None:
        self._next[a].append((b, km))
        self._next[b].append((a, km))

    def _near(self, point: LatLon, degrees: float) -> list[tuple[LatLon, Km]]:
        found = self._tree.query(shapely.Point(point), "dwithin", degrees)
        return [(self._points[i], _OFF_TRACK * distance_km(point, self._points[i])) for i in found]
