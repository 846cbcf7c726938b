"""Finds the stops whose coordinates are wrong, by the times of the trips that call there."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np

from fogline.rail.geometry import distance_km, distances_km
from fogline.rail.gtfs.feed.modes import OTHER
from fogline.rail.gtfs.feed.stop_times import Row
from fogline.rail.units import Km, LatLon

_TOP_SPEEDS = {"rail": 500, OTHER: 1500}  # in km/h, with room to spare
_TOP_SPEED = 200
_SLACK: Km = 10  # since times are often rounded to the minute
_MAX_MISPLACED_TOGETHER = 10


def misplaced_stops(
    points: Mapping[str, LatLon], trips: Iterable[tuple[str, Sequence[Row]]]
) -> set[str]:
    """Find the stops that no vehicle could reach in the scheduled time from their neighbours.

    `trips` gives each trip's mode and rows.
    """
    possible: dict[str, list[str]] = defaultdict(list)
    impossible = []
    for (a, b), farthest in _ranges(points, trips).items():
        if distance_km(points[a], points[b]) <= farthest:
            possible[a].append(b)
            possible[b].append(a)
        else:
            impossible.append((a, b))
    if not impossible:
        return set()
    group_of, centre = _connected_groups(points, possible), _centre(list(points.values()))

    def remoteness(stop: str) -> Km:
        return distance_km(centre, points[stop])

    suspects = []
    for ends in impossible:
        if group_of[ends[0]] is not group_of[ends[1]]:
            odd, other = sorted(ends, key=lambda s: (len(group_of[s]), -remoteness(s)))
            if len(group_of[odd]) <= _MAX_MISPLACED_TOGETHER:
                suspects.append((odd, other))
    misplaced: set[str] = set()
    # A correct terminus is as far from its misplaced neighbours as they are from it, so blame the
    # more remote end first.
    for odd, other in sorted(suspects, key=lambda ends: -remoteness(ends[0])):
        if other not in misplaced:
            misplaced.update(group_of[odd])
    # Where half of the stops seem misplaced, it is the times that are wrong.
    return misplaced if 2 * len(misplaced) < len(points) else set()


def _ranges(
    points: Mapping[str, LatLon], trips: Iterable[tuple[str, Sequence[Row]]]
) -> dict[tuple[str, str], Km]:
    """For each hop, return the greatest distance that any trip could cover in its scheduled
    time."""
    ranges: dict[tuple[str, str], Km] = {}
    for mode, rows in trips:
        speed = _TOP_SPEEDS.get(mode, _TOP_SPEED) / 3600
        # A stop with a blank time may be passed at any moment between the timed ones around it.
        waiting: list[str] = []
        left = 0
        for _, _, stop, arrive, depart, _, _ in rows:
            if stop in points:
                waiting.append(stop)
                if arrive is not None and depart is not None:
                    km = _SLACK + speed * (arrive - left)
                    for hop in pairwise(waiting):
                        if km > ranges.get(hop, 0):
                            ranges[hop] = km
                    waiting, left = [stop], depart
    return ranges


def _connected_groups(
    stops: Iterable[str], neighbours: Mapping[str, Sequence[str]]
) -> dict[str, list[str]]:
    group_of: dict[str, list[str]] = {}
    for first in stops:
        if first not in group_of:
            group = group_of[first] = [first]
            for stop in group:  # breadth-first: the list grows during the loop
                for other in neighbours.get(stop, ()):
                    if other not in group_of:
                        group_of[other] = group
                        group.append(other)
    return group_of


def _centre(points: list[LatLon]) -> LatLon:
    """Return the most central point of a sample. A mean would be wrong across the antimeridian."""
    lats, lons = np.array(points).T
    sample = points[:: len(points) // 50 + 1]
    return min(sample, key=lambda point: distances_km(point, lats, lons).sum())
