"""Cuts the paths of shapes.txt into the bends between neighbouring stations."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from fogline.rail.geometry import KM_PER_DEGREE
from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.units import Floats, Km, LatLon, StationId

_MAX_POINTS = 5_000_000  # of all the shapes kept
_MAX_PAIRS = 10_000_000  # of one shape's points and stations
_FINEST: Km = 0.01
_DETAIL = 0.01  # bends smaller than this share of a link are smoothed away
_LONGEST_DETOUR = 4


def read_bends(
    feed: Feed,
    paths: Iterable[tuple[str, Sequence[StationId]]],
    points: Mapping[StationId, LatLon],
) -> Iterator[tuple[StationId, StationId, list[LatLon]]]:
    """Yield the bends between pairs of stations. `paths` gives each shape's id with the stations
    along it. A pair takes the first shape that covers it."""
    if not feed.has("shapes"):
        return
    claimed: set[frozenset[StationId]] = set()
    wanted = []
    for shape, stations in paths:
        if shape and (new := set(map(frozenset, pairwise(stations))) - claimed):
            claimed |= new
            wanted.append((shape, stations, new))
    shapes = _read_shapes(feed, {shape for shape, _, _ in wanted})
    for shape, stations, new in wanted:
        if 0 < len(shapes[shape]) * len(stations) <= _MAX_PAIRS:
            cuts = _cut(shapes[shape], np.array([points[station] for station in stations]))
            for (a, b), bends in zip(pairwise(stations), cuts, strict=True):
                if bends and frozenset((a, b)) in new:
                    yield a, b, bends


def _read_shapes(feed: Feed, wanted: set[str]) -> dict[str, Floats]:
    by_shape: dict[str, dict[int, LatLon]] = {shape: {} for shape in wanted}
    needs = ("shape_id", "shape_pt_lat", "shape_pt_lon", "shape_pt_sequence")
    met = 0

    def on_row(shape: str, lat: str, lon: str, sequence: str) -> None:
        nonlocal met
        position = values.whole(sequence, "shape_pt_sequence")
        point = values.degrees(lat, needs[1], 90), values.degrees(lon, needs[2], 180)
        if shape in by_shape and (met := met + 1) <= _MAX_POINTS:
            by_shape[shape][position] = point

    with feed.optional_table("shapes") as table:
        table.read(needs, (), on_row)
    if met > _MAX_POINTS:
        feed.dropped.add("shapes, which are too large to keep", count=len(wanted))
        return {shape: np.empty((0, 2)) for shape in wanted}
    return {shape: np.array([at[n] for n in sorted(at)]) for shape, at in by_shape.items()}


def _cut(shape: Floats, stations: Floats) -> Iterator[list[LatLon]]:
    """Split a shape into the bends of each hop. A hop whose shape strays far gets no bends."""
    flat, stops = _in_km(shape, stations[0]), _in_km(stations, stations[0])
    for hop, (start, end) in enumerate(pairwise(_match(flat, stops))):
        path = np.vstack([stops[hop], flat[start + 1 : end], stops[hop + 1]])
        direct = float(np.hypot(*(path[-1] - path[0])))
        if np.hypot(*np.diff(path, axis=0).T).sum() > _LONGEST_DETOUR * direct:
            yield []
        else:
            kept = _corners(path, max(_FINEST, _DETAIL * direct))
            yield [(lat, lon) for lat, lon in shape[[start + n for n in kept]].round(5).tolist()]


def _in_km(points: Floats, origin: Floats) -> Floats:
    """Project points to kilometres north and east of `origin`, the short way round the globe."""
    degrees = (points - origin + 180) % 360 - 180
    flat: Floats = degrees * KM_PER_DEGREE * np.array([1, math.cos(math.radians(origin[0]))])
    return flat


def _match(shape: Floats, stops: Floats) -> list[int]:
    """Match the stops to points of the shape, in order, with the least total distance.

    Simply taking the nearest point would fail on a loop, or on a line that doubles back.
    """
    totals = [np.zeros(len(shape))]
    for stop in stops:
        totals.append(np.minimum.accumulate(totals[-1]) + np.hypot(*(shape - stop).T))
    chosen = [len(shape) - 1]
    for total in totals[:0:-1]:
        chosen.append(int(total[: chosen[-1] + 1].argmin()))
    return chosen[:0:-1]


def _corners(path: Floats, tolerance: Km) -> list[int]:
    """Simplify a path by the Douglas-Peucker algorithm, and return the inner points that remain."""
    kept, spans = [], [(0, len(path) - 1)]
    while spans:
        start, end = spans.pop()
        if end - start > 1:
            chord, inner = path[end] - path[start], path[start + 1 : end] - path[start]
            along = np.clip(inner @ chord / max(chord @ chord, 1e-12), 0, 1)
            gaps = np.hypot(*(inner - along[:, None] * chord).T)
            if gaps.max() > tolerance:
                kept.append(corner := start + 1 + int(gaps.argmax()))
                spans += (start, corner), (corner, end)
    return sorted(kept)
