"""Distances and directions on the globe."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

import numpy as np

from fogline.rail.units import Floats, Km, LatLon

EARTH_RADIUS: Km = 6371.0088
KM_PER_DEGREE: Km = EARTH_RADIUS * math.pi / 180

Degrees = TypeVar("Degrees", float, Floats)


def unwrap_longitude(lon: Degrees, reference: Degrees | float = 0.0) -> Degrees:
    """Return `lon` plus or minus whole turns, so that it is within 180° of `reference`.

    For example, -179 near 179 becomes 181. Apply this before comparing, subtracting or averaging
    longitudes, since a map may cross the antimeridian. A longitude that is already near is returned
    unchanged.
    """
    return lon - 360 * ((lon - reference + 180) // 360)


def distance_km(a: LatLon, b: LatLon) -> Km:
    """Return the great-circle distance between two points."""
    lat_a, lat_b = math.radians(a[0]), math.radians(b[0])
    across = math.sin(math.radians(b[1] - a[1]) / 2) ** 2
    chord = math.sin((lat_b - lat_a) / 2) ** 2 + math.cos(lat_a) * math.cos(lat_b) * across
    return 2 * EARTH_RADIUS * math.asin(math.sqrt(min(1.0, chord)))


def distances_km(point: LatLon, lats: Floats, lons: Floats) -> Floats:
    """Return the great-circle distances from one point to many."""
    lat, others = math.radians(point[0]), np.radians(lats)
    across = np.sin(np.radians(lons - point[1]) / 2) ** 2
    chord = np.sin((others - lat) / 2) ** 2 + math.cos(lat) * np.cos(others) * across
    result: Floats = 2 * EARTH_RADIUS * np.arcsin(np.sqrt(np.minimum(1.0, chord)))
    return result


def interpolate_point(
    a: tuple[Degrees, Degrees], b: tuple[Degrees, Degrees], share: Degrees
) -> tuple[Degrees, Degrees]:
    """Return the point that is `share` (0 to 1) of the way from `a` to `b`, going the short way
    round the globe. It also accepts arrays of points."""
    return a[0] + (b[0] - a[0]) * share, unwrap_longitude(
        a[1] + (unwrap_longitude(b[1], a[1]) - a[1]) * share
    )


def point_along(path: Sequence[LatLon], share: float) -> LatLon:
    """The point that lies `share` (0 to 1) of the way along a path."""
    lengths = _lengths(tuple(path))
    left = share * sum(lengths)
    for (a, b), length in zip(pairwise(path), lengths, strict=True):
        if left < length:
            return interpolate_point(a, b, left / length)
        left -= length
    return path[-1]


# Cached, because a train's position is requested many times on the same stretch of track.
@lru_cache(maxsize=1024)
def _lengths(path: tuple[LatLon, ...]) -> list[Km]:
    return [distance_km(a, b) for a, b in pairwise(path)]
