"""Decides whether a line is high-speed, intercity or regional, which sets its fare."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from fogline.rail.geometry import distance_km
from fogline.rail.gtfs.feed.routes import Route
from fogline.rail.gtfs.schedule import Run
from fogline.rail.units import Km, LatLon, Second, StationId, TrainClass

_CLASS_OF_TYPE: dict[int, TrainClass] = {
    101: "highspeed",
    **dict.fromkeys((102, 103, 105), "intercity"),
    **dict.fromkeys((106, 109), "regional"),
}
_BRANDS: dict[TrainClass, str] = {
    "highspeed": "ice|ece|intercity.?express|tgv|inoui|lyria|eurostar|thalys|rjx?|railjet|ave|avlo|"
    "iryo|frecciarossa|frecciargento|italo|acela|shinkansen|ktx",
    "intercity": "icn?|ec|en|nj|flx|intercity|intercit[eé]s|eurocity|euronight|nightjet|flixtrain",
    "regional": "re|rb|rex|ire|mex|ter|rer|s.?bahn",
}
# Speeds are in km/h along the straight line. No conventional train sustains `_HIGH_SPEED` over a
# long hop.
_HIGH_SPEED, _HIGH_SPEED_HOP = 170, 50
_INTERCITY_HOP: Km = 100
_EXPRESS_SPEED, _EXPRESS_MEAN_HOP = 85, 30


def train_class(
    route: Route, runs: Iterable[Run], points: Mapping[StationId, LatLon]
) -> TrainClass:
    """Classify a line by its extended route type, else by a brand at the start of its names, else
    by its speed and the spacing of its stops."""
    if route.route_type in _CLASS_OF_TYPE:
        return _CLASS_OF_TYPE[route.route_type]
    runs = list(runs)
    if route.mode == "rail":
        for name in (route.short_name, runs[0].number, route.long_name, route.operator):
            for brand_class, brands in _BRANDS.items():
                if re.match(rf"(?:{brands})(?![^\W\d])", name, re.IGNORECASE):
                    return brand_class
    paths = {(len(run.stops), run.stops[0].station, run.stops[-1].station): run for run in runs}
    hops = [
        (distance_km(points[a.station], points[b.station]), b.arrive - a.depart)
        for run in paths.values()
        for a, b in pairwise(run.stops)
    ]
    return _class_by_hops(hops, route.mode)


def _class_by_hops(hops: list[tuple[Km, Second]], mode: str) -> TrainClass:
    lengths, durations = zip(*hops, strict=True)
    if mode == "rail":
        if any(km >= max(_HIGH_SPEED_HOP, _HIGH_SPEED * seconds / 3600) for km, seconds in hops):
            return "highspeed"
        if sum(lengths) >= max(
            _EXPRESS_MEAN_HOP * len(hops), _EXPRESS_SPEED * sum(durations) / 3600
        ):
            return "intercity"
    return "intercity" if max(lengths) >= _INTERCITY_HOP else "regional"
