"""One service day as flat arrays. It never changes, so every room shares it.

A *run* is one train from its first stop to its last. A *call* is one stop of one run; a run's
calls lie side by side, in order. A *hop* is the ride from a call to the next.
"""

from dataclasses import dataclass, field, fields
from functools import cached_property

import numpy as np

from fogline.rail.transfers import Transfers
from fogline.rail.units import Flags, Ints, RunIndex, StationIndex, TrainId


@dataclass(frozen=True, eq=False)
class Timetable:
    # Indexed by run. Run r has the calls from first_call[r] up to first_call[r + 1].
    numbers: tuple[TrainId, ...]
    line: Ints
    first_call: Ints
    # Indexed by call. Times are seconds after midnight, and never decrease along a run.
    station: Ints
    arrive: Ints
    depart: Ints
    can_board: Flags
    can_alight: Flags
    platform: Ints  # an index into platform_names
    platform_names: tuple[str, ...]
    # Indexed by station. Station s has the walks from first_walk[s] up to first_walk[s + 1].
    change_seconds: Ints
    first_walk: Ints
    # Indexed by walk. A walk's time covers the whole change: no change time is added at either end.
    walk_to: Ints
    walk_seconds: Ints
    transfers: Transfers = field(default_factory=Transfers)

    def __post_init__(self) -> None:
        for each in fields(self):
            if isinstance(value := getattr(self, each.name), np.ndarray):
                value.setflags(write=False)

    @cached_property
    def run(self) -> Ints:
        """The run that each call belongs to."""
        return np.repeat(np.arange(len(self.numbers), dtype=np.int32), np.diff(self.first_call))

    @cached_property
    def hops(self) -> Ints:
        """Every call that a hop leaves from, which is all but each run's last."""
        return np.flatnonzero(self.run[:-1] == self.run[1:]).astype(np.int32)

    @cached_property
    def run_index(self) -> dict[TrainId, RunIndex]:
        return {number: run for run, number in enumerate(self.numbers)}

    def calls_of(self, run: RunIndex) -> slice:
        return slice(self.first_call.item(run), self.first_call.item(run + 1))

    def call(self, run: RunIndex, stop: int) -> int:
        return self.first_call.item(run) + stop

    def calls_at(self, station: StationIndex) -> Ints:
        return self._calls_by_station[station]

    def walks_from(self, station: StationIndex) -> list[tuple[StationIndex, int]]:
        """Where one can walk to, and in how many seconds."""
        walks = slice(self.first_walk[station], self.first_walk[station + 1])
        return list(
            zip(self.walk_to[walks].tolist(), self.walk_seconds[walks].tolist(), strict=True)
        )

    @cached_property
    def _calls_by_station(self) -> list[Ints]:
        counts = np.bincount(self.station, minlength=len(self.change_seconds))
        calls = np.argsort(self.station, kind="stable").astype(np.int32)
        return np.split(calls, np.cumsum(counts)[:-1])
