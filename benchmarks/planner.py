"""Earliest arrival beside npm's raptor-journey-planner: the same answers, and no slower.

    python3 run.py python benchmarks/planner.py nyc-subway.zip --date 2018-06-27

The peer is GPL, so it is installed into a temporary folder for this run alone. It needs Node 22.
Each side reads the feed with its own reader, and each query builds the whole journey.

The importer joins namesakes such as Times Square's four into one station, and keeps the times
between them as transfer rules. The peer keeps them apart. Fogline is timed on both kinds of map.
"""

import argparse
import csv
import datetime
import io
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from fogline.rail import planner
from fogline.rail.gtfs import FeedError, read_feed
from fogline.rail.live import LiveTimetable
from fogline.rail.railmap import RailMap
from fogline.rail.transfers import Transfers
from fogline.rail.units import NEVER, Ints, Second, StationId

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
        sys.exit("The peer needs node and npm on PATH. `run.py python` provides both.")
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


def read_apart(feed: Path, day: datetime.date) -> RailMap:
    """Read the map with the feed's own stations. Each is named by its id, so that none are
    merged."""
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(feed) as archive:
        archive.extractall(folder)
        stops = list(csv.DictReader(io.StringIO(archive.read("stops.txt").decode("utf-8-sig"))))
        with Path(folder, "stops.txt").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(stops[0]))
            writer.writeheader()
            writer.writerows(stop | {"stop_name": stop["stop_id"]} for stop in stops)
        return read_feed(Path(folder), "apart", day, modes="all")[0]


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


def with_the_changes_of(apart: RailMap, joined: RailMap) -> RailMap:
    """Return the joined map, changed so that each change takes as long as it does on the `apart`
    map."""
    parts, table = apart.timetable, joined.timetable
    if not np.array_equal(parts.depart, table.depart):
        sys.exit("The two maps do not have the same calls.")
    whole = np.empty(len(apart.stations), dtype=np.int32)
    whole[parts.station] = table.station
    siblings = [np.flatnonzero(whole == station).tolist() for station in whole]
    seconds = {(a, b): time for a in range(len(whole)) for b, time in parts.walks_from(a)}
    walks = {(whole[a], whole[b]): time for (a, b), time in seconds.items() if whole[a] != whole[b]}
    seconds |= {(a, a): time for a, time in enumerate(parts.change_seconds.tolist())}
    rules = {
        (a, b): seconds.get((a, b), NEVER)
        for origin, to in seconds
        if len(siblings[origin]) + len(siblings[to]) > 2
        for a in siblings[origin]
        for b in siblings[to]
    }
    groups = sorted({part for pair in rules for part in pair})
    members = [parts.calls_at(part) for part in groups]
    change = np.zeros(len(joined.stations), dtype=np.int32)
    np.maximum.at(change, whole, parts.change_seconds)
    origins, ends = _ints(sorted(walks)).reshape(-1, 2).T
    table = replace(
        table,
        change_seconds=change,
        first_walk=_ints(origins.searchsorted(np.arange(len(change) + 1))),
        walk_to=ends.copy(),
        walk_seconds=_ints([walks[pair] for pair in sorted(walks)]),
        transfers=Transfers(
            group_station=whole[groups],
            member_group=_ints([n for n, calls in enumerate(members) for _ in calls]),
            member_call=_ints([call for calls in members for call in calls]),
            from_group=_ints([groups.index(a) for a, _ in rules]),
            to_group=_ints([groups.index(b) for _, b in rules]),
            rule_seconds=_ints(list(rules.values())),
        ),
    )
    return replace(joined, timetable=table)


def in_reach_of_a_joined_station(apart: RailMap, whole: dict[str, StationId]) -> set[StationId]:
    """Return the parts of merged stations, and the stations one walk from them. A journey from or
    to these may use any of the parts, so it is timed, but its answer is not compared with the
    peer's."""
    ids = [station.id for station in apart.stations]
    sizes = Counter(whole[part] for part in ids)
    links = [
        (a, ids[b]) for n, a in enumerate(ids) for b, _ in [(n, 0), *apart.timetable.walks_from(n)]
    ]
    return {end for link in links if any(sizes[whole[s]] > 1 for s in link) for end in link}


def _ints(values: Any) -> Ints:
    return np.array(values, dtype=np.int32)


def compare(
    peer: Peer,
    apart: RailMap,
    joined: RailMap | None,
    count: int,
    passes: int,
    *,
    change_times: bool,
) -> bool:
    table, ids = apart.timetable, [station.id for station in apart.stations]
    walks = [(a, ids[b], time) for n, a in enumerate(ids) for b, time in table.walks_from(n)]
    railmap = by_the_peers_rules(apart, change_times=change_times)
    changes = dict(zip(ids, railmap.timetable.change_seconds.tolist(), strict=True))
    # With change times, the two count a first or last walk differently. Avoid such journeys.
    on_foot = {end for walk in walks for end in walk[:2]} if change_times else set()
    ends, rng = [station for station in ids if station not in on_foot], random.Random(0)
    asked: list[Query] = []
    for _ in range(count):
        origin, destination = rng.sample(ends, 2)
        asked.append((origin, destination, rng.randrange(6 * 3600, 21 * 3600)))
    queries, unlike = asked, set()
    if joined:
        whole = {part: s.id for s in joined.stations for part in (s.id, *s.stop_ids)}
        queries = [(whole[a], whole[b], second) for a, b, second in asked]
        unlike = in_reach_of_a_joined_station(railmap, whole)
        railmap = with_the_changes_of(railmap, joined)
    live = LiveTimetable.on_time(railmap)

    theirs = peer.ask({"walks": walks, "changes": changes, "queries": asked})
    journeys = [planner.plan_journey(live, a, b, second / 60) for a, b, second in queries]
    ours = [None if journey is None else round(journey.arrive * 60) for journey in journeys]
    alike = [row for row in zip(asked, ours, theirs, strict=True) if unlike.isdisjoint(row[0])]
    differing = [row for row in alike if row[1] != row[2]]

    timings = []
    for _ in range(WARM_UP_PASSES + passes):
        started = time.process_time()
        for origin, destination, second in queries:
            planner.plan_journey(live, origin, destination, second / 60)
        timings.append((time.process_time() - started, peer.ask("time")))
    our_ms, their_ms = (
        statistics.median(side) * 1000 / count
        for side in zip(*timings[WARM_UP_PASSES:], strict=True)
    )

    size = (
        f"{len(railmap.stations)} stations, {len(railmap.timetable.transfers.rule_seconds)} rules"
    )
    print(f"{size}, {'with' if change_times else 'without'} change times, {len(ends)} ends:")
    same = f"{len(alike) - len(differing)} of the {len(alike)} that are the same question"
    print(f"  same answer: {same} ({ours.count(None)} with no journey)")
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
    apart, sizes = read_apart(arguments.feed, summary.day), (arguments.queries, arguments.passes)
    with installed_peer(arguments.feed, summary.day) as peer:
        held = [
            compare(peer, apart, joined, *sizes, change_times=change_times)
            for joined in (railmap, None)
            for change_times in (True, False)
        ]
    sys.exit(0 if all(held) else "The answers differ, or Fogline is the slower.")


if __name__ == "__main__":
    main()
