"""A three-round bot match of Hide & Seek: its CPU time, its longest step, and a room's memory.

python3 run.py python benchmarks/hideseek_match.py [--matches 5] [--map NAME ...]
"""

import argparse
import gc
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from statistics import median
from typing import Any, TypeVar

from fogline.core import Json, Match, Refusal
from fogline.core.play.playout import bot_match, play_out, steps
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.inputs import Called
from fogline.core.records.log import Log
from fogline.games.hideseek import GAME

T = TypeVar("T")

_ROOMS = 4


def fresh(map_name: str, seed: int) -> Match[Any]:
    return bot_match(GAME, ["bot"] * 3, seed, {"map": map_name})


def match_seconds(map_name: str, seed: int) -> float:
    started = time.process_time()
    play_out(fresh(map_name, seed))
    return time.process_time() - started


def longest_steps(map_name: str, seed: int) -> dict[str, list[float]]:
    """Time, in milliseconds, each step that a server runs on its event loop. Bots are left out,
    since they run in threads."""
    inputs = play_out(fresh(map_name, seed)).inputs
    # Play another match, so that none of this one's disruptions stay cached.
    play_out(fresh(map_name, seed + 1000))
    gc.collect()
    taken: dict[str, list[float]] = defaultdict(list)

    def timed(name: str, work: Callable[[], T]) -> T:
        started = time.process_time()
        try:
            return work()
        finally:
            taken[name].append((time.process_time() - started) * 1000)

    table = Table(timed("a tool that acts", partial(fresh, map_name, seed)), log := Log())
    tracker = timed("all views and patches", partial(ViewTracker, table))
    for count, recorded in enumerate(inputs):
        kind = "a tool that acts" if isinstance(recorded, Called) else "an advance"
        timed(kind, partial(table.replay, recorded))
        timed("all views and patches", tracker.refresh)
        log.take()
        for tool, arguments in _readings(table.match) if count % 50 == 0 else ():
            for seat in table.match.seats:
                with suppress(Refusal):
                    timed("a tool that reads", partial(table.call, seat, tool, arguments))
    return taken


def _readings(match: Match[Any]) -> list[tuple[str, Json]]:
    start, hider = match.state.rules.start_station, match.state.round.hider.station_id
    return [
        ("list_questions", {}),
        ("get_candidates", {}),
        ("get_reachable", {}),
        ("get_schedule", {}),
        ("find_station", {"name": "no such plaice"}),
        ("get_station_info", {"station_id": start}),
        ("get_connections", {"station_id": start}),
        ("get_past_departures", {"station_id": start, "from_time": 0, "to_time": 1440}),
        ("plan_route", {"from_station": start, "to_station": hider}),
    ]


def room_megabytes(map_name: str) -> float:
    """What one more room holds as its first round ends: the match, its bots and its views.

    The first room is not counted, since it fills the caches that all rooms share."""
    tracemalloc.start()
    rooms, held = [], []
    for seed in range(_ROOMS + 1):
        table = Table(fresh(map_name, seed))
        playing = steps(table)
        next(_ for _ in playing if table.match.state.round_is_over)
        table.inputs.clear()
        table.events.clear()
        rooms.append((playing, ViewTracker(table)))
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return (held[-1] - held[0]) / _ROOMS / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5)
    parser.add_argument("--map", nargs="+", default=["classic", "europe"])
    options = parser.parse_args()
    for map_name in options.map:
        play_out(fresh(map_name, 0))
        gc.freeze()
        seconds = [match_seconds(map_name, seed + 1) for seed in range(options.matches)]
        print(f"{map_name}: a match takes {median(seconds):.2f} s ({max(seconds):.2f} at most)")
        for name, taken in sorted(longest_steps(map_name, 1).items()):
            print(f"  {name}: median {median(taken):.2f} ms, longest {max(taken):.1f} ms")
        print(f"  a room holds {room_megabytes(map_name):.1f} MB", flush=True)


if __name__ == "__main__":
    main()
