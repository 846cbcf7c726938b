"""Shows how an import's time and memory grow with the feed.

    python3 run.py python -m benchmarks.gtfs_growth FEED.zip [--copies 1 3 10] [--runs 3]

A feed n times the size is made of n copies of the given one, side by side, with a train every ten
minutes from each copy to the next. So stations, trips and rows all grow. Needs Linux or macOS.
"""

import argparse
import csv
import io
import statistics
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.gtfs_import import import_once

Row = dict[str, str]

_IDS = ("stop_id", "parent_station", "trip_id", "route_id", "shape_id", "block_id")
_COPIED = ("stops", "routes", "trips", "stop_times", "shapes", "transfers", "frequencies")


def _rows(feed: zipfile.ZipFile, name: str) -> Iterator[Row]:
    with feed.open(name) as file:
        yield from csv.DictReader(io.TextIOWrapper(file, "utf-8-sig", newline=""))


def _copy(row: Row, number: int, degrees_apart: float) -> Row:
    copied = dict(row)
    for column, value in row.items():
        if value and column.endswith(_IDS):
            copied[column] = f"{value}~{number}"
        elif value and column.endswith("_lon"):
            copied[column] = f"{float(value) + number * degrees_apart:.6f}"
        elif column == "stop_name":
            copied[column] = f"{value} {number}"
    return copied


def _links(feed: zipfile.ZipFile, copies: int) -> dict[str, list[Row]]:
    """The rows of the trains between the copies, on the days of the busiest service."""
    call, trip = next(_rows(feed, "stop_times.txt")), next(_rows(feed, "trips.txt"))
    usual = statistics.mode(row["service_id"] for row in _rows(feed, "trips.txt"))
    added: dict[str, list[Row]] = {"trips": [], "stop_times": []}
    for first in range(copies - 1):
        for ends in (first, first + 1), (first + 1, first):
            for minute in range(6 * 60, 22 * 60, 10):
                trip_id = f"link-{ends[0]}-{ends[1]}-{minute}"
                route = f"{trip['route_id']}~{first}"
                added["trips"].append({"trip_id": trip_id, "route_id": route, "service_id": usual})
                for position, copy in enumerate(ends):
                    time = "{:02}:{:02}:00".format(*divmod(minute + 30 * position, 60))
                    added["stop_times"].append(
                        {
                            "trip_id": trip_id,
                            "stop_id": f"{call['stop_id']}~{copy}",
                            "stop_sequence": str(position),
                            "arrival_time": time,
                            "departure_time": time,
                        }
                    )
    return added


def multiply(source: Path, target: Path, copies: int) -> int:
    """Write the larger feed, and return the size of its stop_times.txt in bytes."""
    with zipfile.ZipFile(source) as feed, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as out:
        lons = [float(row["stop_lon"]) for row in _rows(feed, "stops.txt")]
        apart, links = 1.05 * (max(lons) - min(lons)), _links(feed, copies)
        for name in feed.namelist():
            table = name.removesuffix(".txt")
            if table not in _COPIED:
                out.writestr(name, feed.read(name))
                continue
            with io.TextIOWrapper(out.open(name, "w"), "utf-8", newline="") as file:
                writer = csv.DictWriter(file, list(next(_rows(feed, name), ())))
                writer.writeheader()
                for number in range(copies):
                    writer.writerows(_copy(row, number, apart) for row in _rows(feed, name))
                writer.writerows(links.get(table, ()))
        return out.getinfo("stop_times.txt").file_size


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the import of ever larger feeds.")
    parser.add_argument("feed", type=Path)
    parser.add_argument("--copies", type=int, nargs="+", default=[1, 3, 10])
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    import_once(arguments.feed)  # the first import on a machine also compiles the planner
    print("| Copies | Stop times | Stations | Trips | CPU time | Peak memory |")
    print("|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for copies in arguments.copies:
            size = multiply(arguments.feed, larger := Path(folder, "feed.zip"), copies)
            runs = [import_once(larger) for _ in range(arguments.runs)]
            cpu = statistics.median(run.cpu_seconds for run in runs)
            peak = max(run.megabytes for run in runs)
            print(
                f"| {copies} | {size / 1e6:.0f} MB | {runs[0].summary['stations']:,} "
                f"| {runs[0].summary['trips']:,} | {cpu:.1f} s | {peak:.0f} MB |",
                flush=True,
            )


if __name__ == "__main__":
    main()
