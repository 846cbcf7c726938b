"""Turns the trips' rows and frequencies.txt into the runs of one day."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from fogline.rail.builder import Stop
from fogline.rail.geometry import distance_km
from fogline.rail.gtfs.feed.routes import Trip
from fogline.rail.gtfs.feed.stations import Stations
from fogline.rail.gtfs.feed.stop_times import MAX_CALLS, Row, too_many_calls
from fogline.rail.gtfs.feed.stops import FeedStop
from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.files.values import DAY
from fogline.rail.gtfs.problems import BadRow
from fogline.rail.gtfs.schedule import Run
from fogline.rail.units import Second


class Pattern(NamedTuple):
    """A trip's calls, with the feed's stop ids at which each call arrives and departs."""

    stops: list[Stop]
    arrives_at: list[str]
    leaves_from: list[str]


def pattern_of(rows: Sequence[Row], stops: Mapping[str, FeedStop], stations: Stations) -> Pattern:
    """Build a trip's pattern. The result may have fewer than the two calls that a run needs."""
    pattern, station_of = Pattern([], [], []), stations.station_of
    calls = pattern.stops
    for row, arrive, depart in _timed([row for row in rows if row.stop in station_of], stations):
        _, _, stop, _, _, on, off = row
        station = station_of[stop]
        if calls and calls[-1].station == station:  # two platforms of one station
            _, arrive, _, _, was_on, was_off = calls.pop()
            on, off = on or was_on, off or was_off
            pattern.leaves_from.pop()
        else:
            pattern.arrives_at.append(stop)
        pattern.leaves_from.append(stop)
        calls.append(Stop(station, arrive, depart, stops[stop].platform, on, off))
    return pattern


def _timed(rows: Sequence[Row], stations: Stations) -> Iterator[tuple[Row, Second, Second]]:
    """Yield each row with its arrival and departure. Blank times are interpolated by distance."""
    left, timed = 0, -1
    for position, row in enumerate(rows):
        if row.arrive is None or row.depart is None:
            continue
        if 0 <= timed < position - 1:
            stretch = rows[timed : position + 1]
            points = [stations.by_id[stations.station_of[each.stop]].point for each in stretch]
            covered = list(accumulate(distance_km(*hop) + 1e-3 for hop in pairwise(points)))
            for blank, km in zip(stretch[1:-1], covered, strict=False):
                passing = left + round((row.arrive - left) * km / covered[-1])
                yield blank, passing, passing
        left, timed = row.depart, position
        yield row, row.arrive, row.depart


def read_frequencies(feed: Feed, patterns: Mapping[str, Pattern]) -> dict[str, set[Second]]:
    """Read frequencies.txt, and return the start times of each repeating trip."""
    starts: dict[str, set[Second]] = {}
    calls = 0

    def on_row(trip: str, start_time: str, end_time: str, headway_secs: str) -> None:
        nonlocal calls
        # Such a trip's own times are only a template, so it must not run if its rows are bad.
        own = starts.setdefault(trip, set()) if trip in patterns else None
        start, end = values.time(start_time, "start_time"), values.time(end_time, "end_time")
        if not (headway := values.whole(headway_secs, "headway_secs")):
            raise BadRow("headway_secs is 0")
        if end < start:  # past midnight
            end += DAY
        if end - start > 2 * DAY:
            raise BadRow("end_time is over two days after start_time")
        if own is not None:
            departures = range(start, max(end, start + 1), headway)
            if (calls := calls + len(departures) * len(patterns[trip].stops)) > MAX_CALLS:
                raise too_many_calls(table.place)
            own.update(departures)

    if feed.has("frequencies"):
        with feed.table("frequencies") as table:
            table.read(("trip_id", "start_time", "end_time", "headway_secs"), (), on_row)
    return starts


def runs_of(
    trips: Mapping[str, Trip],
    patterns: Mapping[str, Pattern],
    starts: Mapping[str, set[Second]],
    midnights: Mapping[str, Sequence[Second]],
) -> list[Run]:
    """Build the day's runs, in order of departure. For each trip, `midnights` gives the map's time
    at which each of its service days begins."""
    runs: list[Run] = []
    calls = 0
    for trip_id, (stops, _, _) in patterns.items():
        trip, first = trips[trip_id], stops[0].depart
        for start in sorted(starts.get(trip_id, (first,))):
            for midnight in midnights[trip_id]:
                shift = midnight + start - first
                early_tomorrow = midnight > DAY / 2
                if stops[-2].depart + shift < 0 or (early_tomorrow and first + shift >= DAY):
                    continue
                overnight = first + shift < 0
                today = [stop for stop in stops if stop.depart + shift >= 0] if overnight else stops
                late = overnight or midnight < -DAY / 2
                runs.append(Run(trip_id, trip.route, trip.number, today, shift, late))
                if (calls := calls + len(today)) > MAX_CALLS:
                    raise too_many_calls("stop_times.txt")
    return sorted(runs, key=lambda run: (run.depart, run.trip))
