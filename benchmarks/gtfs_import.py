"""Times `fogline maps import` as a user runs it, and reports its peak memory.

    python3 run.py python benchmarks/gtfs_import.py FEED.zip [--runs 5]

The target for New York's subway is about 5 s and under 500 MB. Needs Linux or macOS.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple


class Import(NamedTuple):
    """What one run of the command took, start-up included."""

    cpu_seconds: float
    wall_seconds: float
    megabytes: float
    summary: dict[str, Any]


def import_once(feed: Path) -> Import:
    command = [sys.executable, "-m", "fogline", "maps", "import", str(feed), "--json"]
    with (
        tempfile.TemporaryDirectory() as data,
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
    ):
        started = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--name", "benchmark"],
            env=os.environ | {"FOGLINE_DATA": data},
            stdout=subprocess.PIPE,
            stderr=errors,
        )
        assert process.stdout
        with process.stdout:
            printed = process.stdout.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if process.returncode:
            errors.seek(0)
            sys.exit(errors.readlines()[-1])
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Import(usage.ru_utime + usage.ru_stime, wall, megabytes, json.loads(printed))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the import of a GTFS feed.")
    parser.add_argument("feed", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    import_once(arguments.feed)  # the first import on a machine also compiles the planner
    runs = [import_once(arguments.feed) for _ in range(arguments.runs)]
    cpu = statistics.median(run.cpu_seconds for run in runs)
    wall = statistics.median(run.wall_seconds for run in runs)
    megabytes = max(run.megabytes for run in runs)
    print(
        f"{arguments.feed.name}, median of {arguments.runs}: {cpu:.1f} s of CPU, "
        f"{wall:.1f} s of wall time. Peak memory: {megabytes:.0f} MB."
    )


if __name__ == "__main__":
    main()
