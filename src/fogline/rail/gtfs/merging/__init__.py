"""Merges the schedules of several feeds. No journey within one feed arrives later as a result.

That is because anything that the feeds share takes the most favourable of their values: the
shortest change, the shortest walk, and for a shared train the earliest arrival and the latest
departure.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from fogline.rail.builder import Stop
from fogline.rail.gtfs.merging.ids import Ids
from fogline.rail.gtfs.merging.stations import merge_stations
from fogline.rail.gtfs.merging.trains import merge_trains
from fogline.rail.gtfs.merging.transfers import merge_transfers
from fogline.rail.gtfs.merging.walks import across_town, between_feeds
from fogline.rail.gtfs.schedule import Schedule
from fogline.rail.network import Station
from fogline.rail.units import LineId, Second, StationId

_Key = TypeVar("_Key")


class Merged(NamedTuple):
    schedule: Schedule
    shared_stations: int
    shared_trains: int
    unconnected: list[int]  # the feeds to which no station or walk leads from the first


def merge(feeds: Sequence[Schedule], labels: Sequence[str]) -> Merged:
    """Merge the feeds. An id that two feeds use for different things is prefixed with the feed's
    label."""
    stations, station_ids = merge_stations(feeds, labels)
    line_ids = Ids([line] for feed in feeds for line in feed.lines)
    feeds = [
        _renamed(feed, stations, ids, {line: line_ids.distinct(label, line) for line in feed.lines})
        for feed, ids, label in zip(feeds, station_ids, labels, strict=True)
    ]
    lines = {key: line for feed in feeds for key, line in feed.lines.items()}
    short_names = {key: name for feed in feeds for key, name in feed.short_names.items()}
    trains = merge_trains(feeds, lines, short_names)
    changes = _shortest(feed.changes for feed in feeds)
    points = {key: station.point for key, station in stations.items()}
    new_walks = across_town(feeds, points) | between_feeds(feeds, points)
    walks = new_walks | _shortest(feed.walks for feed in feeds)
    used = {run.line for run in trains.runs}
    schedule = Schedule(
        stations=stations,
        lines={key: line for key, line in lines.items() if key in used},
        short_names=short_names,
        runs=trains.runs,
        changes=changes,
        walks=walks,
        transfers=merge_transfers(feeds, trains, changes, walks),
        continuations=trains.continuations,
        bends={pair: bends for feed in feeds[::-1] for pair, bends in feed.bends.items()},
        credits=list(dict.fromkeys(credit for feed in feeds for credit in feed.credits)),
    )
    served_by = Counter(station for feed in feeds for station in feed.stations)
    return Merged(
        schedule,
        shared_stations=sum(count > 1 for count in served_by.values()),
        shared_trains=sum(len(feed.runs) for feed in feeds) - len(trains.runs),
        unconnected=_unconnected(feeds, new_walks),
    )


def _renamed(
    feed: Schedule,
    stations: Mapping[StationId, Station],
    ids: Mapping[StationId, StationId],
    line_ids: Mapping[LineId, LineId],
) -> Schedule:
    """Return the feed's schedule with the merged map's ids."""
    patterns = {id(run.stops): run.stops for run in feed.runs}
    stops = {key: [Stop(ids[s.station], *s[1:]) for s in own] for key, own in patterns.items()}
    return Schedule(
        stations={key: stations[key] for key in ids.values()},
        lines={new: replace(feed.lines[old], id=new) for old, new in line_ids.items()},
        short_names={new: feed.short_names[old] for old, new in line_ids.items()},
        runs=[
            run._replace(line=line_ids[run.line], stops=stops[id(run.stops)]) for run in feed.runs
        ],
        changes={ids[station]: seconds for station, seconds in feed.changes.items()},
        walks={(ids[a], ids[b]): seconds for (a, b), seconds in feed.walks.items()},
        transfers={(ids[a], ids[b]): rules for (a, b), rules in feed.transfers.items()},
        continuations=feed.continuations,
        bends={(ids[a], ids[b]): bends for (a, b), bends in feed.bends.items()},
        credits=feed.credits,
    )


def _shortest(times: Iterable[Mapping[_Key, Second]]) -> dict[_Key, Second]:
    shortest: dict[_Key, Second] = {}
    for own in times:
        shortest |= {key: min(seconds, shortest.get(key, seconds)) for key, seconds in own.items()}
    return shortest


def _unconnected(
    feeds: Sequence[Schedule], walks: Iterable[tuple[StationId, StationId]]
) -> list[int]:
    within_a_walk = [
        feed.stations.keys() | {b for a, b in walks if a in feed.stations} for feed in feeds
    ]
    reached = [0]
    for n in reached:  # breadth-first: the list grows during the loop
        reached += [
            other
            for other, feed in enumerate(feeds)
            if other not in reached and not within_a_walk[n].isdisjoint(feed.stations)
        ]
    return [n for n in range(len(feeds)) if n not in reached]
