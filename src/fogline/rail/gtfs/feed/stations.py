"""Groups the stops at which trips call into stations, as a traveller would, and places them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from fogline.rail.geometry import distance_km, interpolate_point
from fogline.rail.gtfs import names
from fogline.rail.gtfs.feed.positions import misplaced_stops
from fogline.rail.gtfs.feed.stop_times import Row
from fogline.rail.gtfs.feed.stops import FeedStop
from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.nearby import pairs_within
from fogline.rail.network import Station
from fogline.rail.units import Km, LatLon, StationId

_LARGEST_STATION: Km = 1.5  # from a parent to its platforms
_NAMESAKES: Km = 0.2
_RAILWAY_NAMESAKES: Km = 0.4  # also for those between which the feed lists a walk
_SAME_SPOT: Km = 0.05
_MAX_JOINED = 60


class Stations(NamedTuple):
    by_id: dict[StationId, Station]
    station_of: dict[str, StationId]  # by stop id or parent id; stops with no position are absent
    # Parent stations of a feed that lists its own walks. We trust such a feed, and do not add walks
    # between them or merge them by name.
    curated: set[StationId]


class _Usage(NamedTuple):
    calls: Counter[str]  # by stop
    paths: list[tuple[str, ...]]  # each distinct sequence of stops
    railway: set[str]  # the stops of trains and metros, whose stations are large


def find_stations(
    feed: Feed,
    stops: Mapping[str, FeedStop],
    trips: Sequence[tuple[str, Sequence[Row]]],
    walks: Collection[tuple[str, str]],
) -> Stations:
    """Group stops into stations. `trips` gives each trip's mode and rows, and `walks` the pairs of
    stops that transfers.txt links."""
    usage = _usage(trips)
    points = _valid_points(feed, stops, usage.calls, trips)
    members = _by_parent(feed, stops, usage.calls, points)
    root_of = {stop: root for root, own in members.items() for stop in (root, *own)}
    placed = _place(feed, stops, members, points, root_of, usage.paths)
    linked = {(root_of[a], root_of[b]) for a, b in walks if a in root_of and b in root_of}
    linked = {(a, b) for a, b in linked if a != b}
    curated = {root for root, own in members.items() if linked and root in stops and own != [root]}
    name_of = {root: _name(stops, root, members[root]) for root in placed}
    groups = _namesakes(placed, name_of, root_of, usage, linked, curated)
    feed.mended.add("namesakes a few steps apart, joined", count=len(placed) - len(groups))
    children = defaultdict(list)
    for stop_id, stop in stops.items():
        if stop_id not in root_of and stop.parent in placed:
            children[stop.parent].append(stop_id)
    by_id: dict[StationId, Station] = {}
    station_of: dict[str, StationId] = {}
    for group in groups:
        group.sort(key=lambda root: (-sum(usage.calls[stop] for stop in members[root]), root))
        ids = list(dict.fromkeys(s for r in group for s in (r, *members[r], *children[r])))
        name = names.station_name("", [name_of[root] for root in group])
        known = [stops[stop] for stop in ids if stop in stops]
        zone = next((stop.zone for stop in known if stop.zone), "")
        by_id[ids[0]] = Station(
            ids[0],
            name,
            *placed[ids[0]],
            region=f"Fare zone {values.name(zone)}" if zone else None,
            aliases=names.aliases(name, (names.without_platform(stop.name) for stop in known)),
            stop_ids=tuple(ids[1:]),
        )
        station_of |= dict.fromkeys(ids, ids[0])
    return Stations(by_id, station_of, curated & by_id.keys())


def _usage(trips: Sequence[tuple[str, Sequence[Row]]]) -> _Usage:
    counted = Counter((mode, tuple(row.stop for row in rows)) for mode, rows in trips)
    usage = _Usage(Counter(), [path for _, path in counted], set())
    for (mode, path), count in counted.items():
        usage.calls.update(dict.fromkeys(path, count))
        if mode in ("rail", "metro"):
            usage.railway.update(path)
    return usage


def _valid_points(
    feed: Feed,
    stops: Mapping[str, FeedStop],
    served: Collection[str],
    trips: Sequence[tuple[str, Sequence[Row]]],
) -> dict[str, LatLon]:
    points = {}
    for stop_id in served:
        stop = stops[stop_id]
        if point := stop.point or stops.get(stop.parent, stop).point:
            points[stop_id] = point
    misplaced = misplaced_stops(points, trips)
    parents = {stop: stops.get(stops[stop].parent) for stop in misplaced}
    if second_tries := {
        s: parent.point for s, parent in parents.items() if parent and parent.point
    }:
        points |= second_tries
        misplaced = misplaced_stops(points, trips)
        for stop_id in sorted(second_tries.keys() - misplaced):
            feed.mended.add("misplaced stops, put at their parent station", stops[stop_id].place)
    return {stop: point for stop, point in points.items() if stop not in misplaced}


def _by_parent(
    feed: Feed, stops: Mapping[str, FeedStop], calls: Counter[str], points: Mapping[str, LatLon]
) -> dict[str, list[str]]:
    """Group stops by parent, busiest first. A stop with no parent forms its own group."""
    members = defaultdict(list)
    for stop in sorted(calls, key=lambda stop: (-calls[stop], stop)):
        members[stops[stop].parent or stop].append(stop)
    for parent, own in list(members.items()):
        at = {stop: points[stop] for stop in own if stop in points}
        centre = _centre(stops.get(parent), list(at.values())) if at else (0, 0)
        far = [stop for stop in at if distance_km(centre, at[stop]) > _LARGEST_STATION]
        if parent not in stops:
            if not far:
                place = stops[own[0]].place
                feed.mended.add("missing parent stations, made from their stops", place)
                continue
            far = own  # the parent id is a placeholder, such as 0, and not a real station
        for stop in far:
            feed.mended.add("unknown or distant parent stations, ignored", stops[stop].place)
            members[stop] = [stop]
        members[parent] = [stop for stop in own if stop == parent or stop not in members]
    return {root: own for root, own in members.items() if own}


def _centre(parent: FeedStop | None, stops: Sequence[LatLon]) -> LatLon:
    """Return the parent's stated position if one of its stops is near it, and otherwise the first
    stop's."""
    stated = parent and parent.point
    near = stated and any(distance_km(stated, point) <= _LARGEST_STATION for point in stops)
    return stated if stated and near else stops[0]


def _place(
    feed: Feed,
    stops: Mapping[str, FeedStop],
    members: Mapping[str, Sequence[str]],
    points: Mapping[str, LatLon],
    root_of: Mapping[str, str],
    paths: Sequence[Sequence[str]],
) -> dict[str, LatLon]:
    """Position each station by its own row, by its stops, or failing those between its neighbours
    on a trip."""
    placed = {}
    for root, own in members.items():
        if at := [points[stop] for stop in own if stop in points]:
            placed[root] = _centre(stops.get(root), at)
    guessed: dict[str, LatLon] = {}
    for path in paths if len(placed) < len(members) else ():
        roots = [root_of[stop] for stop in path]
        for start, end in pairwise(n for n, root in enumerate(roots) if root in placed):
            for n in range(start + 1, end):
                share = (n - start) / (end - start)
                point = interpolate_point(placed[roots[start]], placed[roots[end]], share)
                guessed.setdefault(roots[n], point)
    for root, own in members.items():
        for stop in (stops[stop] for stop in own if stop not in points):
            what, place = "stops with a missing or impossible position", stop.place
            if root in placed or root in guessed:
                feed.mended.add(f"{what}, placed by their neighbours", f"{place}: {stop.name}")
            else:
                feed.dropped.add(what, f"{place}: {stop.name}")
    return placed | guessed


def _name(stops: Mapping[str, FeedStop], root: str, own: Sequence[str]) -> str:
    parent = stops[root].name if root in stops and root not in own else ""
    platforms = [stops[stop].name for stop in own if stops[stop].name]
    return names.station_name(parent, platforms or [parent or values.name(root)])


def _namesakes(
    points: Mapping[str, LatLon],
    name_of: Mapping[str, str],
    root_of: Mapping[str, str],
    usage: _Usage,
    linked: Collection[tuple[str, str]],
    curated: set[str],
) -> list[list[str]]:
    """Group stations that share a name. Every two in a group must be close, so that the stops along
    a street don't chain into one station."""
    railway = {root_of[stop] for stop in usage.railway}
    hops = {frozenset((root_of[a], root_of[b])) for path in usage.paths for a, b in pairwise(path)}

    def is_linked(a: str, b: str) -> bool:
        return (a, b) in linked or (b, a) in linked

    def belong_together(a: str, b: str) -> bool:
        if frozenset((a, b)) in hops:  # one after the other along a street
            limit = _SAME_SPOT
        else:
            large = is_linked(a, b) or {a, b} <= railway
            limit = _RAILWAY_NAMESAKES if large else _NAMESAKES
        return distance_km(points[a], points[b]) <= limit

    by_key: dict[str, dict[str, LatLon]] = defaultdict(dict)
    for root, point in points.items():
        by_key[names.name_key(name_of[root]) or name_of[root]][root] = point
    group_of = {root: [root] for root in points}
    for namesakes in (same for same in by_key.values() if len(same) > 1):
        for _, (a, b) in sorted(pairs_within(namesakes, _RAILWAY_NAMESAKES)):
            ours, theirs = group_of[a], group_of[b]
            if (
                ours is not theirs
                and len(ours) + len(theirs) <= _MAX_JOINED
                and (is_linked(a, b) or not {a, b} <= curated)
                and all(belong_together(*two) for two in product(ours, theirs))
            ):
                ours += theirs
                group_of |= dict.fromkeys(theirs, ours)
    return [group for root, group in group_of.items() if group[0] == root]
