"""Adds walks between different feeds' stations, which no single feed lists."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from fogline.rail.gtfs.nearby import pairs_within, short_walks, walk_seconds
from fogline.rail.gtfs.schedule import Pair, Schedule
from fogline.rail.units import Km, LatLon, Second, StationId

_ACROSS_TOWN: Km = 6
# A terminus is where at least this many long-distance trains begin or end, making up at least this
# share of its long-distance calls.
_TERMINUS_TRAINS, _TERMINUS_SHARE = 10, 0.75


def between_feeds(
    feeds: Sequence[Schedule], points: Mapping[StationId, LatLon]
) -> dict[Pair, Second]:
    return {
        (a, b): seconds
        for (a, b), seconds in short_walks(points).items()
        if not any(a in feed.stations and b in feed.stations for feed in feeds)
    }


def across_town(
    feeds: Sequence[Schedule], points: Mapping[StationId, LatLon]
) -> dict[Pair, Second]:
    """Add walks between a city's termini, as in Paris. Without them a journey across a continent
    could not continue."""
    calls: Counter[StationId] = Counter()
    ends: Counter[StationId] = Counter()
    hops: set[Pair] = set()
    for feed in feeds:
        for run in feed.runs:
            line = feed.lines[run.line]
            if line.mode == "rail" and line.train_class != "regional":
                path = run.path
                calls.update(path)
                ends.update((path[0], path[-1]))
                hops.update(pairwise(path))
    termini = {
        station: points[station]
        for station, count in ends.items()
        if count >= max(_TERMINUS_TRAINS, _TERMINUS_SHARE * calls[station])
    }
    return {
        (a, b): walk_seconds(points[a], points[b])
        for _, (a, b) in pairs_within(termini, _ACROSS_TOWN)
        if (a, b) not in hops and not any((a, b) in feed.transfers for feed in feeds)
    }
