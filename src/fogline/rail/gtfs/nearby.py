"""Which stations lie close together, and how long the walk between them takes."""

from collections.abc import Iterator, Mapping

import numpy as np

from fogline.rail.geometry import KM_PER_DEGREE, distance_km, distances_km
from fogline.rail.gtfs.schedule import Pair
from fogline.rail.units import Km, LatLon, Second, StationId

_SHORT_WALK: Km = 0.4
_MAX_NEIGHBOURS = 12  # of one station
# On each side by latitude, so that a dense cluster does not take quadratic time.
_MAX_COMPARED = 1000
_SECONDS_PER_KM = 950  # 4.7 km/h, by streets a quarter longer than the straight line
_FINDING_THE_STOP: Second = 60


def pairs_within(points: Mapping[StationId, LatLon], radius: Km) -> Iterator[tuple[Km, Pair]]:
    """Pair each station with its nearest few within `radius`. Most pairs come twice, once in each
    order."""
    ids = sorted(points, key=points.__getitem__)
    lats, lons = np.array([points[station] for station in ids]).reshape(-1, 2).T
    ends = np.searchsorted(lats, lats + radius / KM_PER_DEGREE, side="right")
    starts = np.searchsorted(lats, lats - radius / KM_PER_DEGREE)
    for index, station in enumerate(ids):
        low = max(starts[index], index - _MAX_COMPARED)
        high = min(ends[index], index + _MAX_COMPARED)
        km = distances_km(points[station], lats[low:high], lons[low:high])
        for near in np.argsort(km, kind="stable")[: _MAX_NEIGHBOURS + 1]:
            if km[near] <= radius and (other := ids[low + near]) != station:
                yield km.item(near), (station, other)


def short_walks(points: Mapping[StationId, LatLon]) -> dict[Pair, Second]:
    walks = {}
    for _, (a, b) in pairs_within(points, _SHORT_WALK):
        walks[a, b] = walks[b, a] = walk_seconds(points[a], points[b])
    return walks


def walk_seconds(a: LatLon, b: LatLon) -> Second:
    return _FINDING_THE_STOP + round(distance_km(a, b) * _SECONDS_PER_KM)
