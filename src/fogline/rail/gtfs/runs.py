"""Turns stop_times.txt and frequencies.txt into the runs of one day."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from fogline.rail.builder import Stop
from fogline.rail.geometry import distance_km
from fogline.rail.gtfs import values
from fogline.rail.gtfs.problems import BadRow, FeedError, shown
from fogline.rail.gtfs.stops import Stops
from fogline.rail.gtfs.table import Feed
from fogline.rail.gtfs.values import DAY
from fogline.rail.units import Second

MOST_CALLS = 5_000_000
_TOO_MANY = "the day has over {:,} calls at stops, which is the limit. Choose fewer vehicles"
_FEWER_MODES = "Try fewer --modes."

# stop_sequence, line in the file, stop, arrival, departure, can board, can alight
_Row: TypeAlias = tuple[int, int, str, Second | None, Second | None, bool, bool]


class Run(NamedTuple):
    trip: str
    stops: Sequence[Stop]  # shared by all of a trip's runs
    shift: Second
    overnight: bool  # what is left of a trip that set out on an earlier day

    @property
    def depart(self) -> Second:
        return self.stops[0].depart + self.shift

    def timed_stops(self) -> Sequence[Stop]:
        if not self.shift:
            return self.stops
        return [Stop(s[0], s[1] + self.shift, s[2] + self.shift, *s[3:]) for s in self.stops]


class _Unusable(Exception):
    """One trip makes no sense. The arguments are what kind of trip it is, and the line."""


def read_runs(
    feed: Feed, stops: Stops, known: Collection[str], days_ago: Mapping[str, Sequence[int]]
) -> list[Run]:
    """In order of departure. `days_ago` has the trips wanted: 0 if it runs today, 1 yesterday…"""
    patterns = _read_patterns(feed, stops, known, days_ago)
    starts = _read_frequencies(feed, patterns) if feed.has("frequencies") else {}
    runs: list[Run] = []
    calls = 0
    for trip, pattern in patterns.items():
        first = pattern[0].depart
        for start in sorted(starts.get(trip, (first,))):
            for days in days_ago[trip]:
                shift = start - first - days * DAY
                if pattern[-2].depart + shift >= 0:
                    today = [s for s in pattern if s.depart + shift >= 0] if days else pattern
                    runs.append(Run(trip, today, shift, days > 0))
                    if (calls := calls + len(today)) > MOST_CALLS:
                        raise FeedError(
                            f"stop_times.txt: {_TOO_MANY.format(MOST_CALLS)}.", _FEWER_MODES
                        )
    return sorted(runs, key=lambda run: (run.depart, run.trip))


def _read_patterns(
    feed: Feed, stops: Stops, known: Collection[str], days_ago: Mapping[str, Sequence[int]]
) -> dict[str, list[Stop]]:
    """Every row is checked, so that a broken feed is refused whichever day is asked for."""
    by_trip: dict[str, list[_Row]] = {trip: [] for trip in days_ago}
    placed = {stop: stop for stop, station in stops.station_of.items() if station in stops.points}
    needs = ("trip_id", "stop_id", "stop_sequence", "arrival_time", "departure_time")
    also = ("pickup_type", "drop_off_type", "location_id", "location_group_id")
    kept = 0
    with feed.table("stop_times", needs, also) as rows:
        for trip, stop, sequence, arrive, depart, pickup, drop_off, area, group in rows:
            if stop not in placed:
                if not stop and (area or group):
                    feed.dropped.add("on-demand calls, which have no stop", rows.place)
                    continue
                lacks = "has no coordinates in" if stop in stops.by_id else "is not in"
                raise BadRow(f"stop_id {shown(values.required(stop, 'stop_id'))} {lacks} stops.txt")
            position, on, off = _order_and_bans(sequence, pickup, drop_off)
            times = values.optional_time(arrive), values.optional_time(depart)
            if trip in by_trip:
                # `placed` gives all of a stop's rows one string, where the file gives each its own.
                by_trip[trip].append((position, rows.line, placed[stop], *times, on, off))
                if (kept := kept + 1) > 2 * MOST_CALLS:  # some are of the days before
                    raise BadRow(_TOO_MANY.format(MOST_CALLS), _FEWER_MODES)
            elif values.required(trip, "trip_id") not in known:
                feed.dropped.add("stop times whose trip is not in trips.txt", rows.place)
    patterns = {}
    for trip, days in days_ago.items():
        try:
            patterns[trip] = _pattern(_in_order(by_trip.pop(trip), feed, rows.name), stops)
        except _Unusable as fault:
            kind, line = fault.args
            feed.dropped.add(kind, f"{rows.name}, line {line}" if line else rows.name, 0 in days)
    return patterns


@lru_cache(maxsize=2**12)
def _order_and_bans(sequence: str, pickup: str, drop_off: str) -> tuple[int, bool, bool]:
    return (
        values.whole(sequence, "stop_sequence"),
        values.whole(pickup, "pickup_type", 0, 3) != 1,
        values.whole(drop_off, "drop_off_type", 0, 3) != 1,
    )


def _in_order(rows: list[_Row], feed: Feed, file: str) -> list[_Row]:
    rows.sort(key=lambda row: row[0])
    distinct = rows[:1]
    for before, row in pairwise(rows):
        if row[0] != before[0]:
            distinct.append(row)
        elif row[2:] == before[2:]:
            feed.mended.add("repeated rows ignored", f"{file}, line {row[1]}")
        else:
            raise _Unusable("trips that use a stop_sequence twice", row[1])
    return distinct


def _pattern(rows: list[_Row], stops: Stops) -> list[Stop]:
    pattern: list[Stop] = []
    if len(rows) > 1:
        for (_, _, stop, _, _, on, off), times in zip(rows, _times(rows, stops), strict=True):
            call = Stop(stops.station_of[stop], *times, stops.by_id[stop].platform, on, off)
            if pattern and pattern[-1].station == call.station:  # two platforms of one station
                _, arrive, _, _, was_on, was_off = pattern.pop()
                call = Stop(call.station, arrive, *call[2:4], on or was_on, off or was_off)
            pattern.append(call)
    if len(pattern) < 2:
        raise _Unusable("trips with fewer than two stations", rows[0][1] if rows else 0)
    return pattern


def _times(rows: list[_Row], stops: Stops) -> Iterator[tuple[Second, Second]]:
    """Each row's arrival and departure, with blanks filled in by distance."""
    latest, timed = -1, -1
    for position, (_, line, _, arrive, depart, _, _) in enumerate(rows):
        arrive = depart if arrive is None else arrive
        if arrive is None:
            if position in (0, len(rows) - 1):
                raise _Unusable("trips with no time at their first or last stop", line)
            continue
        arrive = _not_before(latest, arrive, line)
        if position > timed + 1:
            points = [stops.points[stops.station_of[row[2]]] for row in rows[timed : position + 1]]
            covered = list(accumulate(distance_km(*hop) + 1e-3 for hop in pairwise(points)))
            for km in covered[:-1]:
                passing = latest + round((arrive - latest) * km / covered[-1])
                yield passing, passing
        latest, timed = arrive if depart is None else _not_before(arrive, depart, line), position
        yield arrive, latest


def _not_before(latest: Second, second: Second, line: int) -> Second:
    """Some feeds go from 23:50 to 00:02, where the reference asks for 24:02."""
    if second >= latest:
        return second
    if latest - second < DAY / 2 or second + DAY < latest:
        raise _Unusable("trips that go back in time", line)
    return second + DAY


def _read_frequencies(feed: Feed, patterns: Mapping[str, list[Stop]]) -> dict[str, set[Second]]:
    starts: dict[str, set[Second]] = {}
    calls = 0
    with feed.table("frequencies", ("trip_id", "start_time", "end_time", "headway_secs")) as rows:
        for trip, start_time, end_time, headway_secs in rows:
            start, end = values.time(start_time, "start_time"), values.time(end_time, "end_time")
            if not (headway := values.whole(headway_secs, "headway_secs")):
                raise BadRow("headway_secs is 0")
            if end < start:  # past midnight
                end += DAY
            if trip in patterns:
                departures = range(start, max(end, start + 1), headway)
                if (calls := calls + len(departures) * len(patterns[trip])) > MOST_CALLS:
                    raise BadRow(_TOO_MANY.format(MOST_CALLS), _FEWER_MODES)
                starts.setdefault(trip, set()).update(departures)
    return starts
