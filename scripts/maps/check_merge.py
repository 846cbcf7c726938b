"""Checks by brute force that merging feeds makes no journey within one of them later.

    python3 run.py python -m scripts.maps.check_merge FEED.zip... [--origins 200] [--seed 1]

Each origin is a random station of a feed at a random time from 05:00 to 20:00, and is followed to
every station that the feed alone reaches. Exits with 1 if any journey is later.
"""

import argparse
import random
import sys
from pathlib import Path

from fogline.rail.gtfs import read_feed, read_feeds
from tests.support.merged_maps import later_journeys


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare each feed with their merged map.")
    parser.add_argument("feeds", type=Path, nargs="+", help="whose clocks agree")
    parser.add_argument("--origins", type=int, default=200, help="for each feed")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    merged, summary = read_feeds(arguments.feeds, "merged")
    print("| Feed | Journeys | Earlier | Later |")
    print("|---|--:|--:|--:|")
    all_later = 0
    for path, part in zip(arguments.feeds, summary.feeds, strict=True):
        alone, _ = read_feed(path, "alone", part.day)
        compared = [
            later_journeys(alone, merged, station.id, rng.randrange(5 * 60, 20 * 60))
            for station in rng.choices(alone.stations, k=arguments.origins)
        ]
        journeys, earlier = sum(c.journeys for c in compared), sum(c.earlier for c in compared)
        later = sum(len(c.later) for c in compared)
        all_later += later
        print(f"| {path.stem} | {journeys:,} | {earlier:,} | {later:,} |", flush=True)
    sys.exit(bool(all_later))


if __name__ == "__main__":
    main()
