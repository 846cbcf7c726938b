"""Finds the arrivals or departures that one end of a transfer rule refers to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import chain

from fogline.rail.gtfs.feed.runs import Pattern
from fogline.rail.gtfs.feed.stations import Stations
from fogline.rail.gtfs.feed.stops import FeedStop
from fogline.rail.gtfs.feed.transfer_rules import End
from fogline.rail.gtfs.schedule import Call, Run
from fogline.rail.units import StationId


class CallIndex:
    def __init__(
        self,
        stops: Mapping[str, FeedStop],
        stations: Stations,
        patterns: Mapping[str, Pattern],
        runs: Sequence[Run],
        ends: Collection[End],
        *,
        arriving: bool,
    ) -> None:
        station_of = stations.station_of
        stops_of = {
            trip: pattern.arrives_at if arriving else pattern.leaves_from
            for trip, pattern in patterns.items()
        }
        served = defaultdict(list)
        stands_for = {}  # by stop: the ids by which a rule can name it
        for stop in set(chain.from_iterable(stops_of.values())):
            served[station_of[stop]].append(stop)
            ids = stop, stops[stop].parent
            stands_for[stop] = [each for each in ids if station_of.get(each) == station_of[stop]]
        # Most rules are about a whole station, and its calls need not be listed.
        found: dict[tuple[str, str, str], list[Call]] = {
            end: []
            for end in ends
            if end.route
            or end.trip
            or any(end.stop not in stands_for[s] for s in served[station_of[end.stop]])
        }
        wanted = set(chain.from_iterable(served[s] for s in {station_of[e[0]] for e in found}))
        # How many calls each station has, for the stations where a rule names only some of them.
        self.counts: Counter[StationId] = Counter()
        for number, run in enumerate(runs):
            for position, stop in enumerate(stops_of[run.trip][-len(run.stops) :]):
                if stop in wanted:
                    self.counts[station_of[stop]] += 1
                    for at in stands_for[stop]:
                        for key in (at, "", ""), (at, run.line, ""), (at, "", run.trip):
                            if key in found:
                                found[key].append((number, position))
        self._calls = {
            key: frozenset(own)
            for key, own in found.items()
            if len(own) < self.counts[station_of[key[0]]]
        }

    def __getitem__(self, end: End) -> frozenset[Call] | None:
        """Return the calls that `end` matches, or None if it matches every call at the station."""
        return self._calls.get(end)
