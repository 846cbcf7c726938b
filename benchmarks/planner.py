"""Earliest arrival beside npm's raptor-journey-planner: the same answers, and no slower.

    python benchmarks/planner.py nyc-subway.zip --date 2018-06-27

The peer is GPL, so it is installed into a temporary folder for this run alone. It needs Node 22.
Each side reads the feed with its own reader, and each query builds the whole journey.
"""

import argparse
import datetime
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from fogline.rail import planner
from fogline.rail.gtfs import FeedError, read_feed
from fogline.rail.railmap import RailMap
from fogline.rail.running import on_time
from fogline.rail.units import NEVER, Second, StationId

PEER = "raptor-journey-planner@5.0.1"
WARM_UP_PASSES = 10  # the peer's compiler needs them
Query = tuple[StationId, StationId, Second]


class Peer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def ask(self, job: object) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(job), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline() or sys.exit("The peer has stopped."))


@contextmanager
def installed_peer(feed: Path, day: datetime.date) -> Iterator[Peer]:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        sys.exit("The peer needs node and npm on PATH. `uv run` provides both.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "install", "--silent", "--prefix", folder, PEER], check=True)
        script = Path(__file__).with_name("planner_peer.cjs")
        with subprocess.Popen(
            [node, script, feed, day.isoformat()],
            env={**os.environ, "NODE_PATH": str(Path(folder, "node_modules"))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield Peer(process)


def by_the_peers_rules(railmap: RailMap, *, change_times: bool) -> RailMap:
    """The peer chains walks and adds a change time at each end. Fold both into single walks."""
    table, count = railmap.timetable, len(railmap.stations)
    change = table.change_seconds * np.int32(change_times)
    seconds = np.full((count, count), NEVER, dtype=np.int64)
    for origin in range(count):
        for to, walk in table.walks_from(origin):
            seconds[origin, to] = walk + change[to]
    for via in np.unique(table.walk_to):
        seconds = np.minimum(seconds, seconds[:, via, None] + seconds[via])
    np.fill_diagonal(seconds, NEVER)
    origins, ends = np.nonzero(seconds < NEVER)
    table = replace(
        table,
        change_seconds=change,
        first_walk=origins.searchsorted(np.arange(count + 1)).astype(np.int32),
        walk_to=ends.astype(np.int32),
        walk_seconds=(change[origins] + seconds[origins, ends]).astype(np.int32),
    )
    return replace(railmap, timetable=table)


def compare(peer: Peer, railmap: RailMap, count: int, passes: int, *, change_times: bool) -> bool:
    table, ids = railmap.timetable, [station.id for station in railmap.stations]
    walks = [(a, ids[b], time) for n, a in enumerate(ids) for b, time in table.walks_from(n)]
    # With change times, the two count a first or last walk differently. Avoid such journeys.
    on_foot = {end for walk in walks for end in walk[:2]} if change_times else set()
    ends, rng = [station for station in ids if station not in on_foot], random.Random(0)
    queries: list[Query] = []
    for _ in range(count):
        origin, destination = rng.sample(ends, 2)
        queries.append((origin, destination, rng.randrange(6 * 3600, 21 * 3600)))
    running = on_time(by_the_peers_rules(railmap, change_times=change_times))
    changes = dict(zip(ids, running.map.timetable.change_seconds.tolist(), strict=True))

    theirs = peer.ask({"walks": walks, "changes": changes, "queries": queries})
    journeys = [planner.plan(running, a, b, second / 60) for a, b, second in queries]
    ours = [None if journey is None else round(journey.arrive * 60) for journey in journeys]
    differing = [row for row in zip(queries, ours, theirs, strict=True) if row[1] != row[2]]

    timings = []
    for _ in range(WARM_UP_PASSES + passes):
        started = time.process_time()
        for origin, destination, second in queries:
            planner.plan(running, origin, destination, second / 60)
        timings.append((time.process_time() - started, peer.ask("time")))
    our_ms, their_ms = (
        statistics.median(side) * 1000 / count
        for side in zip(*timings[WARM_UP_PASSES:], strict=True)
    )

    print(f"{'With' if change_times else 'Without'} change times, among {len(ends)} stations:")
    print(
        f"  same answer: {count - len(differing)} of {count} ({ours.count(None)} with no journey)"
    )
    for query, our_answer, their_answer in differing:
        print(f"    {query}: Fogline {our_answer}, peer {their_answer}")
    print(f"  Fogline {our_ms:.3f} ms, peer {their_ms:.3f} ms, ratio {our_ms / their_ms:.2f}")
    return not differing and our_ms <= their_ms


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("feed", type=Path, help="a GTFS zip")
    parser.add_argument("--date", type=datetime.date.fromisoformat, help="default: a weekday")
    parser.add_argument("--queries", type=int, default=300)
    parser.add_argument("--passes", type=int, default=21)
    arguments = parser.parse_args()
    try:
        railmap, summary = read_feed(arguments.feed, "benchmark", arguments.date, modes="all")
    except FeedError as error:
        sys.exit(str(error))
    print(f"{len(railmap.stations)} stations, {len(railmap.timetable.hops)} hops on {summary.day}")
    with installed_peer(arguments.feed, summary.day) as peer:
        held = [
            compare(peer, railmap, arguments.queries, arguments.passes, change_times=change_times)
            for change_times in (True, False)
        ]
    sys.exit(0 if all(held) else "The answers differ, or Fogline is the slower.")


if __name__ == "__main__":
    main()
