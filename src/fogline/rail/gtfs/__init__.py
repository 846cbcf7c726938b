"""Makes a map from one service day of GTFS feeds (https://gtfs.org/schedule/reference/).

`files` reads a feed's tables, `feed` turns them into a `Schedule`, `merging` makes one schedule of
several, and `assembly` builds the map.
"""

import datetime
from collections.abc import Sequence
from pathlib import Path

from fogline.rail import library
from fogline.rail.gtfs.feed.modes import parse_modes
from fogline.rail.gtfs.importer import Progress, read_feeds
from fogline.rail.gtfs.problems import FeedError
from fogline.rail.gtfs.summary import Summary
from fogline.rail.railmap import RailMap

__all__ = [
    "FeedError",
    "Progress",
    "Summary",
    "import_feed",
    "import_feeds",
    "parse_modes",
    "read_feed",
    "read_feeds",
]


def import_feeds(
    paths: Sequence[Path | str],
    name: str,
    date: datetime.date | None = None,
    modes: str | None = None,
    progress: Progress | None = None,
    *,
    replace: bool = False,
) -> Summary:
    """Read feeds as one map and add it to the library. On any error the library is unchanged."""
    library.check_new_name(name, replace=replace)
    railmap, summary = read_feeds(paths, name, date, modes, progress)
    library.store_map(railmap, replace=replace)
    if progress:
        progress("Done", 1.0)
    return summary


def import_feed(
    path: Path | str,
    name: str,
    date: datetime.date | None = None,
    modes: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    return import_feeds([path], name, date, modes, progress)


def read_feed(
    path: Path | str,
    name: str,
    date: datetime.date | None = None,
    modes: str | None = None,
    progress: Progress | None = None,
) -> tuple[RailMap, Summary]:
    return read_feeds([path], name, date, modes, progress)
