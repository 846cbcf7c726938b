"""What the planner and the disruptions cost during a round, in CPU time and memory.

python3 run.py python benchmarks/planner_in_play.py [MAP]
"""

import argparse
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable

from fogline.games.hideseek.disruptions import Conditions, Day
from fogline.rail import library, planner
from fogline.rail.railmap import RailMap
from fogline.rail.units import Minute


def report(label: str, work: Callable[[int], object], count: int) -> None:
    """The median of five batches. `work` gets a different number each time."""
    batches = []
    for batch in range(5):
        started = time.process_time()
        for number in range(batch * count, (batch + 1) * count):
            work(number)
        batches.append((time.process_time() - started) / count)
    print(f"{label:<62}{statistics.median(batches) * 1000:8.2f} ms")


def look(day: Day, minute: Minute) -> object:
    return day.live_timetable(minute).times, day.view(minute)


def megabytes_a_round(railmap: RailMap, minutes: range) -> float:
    def played(seed: int) -> Day:
        day = Day(railmap, Conditions(seed, minutes.start))
        for minute in minutes:
            look(day, minute)
        return day

    tracemalloc.start()
    days = [played(seed) for seed in range(3)]
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return used / len(days) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", nargs="?", default="europe")
    try:
        railmap = library.load_map(parser.parse_args().map)
    except library.UnknownMap as error:
        parser.error(str(error))
    planner.warm_up_planner()
    ids, rng = [station.id for station in railmap.stations], random.Random(0)
    start = railmap.scale.start_minute
    seek = start + railmap.scale.hiding_minutes
    end = seek + railmap.scale.seeking_minutes
    print(f"{railmap.name}: {len(ids)} stations, {len(railmap.timetable.hops)} hops")

    def new_day(seed: int) -> Day:
        return Day(railmap, Conditions(seed, start))

    def pick() -> str:
        return rng.choice(ids)

    day = new_day(0)
    live = day.live_timetable(seek)
    report("plan_journey", lambda _: planner.plan_journey(live, pick(), pick(), seek), 200)
    report("journey_options", lambda _: planner.journey_options(live, pick(), pick(), seek), 100)
    report("earliest_arrivals", lambda _: planner.earliest_arrivals(live, pick(), seek), 200)
    report(
        "earliest_arrivals_from_many, from every station",
        lambda _: planner.earliest_arrivals_from_many(live, ids, seek),
        2,
    )

    def step(number: int) -> object:
        now = seek + number * railmap.scale.time
        return look(day, now), planner.plan_journey(day.live_timetable(now), pick(), pick(), now)

    report("a minute on: new disruptions, their view and a plan", step, 100)
    report("a new day", new_day, 2)
    report(
        "a new day, and a jump to the end of the head start", lambda n: look(new_day(n), seek), 1
    )
    report("a new day, and a jump to the end of the round", lambda n: look(new_day(n), end), 1)
    memory = megabytes_a_round(railmap, range(int(start), int(end) + 1, 20))
    print(f"{'memory at the end of the longest round':<62}{memory:8.2f} MB")


if __name__ == "__main__":
    main()
