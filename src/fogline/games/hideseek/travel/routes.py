"""Finds a party's route with the planner, subject to curses and debt."""

import math
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from fogline.games.hideseek.state import Party
from fogline.games.hideseek.travel import changes
from fogline.rail import planner
from fogline.rail.fares import fare_for
from fogline.rail.journey import Aboard, Alighted, Leg
from fogline.rail.planner.origins import Origin, is_singled_out
from fogline.rail.running import Running
from fogline.rail.units import Floats, Minute, RunIndex, StationId

_SLACK: Minute = 1e-5  # less than a second, more than the rounding of minutes


class Bans(NamedTuple):
    boarding_until: Minute = -math.inf
    fast_trains_until: Minute = -math.inf
    cause: str = ""
    """The reason for the ban, as it is shown to the seekers."""

    def forbid(self, leg: Leg) -> bool:
        if leg.mode == "walk" or leg.stay_aboard:
            return False
        if leg.train_class != "regional" and leg.depart + _SLACK < self.fast_trains_until:
            return True
        return leg.depart + _SLACK < self.boarding_until


NO_BANS = Bans()


def leg_under_way(party: Party) -> Leg | None:
    return party.trip.legs[0] if party.trip and party.trip.under_way else None


def ride_of(party: Party) -> Leg | None:
    leg = leg_under_way(party)
    return leg if leg and leg.mode == "train" else None


def change_minutes(running: Running, station_id: StationId) -> Minute:
    railmap = running.map
    return float(railmap.timetable.change_seconds.item(railmap.index[station_id]) / 60)


def ready_at(running: Running, party: Party, now: Minute) -> Minute:
    """Return when a party at a station can first board. Transfer rules may delay or forbid some
    trains."""
    if left := changes.bound_by(party):
        return changes.soonest_ready(running, left, party.station_id, now)
    if party.got_off_at is None:
        return now
    return max(now, party.got_off_at + change_minutes(running, party.station_id))


def find_route(
    running: Running,
    party: Party,
    destination: StationId,
    now: Minute,
    bans: Bans = NO_BANS,
    first_run: RunIndex | None = None,
) -> list[Leg] | None:
    """Return the legs to the destination, starting with any that is under way, or None if there is
    no route."""
    current = leg_under_way(party)
    if current is None or current.mode == "walk":
        origin, start, changing = _setting_off(running, party, now)
        rest = route_from(running, origin, destination, start, changing, bans, first_run)
        return [current, *rest] if current and rest is not None else rest
    if first_run not in (None, current.run):
        return _change_to(running, party, destination, now, bans, first_run)
    assert party.trip
    journey = planner.plan(running, _aboard(running, party, current), destination, now)
    if journey is None:
        return None
    legs = list(journey.legs)
    stays = legs and legs[0].run == current.run and legs[0].board == party.trip.stop
    head = ending_at(running, current, legs.pop(0).alight if stays else party.trip.stop, now)
    if not any(map(bans.forbid, legs)):
        return [head, *legs]
    rest = _route_after(running, head, destination, bans, None)
    return None if rest is None else [head, *rest]


def arrivals_for(running: Running, party: Party, now: Minute, until: Minute = math.inf) -> Floats:
    """The party's earliest arrival at each station."""
    # A travelling hider's view calls this every minute, each time with a new live timetable.
    reach = partial(planner.reach, running, until=until, only_query=until < math.inf)
    if ride := ride_of(party):
        return reach(_aboard(running, party, ride), now)
    origin, start, changing = _setting_off(running, party, now)
    return reach(origin, start, changing=changing)


def why_no_change(running: Running, party: Party, run: RunIndex, now: Minute) -> str | None:
    """Explain which transfer rule keeps the party off that train, or return None if none does."""
    places = [
        (changes.after_ride(running, head), head.to_station, head.arrive)
        for head in exits(running, party, now)
    ]
    if not ride_of(party):
        origin, start, _ = _setting_off(running, party, now)
        if isinstance(origin, Alighted):
            places = [(origin, origin.walked_to or party.station_id, start)]
    reasons = (changes.objection(running, left, at, run, when) for left, at, when in places if left)
    return next(filter(None, reasons), None)


def exits(running: Running, party: Party, now: Minute) -> list[Leg]:
    """List the current ride as it would be if it ended at each remaining stop that allows getting
    off, soonest first."""
    ride = ride_of(party)
    if ride is None or party.trip is None:
        return []
    first = party.trip.stop + party.trip.moving
    return [
        ending_at(running, ride, stop, now)
        for stop, call in enumerate(running.calls(ride.run))
        if stop >= first and call.can_alight and call.arrive is not None
    ]


def ending_at(running: Running, ride: Leg, stop: int, now: Minute) -> Leg:
    table = running.map.timetable
    call = table.first_call.item(ride.run) + stop
    scheduled = table.arrive.item(call) / 60
    assert ride.train_class
    assert ride.scheduled_depart is not None
    return replace(
        ride,
        to_station=running.map.stations[table.station.item(call)].id,
        alight=stop,
        arrive=max(now, running.arrival(ride.run, stop) or now),
        scheduled_arrive=scheduled,
        fare=fare_for(ride.train_class, max(0, round((scheduled - ride.scheduled_depart) * 60))),
    )


def retimed(running: Running, party: Party, now: Minute, bans: Bans) -> list[Leg] | None:
    """The trip's legs with the times expected now, or None if it can no longer be made."""
    assert party.trip
    legs: list[Leg] = []
    left = changes.bound_by(party)
    there, ready = now, now if left else ready_at(running, party, now)
    for leg in party.trip.legs:
        begun = party.trip.under_way and not legs
        if leg.mode == "walk":
            if legs:
                leg = replace(
                    leg, depart=there, arrive=_on_the_second(there + leg.arrive - leg.depart)
                )
            there = ready = leg.arrive
            left = changes.walked(left, leg.to_station)
        else:
            depart, arrive = (
                running.departure(leg.run, leg.board),
                running.arrival(leg.run, leg.alight),
            )
            if depart is None or arrive is None:
                return None
            leg = replace(leg, depart=leg.depart if begun else depart, arrive=max(now, arrive))
            if left and not begun:
                ready = max(there, changes.ready_for(running, left, leg))
            if not begun and (depart + _SLACK < ready or bans.forbid(leg)):
                return None
            there, left = leg.arrive, changes.after_ride(running, leg)
            ready = there + change_minutes(running, leg.to_station)
        legs.append(leg)
    return legs


def _setting_off(running: Running, party: Party, now: Minute) -> tuple[Origin, Minute, bool]:
    """The planner's `origin`, `depart` and `changing` for a party that stands or walks."""
    left = changes.bound_by(party)
    if walk := leg_under_way(party):
        return changes.walked(left, walk.to_station) or walk.to_station, walk.arrive, False
    if left:
        return left, now, False
    if party.got_off_at == now:
        return party.station_id, now, True
    return party.station_id, ready_at(running, party, now), False


def _aboard(running: Running, party: Party, ride: Leg) -> Aboard:
    """Build the planner's origin for a party on a train. If transfer rules apply, the party must
    ride to the next stop. Otherwise it could escape one train's rules by stepping on and off
    another."""
    ruled = party.came_by or is_singled_out(running.map, ride.run, ride.board)
    return Aboard(ride.run, off_from=ride.board + 1 if ruled else 0)


def _route_after(
    running: Running, ride: Leg, destination: StationId, bans: Bans, first_run: RunIndex | None
) -> list[Leg] | None:
    left = changes.after_ride(running, ride)
    origin = left or ride.to_station
    return route_from(running, origin, destination, ride.arrive, not left, bans, first_run)


def _on_the_second(minute: Minute) -> Minute:
    return round(minute * 60) / 60


def _change_to(
    running: Running,
    party: Party,
    destination: StationId,
    now: Minute,
    bans: Bans,
    run: RunIndex | None,
) -> list[Leg] | None:
    """Route the party from its current train to the given run, changing at the first stop where
    that works."""
    for head in exits(running, party, now):
        if rest := _route_after(running, head, destination, bans, run):
            return [head, *rest]
    return None


def route_from(
    running: Running,
    origin: Origin,
    destination: StationId,
    start: Minute,
    changing: bool,
    bans: Bans,
    first_run: RunIndex | None,
) -> list[Leg] | None:
    free = planner.plan(running, origin, destination, start, changing=changing, first_run=first_run)
    if free is None or not any(map(bans.forbid, free.legs)):
        return None if free is None else list(free.legs)
    if changing and isinstance(origin, str):
        start += change_minutes(running, origin)
    start = max(start, bans.boarding_until)
    later = max(start, bans.fast_trains_until)
    allowed = [
        planner.plan(running, origin, destination, later, first_run=first_run),
        planner.plan(
            running, origin, destination, start, first_run=first_run, classes=["regional"]
        ),
    ]
    best = min(filter(None, allowed), key=lambda journey: journey.arrive, default=None)
    return None if best is None else list(best.legs)
