"""One day of one feed, or of several that were merged: all that a map is assembled from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fogline.rail.builder import Stop
from fogline.rail.network import Line, Station
from fogline.rail.units import LatLon, LineId, Second, StationId

Pair: TypeAlias = tuple[StationId, StationId]
# An index into `Schedule.runs`, and an index into that run's stops.
Call: TypeAlias = tuple[int, int]


class Run(NamedTuple):
    trip: str
    line: LineId
    number: str  # as the feed gives it, if it does
    stops: Sequence[Stop]  # shared by all of a trip's runs
    shift: Second
    overnight: bool  # whether it is the remainder of a trip that began on an earlier day

    @property
    def depart(self) -> Second:
        return self.stops[0].depart + self.shift

    @property
    def arrive(self) -> Second:
        return self.stops[-1].arrive + self.shift

    @property
    def path(self) -> tuple[StationId, ...]:
        return tuple([stop.station for stop in self.stops])

    def timed_stops(self) -> Sequence[Stop]:
        if not self.shift:
            return self.stops
        return [Stop(s[0], s[1] + self.shift, s[2] + self.shift, *s[3:]) for s in self.stops]


class Transfer(NamedTuple):
    """A change time for particular calls. None matches every call, and `seconds` of None forbids
    the change."""

    arrivals: frozenset[Call] | None
    departures: frozenset[Call] | None
    seconds: Second | None


@dataclass(frozen=True)
class Schedule:
    stations: dict[StationId, Station]  # two may still have one name
    lines: dict[LineId, Line]
    short_names: dict[LineId, str]
    runs: list[Run]
    changes: dict[StationId, Second]
    walks: dict[Pair, Second]
    transfers: dict[Pair, list[Transfer]]  # a later one overrides an earlier one
    continuations: list[tuple[int, int]]  # pairs of runs between which riders may stay aboard
    bends: dict[Pair, list[LatLon]]
    credits: list[str]  # one for each feed
