"""Collects stations, lines and runs from any source, checks them, and packs them into a map."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from fogline.rail.network import Line, Place, Scale, Station
from fogline.rail.railmap import RailMap
from fogline.rail.timetable import Timetable
from fogline.rail.transfers import Transfers
from fogline.rail.units import (
    NEVER,
    Ints,
    LatLon,
    LineId,
    RunIndex,
    Second,
    StationId,
    StationIndex,
    TrainId,
)

DEFAULT_CHANGE: Second = 300


class MapError(ValueError):
    """A map is invalid, or can't be built or read. The message is written for users."""


class Stop(NamedTuple):
    station: StationId
    arrive: Second
    depart: Second
    platform: str = ""
    can_board: bool = True
    can_alight: bool = True


class Calls(NamedTuple):
    """Some of the calls at a station, each given as a train and the index of its stop there."""

    station: StationId
    only: Collection[tuple[TrainId, int]] | None = None  # None is every call at the station


class MapBuilder:
    """Builds a `RailMap`. Add stations and lines before anything that refers to them. An addition
    that raises `MapError` changes nothing."""

    def __init__(self, name: str, title: str = "") -> None:
        self._name, self._title = name, title or name
        self._stations: list[Station] = []
        self._station_index: dict[StationId, StationIndex] = {}
        self._changes: list[Second] = []
        self._lines: list[Line] = []
        self._line_index: dict[LineId, int] = {}
        self._runs: dict[TrainId, RunIndex] = {}
        self._run_lines: list[int] = []
        self._repeats: Counter[str] = Counter()
        self._first_call = [0]
        self._calls = array("i")  # a Stop's six fields for each call
        self._platforms = {"": 0}
        self._walks: dict[tuple[StationIndex, StationIndex], Second] = {}
        self._shapes: dict[tuple[StationIndex, StationIndex], tuple[LatLon, ...]] = {}
        self._groups: dict[Calls, int] = {}
        self._members: list[list[int]] = []  # each group's calls
        self._rules: dict[tuple[int, int], Second] = {}  # by pair of groups, the latest last
        self._continuations: set[tuple[RunIndex, RunIndex]] = set()

    def add_station(self, station: Station, change_seconds: Second = DEFAULT_CHANGE) -> None:
        if station.id in self._station_index:
            raise MapError(f"Two stations have the id {station.id!r}.")
        if not (abs(station.lat) <= 90 and abs(station.lon) <= 180):
            raise MapError(f"Station {station.id!r} is not on the globe: {station.point}.")
        if change_seconds < 0:
            raise MapError(f"A change at {station.id!r} can't take {change_seconds} seconds.")
        self._station_index[station.id] = len(self._stations)
        self._stations.append(station)
        self._changes.append(change_seconds)

    def add_line(self, line: Line) -> None:
        if line.id in self._line_index:
            raise MapError(f"Two lines have the id {line.id!r}.")
        self._line_index[line.id] = len(self._lines)
        self._lines.append(line)

    def add_run(self, line_id: LineId, number: str, stops: Sequence[Stop]) -> TrainId:
        """Add a run and return its id: `number`, with `/2`, `/3`… if that is taken."""
        if line_id not in self._line_index:
            raise MapError(f"Run {number} is on the unknown line {line_id!r}.")
        if len(stops) < 2:
            raise MapError(f"Run {number} needs at least two stops.")
        calls: list[int] = []
        latest = stops[0].arrive
        for station, arrive, depart, platform, can_board, can_alight in stops:
            if not latest <= arrive <= depart:
                raise MapError(f"Run {number} goes back in time at {station!r}.")
            latest = depart
            shown = self._platforms.setdefault(platform, len(self._platforms))
            calls += (self._find(station), arrive, depart, shown, can_board, can_alight)
        # A run exists from its first departure to its last arrival.
        calls[1], calls[5] = calls[2], False
        calls[-4], calls[-2] = calls[-5], False
        train_id = number
        while train_id in self._runs:
            self._repeats[number] += 1
            train_id = f"{number}/{self._repeats[number] + 1}"
        self._runs[train_id] = len(self._runs)
        self._run_lines.append(self._line_index[line_id])
        self._calls.extend(calls)
        self._first_call.append(len(self._calls) // 6)
        return train_id

    def add_walk(self, origin: StationId, to: StationId, seconds: Second) -> None:
        """Add a walk in one direction, replacing any earlier one. `seconds` includes the time to
        change trains."""
        if origin == to or seconds < 0:
            raise MapError(f"There can be no walk of {seconds} s from {origin!r} to {to!r}.")
        self._walks[self._find(origin), self._find(to)] = seconds

    def add_transfer(self, arrivals: Calls, departures: Calls, seconds: Second | None) -> None:
        """Set the time to change from any of `arrivals` to any of `departures`.

        The two may be at one station or at two. A time of None forbids the change. The rule
        overrides the station's change time or the walk, and a later rule overrides an earlier one.
        Where many rules name the same calls, pass the same frozenset, so that it is read only once.
        """
        if seconds is not None and seconds < 0:
            raise MapError(f"A change at {arrivals.station!r} can't take {seconds} seconds.")
        sides = [
            Calls(station, None if only is None else frozenset(only))
            for station, only in (arrivals, departures)
        ]
        new = {side: self._calls_among(side) for side in sides if side not in self._groups}
        if any(side.only is not None and not side.only for side in sides):
            return
        for side, calls in new.items():
            self._groups[side] = len(self._groups)
            self._members.append(calls)
        pair = self._groups[sides[0]], self._groups[sides[1]]
        self._rules.pop(pair, None)
        self._rules[pair] = NEVER if seconds is None else min(seconds, NEVER)

    def add_continuation(self, train: TrainId, onward: TrainId) -> None:
        """Let riders stay aboard from the last stop of `train` to the first stop of `onward`, which
        is at the same station or one close by."""
        arrives = self._calls[6 * self._calls_of(train)[-1] + 1]
        if train == onward or self._calls[6 * self._calls_of(onward)[0] + 2] < arrives:
            raise MapError(f"Run {train} can't go on as {onward}, which leaves before it arrives.")
        self._continuations.add((self._runs[train], self._runs[onward]))

    def add_shape(self, origin: StationId, to: StationId, bends: Iterable[LatLon]) -> None:
        """Set the points that the track passes between two neighbouring stations. They apply in
        both directions."""
        a, b, points = self._find(origin), self._find(to), tuple(bends)
        self._shapes[min(a, b), max(a, b)] = points if a < b else points[::-1]

    def build(
        self,
        *,
        places: Iterable[Place] = (),
        start_hubs: Iterable[StationId] = (),
        scale: Scale | None = None,
        imported: bool = False,
        credit: str = "",
    ) -> RailMap:
        """Build the map. If `start_hubs` is empty, a match may start at any hub."""
        if not self._runs:
            raise MapError("A map needs at least one run.")
        starts = tuple(start_hubs) or tuple(s.id for s in self._stations if s.hub)
        for station_id in starts:
            self._find(station_id)
        return RailMap(
            name=self._name,
            title=self._title,
            stations=tuple(self._stations),
            lines=tuple(self._lines),
            timetable=self._timetable(),
            places=tuple(places),
            start_hubs=starts or (self._stations[0].id,),
            scale=scale or Scale(),
            shapes=dict(self._shapes),
            imported=imported,
            credit=credit,
        )

    def _find(self, station_id: StationId) -> StationIndex:
        try:
            return self._station_index[station_id]
        except KeyError:
            raise MapError(f"There is no station {station_id!r}.") from None

    def _calls_of(self, train: TrainId) -> range:
        if (run := self._runs.get(train)) is None:
            raise MapError(f"There is no run {train!r}.")
        return range(self._first_call[run], self._first_call[run + 1])

    def _calls_among(self, named: Calls) -> list[int]:
        station, found = self._find(named.station), []
        for train, stop in named.only or ():
            calls = self._calls_of(train)
            if not 0 <= stop < len(calls) or self._calls[6 * calls[stop]] != station:
                raise MapError(f"Stop {stop} of run {train} is not at {named.station!r}.")
            found.append(calls[stop])
        return sorted(found)

    def _transfers(self) -> Transfers:
        continuations = sorted(self._continuations)
        return Transfers(
            group_station=_ints(self._find(group.station) for group in self._groups),
            member_group=_ints(n for n, calls in enumerate(self._members) for _ in calls),
            member_call=_ints(call for calls in self._members for call in calls),
            from_group=_ints(group for group, _ in self._rules),
            to_group=_ints(group for _, group in self._rules),
            rule_seconds=_ints(self._rules.values()),
            from_run=_ints(run for run, _ in continuations),
            to_run=_ints(run for _, run in continuations),
        )

    def _timetable(self) -> Timetable:
        columns = np.array(self._calls, dtype=np.int32).reshape(-1, 6).T
        walks = sorted(self._walks)
        walk_from = _ints(origin for origin, _ in walks)
        return Timetable(
            numbers=tuple(self._runs),
            line=_ints(self._run_lines),
            first_call=_ints(self._first_call),
            station=columns[0].copy(),
            arrive=columns[1].copy(),
            depart=columns[2].copy(),
            platform=columns[3].copy(),
            can_board=columns[4] != 0,
            can_alight=columns[5] != 0,
            platform_names=tuple(self._platforms),
            change_seconds=_ints(self._changes),
            first_walk=_ints(np.searchsorted(walk_from, np.arange(len(self._stations) + 1))),
            walk_to=_ints(to for _, to in walks),
            walk_seconds=_ints(self._walks[walk] for walk in walks),
            transfers=self._transfers(),
        )


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, dtype=np.int32)
