"""Which services run on which days."""

from typing import NamedTuple, TypeAlias

from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.problems import BadRow, FeedError, shown

Day: TypeAlias = int  # as `date.toordinal` counts them, so that day 1 is a Monday

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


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

    def on_period(service: str, start: str, end: str, *flags: str) -> None:
        period = Period(
            values.day(start, "start_date").toordinal(),
            values.day(end, "end_date").toordinal(),
            tuple(map(values.flag, flags, _WEEKDAYS)),
        )
        calendar.periods.setdefault(values.required(service, "service_id"), set()).add(period)

    def on_exception(service: str, day: str, kind: str) -> None:
        if (change := values.whole(kind, "exception_type")) not in (1, 2):
            raise BadRow(f"exception_type is {shown(kind)}, not 1 or 2")
        changed = calendar.exceptions.setdefault(values.day(day, "date").toordinal(), {})
        changed[values.required(service, "service_id")] = change == 1

    if feed.has("calendar"):
        with feed.table("calendar") as table:
            table.read(("service_id", "start_date", "end_date", *_WEEKDAYS), (), on_period)
    if feed.has("calendar_dates"):
        with feed.table("calendar_dates") as table:
            table.read(("service_id", "date", "exception_type"), (), on_exception)
    if not calendar.services():
        raise feed.too_little_data("Neither calendar.txt nor calendar_dates.txt has usable rows.")
    return calendar
