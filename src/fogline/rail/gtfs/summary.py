"""What an import kept and dropped."""

from datetime import date

from msgspec import Struct

from fogline.rail.network import Scale
from fogline.rail.units import format_time


class FeedSummary(Struct, frozen=True):
    name: str  # of its file
    day: date
    stations: int
    trips: int
    credit: str


class Summary(Struct, frozen=True):
    name: str
    day: date  # the first feed's
    modes: list[str]
    stations: int
    routes: int
    trips: int
    overnight_trips: int
    walks: int
    scale: Scale
    start_hubs: list[str]  # their names
    in_reach: list[int]  # by start hub: the stations within the head start
    dropped: list[str]
    mended: list[str]
    feeds: list[FeedSummary] = []
    shared_stations: int = 0
    shared_trips: int = 0
    time_zone: str = ""  # empty if no feed gives one
    warnings: list[str] = []

    def lines(self) -> list[str]:
        fewest, most = min(self.in_reach), max(self.in_reach)
        late = f", with {self.overnight_trips:,} more that run on from the day before"
        source = f"from {len(self.feeds)} feeds" if self.feeds[1:] else f"on {_day(self.day)}"
        return [
            f"Imported {self.name}: {', '.join(self.modes)} {source}.",
            *self._merge_lines(),
            f"Kept {self.stations:,} stations, {self.routes:,} lines, {self.walks:,} walks "
            f"and {self.trips:,} trips{late if self.overnight_trips else ''}.",
            *(f"Dropped {line}" for line in self.dropped),
            *(f"Mended {line}" for line in self.mended),
            *(f"Warning: {line}" for line in self.warnings),
            f"A match starts at {format_time(self.scale.start_minute)} from one of: "
            f"{'; '.join(self.start_hubs)}.",
            f"{fewest if fewest == most else f'{fewest} to {most}'} stations lie within the head "
            f"start of {self.scale.hiding_minutes:g} minutes. "
            f"Seeking lasts up to {self.scale.seeking_minutes:g}.",
        ]

    def _merge_lines(self) -> list[str]:
        if len(self.feeds) < 2:
            return []
        zone = f" Times are those of {self.time_zone}." if self.time_zone else ""
        return [
            *(
                f"{feed.name}: {feed.stations:,} stations and {feed.trips:,} trips "
                f"on {_day(feed.day)}."
                for feed in self.feeds
            ),
            f"Shared by the feeds, and kept once: {self.shared_stations:,} stations "
            f"and {self.shared_trips:,} trips.{zone}",
        ]


def _day(day: date) -> str:
    return f"{day:%A} {day}"
