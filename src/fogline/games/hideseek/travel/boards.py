"""A station's departure and arrival boards, with the delays that are known."""

from typing import Literal

import numpy as np
from msgspec import Struct

from fogline.games.hideseek.arrays import Ints
from fogline.games.hideseek.terms import Coins
from fogline.rail import (
    NEVER,
    LineId,
    LiveTimetable,
    Minute,
    RunIndex,
    StationId,
    TrainClass,
    TrainId,
    ceil_seconds,
    floor_seconds,
    ride_fare,
)

Status = Literal["scheduled", "on_time", "delayed", "cancelled"]

# A punctual train counts as "scheduled" until it has set off or is due within this time, and then
# as "on_time". The time is scaled to the map.
_DUE_SOON: Minute = 60


class BoardRow(Struct, frozen=True):
    """One train on a board. `stops` and `fare` cover the rest of the run on a departure board, and
    the run so far on an arrival board."""

    train_id: TrainId
    run: RunIndex
    stop: int  # an index into `LiveTimetable.calls(run)`
    line_id: LineId
    operator: str
    train_class: TrainClass
    origin_id: StationId
    origin: str
    destination_id: StationId
    destination: str
    platform: str
    scheduled: Minute
    expected: Minute | None  # None if it is cancelled
    delay: Minute
    status: Status
    fare: Coins
    # The stations that one can ride to (departures) or from (arrivals)
    stops: tuple[StationId, ...]


def board(
    live: LiveTimetable,
    station_id: StationId,
    from_time: Minute,
    to_time: Minute,
    *,
    now: Minute,
    arrivals: bool = False,
    limit: int | None = None,
) -> list[BoardRow]:
    """List the trains that are due in the period, in timetable order. A late train stays on the
    board until it has left."""
    calls, scheduled, expected = _calls(live, station_id, arrivals)
    shown_until = np.where(expected == NEVER, scheduled, expected)
    due = (shown_until >= ceil_seconds(from_time)) & (scheduled <= floor_seconds(to_time))
    listed = calls[due][np.argsort(scheduled[due], kind="stable")][:limit]
    return [_row(live, call, now, arrivals) for call in listed.tolist()]


def past_departures(
    live: LiveTimetable,
    station_id: StationId,
    from_time: Minute,
    to_time: Minute,
    *,
    now: Minute,
    limit: int | None = None,
) -> list[BoardRow]:
    """List the trains that really left in the period, up to `now`, and those that were cancelled,
    in order of time."""
    calls, scheduled, expected = _calls(live, station_id, arrivals=False)
    left = np.where(expected == NEVER, scheduled, expected)
    due = (left >= ceil_seconds(from_time)) & (left <= floor_seconds(min(to_time, now)))
    listed = calls[due][np.argsort(left[due], kind="stable")][:limit]
    return [_row(live, call, now, arrivals=False) for call in listed.tolist()]


def _calls(live: LiveTimetable, station_id: StationId, arrivals: bool) -> tuple[Ints, Ints, Ints]:
    """Return the calls that a board may list, with their scheduled and expected seconds."""
    table = live.map.timetable
    calls = table.calls_at(live.map.index[station_id])
    calls = calls[(table.can_alight if arrivals else table.can_board)[calls]]
    arrive, depart = live.times
    if arrivals:
        return calls, table.arrive[calls], arrive[calls]
    return calls, table.depart[calls], depart[calls]


def _row(live: LiveTimetable, call: int, now: Minute, arrivals: bool) -> BoardRow:
    railmap, table = live.map, live.map.timetable
    arrive, depart = live.times
    run = table.run.item(call)
    line, calls = railmap.line_of(run), table.calls_of(run)
    first, last = calls.start, calls.stop - 1
    if arrivals:
        scheduled, expected = table.arrive.item(call), arrive.item(call)
        others = slice(first, call)
        usable, seconds = table.can_board[others], scheduled - table.depart.item(first)
    else:
        scheduled, expected = table.depart.item(call), depart.item(call)
        others = slice(call + 1, last + 1)
        usable = table.can_alight[others] & (arrive[others] != NEVER)
        seconds = table.arrive.item(last) - scheduled
    cancelled = expected == NEVER
    confirmed_from = min(
        table.depart.item(first) / 60, scheduled / 60 - _DUE_SOON * railmap.scale.time
    )
    status: Status = "on_time" if now >= confirmed_from else "scheduled"
    if cancelled or expected > scheduled:
        status = "cancelled" if cancelled else "delayed"
    origin, destination = (railmap.stations[table.station.item(end)] for end in (first, last))
    return BoardRow(
        train_id=table.numbers[run],
        run=run,
        stop=call - first,
        line_id=line.id,
        operator=line.operator,
        train_class=line.train_class,
        origin_id=origin.id,
        origin=origin.name,
        destination_id=destination.id,
        destination=destination.name,
        platform=table.platform_names[table.platform.item(call)],
        scheduled=scheduled / 60,
        expected=None if cancelled else expected / 60,
        delay=0.0 if cancelled else (expected - scheduled) / 60,
        status=status,
        fare=ride_fare(line.train_class, seconds),
        stops=tuple(railmap.stations[s].id for s in table.station[others][usable].tolist()),
    )
