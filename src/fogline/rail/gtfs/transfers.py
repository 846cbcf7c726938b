"""How long changes take, and where one can walk: from transfers.txt, and else by distance."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from fogline.rail.geometry import KM_PER_DEGREE, distance_km, distances_km
from fogline.rail.gtfs import values
from fogline.rail.gtfs.stops import Stops
from fogline.rail.gtfs.table import Feed
from fogline.rail.gtfs.values import DAY
from fogline.rail.units import Km, LatLon, Second, StationId

_TIMED, _MINIMUM, _IMPOSSIBLE = 1, 2, 3  # values of transfer_type; those above are in-seat
_SHORT_WALK: Km = 0.4
_MOST_WALKS = 12  # from one station
_MOST_COMPARED = 1000  # on each side by latitude, so that a heap of stops is not quadratic
_SECONDS_PER_KM = 950  # 4.7 km/h, by streets a quarter longer than the straight line
_FINDING_THE_STOP: Second = 60


class Transfers(NamedTuple):
    changes: dict[StationId, Second]
    walks: dict[tuple[StationId, StationId], Second]


def read_transfers(feed: Feed, stops: Stops, served: Mapping[StationId, LatLon]) -> Transfers:
    """Platforms are merged, so where several rules meet, the slowest holds."""
    stated: dict[tuple[StationId, StationId], Second] = {}
    banned: set[tuple[StationId, StationId]] = set()
    for origin, to, kind, minimum in _rules(feed, stops):
        a, b = pair = stops.station_of[origin], stops.station_of[to]
        if a not in served or b not in served:
            continue
        if kind == _IMPOSSIBLE:
            banned.add(pair)
            seconds = DAY if origin == to == a else None
        elif kind == _TIMED:
            seconds = 0 if a == b else minimum or _walk_seconds(served[a], served[b])
        elif minimum is None or (kind != _MINIMUM and not minimum):
            seconds = None if a == b else _walk_seconds(served[a], served[b])
        else:
            seconds = minimum
        if seconds is not None:
            stated[pair] = max(seconds, stated.get(pair, 0))
    walks = {pair: seconds for pair, seconds in stated.items() if pair[0] != pair[1]}
    # A publisher who groups platforms and lists walks has said where the interchanges are.
    if not (walks and any(stop != station for stop, station in stops.station_of.items())):
        walks = {pair: s for pair, s in _short_walks(served) if pair not in banned} | walks
    return Transfers({a: seconds for (a, b), seconds in stated.items() if a == b}, walks)


def _rules(feed: Feed, stops: Stops) -> list[tuple[str, str, int, Second | None]]:
    if not feed.has("transfers"):
        return []
    rules = []
    limits = ("from_route_id", "to_route_id", "from_trip_id", "to_trip_id")
    also = ("from_stop_id", "to_stop_id", "min_transfer_time", *limits)
    with feed.table("transfers", ("transfer_type",), also) as rows:
        for transfer_type, origin, to, time, *only_for in rows:
            kind = values.whole(transfer_type, "transfer_type", 0, 5)
            given = not values.is_missing(time)
            minimum = values.whole(time, "min_transfer_time", most=DAY) if given else None
            if kind > _IMPOSSIBLE or not all(map(values.is_missing, only_for)):
                feed.dropped.add("transfers for particular routes or trips", rows.place)
            elif origin not in stops.by_id or to not in stops.by_id:
                feed.dropped.add("transfers whose stop is not in stops.txt", rows.place)
            else:
                rules.append((origin, to, kind, minimum))
    return rules


def _short_walks(
    served: Mapping[StationId, LatLon],
) -> Iterator[tuple[tuple[StationId, StationId], Second]]:
    ids = sorted(served, key=served.__getitem__)
    lats, lons = np.array([served[station] for station in ids]).T
    ends = np.searchsorted(lats, lats + _SHORT_WALK / KM_PER_DEGREE, side="right")
    starts = np.searchsorted(lats, lats - _SHORT_WALK / KM_PER_DEGREE)
    for index, station in enumerate(ids):
        low = max(starts[index], index - _MOST_COMPARED)
        high = min(ends[index], index + _MOST_COMPARED)
        km = distances_km(served[station], lats[low:high], lons[low:high])
        for near in np.argsort(km, kind="stable")[: _MOST_WALKS + 1]:
            if km[near] <= _SHORT_WALK and (other := ids[low + near]) != station:
                seconds = _walk_seconds(served[station], served[other])
                yield from (((station, other), seconds), ((other, station), seconds))


def _walk_seconds(a: LatLon, b: LatLon) -> Second:
    return _FINDING_THE_STOP + round(distance_km(a, b) * _SECONDS_PER_KM)
