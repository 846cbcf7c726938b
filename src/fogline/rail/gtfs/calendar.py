"""Which services run on which days, and which day is typical."""

from collections.abc import Mapping
from datetime import date
from statistics import median_high
from typing import NamedTuple, TypeAlias

import numpy as np

from fogline.rail.gtfs import values
from fogline.rail.gtfs.problems import BadRow, FeedError, shown
from fogline.rail.gtfs.table import Feed

Day: TypeAlias = int  # as `date.toordinal` counts them, so that day 1 is a Monday

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PREFERENCE = (2, 1, 0, 1, 2, 3, 3)  # by weekday: midweek is the least likely to be special
_DAYS_TRIED = 35  # from the start of each period, since a period may run to the year 9999


class Period(NamedTuple):
    first: Day
    last: Day
    weekdays: tuple[bool, ...]

    def covers(self, day: Day) -> bool:
        return self.first <= day <= self.last and self.weekdays[(day - 1) % 7]


class Calendar(NamedTuple):
    periods: dict[str, set[Period]]  # by service
    exceptions: dict[Day, dict[str, bool]]  # whether a service is added or removed that day

    def services(self) -> set[str]:
        return set(self.periods).union(*self.exceptions.values())

    def running(self, day: Day) -> set[str]:
        changed = self.exceptions.get(day, {})
        usual = {s for s, periods in self.periods.items() if any(p.covers(day) for p in periods)}
        return {service for service in usual | changed.keys() if changed.get(service, True)}


def read_calendar(feed: Feed) -> Calendar:
    if not (feed.has("calendar") or feed.has("calendar_dates")):
        raise FeedError("The feed has neither calendar.txt nor calendar_dates.txt.")
    calendar = Calendar({}, {})
    if feed.has("calendar"):
        with feed.table("calendar", ("service_id", "start_date", "end_date", *_WEEKDAYS)) as rows:
            for service, start, end, *flags in rows:
                period = Period(
                    values.day(start, "start_date").toordinal(),
                    values.day(end, "end_date").toordinal(),
                    tuple(map(values.flag, flags, _WEEKDAYS)),
                )
                service = values.required(service, "service_id")
                calendar.periods.setdefault(service, set()).add(period)
    if feed.has("calendar_dates"):
        with feed.table("calendar_dates", ("service_id", "date", "exception_type")) as rows:
            for service, day, kind in rows:
                if (change := values.whole(kind, "exception_type")) not in (1, 2):
                    raise BadRow(f"exception_type is {shown(kind)}, not 1 or 2")
                changed = calendar.exceptions.setdefault(values.day(day, "date").toordinal(), {})
                changed[values.required(service, "service_id")] = change == 1
    return calendar


def typical_day(calendar: Calendar, trips: Mapping[str, int]) -> date:
    """The weekday with the median number of trips, leaving out holidays and the feed's fringes.

    `trips` counts each service's trips.
    """
    counts = {day: count for day, count in _trips_by_day(calendar, trips).items() if count > 0}
    if not counts:
        raise FeedError("By calendar.txt and calendar_dates.txt, no trip runs on any day.")
    counts = {day: count for day, count in counts.items() if (day - 1) % 7 < 5} or counts
    most = max(counts.values())
    usual = median_high(count for count in counts.values() if 2 * count >= most)
    days = [day for day, count in counts.items() if count == usual]
    return date.fromordinal(min(days, key=lambda day: (_PREFERENCE[(day - 1) % 7], day)))


def _trips_by_day(calendar: Calendar, trips: Mapping[str, int]) -> dict[Day, int]:
    used = {service: periods for service, periods in calendar.periods.items() if service in trips}
    starts = {period.first for periods in used.values() for period in periods}
    tried = {start + ahead for start in starts for ahead in range(_DAYS_TRIED)}
    days = np.array(sorted(tried | calendar.exceptions.keys()), dtype=np.int64)
    weekdays, totals = (days - 1) % 7, np.zeros(len(days), dtype=np.int64)
    for service, periods in used.items():
        runs = np.zeros(len(days), dtype=np.bool_)
        for first, last, flags in periods:
            runs |= (first <= days) & (days <= last) & np.array(flags)[weekdays]
        totals += runs * trips[service]
    counts: dict[Day, int] = dict(zip(days.tolist(), totals.tolist(), strict=True))
    for day, changed in calendar.exceptions.items():
        for service, added in changed.items():
            usually = any(period.covers(day) for period in used.get(service, ()))
            counts[day] += (added - usually) * trips.get(service, 0)
    return counts
