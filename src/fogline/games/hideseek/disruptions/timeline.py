"""A round's disruptions, as they become known over the day.

The day is computed lazily, and its state is only a cache. So every result depends only on the
arguments: times may be asked for in any order, and a restored match gets the same day.
"""

import heapq
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from weakref import WeakKeyDictionary

import numpy as np
from msgspec.structs import replace

from fogline.games.hideseek.disruptions.conditions import Conditions, scaled_seconds
from fogline.games.hideseek.disruptions.hazards import Hazards
from fogline.games.hideseek.disruptions.incidents import (
    ACCIDENT_HALT,
    ACCIDENTS,
    WARNING,
    Incident,
    cancellation,
    incidents_of,
)
from fogline.games.hideseek.disruptions.news import News, incident_news, storm_news, strike_news
from fogline.games.hideseek.disruptions.strikes import Strike, draw_strike
from fogline.games.hideseek.disruptions.view import DisruptionsView, ViewBuilder
from fogline.games.hideseek.disruptions.weather import SKIES, Sky, Weather, draw_weather
from fogline.rail import (
    NEVER,
    LatLon,
    LiveTimetable,
    Minute,
    RailMap,
    RunIndex,
    Second,
    floor_seconds,
)

# Each live timetable holds the times of every call, so only two are cached: for now and for one
# earlier time.
_CACHED_LIVE_TIMETABLES = 2
_second = attrgetter("second")


class Day:
    def __init__(self, railmap: RailMap, conditions: Conditions) -> None:
        self._map, self._conditions = railmap, conditions
        self._weather = Weather([])
        self._strike: Strike | None = None
        self._hazards: Hazards | None = None
        # Runs whose incidents are not computed yet, each with its earliest possible second. The
        # soonest is last.
        self._waiting: list[tuple[Second, RunIndex]] = []
        if conditions.enabled:
            last = int(railmap.timetable.arrive.max())
            until = last + scaled_seconds(ACCIDENT_HALT[1], railmap.scale)
            self._weather = draw_weather(railmap, conditions, until)
            self._hazards = Hazards(railmap, conditions, self._weather)
            self._strike = draw_strike(railmap, conditions)
            self._waiting = _runs_with_incidents(railmap, self._hazards, self._strike)
        strike_changes = (self._strike.announced, self._strike.ends) if self._strike else ()
        self._other_changes = sorted((*self._weather.changes, *strike_changes))

        self._by_run: dict[RunIndex, list[Incident]] = {}
        # A heap of (second, run, index in the run's incidents)
        self._coming: list[tuple[Second, RunIndex, int]] = []
        self._incidents: list[Incident] = []  # sorted by time, with no gaps up to the last one
        # An LRU cache, keyed by the number of known incidents.
        self._live_timetables: dict[int, LiveTimetable] = {}
        self._view_builder = ViewBuilder(railmap)
        self._view: tuple[Second, DisruptionsView] | None = None

    def live_timetable(self, now: Minute) -> LiveTimetable:
        """The trains as they have run until now, and as they are expected to run on."""
        count = self._known(floor_seconds(now))
        if count == 0:
            return LiveTimetable.on_time(self._map)
        if (live := self._live_timetables.pop(count, None)) is None:
            earlier = max((known for known in self._live_timetables if known < count), default=0)
            base = self._live_timetables.get(earlier, LiveTimetable.on_time(self._map))
            since = {each.run: each.deviation for each in self._incidents[earlier:count]}
            nearest = min(self._live_timetables, key=lambda known: abs(known - count), default=0)
            live = self._live_timetables.get(nearest, base).revised({**base.deviations, **since})
            if len(self._live_timetables) == _CACHED_LIVE_TIMETABLES:
                del self._live_timetables[next(iter(self._live_timetables))]
        self._live_timetables[count] = live
        return live

    running = live_timetable
    """The name in the manual of release 0.1.0."""

    def next_change(self, now: Minute, runs: Iterable[RunIndex] | None = None) -> Minute | None:
        """Return when anything next changes, or with `runs` when one of those runs does. This looks
        ahead, so it must never reach a player."""
        second = floor_seconds(now)
        if runs is not None:
            by_run = map(self._incidents_of, runs)
            due = [
                each.second for incidents in by_run for each in incidents if each.second > second
            ]
        else:
            count, other = self._known(second), bisect_right(self._other_changes, second)
            due = self._other_changes[other : other + 1]
            due += map(_second, self._incidents[count : count + 1])
        return min(due) / 60 if due else None

    def news(
        self, after: Minute, until: Minute, runs: Iterable[RunIndex] | None = None
    ) -> list[News]:
        """List what became known after `after` and up to `until`, in order.

        Storms, strikes and accidents are always included. Delays and cancellations are included
        only for `runs`. If that is None they are included for every run, except those that a strike
        cancels.
        """
        first, last = floor_seconds(after), floor_seconds(until)
        followed = None if runs is None else set(runs)
        span = slice(self._known(first), self._known(last))
        found = [
            incident_news(self._map, incident)
            for incident in self._incidents[span]
            if incident.kind in ACCIDENTS
            or (incident.kind != "struck" if followed is None else incident.run in followed)
        ]
        if self._strike and first < self._strike.announced <= last:
            found.append(strike_news(self._strike))
        found += (
            storm_news(self._map, period)
            for period in self._weather.storms
            if first < period.since <= last
        )
        return sorted(found, key=attrgetter("minute"))

    def fatal_accident(self, run: RunIndex, now: Minute) -> Minute | None:
        """When the run had a fatal accident, if it has had one by now."""
        for incident in self._incidents_of(run)[-1:]:
            if incident.kind == "fatal" and incident.second <= floor_seconds(now):
                return incident.second / 60
        return None

    def weather_at(self, point: LatLon, now: Minute) -> Sky:
        return SKIES[self._weather.severity(point, floor_seconds(now))]

    def view(self, now: Minute) -> DisruptionsView:
        """Return the view at `now`. The same object is returned until `next_change(now)`, so it
        must not be mutated."""
        second = floor_seconds(now)
        count, other = self._known(second), bisect_right(self._other_changes, second)
        changed = max(
            self._incidents[count - 1].second if count else -NEVER,
            self._other_changes[other - 1] if other else -NEVER,
        )
        if self._view is None or self._view[0] != changed:
            if self._view and changed < self._view[0]:
                self._view_builder = ViewBuilder(self._map)
            known, periods = self._incidents[:count], self._weather.periods_at(changed)
            self._view = changed, self._view_builder.view(changed, known, periods, self._strike)
        return self._view[1]

    def _known(self, second: Second) -> int:
        """Count the incidents that are known by `second`. This also computes the one after them, if
        any."""
        incidents, coming, waiting = self._incidents, self._coming, self._waiting
        while (coming or waiting) and not (incidents and incidents[-1].second > second):
            if waiting and not (coming and coming[0][0] < waiting[-1][0]):
                _, run = waiting.pop()
                for place, incident in enumerate(self._incidents_of(run)):
                    heapq.heappush(coming, (incident.second, run, place))
            else:
                _, run, place = heapq.heappop(coming)
                incidents.append(self._by_run[run][place])
        return bisect_right(incidents, second, key=_second)

    def _incidents_of(self, run: RunIndex) -> list[Incident]:
        if self._hazards is None:
            return []
        if run not in self._by_run:
            if self._strike and run in self._strike.runs:
                incidents = [cancellation(self._map, run, self._strike.announced, "struck")]
            else:
                incidents = incidents_of(
                    self._map, self._conditions, self._weather, self._hazards, run
                )
            self._by_run[run] = incidents
        return self._by_run[run]


def _runs_with_incidents(
    railmap: RailMap, hazards: Hazards, strike: Strike | None
) -> list[tuple[Second, RunIndex]]:
    """List each run that may have an incident, with a lower bound on the second of its first."""
    table = railmap.timetable
    warned = table.depart[table.first_call[:-1]] - scaled_seconds(WARNING[1], railmap.scale)
    soonest = np.where(hazards.cancelled | hazards.starts_late, warned, hazards.first_hit)
    if strike:
        soonest[list(strike.runs)] = strike.announced
    runs = np.flatnonzero(soonest < NEVER)
    return sorted(zip(soonest[runs].tolist(), runs.tolist(), strict=True), reverse=True)


_DAYS: WeakKeyDictionary[Conditions, dict[RailMap, Day]] = WeakKeyDictionary()


@lru_cache(maxsize=2)
def day(railmap: RailMap, conditions: Conditions) -> Day:
    """Return the day for these conditions. It is cached for as long as a match references them."""
    by_map = _DAYS.setdefault(conditions, {})
    if railmap not in by_map:
        # A copy, since the value must not reference its weak key.
        by_map[railmap] = Day(railmap, replace(conditions))
    return by_map[railmap]
