"""A map: stations, lines and their timetable. It never changes, so every room shares it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from fogline.rail.network import Line, Place, Scale, Station
from fogline.rail.search import StationNames, find_run
from fogline.rail.timetable import Timetable
from fogline.rail.units import (
    TRAIN_CLASSES,
    Floats,
    Ints,
    LatLon,
    RunIndex,
    StationId,
    StationIndex,
)


@dataclass(frozen=True, eq=False, repr=False)
class RailMap:
    name: str
    title: str
    stations: tuple[Station, ...]
    lines: tuple[Line, ...]
    timetable: Timetable
    places: tuple[Place, ...] = ()
    start_hubs: tuple[StationId, ...] = ()
    scale: Scale = field(default_factory=Scale)
    # The bends between two neighbouring stations, lower index first. Straight where absent.
    shapes: Mapping[tuple[StationIndex, StationIndex], tuple[LatLon, ...]] = field(
        default_factory=dict
    )
    imported: bool = False
    credit: str = ""

    def __repr__(self) -> str:
        return f"<RailMap {self.name}: {len(self.stations)} stations>"

    @cached_property
    def index(self) -> dict[StationId, StationIndex]:
        return {station.id: index for index, station in enumerate(self.stations)}

    @cached_property
    def lats(self) -> Floats:
        return np.array([station.lat for station in self.stations], dtype=np.float64)

    @cached_property
    def lons(self) -> Floats:
        return np.array([station.lon for station in self.stations], dtype=np.float64)

    @cached_property
    def run_class(self) -> Ints:
        """The class of each run, as an index into TRAIN_CLASSES."""
        by_line = [TRAIN_CLASSES.index(line.train_class) for line in self.lines]
        return np.array(by_line, dtype=np.int32)[self.timetable.line]

    def station(self, station_id: StationId) -> Station:
        """Return the station with this exact id. For what a player typed, use `resolve_station`."""
        return self.stations[self.index[station_id]]

    def find_stations(self, text: str, limit: int = 10) -> list[Station]:
        """Search by name, best matches first. If nothing matches, return near misses."""
        return self._station_names.find(text, limit)

    def resolve_station(self, text: str) -> Station:
        """Return the one station that an id or a name means, or raise `NotFound`.

        It never guesses: for an ambiguous or misspelled name, the error suggests candidates.
        """
        return self.station(text) if text in self.index else self._station_names.resolve(text)

    def resolve_train(self, text: str) -> RunIndex:
        """Return the run with this number, ignoring spaces and case, or raise `NotFound`."""
        return find_run(self.timetable, text)

    def line_of(self, run: RunIndex) -> Line:
        return self.lines[self.timetable.line.item(run)]

    def lines_at(self, station_id: StationId) -> tuple[Line, ...]:
        return self._lines_by_station[self.index[station_id]]

    def track(self, origin: StationIndex, to: StationIndex) -> list[LatLon]:
        """The path between two neighbouring stations, both ends included."""
        bends = self.shapes.get((min(origin, to), max(origin, to)), ())
        if origin > to:
            bends = bends[::-1]
        return [self.stations[origin].point, *bends, self.stations[to].point]

    @cached_property
    def _station_names(self) -> StationNames:
        return StationNames(self.name, self.stations)

    @cached_property
    def _lines_by_station(self) -> list[tuple[Line, ...]]:
        table = self.timetable
        served = np.where(table.can_board | table.can_alight, table.line[table.run], -1)
        return [
            tuple(self.lines[n] for n in np.unique(served[table.calls_at(s)]).tolist() if n >= 0)
            for s in range(len(self.stations))
        ]
