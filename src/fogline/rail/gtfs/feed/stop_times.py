"""Reads stop_times.txt, and puts each trip's rows in order of sequence and of time."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.files.values import DAY
from fogline.rail.gtfs.problems import BadRow, FeedError, shown
from fogline.rail.units import Second

MAX_CALLS = 5_000_000

_LONGEST_WRAP: Second = 8 * 3600


class Row(NamedTuple):
    sequence: int
    line: int  # in the file
    stop: str
    arrive: Second | None  # both times are given, or neither
    depart: Second | None
    can_board: bool
    can_alight: bool


def too_many_calls(place: str) -> FeedError:
    return FeedError(
        f"{place}: the day has over {MAX_CALLS:,} calls at stops, which is the limit. "
        "Choose fewer vehicles.",
        "Try fewer --modes.",
    )


def read_stop_times(
    feed: Feed, stops: Collection[str], known: Collection[str], wanted: Collection[str]
) -> dict[str, list[Row]]:
    """Read the rows of the `wanted` trips. All other rows are validated too, so that the summary
    reports the same faults whichever day is imported."""
    by_trip: dict[str, list[Row]] = {trip: [] for trip in wanted}
    # Intern the stop ids, so that all rows of a stop share one string.
    stop_ids: Mapping[str, str] = {stop: stop for stop in stops}
    kept = 0

    def on_row(
        trip: str,
        stop: str,
        sequence: str,
        arrival: str,
        departure: str,
        pickup: str,
        drop_off: str,
        *areas: str,
    ) -> None:
        nonlocal kept
        if stop not in stop_ids:
            if not stop and any(areas):
                return feed.dropped.add("on-demand calls, which have no stop", table.place)
            stop = values.required(stop, "stop_id")
            raise BadRow(f"stop_id {shown(stop)} has no usable row in stops.txt")
        position, on, off = _order_and_bans(sequence, pickup, drop_off)
        arrive, depart = values.optional_time(arrival), values.optional_time(departure)
        if (rows := by_trip.get(trip)) is not None:
            if arrive is None or depart is None:
                arrive = depart = depart if arrive is None else arrive
            rows.append(Row(position, table.line, stop_ids[stop], arrive, depart, on, off))
            if (kept := kept + 1) > 2 * MAX_CALLS:  # some are of the days before
                raise too_many_calls(table.place)
        elif values.required(trip, "trip_id") not in known:
            feed.dropped.add("stop times whose trip has no usable row in trips.txt", table.place)
        return None

    needs = ("trip_id", "stop_id", "stop_sequence", "arrival_time", "departure_time")
    also = ("pickup_type", "drop_off_type", "location_id", "location_group_id")
    with feed.table("stop_times") as table:
        table.read(needs, also, on_row)
    for trip, rows in by_trip.items():
        by_trip[trip] = _forward_in_time(_in_sequence(rows, feed, table.name), feed, table.name)
    return by_trip


@lru_cache(maxsize=2**12)
def _order_and_bans(sequence: str, pickup: str, drop_off: str) -> tuple[int, bool, bool]:
    return (
        values.whole(sequence, "stop_sequence"),
        values.whole(pickup, "pickup_type", 0, 3) != 1,
        values.whole(drop_off, "drop_off_type", 0, 3) != 1,
    )


def _in_sequence(rows: list[Row], feed: Feed, file: str) -> list[Row]:
    rows.sort()
    distinct = rows[:1]
    for row in rows[1:]:
        if row.sequence != distinct[-1].sequence:
            distinct.append(row)
        elif row[2:] == distinct[-1][2:]:
            feed.mended.add("repeated rows ignored", f"{file}, line {row.line}")
        else:
            feed.dropped.add_row(file, row.line, "its trip has that stop_sequence already")
    return distinct


def _forward_in_time(rows: list[Row], feed: Feed, file: str) -> list[Row]:
    """Drop rows whose times are out of order, and untimed rows before the first time or after the
    last."""
    timed = [row for row in rows if row.arrive is not None]
    kept: list[Row] = []
    for position, row in enumerate(timed):
        placed = _after(kept[-1:], row)
        # An apparent wrap past midnight means that the previous row's hour was mistyped, if this
        # row fits after the one before that.
        if placed and (placed is row or len(kept) < 2 or _after(kept[-2:-1], row) is not row):
            kept.append(placed)
            continue
        # Either this time is too early or the one before is too late. The next row tells which.
        following = timed[position + 1 : position + 2]
        goes_on = not placed and all(_after(kept[-1:], later) for later in following)
        if not goes_on and (placed := _after(kept[-2:-1], row)):
            row, kept[-1] = kept[-1], placed
        feed.dropped.add_row(file, row.line, "its time is out of order with the rest of its trip")
    if len(timed) == len(rows):
        return kept
    first, last = (kept[0].sequence, kept[-1].sequence) if kept else (0, 0)
    for row in rows:
        if row.arrive is None:
            if first < row.sequence < last:
                kept.append(row)
            else:
                feed.dropped.add_row(file, row.line, "a trip's first and last stops need a time")
    return sorted(kept)


def _after(before: list[Row], row: Row) -> Row | None:
    """Return `row`, adjusted for a wrap past midnight so that it follows the row in `before` (a
    list of zero or one), or None if it can't follow."""
    assert row.arrive is not None
    assert row.depart is not None
    latest = before[0].depart or 0 if before else 0
    if row.depart - (latest if before else row.arrive) > DAY:
        return None
    if latest <= row.arrive <= row.depart:
        return row
    arrive = _not_before(latest, row.arrive)
    depart = None if arrive is None else _not_before(arrive, row.depart)
    return None if depart is None else row._replace(arrive=arrive, depart=depart)


def _not_before(latest: Second, second: Second) -> Second | None:
    """Add a day to `second` if it wrapped: some feeds go from 23:50 to 00:02, where GTFS requires
    24:02. Return None if it is simply too early."""
    if second >= latest:
        return second
    return second + DAY if 0 <= second + DAY - latest <= _LONGEST_WRAP else None
