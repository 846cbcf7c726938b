"""Finds a party's route with the planner, subject to curses and debt."""

import math
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.state import Party
from fogline.games.hideseek.travel import transfers
from fogline.rail import (
    Aboard,
    Alighted,
    Leg,
    LiveTimetable,
    Minute,
    Origin,
    RunIndex,
    StationId,
    earliest_arrivals,
    has_transfer_rules,
    plan_journey,
    ride_fare,
)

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


def change_minutes(live: LiveTimetable, station_id: StationId) -> Minute:
    railmap = live.map
    return float(railmap.timetable.change_seconds.item(railmap.index[station_id]) / 60)


def ready_at(live: LiveTimetable, party: Party, now: Minute) -> Minute:
    """Return when a party at a station can first board. Transfer rules may delay or forbid some
    trains."""
    if left := transfers.origin_of(party):
        return transfers.soonest_ready(live, left, party.station_id, now)
    if party.got_off_at is None:
        return now
    return max(now, party.got_off_at + change_minutes(live, party.station_id))


def find_route(
    live: LiveTimetable,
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
        origin, start, changing = _setting_off(live, party, now)
        rest = route_from(live, origin, destination, start, changing, bans, first_run)
        return [current, *rest] if current and rest is not None else rest
    if first_run not in (None, current.run):
        return _change_to(live, party, destination, now, bans, first_run)
    assert party.trip
    journey = plan_journey(live, _aboard(live, party, current), destination, now)
    if journey is None:
        return None
    legs = list(journey.legs)
    stays = legs and legs[0].run == current.run and legs[0].board == party.trip.stop
    head = ending_at(live, current, legs.pop(0).alight if stays else party.trip.stop, now)
    if not any(map(bans.forbid, legs)):
        return [head, *legs]
    rest = _route_after(live, head, destination, bans, None)
    return None if rest is None else [head, *rest]


def arrivals_for(
    live: LiveTimetable, party: Party, now: Minute, until: Minute = math.inf
) -> Floats:
    """The party's earliest arrival at each station."""
    # A travelling hider's view calls this every minute, each time with a new live timetable.
    search = partial(earliest_arrivals, live, until=until, single_use=until < math.inf)
    if ride := ride_of(party):
        return search(_aboard(live, party, ride), now)
    origin, start, changing = _setting_off(live, party, now)
    return search(origin, start, changing=changing)


def why_no_change(live: LiveTimetable, party: Party, run: RunIndex, now: Minute) -> str | None:
    """Explain which transfer rule keeps the party off that train, or return None if none does."""
    places = [
        (transfers.after_ride(live, head), head.to_station, head.arrive)
        for head in exits(live, party, now)
    ]
    if not ride_of(party):
        origin, start, _ = _setting_off(live, party, now)
        if isinstance(origin, Alighted):
            places = [(origin, origin.walked_to or party.station_id, start)]
    reasons = (transfers.why_not(live, left, at, run, when) for left, at, when in places if left)
    return next(filter(None, reasons), None)


def exits(live: LiveTimetable, party: Party, now: Minute) -> list[Leg]:
    """List the current ride as it would be if it ended at each remaining stop that allows getting
    off, soonest first."""
    ride = ride_of(party)
    if ride is None or party.trip is None:
        return []
    first = party.trip.stop + party.trip.moving
    return [
        ending_at(live, ride, stop, now)
        for stop, call in enumerate(live.calls(ride.run))
        if stop >= first and call.can_alight and call.arrive is not None
    ]


def ending_at(live: LiveTimetable, ride: Leg, stop: int, now: Minute) -> Leg:
    table = live.map.timetable
    call = table.first_call.item(ride.run) + stop
    scheduled = table.arrive.item(call) / 60
    assert ride.train_class
    assert ride.scheduled_depart is not None
    return replace(
        ride,
        to_station=live.map.stations[table.station.item(call)].id,
        alight=stop,
        arrive=max(now, live.arrival(ride.run, stop) or now),
        scheduled_arrive=scheduled,
        fare=ride_fare(ride.train_class, max(0, round((scheduled - ride.scheduled_depart) * 60))),
    )


def retimed(live: LiveTimetable, party: Party, now: Minute, bans: Bans) -> list[Leg] | None:
    """The trip's legs with the times expected now, or None if it can no longer be made."""
    assert party.trip
    legs: list[Leg] = []
    left = transfers.origin_of(party)
    there, ready = now, now if left else ready_at(live, party, now)
    for leg in party.trip.legs:
        begun = party.trip.under_way and not legs
        if leg.mode == "walk":
            if legs:
                leg = replace(
                    leg, depart=there, arrive=_on_the_second(there + leg.arrive - leg.depart)
                )
            there = ready = leg.arrive
            left = transfers.walked(left, leg.to_station)
        else:
            depart, arrive = (
                live.departure(leg.run, leg.board),
                live.arrival(leg.run, leg.alight),
            )
            if depart is None or arrive is None:
                return None
            leg = replace(leg, depart=leg.depart if begun else depart, arrive=max(now, arrive))
            if left and not begun:
                ready = max(there, transfers.ready_for(live, left, leg))
            if not begun and (depart + _SLACK < ready or bans.forbid(leg)):
                return None
            there, left = leg.arrive, transfers.after_ride(live, leg)
            ready = there + change_minutes(live, leg.to_station)
        legs.append(leg)
    return legs


def _setting_off(live: LiveTimetable, party: Party, now: Minute) -> tuple[Origin, Minute, bool]:
    """The planner's `origin`, `depart` and `changing` for a party that stands or walks."""
    left = transfers.origin_of(party)
    if walk := leg_under_way(party):
        return transfers.walked(left, walk.to_station) or walk.to_station, walk.arrive, False
    if left:
        return left, now, False
    if party.got_off_at == now:
        return party.station_id, now, True
    return party.station_id, ready_at(live, party, now), False


def _aboard(live: LiveTimetable, party: Party, ride: Leg) -> Aboard:
    """Build the planner's origin for a party on a train. If transfer rules apply, the party must
    ride to the next stop. Otherwise it could escape one train's rules by stepping on and off
    another."""
    ruled = party.came_by or has_transfer_rules(live.map, ride.run, ride.board)
    return Aboard(ride.run, off_from=ride.board + 1 if ruled else 0)


def _route_after(
    live: LiveTimetable, ride: Leg, destination: StationId, bans: Bans, first_run: RunIndex | None
) -> list[Leg] | None:
    left = transfers.after_ride(live, ride)
    origin = left or ride.to_station
    return route_from(live, origin, destination, ride.arrive, not left, bans, first_run)


def _on_the_second(minute: Minute) -> Minute:
    return round(minute * 60) / 60


def _change_to(
    live: LiveTimetable,
    party: Party,
    destination: StationId,
    now: Minute,
    bans: Bans,
    run: RunIndex | None,
) -> list[Leg] | None:
    """Route the party from its current train to the given run, changing at the first stop where
    that works."""
    for head in exits(live, party, now):
        if rest := _route_after(live, head, destination, bans, run):
            return [head, *rest]
    return None


def route_from(
    live: LiveTimetable,
    origin: Origin,
    destination: StationId,
    start: Minute,
    changing: bool,
    bans: Bans,
    first_run: RunIndex | None,
) -> list[Leg] | None:
    free = plan_journey(live, origin, destination, start, changing=changing, first_run=first_run)
    if free is None or not any(map(bans.forbid, free.legs)):
        return None if free is None else list(free.legs)
    if changing and isinstance(origin, str):
        start += change_minutes(live, origin)
    start = max(start, bans.boarding_until)
    later = max(start, bans.fast_trains_until)
    allowed = [
        plan_journey(live, origin, destination, later, first_run=first_run),
        plan_journey(live, origin, destination, start, first_run=first_run, classes=["regional"]),
    ]
    best = min(filter(None, allowed), key=lambda journey: journey.arrive, default=None)
    return None if best is None else list(best.legs)
