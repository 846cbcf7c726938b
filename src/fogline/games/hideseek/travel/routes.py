"""Which legs a party is to take: the planner's, as far as curses and debt allow."""

import math
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from fogline.games.hideseek.state import Party
from fogline.rail import planner
from fogline.rail.fares import fare_for
from fogline.rail.journey import Aboard, Leg
from fogline.rail.running import Running
from fogline.rail.units import Floats, Minute, RunIndex, StationId

_SLACK: Minute = 1e-5  # less than a second, more than the rounding of minutes


class Bans(NamedTuple):
    boarding_until: Minute = -math.inf
    fast_trains_until: Minute = -math.inf
    cause: str = ""
    """In words, for those whom it keeps off a train."""

    def forbid(self, leg: Leg) -> bool:
        if leg.mode == "walk":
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
    """When a party that stands at a station can board."""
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
    """The legs from where the party is, beginning with the one that is under way."""
    current = leg_under_way(party)
    if current is None:
        start, changing = _setting_off(running, party, now)
        return route_from(running, party.station_id, destination, start, changing, bans, first_run)
    if current.mode == "walk":
        rest = route_from(
            running, current.to_station, destination, current.arrive, False, bans, first_run
        )
        return None if rest is None else [current, *rest]
    if first_run not in (None, current.run):
        return _change_to(running, party, destination, now, bans, first_run)
    assert party.trip
    journey = planner.plan(running, Aboard(current.run), destination, now)
    if journey is None:
        return None
    legs = list(journey.legs)
    stays = legs and legs[0].run == current.run and legs[0].board == party.trip.stop
    head = ending_at(running, current, legs.pop(0).alight if stays else party.trip.stop, now)
    if not any(map(bans.forbid, legs)):
        return [head, *legs]
    rest = route_from(running, head.to_station, destination, head.arrive, True, bans, None)
    return None if rest is None else [head, *rest]


def arrivals_for(running: Running, party: Party, now: Minute, until: Minute = math.inf) -> Floats:
    """The party's earliest arrival at each station."""
    # A travelling hider's view asks this every minute, and each time of a new running.
    reach = partial(planner.reach, running, until=until, only_query=until < math.inf)
    current = leg_under_way(party)
    if current is None:
        start, changing = _setting_off(running, party, now)
        return reach(party.station_id, start, changing=changing)
    if current.mode == "walk":
        return reach(current.to_station, current.arrive)
    return reach(Aboard(current.run), now)


def exits(running: Running, party: Party, now: Minute) -> list[Leg]:
    """A ride cut short at each stop where one can still get off, the soonest first."""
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
    there, ready = now, ready_at(running, party, now)
    for leg in party.trip.legs:
        begun = party.trip.under_way and not legs
        if leg.mode == "walk":
            if legs:
                leg = replace(
                    leg, depart=there, arrive=_on_the_second(there + leg.arrive - leg.depart)
                )
            there = ready = leg.arrive
        else:
            depart, arrive = (
                running.departure(leg.run, leg.board),
                running.arrival(leg.run, leg.alight),
            )
            if depart is None or arrive is None:
                return None
            leg = replace(leg, depart=leg.depart if begun else depart, arrive=max(now, arrive))
            if not begun and (depart + _SLACK < ready or bans.forbid(leg)):
                return None
            there = leg.arrive
            ready = there + change_minutes(running, leg.to_station)
        legs.append(leg)
    return legs


def _setting_off(running: Running, party: Party, now: Minute) -> tuple[Minute, bool]:
    """The planner's `depart` and `changing` for a party that stands at a station."""
    return (now, True) if party.got_off_at == now else (ready_at(running, party, now), False)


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
    """From one train to a named other, at the first stop where that works."""
    for head in exits(running, party, now):
        if rest := route_from(running, head.to_station, destination, head.arrive, True, bans, run):
            return [head, *rest]
    return None


def route_from(
    running: Running,
    origin: StationId,
    destination: StationId,
    start: Minute,
    changing: bool,
    bans: Bans,
    first_run: RunIndex | None,
) -> list[Leg] | None:
    free = planner.plan(running, origin, destination, start, changing=changing, first_run=first_run)
    if free is None or not any(map(bans.forbid, free.legs)):
        return None if free is None else list(free.legs)
    start = max(start + changing * change_minutes(running, origin), bans.boarding_until)
    later = max(start, bans.fast_trains_until)
    allowed = [
        planner.plan(running, origin, destination, later, first_run=first_run),
        planner.plan(
            running, origin, destination, start, first_run=first_run, classes=["regional"]
        ),
    ]
    best = min(filter(None, allowed), key=lambda journey: journey.arrive, default=None)
    return None if best is None else list(best.legs)
