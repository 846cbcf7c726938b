"""Reads stops.txt."""

from typing import NamedTuple

from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.problems import BadRow
from fogline.rail.units import LatLon

_DEEPEST = 3  # a boarding area is on a platform, which is in a station


class FeedStop(NamedTuple):
    name: str
    point: LatLon | None  # None if it is blank, can't be read, or is 0,0
    parent: str  # the topmost parent's id, which may be missing from the file
    platform: str
    zone: str
    place: str = ""  # its file and line


def read_stops(feed: Feed) -> dict[str, FeedStop]:
    stops: dict[str, FeedStop] = {}
    places: dict[str, str] = {}

    def on_row(stop_id: str, lat: str, lon: str, name: str, *optional: str) -> None:
        parent, platform, zone = ("" if values.is_missing(text) else text for text in optional)
        stop = FeedStop(values.name(name), _point(lat, lon), parent, values.name(platform), zone)
        table.keep(stops, values.required(stop_id, "stop_id"), stop)
        places.setdefault(stop_id, table.place)

    also = ("stop_name", "parent_station", "platform_code", "zone_id")
    with feed.table("stops") as table:
        table.read(("stop_id", "stop_lat", "stop_lon"), also, on_row)
    if not any(stop.point for stop in stops.values()):
        problem = "no stop_lat and stop_lon in degrees" if stops else "no usable rows"
        raise feed.too_little_data(f"{table.name} has {problem}.")
    linked = {}
    for stop_id, stop in stops.items():
        if (parent := _topmost_parent(stops, stop_id)) is None:
            feed.mended.add("parent stations that lead round in a circle, ignored", places[stop_id])
        linked[stop_id] = stop._replace(parent=parent or "", place=places[stop_id])
    return linked


def _point(lat: str, lon: str) -> LatLon | None:
    try:
        point = values.degrees(lat, "stop_lat", 90), values.degrees(lon, "stop_lon", 180)
    except BadRow:
        return None
    return point if any(point) else None


def _topmost_parent(stops: dict[str, FeedStop], stop_id: str) -> str | None:
    """Return the id of a stop's topmost parent: empty if it has none, and None for a cycle."""
    top = stop_id
    for _ in range(_DEEPEST + 1):
        parent = stops[top].parent if top in stops else ""
        if parent not in stops:
            parent = parent.removesuffix(".0")  # a data frame saves a column with gaps as floats
        if parent in ("", top):
            return "" if top == stop_id else top
        top = parent
    return None
