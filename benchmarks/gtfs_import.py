"""Times `fogline maps import` as a user runs it, and reports its peak memory.

    uv run python benchmarks/gtfs_import.py FEED.zip [--runs 5]

The target for New York's subway is about 5 s and under 500 MB. Needs Linux or macOS.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def import_once(feed: Path) -> tuple[float, float]:
    """Seconds of CPU time and of wall time, start-up included."""
    command = [sys.executable, "-c", "from fogline.cli import main; main()", "maps", "import"]
    with tempfile.TemporaryDirectory() as data:
        before, started = os.times(), time.perf_counter()
        done = subprocess.run(
            [*command, feed, "--name", "benchmark"],
            env=os.environ | {"FOGLINE_DATA": data},
            capture_output=True,
            text=True,
        )
        after, wall = os.times(), time.perf_counter() - started
    if done.returncode:
        sys.exit(done.stderr.splitlines()[-1])
    cpu = after.children_user + after.children_system
    return cpu - before.children_user - before.children_system, wall


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the import of a GTFS feed.")
    parser.add_argument("feed", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    import_once(arguments.feed)  # the first import on a machine also compiles the planner
    runs = [import_once(arguments.feed) for _ in range(arguments.runs)]
    cpu, wall = map(statistics.median, zip(*runs, strict=True))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(
        f"{arguments.feed.name}, median of {arguments.runs}: {cpu:.1f} s of CPU, "
        f"{wall:.1f} s of wall time. Peak memory: {megabytes:.0f} MB."
    )


if __name__ == "__main__":
    main()
