"""Finds the country that a point is in, from outlines that are accurate to a few kilometres."""

import json
from collections.abc import Iterator

import numpy as np

from fogline.rail.builtin import geography_json
from fogline.rail.units import Flags, Floats


def countries_at(lats: Floats, lons: Floats) -> dict[int, str]:
    """Map each point's index to its country. Points at sea or outside Europe are left out."""
    found: dict[int, str] = {}
    for name, rings in _outlines():
        inside = np.zeros(len(lats), dtype=np.bool_)
        for ring in rings:
            inside ^= _inside(ring, lons, lats)  # a ring in a ring is a hole
        found |= dict.fromkeys(np.flatnonzero(inside).tolist(), name)
    return found


def _outlines() -> Iterator[tuple[str, list[Floats]]]:
    for feature in json.loads(geography_json())["features"]:
        if feature["properties"]["kind"] == "country":
            shape = feature["geometry"]
            parts = [shape["coordinates"]] if shape["type"] == "Polygon" else shape["coordinates"]
            yield feature["properties"]["name"], [np.array(ring) for part in parts for ring in part]


def _inside(ring: Floats, xs: Floats, ys: Floats) -> Flags:
    """Test which points are in the ring: a ray from such a point crosses it an odd number of
    times."""
    (west, south), (east, north) = ring.min(axis=0), ring.max(axis=0)
    inside: Flags = (west <= xs) & (xs <= east) & (south <= ys) & (ys <= north)
    for n in np.flatnonzero(inside):
        above = ring[:, 1] > ys[n]
        edges = np.flatnonzero(above[:-1] != above[1:])
        (x1, y1), (x2, y2) = ring[edges].T, ring[edges + 1].T
        inside[n] = np.count_nonzero(x1 + (ys[n] - y1) * (x2 - x1) / (y2 - y1) > xs[n]) % 2
    return inside
