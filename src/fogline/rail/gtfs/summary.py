"""What an import kept and dropped."""

from datetime import date

from msgspec import Struct

from fogline.rail.network import Scale
from fogline.rail.units import clock


class Summary(Struct, frozen=True):
    name: str
    day: date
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

    def lines(self) -> list[str]:
        fewest, most = min(self.in_reach), max(self.in_reach)
        late = f", with {self.overnight_trips:,} more that run on from the day before"
        return [
            f"Imported {self.name}: {', '.join(self.modes)} on {self.day:%A} {self.day}.",
            f"Kept {self.stations:,} stations, {self.routes:,} lines, {self.walks:,} walks "
            f"and {self.trips:,} trips{late if self.overnight_trips else ''}.",
            *(f"Dropped {line}" for line in self.dropped),
            *(f"Mended {line}" for line in self.mended),
            f"A match starts at {clock(self.scale.start_minute)} from one of: "
            f"{'; '.join(self.start_hubs)}.",
            f"{fewest if fewest == most else f'{fewest} to {most}'} stations lie within the head "
            f"start of {self.scale.hiding_minutes:g} minutes. "
            f"Seeking lasts up to {self.scale.seeking_minutes:g}.",
        ]
