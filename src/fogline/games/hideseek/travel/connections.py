"""The stations that can be reached from a station without changing trains."""

from typing import NamedTuple, get_args

import numpy as np
from msgspec import Struct

from fogline.games.hideseek.terms import Coins
from fogline.rail import (
    Km,
    Line,
    LineId,
    Minute,
    RailMap,
    RunIndex,
    Second,
    StationId,
    TrainClass,
    distance_km,
    ride_fare,
)


class Connection(Struct, frozen=True):
    """A direct link to a station. `minutes` and `fare` are for the fastest train, or for the walk
    if that is faster."""

    station_id: StationId
    name: str
    distance_km: Km
    minutes: Minute
    fare: Coins
    trains_a_day: int  # 0 where there is only a walk
    lines: tuple[LineId, ...]
    classes: tuple[TrainClass, ...]
    neighbour: bool  # whether it is the very next stop of some train


class _Service(NamedTuple):
    seconds: Second  # by the fastest run
    fastest: RunIndex
    trains: int
    lines: list[Line]


def connections(railmap: RailMap, station_id: StationId) -> list[Connection]:
    """List every station that one train or one walk leads to, the quickest first."""
    origin = railmap.index[station_id]
    services, walks = _services(railmap, origin), dict(railmap.timetable.walks_from(origin))
    next_door = set(neighbours(railmap, station_id))
    found = []
    for index in services.keys() | walks.keys():
        there = railmap.stations[index]
        ways = [(walks[index], 0.0)] if index in walks else []
        seconds, fastest, trains, lines = services.get(index, _Service(0, -1, 0, []))
        if trains:
            ways.append((seconds, ride_fare(railmap.line_of(fastest).train_class, seconds)))
        seconds, fare = min(ways)
        classes = {line.train_class for line in lines}
        found.append(
            Connection(
                station_id=there.id,
                name=there.name,
                distance_km=round(distance_km(railmap.stations[origin].point, there.point), 1),
                minutes=seconds / 60,
                fare=fare,
                trains_a_day=trains,
                lines=tuple(line.id for line in lines),
                classes=tuple(c for c in get_args(TrainClass) if c in classes),
                neighbour=there.id in next_door,
            )
        )
    return sorted(found, key=lambda connection: (connection.minutes, connection.station_id))


def neighbours(railmap: RailMap, station_id: StationId) -> list[StationId]:
    """List the stations that are the next stop of some train from here, and allow getting off."""
    table, origin = railmap.timetable, railmap.index[station_id]
    calls = table.calls_at(origin)
    following = calls[table.can_board[calls]] + 1
    stations = set(table.station[following[table.can_alight[following]]].tolist()) - {origin}
    return [railmap.stations[index].id for index in sorted(stations)]


def _services(railmap: RailMap, origin: int) -> dict[int, _Service]:
    table = railmap.timetable
    calls = table.calls_at(origin)
    calls = calls[table.can_board[calls]]
    # Pair each call here with every later call of its run.
    later = table.first_call[table.run[calls] + 1] - calls - 1
    on = np.repeat(calls, later)
    off = on + 1 + np.arange(len(on)) - np.repeat(np.cumsum(later) - later, later)
    usable = table.can_alight[off] & (table.station[off] != origin)
    on, off = on[usable], off[usable]
    stations, runs, seconds = (
        table.station[off],
        table.run[on],
        table.arrive[off] - table.depart[on],
    )
    services = {}
    for station in set(stations.tolist()):
        rides = np.flatnonzero(stations == station)
        best = rides[seconds[rides].argmin()]
        lines = [railmap.lines[line] for line in sorted(set(table.line[runs[rides]].tolist()))]
        trains = len(set(runs[rides].tolist()))
        services[station] = _Service(seconds.item(best), runs.item(best), trains, lines)
    return services
