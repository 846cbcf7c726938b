"""Cuts a map down to some of its stations and lines.

Stored matches refer to runs and stops by their indexes in the result, so what is kept, and in which
order, must never change.
"""

from dataclasses import replace
from itertools import compress

import numpy as np

from fogline.rail.builder import MapError
from fogline.rail.railmap import RailMap
from fogline.rail.timetable import Timetable
from fogline.rail.transfers import Transfers
from fogline.rail.units import Flags, Ints, StationId


def subset(railmap: RailMap, stations: Flags, lines: Flags) -> RailMap:
    """Return the map with only those stations and lines, in the same order and with the same scale.

    A train passes a removed station without stopping. A run with fewer than two calls left is
    dropped, and so are lines and stations that have no run left.
    """
    table = railmap.timetable
    calls = stations[table.station] & lines[table.line][table.run]
    runs = np.bincount(table.run[calls], minlength=len(table.numbers)) >= 2
    if not runs.any():
        raise MapError("No train runs between the stations that are left.")
    calls &= runs[table.run]
    calls_at = np.bincount(table.station[calls], minlength=len(railmap.stations))
    stations = calls_at > 0
    lines = np.bincount(table.line[runs], minlength=len(railmap.lines)) > 0
    kept, position = stations.tolist(), _positions(stations).tolist()
    return replace(
        railmap,
        stations=tuple(compress(railmap.stations, kept)),
        lines=tuple(compress(railmap.lines, lines.tolist())),
        timetable=_timetable(table, stations, lines, runs, calls),
        start_hubs=_start_hubs(railmap, kept, busiest=int(calls_at.argmax())),
        shapes={
            (position[a], position[b]): bends
            for (a, b), bends in railmap.shapes.items()
            if kept[a] and kept[b]
        },
    )


def _positions(kept: Flags) -> Ints:
    """Return the new index of each item that is kept."""
    return np.cumsum(kept, dtype=np.int32) - np.int32(1)


def _counted_before(kept: Flags, starts: Ints) -> Ints:
    return np.cumsum(np.append(False, kept), dtype=np.int32)[starts]


def _start_hubs(railmap: RailMap, kept: list[bool], busiest: int) -> tuple[StationId, ...]:
    starts = tuple(hub for hub in railmap.start_hubs if kept[railmap.index[hub]])
    hubs = tuple(station.id for station in compress(railmap.stations, kept) if station.hub)
    return starts or hubs or (railmap.stations[busiest].id,)


def _timetable(
    table: Timetable, stations: Flags, lines: Flags, runs: Flags, calls: Flags
) -> Timetable:
    first_call = _counted_before(calls, table.first_call[np.append(runs, True)])
    first, last = first_call[:-1], first_call[1:] - 1
    arrive, depart = table.arrive[calls], table.depart[calls]
    can_board, can_alight = table.can_board[calls], table.can_alight[calls]
    # A run exists from its first departure to its last arrival.
    arrive[first], can_alight[first] = depart[first], False
    depart[last], can_board[last] = arrive[last], False
    walks = np.repeat(stations, np.diff(table.first_walk)) & stations[table.walk_to]
    return Timetable(
        numbers=tuple(compress(table.numbers, runs.tolist())),
        line=_positions(lines)[table.line[runs]],
        first_call=first_call,
        station=_positions(stations)[table.station[calls]],
        arrive=arrive,
        depart=depart,
        can_board=can_board,
        can_alight=can_alight,
        platform=table.platform[calls],
        platform_names=table.platform_names,
        change_seconds=table.change_seconds[stations],
        first_walk=_counted_before(walks, table.first_walk[np.append(stations, True)]),
        walk_to=_positions(stations)[table.walk_to[walks]],
        walk_seconds=table.walk_seconds[walks],
        transfers=_transfers(table, stations, runs, calls),
    )


def _transfers(table: Timetable, stations: Flags, runs: Flags, calls: Flags) -> Transfers:
    old = table.transfers
    members = calls[old.member_call]
    # Drop a group that loses its last member, since an empty group means the whole station.
    groups = stations[old.group_station]
    groups[old.member_group] = False
    groups[old.member_group[members]] = True
    rules = groups[old.from_group] & groups[old.to_group]
    # Keep a continuation only if both runs still have the stops at which they meet.
    stays = calls[table.first_call[old.from_run + 1] - 1] & calls[table.first_call[old.to_run]]
    group, run = _positions(groups), _positions(runs)
    return Transfers(
        group_station=_positions(stations)[old.group_station[groups]],
        member_group=group[old.member_group[members]],
        member_call=_positions(calls)[old.member_call[members]],
        from_group=group[old.from_group[rules]],
        to_group=group[old.to_group[rules]],
        rule_seconds=old.rule_seconds[rules],
        from_run=run[old.from_run[stays]],
        to_run=run[old.to_run[stays]],
    )
