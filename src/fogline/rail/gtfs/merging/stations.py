"""Finds the stations that several feeds share, whatever each calls them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fogline.rail.gtfs import names
from fogline.rail.gtfs.merging.ids import Ids
from fogline.rail.gtfs.nearby import pairs_within
from fogline.rail.gtfs.schedule import Schedule
from fogline.rail.network import Station
from fogline.rail.units import Km, StationId

# Two railway stations this close are one, even as "Munich" and "München Hbf".
_SAME_PLACE: Km = 0.15
_NAMESAKES: Km = 0.2
_RAILWAY_NAMESAKES: Km = 1.0


class _Entry(NamedTuple):
    feed: int
    station: Station
    main_line: bool
    keys: set[str]  # the `name_key` of each of its names


def merge_stations(
    feeds: Sequence[Schedule], labels: Sequence[str]
) -> tuple[dict[StationId, Station], list[dict[StationId, StationId]]]:
    """The merged stations, and for each feed the new id of each of its own.

    Two stations of one feed are never joined, since that feed's times between them would be lost.
    """
    entries = [entry for n, feed in enumerate(feeds) for entry in _entries(n, feed)]
    points = {str(n): entry.station.point for n, entry in enumerate(entries)}
    matches = []
    for km, pair in pairs_within(points, _RAILWAY_NAMESAKES):
        a, b = sorted(map(int, pair))
        if (rank := _likeness(entries[a], entries[b], km)) is not None:
            matches.append((rank, km, a, b))
    group_of = {n: [n] for n in range(len(entries))}
    for _, _, a, b in sorted(matches):
        joined = sorted(group_of[a] + group_of[b])
        if len({entries[n].feed for n in joined}) == len(joined):
            group_of |= dict.fromkeys(joined, joined)
    groups = [[entries[n] for n in group] for first, group in group_of.items() if group[0] == first]
    known = Ids([own for entry in group for own in _ids_of(entry.station)] for group in groups)
    new_ids: list[dict[StationId, StationId]] = [{} for _ in feeds]
    stations = {}
    for group in groups:
        ids = [known.distinct(labels[e.feed], own) for e in group for own in _ids_of(e.station)]
        stations[ids[0]] = _joined(ids, [entry.station for entry in group])
        for entry in group:
            new_ids[entry.feed][entry.station.id] = ids[0]
    return dict(sorted(stations.items())), new_ids


def _ids_of(station: Station) -> tuple[str, ...]:
    return station.id, *station.stop_ids


def _entries(n: int, feed: Schedule) -> list[_Entry]:
    trains = (run for run in feed.runs if feed.lines[run.line].mode == "rail")
    main_line = {stop.station for run in trains for stop in run.stops}
    return [
        _Entry(n, s, s.id in main_line, {names.name_key(name) for name in (s.name, *s.aliases)})
        for s in feed.stations.values()
    ]


def _likeness(a: _Entry, b: _Entry, km: Km) -> int | None:
    """Rank how alike two entries are, where lower is more alike. None means different stations."""
    railway = a.main_line and b.main_line
    if a.feed == b.feed:
        return None
    if a.keys & b.keys and (railway or km <= _NAMESAKES):
        return 0 if a.main_line == b.main_line else 1
    return 2 if railway and km <= _SAME_PLACE else None


def _joined(distinct_ids: Sequence[str], stations: Sequence[Station]) -> Station:
    """Merge stations, keeping the first feed's name and position. Fare zones are dropped, since
    they mean nothing across feeds."""
    first = stations[0]
    new_id, *ids = dict.fromkeys([*distinct_ids, *(own for s in stations for own in _ids_of(s))])
    known = [*(s.name for s in stations), *(alias for s in stations for alias in s.aliases)]
    aliases = names.aliases(first.name, known)
    return replace(first, id=new_id, aliases=aliases, stop_ids=tuple(ids), region=None)
