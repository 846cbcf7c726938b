"""Works out change times and walks, from transfers.txt where it says and otherwise from
distance."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from statistics import mode
from typing import NamedTuple

from fogline.rail.builder import DEFAULT_CHANGE
from fogline.rail.gtfs.feed.call_index import CallIndex
from fogline.rail.gtfs.feed.runs import Pattern
from fogline.rail.gtfs.feed.stations import Stations
from fogline.rail.gtfs.feed.stops import FeedStop
from fogline.rail.gtfs.feed.transfer_rules import Kind, Rule
from fogline.rail.gtfs.nearby import short_walks, walk_seconds
from fogline.rail.gtfs.schedule import Pair, Run, Transfer
from fogline.rail.units import NEVER, LatLon, Second, StationId

_CITY_CHANGE: Second = 120  # where no main-line train calls and the feed gives no time
_LONGEST_WAITED_FOR: Second = 600  # a timed transfer takes no time only if its walk is at most this


class Changes(NamedTuple):
    within: dict[StationId, Second]
    walks: dict[Pair, Second]
    transfers: dict[Pair, list[Transfer]]


def find_changes(
    rules: Sequence[Rule],
    stops: Mapping[str, FeedStop],
    stations: Stations,
    patterns: Mapping[str, Pattern],
    runs: Sequence[Run],
    points: Mapping[StationId, LatLon],
    main_line: Collection[StationId],
) -> Changes:
    """Work out all changes. `points` holds the stations at which the runs call."""
    within = {s: DEFAULT_CHANGE if s in main_line else _CITY_CHANGE for s in points}
    walks = {
        pair: s for pair, s in short_walks(points).items() if not set(pair) <= stations.curated
    }
    changes = Changes(within, walks, {})
    by_pair: dict[Pair, list[Rule]] = defaultdict(list)
    for rule in sorted(rules, key=lambda rule: _precedence(rule, stops)):
        a, b = (stations.station_of.get(end.stop, "") for end in rule.ends)
        if not rule.links_trips and a in points and b in points:
            by_pair[a, b].append(rule)
    if not by_pair:
        return changes
    ends = [rule.ends for own in by_pair.values() for rule in own]
    index = partial(CallIndex, stops, stations, patterns, runs)
    arrivals = index({origin for origin, _ in ends}, arriving=True)
    departures = index({to for _, to in ends}, arriving=False)
    for (a, b), own in by_pair.items():
        unstated = within[a] if a == b else walk_seconds(points[a], points[b])
        usual = unstated if a == b else changes.walks.pop((a, b), None)
        general = [
            Transfer(arrivals[rule.origin], departures[rule.to], _seconds(rule, a == b, unstated))
            for rule in own
            if not rule.specificity
        ]
        if usual is None:  # if a change is allowed between two platforms, it can be walked
            usual = max(
                (rule.seconds for rule in general if rule.seconds is not None), default=None
            )
        usual, exceptions = _usual_time(general, usual, arrivals.counts[a], departures.counts[b])
        if usual is None and a == b:
            exceptions.insert(0, Transfer(None, None, None))
        elif usual is not None:
            unstated = usual
            if a == b:
                within[a] = usual
            else:
                changes.walks[a, b] = usual
        # In a timed transfer the vehicle waits for those who change. Other riders still need the
        # usual time for the walk.
        waits = a == b or unstated <= _LONGEST_WAITED_FOR
        exceptions += [
            Transfer(arrivals[rule.origin], departures[rule.to], _seconds(rule, waits, unstated))
            for rule in own
            if rule.specificity or (rule.kind == Kind.TIMED and a != b)
        ]
        exceptions = list(filter(_concerns_a_call, exceptions))
        otherwise = within[a] if a == b else usual
        if any(exception.seconds != otherwise for exception in exceptions):
            changes.transfers[a, b] = exceptions
    return changes


def _precedence(rule: Rule, stops: Mapping[str, FeedStop]) -> tuple[int, int, Second]:
    """Sort key: the more specific rule wins, then a platform's rule over its station's, then the
    slower."""
    platforms = sum(end.stop in stops and bool(stops[end.stop].parent) for end in rule.ends)
    return rule.specificity, platforms, NEVER if rule.kind == Kind.FORBIDDEN else rule.minimum or 0


def _usual_time(
    rules: Sequence[Transfer], usual: Second | None, arrivals: int, departures: int
) -> tuple[Second | None, list[Transfer]]:
    """Return the time that applies to most changes between two stations, and the exceptions.

    `rules` name stops but no route or trip. `arrivals` and `departures` count the stations' calls.
    """
    exceptions: list[Transfer] = []
    for rule in filter(_concerns_a_call, rules):
        if rule.arrivals is None and rule.departures is None:
            usual, exceptions = rule.seconds, []
        else:
            exceptions.append(rule)
    times = [rule.seconds for rule in exceptions if rule.seconds is not None]
    if exceptions and _cover_everything(exceptions, arrivals, departures):
        usual = mode(times) if times else None
    return usual, exceptions


def _cover_everything(rules: Sequence[Transfer], arrivals: int, departures: int) -> bool:
    origins, targets = {rule.arrivals for rule in rules}, {rule.departures for rule in rules}
    return len({rule[:2] for rule in rules}) == len(origins) * len(targets) and all(
        None in groups or len(set().union(*filter(None, groups))) == count
        for groups, count in ((origins, arrivals), (targets, departures))
    )


def _concerns_a_call(rule: Transfer) -> bool:
    return all(calls is None or calls for calls in (rule.arrivals, rule.departures))


def _seconds(rule: Rule, waits: bool, unstated: Second) -> Second | None:
    if rule.kind == Kind.FORBIDDEN:
        return None
    if rule.kind == Kind.TIMED and waits:
        return 0
    if rule.minimum is None or (rule.kind != Kind.MINIMUM_TIME and not rule.minimum):
        return unstated
    return rule.minimum
