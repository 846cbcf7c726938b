"""Real rooms beside a Colyseus room under the same load: CPU, latency, bytes and memory.

    python3 run.py python -m benchmarks.server.rooms              every case
    python3 run.py python -m benchmarks.server.rooms race          only the named cases
    python3 run.py python -m benchmarks.server.rooms --scale       ten times as many races

    race        Fogline: 200 rooms of 4, each answering once a second with an idempotency key
    saving      the same on a Colyseus room that commits every answer before it replies
    standard    the same on a Colyseus room that saves nothing
    tuned       as standard, but it sends motion only when that changes
    europe      Fogline: 40 rooms of Hide & Seek in fast-forward, with one person and two bots

The peer is installed into a temporary folder for this run alone. All traffic stays on loopback.
"""

import argparse
import platform
import statistics
import sys
from collections.abc import Callable, Mapping
from dataclasses import astuple, replace
from functools import partial
from typing import TypeAlias

from benchmarks.server.chase_load import FAST_SPEED, ChaseFigures, measure_chase
from benchmarks.server.race_load import Figures, Load, installed_peer, measure_fogline, measure_peer

Case: TypeAlias = Callable[[], Figures | ChaseFigures]

PEER_FORMS = ["saving", "standard", "tuned"]
CASES = ["race", *PEER_FORMS, "europe"]
HEADINGS = [
    "CPU ms/room-s",
    "median ms",
    "p99 ms",
    "change p99 ms",
    "B/player-s",
    "idle MB",
    "MB/room",
    "answers/s",
]


def medians_of(cases: Mapping[str, Case], runs: int) -> dict[str, list[float]]:
    """The runs are interleaved, so that changes in the machine's load affect all cases equally."""
    samples: dict[str, list[tuple[float, ...]]] = {label: [] for label in cases}
    for run in range(runs):
        for label, measure in cases.items():
            print(f"run {run + 1} of {runs}: {label}", file=sys.stderr, flush=True)
            samples[label].append(astuple(measure()))
    return {
        label: [statistics.median(column) for column in zip(*rows, strict=True)]
        for label, rows in samples.items()
    }


def print_row(label: str, values: list[str]) -> None:
    print(f"{label:<24}" + "".join(f"{value:>15}" for value in values), flush=True)


def print_races(medians: Mapping[str, list[float]]) -> None:
    """Each case, and then the first as a ratio of each of the others."""
    print_row(f"Python {platform.python_version()}", HEADINGS)
    for label, row in medians.items():
        print_row(label, [f"{value:.3g}" if value < 100 else f"{value:.0f}" for value in row])
    first, *others = medians
    for other in others:
        ratios = zip(medians[first], medians[other], strict=True)
        print_row(f"{first} / {other}", [f"{ours / theirs:.2f}" for ours, theirs in ratios])


def print_chase(chase: ChaseFigures, race: Figures | None) -> None:
    in_races = f", or {chase.cpu_ms / race.cpu_ms:.1f} race rooms" if race else ""
    print(f"europe: {chase.cpu_ms:.2f} CPU ms/room-s{in_races}")
    print(
        f"  the clock was fast, and not slowed for talk, {chase.fast_share:.0%} of the time;",
        f"{chase.game_minutes:.1f} game minutes passed each second, of at most {FAST_SPEED:g}",
    )


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("cases", nargs="*", default=CASES, metavar="CASE")
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=12)
    parser.add_argument("--warm-up", type=float, default=10, help="seconds; the countdown takes 4")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--europe-rooms", type=int, default=40)
    parser.add_argument("--europe-seconds", type=float, default=30)
    parser.add_argument("--ruleset", choices=["simple", "full"], default="simple")
    parser.add_argument(
        "--pace", type=float, default=20, help="ms between the saving peer's commits, or 0"
    )
    parser.add_argument(
        "--scale", action="store_true", help="an answer every 10 s, so that it fits one core"
    )
    options = parser.parse_args()
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"there is no case {unknown.pop()}; choose from {', '.join(CASES)}")
    return options


def main() -> None:
    options = parse_options()
    load = Load(options.rooms, 1, options.warm_up, options.seconds)
    with installed_peer() as folder:
        cases: dict[str, Case] = {
            "race": partial(measure_fogline, load, folder),
            **{f: partial(measure_peer, f, options.pace, load, folder) for f in PEER_FORMS},
            "europe": partial(
                measure_chase, options.europe_rooms, options.europe_seconds, options.ruleset
            ),
        }
        chosen = {name: cases[name] for name in options.cases}
        if options.scale:
            slow = [replace(load, rooms=load.rooms * n, answer_every_s=10) for n in (10, 1)]
            chosen = {f"{s.rooms} rooms": partial(measure_fogline, s, folder) for s in slow}
        medians = medians_of(chosen, options.runs)
    chase = medians.pop("europe", None)
    if medians:
        print_races(medians)
    if chase:
        print_chase(ChaseFigures(*chase), Figures(*medians["race"]) if "race" in medians else None)


if __name__ == "__main__":
    main()
