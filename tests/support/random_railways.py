"""Small random railways with everything that trips a planner up, and a search by brute force."""

import random

from fogline.rail.builder import MapBuilder, Stop
from fogline.rail.network import Line, Station
from fogline.rail.running import Deviation, Hold, Running
from fogline.rail.units import NEVER, TRAIN_CLASSES


def random_running(rng: random.Random) -> Running:
    """Times lie on a coarse grid, so ties abound: hops, walks and changes may take no time."""
    builder = MapBuilder("random")
    names = [f"s{n}" for n in range(rng.randint(3, 8))]
    for name in names:
        station = Station(name, name, 48 + rng.random(), 2 + rng.random())
        builder.add_station(station, rng.choice((0, 0, 60, 180)))
    for train_class in TRAIN_CLASSES:
        builder.add_line(Line(train_class, train_class, "Local", train_class))
    deviations = {}
    for run in range(rng.randint(1, 18)):
        start = time = rng.randint(0, 20) * 60
        stops = []
        for name in rng.choices(names, k=rng.randint(2, 5)):
            leaves = time + rng.choice((0, 0, 60))
            stops.append(Stop(name, time, leaves, "", rng.random() > 0.1, rng.random() > 0.1))
            time = leaves + rng.choice((0, 60, 60, 120, 300))
        builder.add_run(rng.choice(TRAIN_CLASSES), f"T {run}", stops)
        if rng.random() < 0.4:
            moments = sorted(rng.randrange(start - 30, time + 30, 30) for _ in range(3))
            holds = tuple(Hold(at, rng.randint(1, 5) * 60) for at in moments[: rng.randint(0, 2)])
            deviations[run] = Deviation(holds, moments[2] if rng.random() < 0.3 else NEVER)
    for _ in range(rng.randint(0, 4)):
        builder.add_walk(*rng.sample(names, 2), rng.choice((0, 60, 240)))
    return Running(builder.build(), deviations)


def brute_force(running, origin, depart, *, classes=TRAIN_CLASSES, chain_walks=False):
    """Every (arrival, trains) with which each station can be reached, by trying everything."""
    railmap, table = running.map, running.map.timetable
    runs = [
        running.calls(run)
        for run in range(len(table.numbers))
        if railmap.line_of(run).train_class in classes
    ]
    reached = {station.id: set() for station in railmap.stations}
    todo, seen = [(origin, depart, 0, "start")], set()
    while todo:
        here, now, trains, how = state = todo.pop()
        if state in seen or trains > 6 or now > 90:
            continue
        seen.add(state)
        reached[here].add((now, trains))
        if how != "walk" or chain_walks:
            for there, seconds in table.walks_from(railmap.index[here]):
                todo.append((railmap.stations[there].id, now + seconds / 60, trains, "walk"))
        ready = now + (table.change_seconds[railmap.index[here]] / 60 if how == "train" else 0)
        for calls in runs:
            for n, on in enumerate(calls):
                leaves = on.station_id == here and on.can_board and on.depart is not None
                if leaves and on.depart >= ready:
                    todo += [
                        (off.station_id, off.arrive, trains + 1, "train")
                        for off in calls[n + 1 :]
                        if off.can_alight and off.arrive is not None
                    ]
    return reached
