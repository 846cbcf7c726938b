"""Applies the timetable's transfer rules to a party that has got off a train.

The rules apply until the party's next ride is over, wherever it walks in between. A forbidden
change applies only to trains that leave within half an hour of getting off, so that nobody is
stranded.
"""

import numpy as np
from msgspec.structs import replace

from fogline.games.hideseek.notices import span
from fogline.games.hideseek.state import Party
from fogline.rail.journey import Alighted, Leg
from fogline.rail.planner.origins import boardable_from, is_singled_out
from fogline.rail.running import Running
from fogline.rail.transfers import BAN_LAPSES_AFTER
from fogline.rail.units import NEVER, Ints, Minute, RunIndex, StationId, clock, second_from


def after_ride(running: Running, ride: Leg) -> Alighted | None:
    """Return the planner's origin after a ride, or None if no transfer rule applies to that
    arrival."""
    if not is_singled_out(running.map, ride.run, ride.alight):
        return None
    return _alighted(ride.run, ride.alight, ride.arrive)


def bound_by(party: Party) -> Alighted | None:
    """Return the planner's origin for a party that is off its train, or None if no transfer rule
    applies."""
    left = party.came_by and _alighted(*party.came_by)
    return walked(left, party.station_id) if party.got_off_at is None else left


def walked(left: Alighted | None, to: StationId) -> Alighted | None:
    return left and replace(left, walked_to=to)


def ready_for(running: Running, left: Alighted, ride: Leg) -> Minute:
    call = running.map.timetable.call(ride.run, ride.board)
    return boardable_from(running.map, left, np.array([call], dtype=np.int32)).item() / 60


def soonest_ready(running: Running, left: Alighted, station_id: StationId, now: Minute) -> Minute:
    """Return the earliest time at which the party may board any train that it can still catch
    there."""
    calls = _still_to_leave(running, station_id, now)
    ready = boardable_from(running.map, left, calls)
    ready = ready[ready <= running.times[1][calls]]
    return max(now, int(ready.min()) / 60) if len(ready) else now


def objection(
    running: Running, left: Alighted, station_id: StationId, run: RunIndex, now: Minute
) -> str | None:
    """Explain why a transfer rule prevents the change to that train, or return None if none
    does."""
    railmap, table = running.map, running.map.timetable
    calls = _still_to_leave(running, station_id, now)
    calls = calls[table.run[calls] == run][-1:]
    ready = boardable_from(railmap, left, calls)
    if not (ready > running.times[1][calls]).any():
        return None
    trains = f"from {table.numbers[left.run]} to {table.numbers[run]}"
    change = f"change {trains} at {railmap.station(station_id).name}"
    if boardable_from(railmap, replace(left, bans_until=np.inf), calls).item() == NEVER:
        lapse = clock(left.bans_until)
        return (
            f"The timetable forbids the {change}. That holds for trains that leave before {lapse}."
        )
    return f"The {change} takes {span(ready.item() / 60 - left.at)}, and it leaves sooner."


def _alighted(run: RunIndex, stop: int, at: Minute) -> Alighted:
    return Alighted(run, stop, at, bans_until=at + BAN_LAPSES_AFTER / 60)


def _still_to_leave(running: Running, station_id: StationId, now: Minute) -> Ints:
    table = running.map.timetable
    calls = table.calls_at(running.map.index[station_id])
    leaves = running.times[1][calls]
    return calls.compress(table.can_board[calls] & (second_from(now) <= leaves) & (leaves != NEVER))
