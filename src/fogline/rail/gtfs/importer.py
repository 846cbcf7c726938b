"""The steps from feeds to a map and its summary."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeAlias

from fogline.rail.gtfs.assembly import assemble
from fogline.rail.gtfs.days import choose_days
from fogline.rail.gtfs.feed.modes import parse_modes
from fogline.rail.gtfs.feed.source import Source
from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.archive import Archive
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.landmarks import with_landmarks
from fogline.rail.gtfs.merging import Merged, merge
from fogline.rail.gtfs.problems import FeedError
from fogline.rail.gtfs.schedule import Schedule
from fogline.rail.gtfs.summary import FeedSummary, Summary
from fogline.rail.railmap import RailMap
from fogline.rail.scaling import scaled, stations_in_reach

# A callback that gets the stage and the share done (0 to 1)
Progress: TypeAlias = Callable[[str, float], None]

MAX_FEEDS = 40
MAX_MERGED_CALLS = 10_000_000

_READING_SHARE = 0.7


class _Part(NamedTuple):
    label: str
    source: Source
    day: datetime.date
    schedule: Schedule


def read_feeds(
    paths: Sequence[Path | str],
    name: str,
    date: datetime.date | None = None,
    modes: str | None = None,
    progress: Progress | None = None,
) -> tuple[RailMap, Summary]:
    """Read feeds as one map, without storing it. Each path is a zip or a folder.

    `modes` is `all`, or some of `rail,metro,tram,bus,ferry`. The defaults are a typical weekday
    and, for each feed, the modes that `choose_modes` picks.
    """
    if not 0 < len(paths) <= MAX_FEEDS:
        raise FeedError(f"A map is made of 1 to {MAX_FEEDS} feeds, not {len(paths)}.")
    asked = None if modes is None else parse_modes(modes)
    report = progress or (lambda stage, share: None)
    with ExitStack() as stack:
        zone, parts = _read_parts([Path(path) for path in paths], date, asked, report, stack)
    merged = Merged(parts[0].schedule, 0, 0, [])
    if len(parts) > 1:
        report("Merging the feeds", 0.75)
        merged = merge([part.schedule for part in parts], [Path(p.label).stem for p in parts])
    railmap = assemble(name, merged.schedule)
    report("Measuring the network", 0.8)
    railmap = scaled(with_landmarks(railmap))
    overnight = sum(run.overnight for run in merged.schedule.runs)
    tagged = [(f"from {p.label}: " if parts[1:] else "", p.source.feed) for p in parts]
    return railmap, Summary(
        name=name,
        day=parts[0].day,
        modes=sorted({line.mode for line in railmap.lines}),
        stations=len(railmap.stations),
        routes=len(railmap.lines),
        trips=len(merged.schedule.runs) - overnight,
        overnight_trips=overnight,
        walks=len(railmap.timetable.walk_to),
        scale=railmap.scale,
        start_hubs=[railmap.station(hub).name for hub in railmap.start_hubs],
        in_reach=stations_in_reach(railmap),
        dropped=[tag + line for tag, feed in tagged for line in feed.dropped.lines()],
        mended=[tag + line for tag, feed in tagged for line in feed.mended.lines()],
        feeds=[_summary_of(part) for part in parts],
        shared_stations=merged.shared_stations,
        shared_trips=merged.shared_trains,
        time_zone=zone,
        warnings=list(_warnings(parts, merged, date, zone)),
    )


def _read_parts(
    paths: Sequence[Path],
    date: datetime.date | None,
    modes: frozenset[str] | None,
    report: Progress,
    stack: ExitStack,
) -> tuple[str, list[_Part]]:
    """Read each feed's schedule. Also return the map's time zone, which is the first that any feed
    gives."""
    labels = _labels(paths)
    size = done = 0

    @contextmanager
    def naming(label: str) -> Iterator[None]:
        try:
            yield
        except FeedError as error:
            if len(paths) == 1 or label in error.message:
                raise
            raise FeedError(f"{label}: {error.message}", error.hint) from error

    def reading(label: str) -> Callable[[str, int], None]:
        def on_read(file: str, more: int) -> None:
            nonlocal done
            done += more
            stage = f"Reading {file} of {label}" if len(paths) > 1 else f"Reading {file}"
            report(stage, _READING_SHARE * min(1.0, done / (size or 1)))

        return on_read

    archives, sources = [], []
    for path, label in zip(paths, labels, strict=True):
        with naming(label):
            archives.append(Archive(path, stack))
    size = sum(entry.size for archive in archives for entry in archive.tables.values())
    for archive, label in zip(archives, labels, strict=True):
        with naming(label):
            sources.append(Source(Feed(archive, reading(label)), modes))
    zone = next((source.zone for source in sources if source.zone), "")
    days = choose_days([source.services for source in sources], date)
    if date and date not in days:  # the last trips of the days before may still run on it
        days[0] = date
    parts, calls = [], 0
    for label, source, day in zip(labels, sources, days, strict=True):
        with naming(label):
            parts.append(_Part(label, source, day, source.schedule(day, zone)))
        calls += sum(len(run.stops) for run in parts[-1].schedule.runs)
        if calls > MAX_MERGED_CALLS:
            message = f"The feeds have over {MAX_MERGED_CALLS:,} calls at stops in the day"
            raise FeedError(f"{message}, which is the limit. Choose fewer feeds or vehicles.")
    return zone, parts


def _labels(paths: Sequence[Path]) -> list[str]:
    """Each feed's file name, numbered where an earlier one has it too."""
    met: Counter[str] = Counter()
    labels = []
    for path in paths:
        name = Path(values.name(path.absolute().name) or "feed")
        met[name.name] += 1
        number = f" ({met[name.name]})" if met[name.name] > 1 else ""
        labels.append(f"{name.stem}{number}{name.suffix}")
    return labels


def _summary_of(part: _Part) -> FeedSummary:
    schedule = part.schedule
    trips = sum(not run.overnight for run in schedule.runs)
    return FeedSummary(part.label, part.day, len(schedule.stations), trips, schedule.credits[0])


def _warnings(
    parts: Sequence[_Part], merged: Merged, asked: datetime.date | None, zone: str
) -> Iterator[str]:
    if len({part.day for part in parts}) > 1:
        others = ", ".join(part.label for part in parts if part.day != asked)
        cause = (
            f"Some feeds have no trip on {asked} ({others})"
            if asked
            else "The feeds' dates don't overlap"
        )
        yield (
            f"{cause}, so each gives a typical weekday of its own. "
            "A train whose times changed in between appears once for each day."
        )
    if others := ", ".join(sorted({z for p in parts for z in p.source.shifts(p.day, zone)})):
        yield f"Times given in the time zone {others} were moved to {zone}, which the map keeps."
    if apart := ", ".join(parts[n].label for n in merged.unconnected):
        yield f"No station or walk connects {parts[0].label} with {apart}."
