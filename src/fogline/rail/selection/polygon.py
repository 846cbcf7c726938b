"""Which points lie in a polygon on the globe.

An edge is straight in latitude and longitude, and takes the shorter way round the globe. Only
exactly rounded arithmetic is used, so that the same settings give the same match on every machine.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from fogline.rail.units import Flags, Floats, LatLon


def wraps_the_globe(corners: Sequence[LatLon]) -> bool:
    """Whether the outline goes round a pole, or spans every longitude. Then it has no inside."""
    lons = [lon for _, lon in _ring(corners)]
    return lons[0] != lons[-1] or max(lons) - min(lons) >= 360


def contains(corners: Sequence[LatLon], lats: Floats, lons: Floats) -> Flags:
    """Test which points are in the polygon. Points on the outline, or circled twice, count as
    inside."""
    ring = _ring(corners)
    west = min(lon for _, lon in ring)
    lons = lons + 360 * np.ceil((west - lons) / 360)
    winding, on_edge = np.zeros(len(lats), dtype=np.int32), np.zeros(len(lats), dtype=np.bool_)
    for (lat_a, lon_a), (lat_b, lon_b) in pairwise(ring):
        side = (lon_b - lon_a) * (lats - lat_a) - (lat_b - lat_a) * (lons - lon_a)
        winding += (lat_a <= lats) & (lats < lat_b) & (side > 0)
        winding -= (lat_b <= lats) & (lats < lat_a) & (side < 0)
        on_edge |= (side == 0) & _between(lats, lat_a, lat_b) & _between(lons, lon_a, lon_b)
    inside: Flags = (winding != 0) | on_edge
    return inside


def _ring(corners: Sequence[LatLon]) -> list[LatLon]:
    """The closed outline, with longitudes that run on past 180 instead of jumping."""
    ring = [corners[0]]
    for lat, lon in (*corners[1:], corners[0]):
        ring.append((lat, lon + 360 * round((ring[-1][1] - lon) / 360)))
    return ring


def _between(values: Floats, a: float, b: float) -> Flags:
    return (min(a, b) <= values) & (values <= max(a, b))
