"""Small random railways with everything that trips a planner up."""

import random

from fogline.rail.builder import Calls, MapBuilder, Stop
from fogline.rail.live import Deviation, Hold, LiveTimetable
from fogline.rail.network import Line, Station
from fogline.rail.units import NEVER, TRAIN_CLASSES


def random_live_timetable(rng: random.Random) -> LiveTimetable:
    """Times lie on a coarse grid, so ties abound: hops, walks and changes may take no time.

    Two in three have transfer rules, and as many have trains that go on as others.
    """
    builder = MapBuilder("random")
    names = [f"s{n}" for n in range(rng.randint(3, 8))]
    for name in names:
        station = Station(name, name, 48 + rng.random(), 2 + rng.random())
        builder.add_station(station, rng.choice((0, 0, 60, 180)))
    for train_class in TRAIN_CLASSES:
        builder.add_line(Line(train_class, train_class, "Local", train_class))
    deviations, runs, calls = {}, {}, {}
    for run in range(rng.randint(1, 18)):
        start = time = (rng.randint(0, 20) + rng.choice((0, 0, 0, 0, 30))) * 60
        stops = []
        for name in rng.choices(names, k=rng.randint(2, 5)):
            leaves = time + rng.choice((0, 0, 60))
            stops.append(Stop(name, time, leaves, "", rng.random() > 0.1, rng.random() > 0.1))
            time = leaves + rng.choice((0, 60, 60, 120, 300))
        train = builder.add_run(rng.choice(TRAIN_CLASSES), f"T {run}", stops)
        runs[train] = stops
        for position, stop in enumerate(stops):
            calls.setdefault(stop.station, []).append((train, position))
        if rng.random() < 0.4:
            moments = sorted(rng.randrange(start - 30, time + 30, 30) for _ in range(3))
            holds = tuple(Hold(at, rng.randint(1, 5) * 60) for at in moments[: rng.randint(0, 2)])
            deviations[run] = Deviation(holds, moments[2] if rng.random() < 0.3 else NEVER)
    for _ in range(rng.randint(0, 4)):
        builder.add_walk(*rng.sample(names, 2), rng.choice((0, 60, 240)))
    for _ in range(rng.choice((0, 4, 20))):
        builder.add_transfer(*random_rule(rng, calls))
    for _ in range(rng.choice((0, 6, 24))):
        train, onward = rng.choices(list(runs), k=2)
        if train != onward and runs[train][-1].arrive <= runs[onward][0].depart:
            builder.add_continuation(train, onward)
    return LiveTimetable(builder.build(), deviations)


def random_rule(rng: random.Random, calls: dict[str, list[tuple[str, int]]]):
    """Mostly within a station, and about all of its calls, one of them, or some."""
    origin = rng.choice(list(calls))
    sides = []
    for name in (origin, origin if rng.random() < 0.7 else rng.choice(list(calls))):
        count = rng.choice((None, 1, len(calls[name]) // 2 + 1))
        sides.append(Calls(name, count and rng.sample(calls[name], count)))
    return *sides, rng.choice((None, None, 0, 0, 60, 300, 2400))
