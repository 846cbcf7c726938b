"""Applies the timetable's transfer rules to a party that has got off a train.

The rules apply until the party's next ride is over, wherever it walks in between. A forbidden
change applies only to trains that leave within half an hour of getting off, so that nobody is
stranded.
"""

import numpy as np
from msgspec.structs import replace

from fogline.games.hideseek.arrays import Ints
from fogline.games.hideseek.flow.announcements import format_duration
from fogline.games.hideseek.state import Party
from fogline.rail import (
    NEVER,
    Alighted,
    Leg,
    LiveTimetable,
    Minute,
    RunIndex,
    StationId,
    ceil_seconds,
    earliest_boarding,
    format_time,
    has_transfer_rules,
)


def after_ride(live: LiveTimetable, ride: Leg) -> Alighted | None:
    """Return the planner's origin after a ride, or None if no transfer rule applies to that
    arrival."""
    if not has_transfer_rules(live.map, ride.run, ride.alight):
        return None
    return Alighted.with_expiring_bans(ride.run, ride.alight, ride.arrive)


def origin_of(party: Party) -> Alighted | None:
    """Return the planner's origin for a party that is off its train, or None if no transfer rule
    applies."""
    left = party.came_by and Alighted.with_expiring_bans(*party.came_by)
    return walked(left, party.station_id) if party.got_off_at is None else left


def walked(left: Alighted | None, to: StationId) -> Alighted | None:
    return left and replace(left, walked_to=to)


def ready_for(live: LiveTimetable, left: Alighted, ride: Leg) -> Minute:
    call = live.map.timetable.call(ride.run, ride.board)
    return earliest_boarding(live.map, left, np.array([call], dtype=np.int32)).item() / 60


def soonest_ready(
    live: LiveTimetable, left: Alighted, station_id: StationId, now: Minute
) -> Minute:
    """Return the earliest time at which the party may board any train that it can still catch
    there."""
    calls = _still_to_leave(live, station_id, now)
    ready = earliest_boarding(live.map, left, calls)
    ready = ready[ready <= live.times[1][calls]]
    return max(now, int(ready.min()) / 60) if len(ready) else now


def why_not(
    live: LiveTimetable, left: Alighted, station_id: StationId, run: RunIndex, now: Minute
) -> str | None:
    """Explain why a transfer rule prevents the change to that train, or return None if none
    does."""
    railmap, table = live.map, live.map.timetable
    calls = _still_to_leave(live, station_id, now)
    calls = calls[table.run[calls] == run][-1:]
    ready = earliest_boarding(railmap, left, calls)
    if not (ready > live.times[1][calls]).any():
        return None
    trains = f"from {table.numbers[left.run]} to {table.numbers[run]}"
    change = f"change {trains} at {railmap.station(station_id).name}"
    if earliest_boarding(railmap, replace(left, bans_until=np.inf), calls).item() == NEVER:
        lapse = format_time(left.bans_until)
        return (
            f"The timetable forbids the {change}. That holds for trains that leave before {lapse}."
        )
    return (
        f"The {change} takes {format_duration(ready.item() / 60 - left.at)}, and it leaves sooner."
    )


def _still_to_leave(live: LiveTimetable, station_id: StationId, now: Minute) -> Ints:
    table = live.map.timetable
    calls = table.calls_at(live.map.index[station_id])
    leaves = live.times[1][calls]
    return calls.compress(
        table.can_board[calls] & (ceil_seconds(now) <= leaves) & (leaves != NEVER)
    )
