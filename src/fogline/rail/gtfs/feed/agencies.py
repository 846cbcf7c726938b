"""Reads a feed's operators, their time zones, and the attribution for its data."""

import datetime
import zoneinfo
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.units import Second

_MAX_CREDITED = 5


class Agency(NamedTuple):
    name: str
    zone: str  # empty if no agency of the feed gives one that exists


def read_agencies(feed: Feed) -> dict[str, Agency]:
    """Read agency.txt. An agency with a missing or unknown time zone gets the feed's first valid
    one."""
    agencies: dict[str, Agency] = {}

    def on_row(name: str, agency_id: str, zone: str) -> None:
        known = _zones().get(zone.lower().replace(" ", "_"), "")
        if not known and not values.is_missing(zone):
            feed.mended.add("unknown time zones, taken as the map's", table.place)
        agencies.setdefault(agency_id, Agency(values.name(name), known))

    with feed.optional_table("agency") as table:
        table.read(("agency_name",), ("agency_id", "agency_timezone"), on_row)
    usual = first_zone(agencies.values())
    return {key: Agency(name, zone or usual) for key, (name, zone) in agencies.items()}


def first_zone(agencies: Iterable[Agency]) -> str:
    return next((agency.zone for agency in agencies if agency.zone), "")


def zone_shift(zone: str, to: str, day: datetime.date) -> Second:
    """Return the seconds to add to a time in `zone` to express it in the zone `to`. GTFS times
    count from noon minus twelve hours, so the UTC offsets at noon apply."""
    if not zone or zone == to:
        return 0
    noon = datetime.datetime.combine(day, datetime.time(12))
    there, here = (noon.replace(tzinfo=zoneinfo.ZoneInfo(key)) for key in (zone, to))
    return round((there - here).total_seconds())


def read_credit(feed: Feed, operators: Iterable[str]) -> str:
    """Build the credit line: the feed's attributions or else its publisher, then its operators."""
    names: list[str] = []
    for file, column in ("attributions", "organization_name"), ("feed_info", "feed_publisher_name"):
        if not names:
            with feed.optional_table(file) as table:
                table.read((column,), (), lambda name: names.append(values.name(name)))
    sources = list(dict.fromkeys(name for name in names if not values.is_missing(name)))
    most = max(_MAX_CREDITED, min(len(sources), 4 * _MAX_CREDITED))
    return ", ".join(list(dict.fromkeys([*sources, *operators]))[:most])


@cache
def _zones() -> dict[str, str]:
    return {key.lower(): key for key in zoneinfo.available_timezones()}
