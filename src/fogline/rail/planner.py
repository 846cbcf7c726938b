"""Journeys and reachability, by the times of a given running.

A journey is rides and walks, with at most one walk before, between or after the rides. Changing
within a station takes its change time; staying aboard and boarding the first train take none.

The arguments that the functions share:

- `origin`: a station, or `Aboard(run)` for one who is on that train at `depart`.
- `classes`: the classes that may be boarded. The train that one is aboard is exempt.
- `changing`: one has just got off a train at the origin, so its change time applies.
- `change_minutes`: replaces every station's change time.

`hops` and `scan` are imported late: Numba is large, so only a server that plans should load it.
"""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fogline.rail.builder import MapBuilder, Stop
from fogline.rail.fares import fare_for
from fogline.rail.journey import Aboard, Journey, Leg
from fogline.rail.network import Line, Station
from fogline.rail.railmap import RailMap
from fogline.rail.running import Deviation, Running
from fogline.rail.units import (
    NEVER,
    TRAIN_CLASSES,
    Flags,
    Floats,
    Ints,
    Minute,
    RunIndex,
    Second,
    StationId,
    TrainClass,
    second_from,
    second_until,
)

# How much later than the earliest an option with fewer changes may arrive, on a continent.
_PATIENCE: Minute = 180
# Origins in one scan: enough to fill the vector units, few enough to stay in the cache.
_LANES = 128


class _Rules(NamedTuple):
    """What a scan may use, in the order of its arguments."""

    allowed: Flags
    change: Ints
    first_walk: Ints
    walk_to: Ints
    walk_seconds: Ints


def plan(
    running: Running,
    origin: StationId | Aboard,
    destination: StationId,
    depart: Minute,
    *,
    classes: Collection[TrainClass] | None = None,
    first_run: RunIndex | None = None,
    changing: bool = False,
    change_minutes: Minute | None = None,
) -> Journey | None:
    """The earliest arrival, by the fewest trains. `first_run` must be boarded at the origin."""
    rules = _rules(running.map, _as_set(classes), change_minutes)
    seeds = _seeds(running, rules, origin, depart, changing, first_run)
    found = _search(running, rules, seeds, destination, depart, slack=0)
    return found[0] if found else None


def options(
    running: Running,
    origin: StationId | Aboard,
    destination: StationId,
    depart: Minute,
    *,
    classes: Collection[TrainClass] | None = None,
    first_run: RunIndex | None = None,
    changing: bool = False,
    change_minutes: Minute | None = None,
) -> list[Journey]:
    """What `plan` gives, then later arrivals that have fewer changes or cost less.

    Cheaper ones are sought by leaving out the dearest class, and then the next.
    """
    slack = second_from(_PATIENCE * running.map.scale.time)
    usable = {line.train_class for line in running.map.lines} & _as_set(classes)
    dearest_first = [train_class for train_class in TRAIN_CLASSES if train_class in usable]
    found: list[Journey] = []
    for dropped in range(max(1, len(dearest_first))):
        rules = _rules(running.map, frozenset(dearest_first[dropped:]), change_minutes)
        seeds = _seeds(running, rules, origin, depart, changing, first_run)
        found += _search(running, rules, seeds, destination, depart, slack)
    kept = found[:1]
    for journey in sorted(found[1:], key=lambda j: (j.arrive, j.changes, j.cost)):
        if not any(k.changes <= journey.changes and k.cost <= journey.cost for k in kept):
            kept.append(journey)
    return kept


def reach(
    running: Running,
    origin: StationId | Aboard,
    depart: Minute,
    *,
    until: Minute = math.inf,
    classes: Collection[TrainClass] | None = None,
    changing: bool = False,
    change_minutes: Minute | None = None,
    chain_walks: bool = False,
    only_query: bool = False,
) -> Floats:
    """The earliest arrival at each station, by index; infinity if there is none by `until`.

    With `chain_walks`, a walk may follow a walk, as it can for one who makes several journeys.
    `only_query` says that this running will hardly be searched again, so that only the hours up
    to `until` are prepared. The result is the same.
    """
    from fogline.rail import hops, scan

    rules = _rules(running.map, _as_set(classes), change_minutes)
    seeds = _seeds(running, rules, origin, depart, changing, None)
    start, last = second_from(depart), min(second_until(until), NEVER - 1)
    table = hops.hops_between(running, start, last) if only_query else hops.hops_of(running)
    seconds = scan.arrivals(table, *rules, seeds, start, last, chain_walks)
    return np.where(seconds <= last, seconds / 60, np.inf)


def reach_many(
    running: Running,
    origins: Sequence[StationId],
    depart: Minute,
    *,
    until: Minute = math.inf,
    classes: Collection[TrainClass] | None = None,
    changing: bool = False,
) -> Floats:
    """`reach`, with a row for each origin. For many origins it is far faster than one by one."""
    from fogline.rail import hops, scan

    rules = _rules(running.map, _as_set(classes), None)
    indexes = np.array([running.map.index[origin] for origin in origins], dtype=np.int32)
    start, last = second_from(depart), min(second_until(until), NEVER - 1)
    rows = np.empty((len(origins), len(running.map.stations)))
    for first in range(0, len(origins), _LANES):
        some = indexes[first : first + _LANES]
        lanes = scan.arrivals_in_lanes(hops.hops_of(running), *rules, some, start, last, changing)
        seconds = lanes[:, : len(some)].T
        rows[first : first + len(some)] = np.where(seconds <= last, seconds / 60, np.inf)
    return rows


def warm_up() -> None:
    """Load the compiled scans, or compile them, so that no query has to. Safe in a thread."""
    builder = MapBuilder("warm-up")
    for name in "ab":
        builder.add_station(Station(name, name, 0, 0))
    builder.add_line(Line("line", "line", "", "regional"))
    builder.add_run("line", "1", [Stop("a", 0, 0), Stop("b", 60, 60)])
    running = Running(builder.build(), {0: Deviation()})
    plan(running, "a", "b", 0)
    reach(running, "a", 0)
    reach_many(running, ["a"], 0)


def _as_set(classes: Collection[TrainClass] | None) -> frozenset[TrainClass]:
    return frozenset(TRAIN_CLASSES if classes is None else classes)


@lru_cache(maxsize=32)
def _rules(
    railmap: RailMap, classes: frozenset[TrainClass], change_minutes: Minute | None
) -> _Rules:
    table, change = railmap.timetable, railmap.timetable.change_seconds
    if change_minutes is not None:
        if not 0 <= change_minutes <= 1440:
            raise ValueError(f"A change takes 0 to 1440 minutes, not {change_minutes}.")
        change = np.full_like(change, second_from(change_minutes))
        change.setflags(write=False)
    allowed = np.array([train_class in classes for train_class in TRAIN_CLASSES])[railmap.run_class]
    return _Rules(allowed, change, table.first_walk, table.walk_to, table.walk_seconds)


def _seeds(
    running: Running,
    rules: _Rules,
    origin: StationId | Aboard,
    depart: Minute,
    changing: bool,
    first_run: RunIndex | None,
) -> Ints:
    """Where a scan starts: at the origin, or at every stop of the train that must come first."""
    table, start = running.map.timetable, second_from(depart)
    rows: list[tuple[int, int, int, int, int]] = []
    if isinstance(origin, Aboard):
        if first_run not in (None, origin.run):
            raise ValueError("One who is aboard a train can't take another one first.")
        position = running.position(origin.run, depart)
        board = table.first_call.item(origin.run) + position.stop
        if position.state != "between" and (table.can_alight[board] or position.stop == 0):
            rows.append((table.station.item(board), start, -1, -1, True))
        rows += _ride(running, board, start)
    elif first_run is None:
        rows.append((running.map.index[origin], start, -1, -1, changing))
    elif rules.allowed[first_run]:
        station, calls = running.map.index[origin], table.calls_of(first_run)
        ready, departures = start + changing * rules.change.item(station), running.times[1]
        for call in range(calls.start, calls.stop):
            here = table.station[call] == station and table.can_board[call]
            if here and ready <= departures[call]:
                rows += _ride(running, call, start)
                break
    return np.array(rows, dtype=np.int32).reshape(-1, 5)


def _ride(running: Running, board: int, start: Second) -> list[tuple[int, int, int, int, int]]:
    table, arrive = running.map.timetable, running.times[0]
    return [
        (table.station.item(call), max(start, arrive.item(call)), board, call, True)
        for call in range(board + 1, table.calls_of(table.run.item(board)).stop)
        if table.can_alight[call] and arrive[call] != NEVER
    ]


def _search(
    running: Running,
    rules: _Rules,
    seeds: Ints,
    destination: StationId,
    depart: Minute,
    slack: Second,
) -> list[Journey]:
    """The earliest journey, then each later one with fewer trains that arrives within `slack`."""
    from fogline.rail import hops, scan

    target = running.map.index[destination]
    ready, labels = scan.journeys(
        hops.hops_of(running), *rules, seeds, second_from(depart), target, slack
    )
    arrivals: list[Second] = ready[-1].tolist()
    return [
        _trace(running, ready, labels, target, arrivals.index(second))
        for second in sorted(set(arrivals))
        if second < NEVER and second <= arrivals[-1] + slack
    ]


def _trace(running: Running, ready: Ints, labels: Ints, place: int, level: int) -> Journey:
    """Follow the labels back from the target."""
    stations, row = running.map.stations, -1
    arrive = ready.item(row, level) / 60
    legs: list[Leg] = []
    rides, cost = 0, 0.0
    while level >= 0:
        station, time, board, alight, before = labels[row, level].tolist()
        if station != place:
            ends = stations[station].id, stations[place].id
            legs.append(Leg("walk", *ends, time / 60, ready.item(row, level) / 60))
        if board >= 0:
            legs.append(_ride_leg(running, board, alight))
            rides, cost = rides + 1, cost + legs[-1].fare
            row = place = running.map.timetable.station.item(board)
        level = before
    depart = legs[-1].depart if legs else arrive
    return Journey(tuple(legs[::-1]), depart, arrive, arrive - depart, max(0, rides - 1), cost)


def _ride_leg(running: Running, board: int, alight: int) -> Leg:
    railmap, table = running.map, running.map.timetable
    arrive, depart = running.times
    run = table.run.item(board)
    line, first = railmap.line_of(run), table.first_call.item(run)
    leaves, arrives = table.depart.item(board), table.arrive.item(alight)
    return Leg(
        mode="train",
        from_station=railmap.stations[table.station.item(board)].id,
        to_station=railmap.stations[table.station.item(alight)].id,
        depart=depart.item(board) / 60,
        arrive=arrive.item(alight) / 60,
        fare=fare_for(line.train_class, arrives - leaves),
        run=run,
        board=board - first,
        alight=alight - first,
        train_id=table.numbers[run],
        line_id=line.id,
        operator=line.operator,
        train_class=line.train_class,
        platform=table.platform_names[table.platform.item(board)],
        scheduled_depart=leaves / 60,
        scheduled_arrive=arrives / 60,
    )
