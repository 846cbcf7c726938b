"""One feed, read in two steps: what is needed to choose a day, and then that day's schedule."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from fogline.rail.gtfs.days import Services
from fogline.rail.gtfs.feed.agencies import first_zone, read_agencies, read_credit, zone_shift
from fogline.rail.gtfs.feed.calendar import read_calendar
from fogline.rail.gtfs.feed.continuations import find_continuations
from fogline.rail.gtfs.feed.modes import choose_modes
from fogline.rail.gtfs.feed.routes import read_routes, read_trips
from fogline.rail.gtfs.feed.runs import Pattern, pattern_of, read_frequencies, runs_of
from fogline.rail.gtfs.feed.shapes import read_bends
from fogline.rail.gtfs.feed.stations import Stations, find_stations
from fogline.rail.gtfs.feed.stop_times import read_stop_times
from fogline.rail.gtfs.feed.stops import read_stops
from fogline.rail.gtfs.feed.train_classes import train_class
from fogline.rail.gtfs.feed.transfer_rules import Kind, Rule, read_rules
from fogline.rail.gtfs.feed.transfers import find_changes
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.files.values import DAY
from fogline.rail.gtfs.problems import FeedError
from fogline.rail.gtfs.schedule import Run, Schedule
from fogline.rail.network import Line, Station
from fogline.rail.units import LatLon, LineId, Second, StationId

_DAYS_BACK = 2  # how long ago a trip may have set out and still be running
_LEAST_USABLE = 0.1  # of the day's trips


class Source:
    def __init__(self, feed: Feed, asked_modes: frozenset[str] | None) -> None:
        self.feed = feed
        self._stops = read_stops(feed)
        agencies = read_agencies(feed)
        self.zone = first_zone(agencies.values())
        self._routes = read_routes(feed, agencies)
        calendar = read_calendar(feed)
        self._every_trip = read_trips(feed, self._routes, calendar.services())
        mode_of = {key: self._routes[trip.route].mode for key, trip in self._every_trip.items()}
        modes = choose_modes(feed, self._stops, mode_of, asked_modes)
        for mode, count in sorted(Counter(mode_of.values()).items()):
            if mode not in modes:
                feed.dropped.add(f"{mode} trips, which --modes all would keep", count=count)
        self._trips = {key: trip for key, trip in self._every_trip.items() if mode_of[key] in modes}
        self.services = Services(calendar, Counter(trip.service for trip in self._trips.values()))
        if not self.services.typical_day:
            raise feed.too_little_data(
                "By calendar.txt and calendar_dates.txt, no trip runs on any day."
            )

    def schedule(self, day: datetime.date, zone: str) -> Schedule:
        """Build the schedule for `day`, with times in the time zone `zone`."""
        feed, stops = self.feed, self._stops
        midnights = self._midnights(day, zone)
        stop_ids = stops.keys() | {stop.parent for stop in stops.values() if stop.parent}
        rules = read_rules(feed, stop_ids, self._routes, self._every_trip)
        stations, patterns = self._patterns(midnights, rules, day)
        starts = read_frequencies(feed, patterns)
        runs = runs_of(self._trips, patterns, starts, midnights)
        if not runs:
            if day == (usual := self.services.typical_day):
                raise feed.too_little_data(f"No trip on {day} can be used.")
            message = f"No trip runs on {day}. A typical day of this feed is {usual}."
            raise FeedError(message, f"Try --date {usual}.")
        paths = Counter((run.line, self._trips[run.trip].shape, run.path) for run in runs)
        served = {s: stations.by_id[s] for s in sorted({s for *_, path in paths for s in path})}
        points = {station.id: station.point for station in served.values()}
        main_line = {
            s for line, _, path in paths if self._routes[line].mode == "rail" for s in path
        }
        changes = find_changes(rules, stops, stations, patterns, runs, points, main_line)
        idle = {stations.station_of.get(key) or stop.parent or key for key, stop in stops.items()}
        feed.dropped.add("stations where no kept trip calls", count=len(idle - served.keys()))
        lines = self._lines(runs, points)
        operators = Counter(lines[run.line].operator for run in runs)
        commonest_first = ((shape, path) for (_, shape, path), _ in paths.most_common())
        return Schedule(
            stations=_with_fare_zones(served),
            lines=lines,
            short_names={line: self._routes[line].short_name for line in lines},
            runs=runs,
            changes=changes.within,
            walks=changes.walks,
            transfers=changes.transfers,
            continuations=find_continuations(rules, self._trips, runs, starts, points),
            bends={(a, b): bends for a, b, bends in read_bends(feed, commonest_first, points)},
            credits=[read_credit(feed, (operator for operator, _ in operators.most_common()))],
        )

    def shifts(self, day: datetime.date, zone: str) -> dict[str, Second]:
        """Return the offset from `zone` of each other time zone that the imported trips use."""
        zones = {self._routes[trip.route].zone for trip in self._trips.values()}
        return {own: shift for own in zones if (shift := zone_shift(own, zone, day))}

    def _midnights(self, day: datetime.date, zone: str) -> dict[str, list[Second]]:
        """For each trip that may run during the day, return the map's times at which its service
        days begin."""
        shifts = self.shifts(day, zone)
        # Further east, the first trips of the next day still fall on this one.
        ahead = int(any(shift < 0 for shift in shifts.values()))
        running = {
            days: self.services.calendar.running(day.toordinal() + days)
            for days in range(-_DAYS_BACK, ahead + 1)
        }
        today = sum(trip.service in running[0] for trip in self._trips.values())
        self.feed.dropped.add("trips of other days", count=len(self._trips) - today)
        midnights = defaultdict(list)
        for trip_id, trip in self._trips.items():
            shift = shifts.get(self._routes[trip.route].zone, 0)
            for days, services in running.items():
                if trip.service in services and (days <= 0 or shift < 0):
                    midnights[trip_id].append(days * DAY + shift)
        return dict(midnights)

    def _patterns(
        self, wanted: Mapping[str, object], rules: Sequence[Rule], day: datetime.date
    ) -> tuple[Stations, dict[str, Pattern]]:
        feed, running = self.feed, self.services.calendar.running(day.toordinal())
        rows = read_stop_times(feed, self._stops, self._every_trip, wanted)
        walks = [
            (rule.origin.stop, rule.to.stop)
            for rule in rules
            if rule.kind != Kind.FORBIDDEN and not rule.specificity
        ]
        stations = find_stations(
            feed,
            self._stops,
            [(self._routes[self._trips[trip].route].mode, own) for trip, own in rows.items()],
            walks,
        )
        patterns = {}
        today = {trip for trip in wanted if self._trips[trip].service in running}
        for trip in wanted:
            pattern = pattern_of(own := rows.pop(trip), self._stops, stations)
            if len(pattern.stops) > 1:
                patterns[trip] = pattern
            elif trip in today:
                place = f"stop_times.txt, line {own[0].line}" if own else "stop_times.txt"
                feed.dropped.add("trips with fewer than two stations", place)
        if (usable := len(today & patterns.keys())) < _LEAST_USABLE * len(today):
            count = f"Only {usable:,} of the {len(today):,} trips" if usable else "No trip"
            raise feed.too_little_data(f"{count} on {day} can be used.")
        return stations, patterns

    def _lines(self, runs: Sequence[Run], points: Mapping[StationId, LatLon]) -> dict[LineId, Line]:
        by_line = defaultdict(list)
        for run in runs:
            by_line[run.line].append(run)
        lines = {}
        for line, own in sorted(by_line.items()):
            route = self._routes[line]
            of_class = train_class(route, own, points)
            lines[line] = Line(line, route.name, route.operator, of_class, route.colour, route.mode)
        return lines


def _with_fare_zones(stations: dict[StationId, Station]) -> dict[StationId, Station]:
    """Keep fare zones as regions only if every station has one and they form real groups."""
    zones = {station.region for station in stations.values()}
    if None not in zones and 1 < len(zones) <= len(stations) / 3:
        return stations
    return {key: replace(station, region=None) for key, station in stations.items()}
