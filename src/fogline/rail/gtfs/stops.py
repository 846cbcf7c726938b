"""Reads stops.txt, and gives each stop its station: its parent where it has one."""

from typing import NamedTuple

from fogline.rail.gtfs import values
from fogline.rail.gtfs.problems import BadRow, FeedError
from fogline.rail.gtfs.table import Feed
from fogline.rail.units import LatLon, StationId

_GENERIC_NODE = 3  # this location_type and those above it need no coordinates


class FeedStop(NamedTuple):
    name: str
    point: LatLon | None
    parent: str
    platform: str
    zone: str


class Stops(NamedTuple):
    by_id: dict[str, FeedStop]
    station_of: dict[str, StationId]  # by stop
    points: dict[StationId, LatLon]  # a station with no coordinates is absent


def read_stops(feed: Feed) -> Stops:
    by_id: dict[str, FeedStop] = {}
    lines: dict[str, int] = {}
    also = ("stop_name", "location_type", "parent_station", "platform_code", "zone_id")
    with feed.table("stops", ("stop_id", "stop_lat", "stop_lon"), also) as rows:
        for stop_id, lat, lon, name, kind, parent, platform, zone in rows:
            point = None
            if not (values.is_missing(lat) and values.is_missing(lon)):
                point = values.degrees(lat, "stop_lat", 90), values.degrees(lon, "stop_lon", 180)
            elif values.whole(kind, "location_type", 0) < _GENERIC_NODE and not parent:
                raise BadRow("stop_lat and stop_lon are empty")
            platform, zone = ("" if values.is_missing(t) else t for t in (platform, zone))
            stop = FeedStop(values.name(name), point, parent, values.name(platform), zone)
            feed.keep(by_id, values.required(stop_id, "stop_id"), stop, rows)
            lines.setdefault(stop_id, rows.line)
    if not by_id:
        raise FeedError(f"{rows.name} has no rows.")
    station_of = {}
    points = {stop_id: stop.point for stop_id, stop in by_id.items() if stop.point}
    for stop_id, stop in by_id.items():
        place = f"{rows.name}, line {lines[stop_id]}"
        station = station_of[stop_id] = _station(by_id, stop_id, place)
        if station == stop_id and stop.parent != stop_id and not values.is_missing(stop.parent):
            feed.mended.add("stops with an unknown parent_station, made stations", place)
        if stop.point:
            points.setdefault(station, stop.point)
    return Stops(by_id, station_of, points)


def _station(by_id: dict[str, FeedStop], stop_id: str, place: str) -> StationId:
    for _ in range(4):  # a boarding area is on a platform, which is in a station
        parent = by_id[stop_id].parent
        if parent not in by_id:
            parent = parent.removesuffix(".0")  # a data frame saves a column with gaps as floats
        if parent not in by_id or parent == stop_id:
            return stop_id
        stop_id = parent
    raise FeedError(f"{place}: its parent_station leads round in a circle.")
