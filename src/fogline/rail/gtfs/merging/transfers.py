"""Merges the feeds' rules for particular calls."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeAlias

from fogline.rail.gtfs.merging.trains import Trains
from fogline.rail.gtfs.schedule import Call, Pair, Schedule, Transfer
from fogline.rail.units import Second, StationId

# For each feed that has a call, the indexes of that feed's rules that match it.
_Signature: TypeAlias = dict[int, frozenset[int]]


def merge_transfers(
    feeds: Sequence[Schedule],
    trains: Trains,
    changes: Mapping[StationId, Second],
    walks: Mapping[Pair, Second],
) -> dict[Pair, list[Transfer]]:
    """Merge transfer rules. A feed's rule applies only to its own trains. If two feeds have both
    trains of a change, the shorter time wins."""

    @cache
    def moved(n: int, calls: frozenset[Call] | None) -> frozenset[Call] | None:
        return calls and frozenset(trains.calls[n][run][stop] for run, stop in calls)

    pairs = dict.fromkeys(pair for feed in feeds for pair in feed.transfers)
    calls_at = _calls_at(feeds, trains, {station for pair in pairs for station in pair})
    merged = {}
    for a, b in pairs:
        rules = {
            n: [
                Transfer(moved(n, rule.arrivals), moved(n, rule.departures), rule.seconds)
                for rule in feed.transfers.get((a, b), ())
            ]
            for n, feed in enumerate(feeds)
            if a in feed.stations and b in feed.stations
        }
        if len(rules) == 1:
            [merged[a, b]] = rules.values()
        else:
            usual = changes[a] if a == b else walks.get((a, b))
            merged[a, b] = _shortest_rules(rules, calls_at[a], calls_at[b], usual)
    return merged


def _calls_at(
    feeds: Sequence[Schedule], trains: Trains, stations: set[StationId]
) -> dict[StationId, dict[Call, list[int]]]:
    """The merged calls at each of the stations, with the feeds that have each."""
    found: dict[StationId, dict[Call, list[int]]] = {s: defaultdict(list) for s in stations}
    for n, feed in enumerate(feeds if stations else ()):
        for run, calls in zip(feed.runs, trains.calls[n], strict=True):
            for stop, call in zip(run.stops, calls, strict=True):
                if stop.station in found:
                    found[stop.station][call].append(n)
    return found


def _shortest_rules(
    rules: Mapping[int, Sequence[Transfer]],
    arrivals: Mapping[Call, Sequence[int]],
    departures: Mapping[Call, Sequence[int]],
    usual: Second | None,
) -> list[Transfer]:
    origins = _classes(arrivals, {n: [r.arrivals for r in own] for n, own in rules.items()})
    targets = _classes(departures, {n: [r.departures for r in own] for n, own in rules.items()})
    merged = []
    for origin, from_calls in origins:
        for target, to_calls in targets:
            times = [
                rules[n][max(both)].seconds if (both := origin[n] & target[n]) else usual
                for n in origin.keys() & target.keys()
            ]
            seconds = min((time for time in times if time is not None), default=None)
            if times and seconds != usual:
                merged.append(Transfer(from_calls, to_calls, seconds))
    return merged


def _classes(
    calls: Mapping[Call, Sequence[int]], named: Mapping[int, Sequence[frozenset[Call] | None]]
) -> list[tuple[_Signature, frozenset[Call]]]:
    """Group the calls that match exactly the same rules in every feed."""
    groups = defaultdict(list)
    for call, feeds in calls.items():
        signature = tuple(
            (n, frozenset(k for k, only in enumerate(named[n]) if only is None or call in only))
            for n in feeds
            if n in named
        )
        groups[signature].append(call)
    return [(dict(signature), frozenset(own)) for signature, own in groups.items()]
