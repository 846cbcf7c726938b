"""Chooses which service day of each feed goes into a map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from statistics import median_high

import numpy as np

from fogline.rail.gtfs.feed.calendar import Calendar, Day

_PREFERENCE = (2, 1, 0, 1, 2, 3, 3)  # by weekday: midweek is the least likely to be special
_DAYS_TRIED = 35  # from the start of each period, since a period may run to the year 9999
# A feed's last weeks often have only some of its trains, so a shared day must be nearly complete.
_COMPLETE = 0.8
_LAST_DAY = date.max.toordinal()


@dataclass(frozen=True)
class Services:
    calendar: Calendar
    trips: Mapping[str, int]  # the number of trips in each service

    def days_to_try(self) -> set[Day]:
        periods = self.calendar.periods
        starts = {period.first for service in self.trips for period in periods.get(service, ())}
        tried = {start + ahead for start in starts for ahead in range(_DAYS_TRIED)}
        return {day for day in tried | self.calendar.exceptions.keys() if day <= _LAST_DAY}

    def trips_by_day(self, tried: set[Day]) -> dict[Day, int]:
        """Count the trips on each of the given days. Days with no trip are left out."""
        days = np.array(sorted(tried), dtype=np.int64)
        weekdays, totals = (days - 1) % 7, np.zeros(len(days), dtype=np.int64)
        for service, count in self.trips.items():
            runs = np.zeros(len(days), dtype=np.bool_)
            for first, last, flags in self.calendar.periods.get(service, ()):
                runs |= (first <= days) & (days <= last) & np.array(flags)[weekdays]
            totals += runs * count
        counts: dict[Day, int] = dict(zip(days.tolist(), totals.tolist(), strict=True))
        for day in counts.keys() & self.calendar.exceptions.keys():
            for service, added in self.calendar.exceptions[day].items():
                usually = any(p.covers(day) for p in self.calendar.periods.get(service, ()))
                counts[day] += (added - usually) * self.trips.get(service, 0)
        return {day: count for day, count in counts.items() if count > 0}

    def runs_on(self, day: date) -> bool:
        return bool(self.trips_by_day({day.toordinal()}))

    @cached_property
    def typical_day(self) -> date | None:
        """The feed's most ordinary weekday, or None if no trip runs on any day."""
        counts = self.trips_by_day(self.days_to_try())
        return date.fromordinal(_typical(counts)) if counts else None


def choose_days(feeds: Sequence[Services], asked: date | None) -> list[date]:
    """Choose a day for each feed: `asked` if the feed runs then, and otherwise a typical day that
    as many feeds as possible share. Every feed must run on some day."""
    chosen = {n: asked for n, feed in enumerate(feeds) if asked and feed.runs_on(asked)}
    tried = set().union(*(feed.days_to_try() for feed in feeds))
    groups: list[tuple[list[int], dict[Day, int]]] = []
    for n in (n for n in range(len(feeds)) if n not in chosen):
        counts = _on_weekdays(feeds[n].trips_by_day(tried))
        enough = _COMPLETE * counts[_typical(counts)]
        for position, (members, totals) in enumerate(groups):
            least = _COMPLETE * totals[_typical(totals)]
            if shared := {
                day: total + counts[day]
                for day, total in totals.items()
                if total >= least and counts.get(day, 0) >= enough
            }:
                groups[position] = [*members, n], shared
                break
        else:
            groups.append(([n], counts))
    for members, totals in groups:
        alone = feeds[members[0]].typical_day if len(members) == 1 else None
        chosen |= dict.fromkeys(members, alone or date.fromordinal(_typical(totals)))
    return [chosen[n] for n in range(len(feeds))]


def _on_weekdays(counts: dict[Day, int]) -> dict[Day, int]:
    return {day: count for day, count in counts.items() if (day - 1) % 7 < 5} or counts


def _typical(counts: dict[Day, int]) -> Day:
    """Pick a weekday with the median number of trips, ignoring days with under half the maximum,
    such as holidays and the feed's first and last days."""
    counts = _on_weekdays(counts)
    most = max(counts.values())
    usual = median_high(count for count in counts.values() if 2 * count >= most)
    days = [day for day, count in counts.items() if count == usual]
    return min(days, key=lambda day: (_PREFERENCE[(day - 1) % 7], day))
