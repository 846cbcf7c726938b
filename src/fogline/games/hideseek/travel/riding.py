"""Moves a party along its trip. A rider has no position of their own: it is always their
train's."""

from typing import Literal, NamedTuple

from fogline.games.hideseek.disruptions import Day
from fogline.games.hideseek.state import Party, Standpoint, Trip
from fogline.games.hideseek.terms import Coins
from fogline.games.hideseek.travel import paths
from fogline.games.hideseek.travel.routes import (
    NO_BANS,
    Bans,
    exits,
    find_route,
    leg_under_way,
    retimed,
    ride_of,
)
from fogline.rail import (
    LatLon,
    Leg,
    LiveTimetable,
    Minute,
    RunIndex,
    Station,
    StationId,
    format_time,
    has_transfer_rules,
    interpolate_point,
    ride_fare,
)

# A route that still works is replaced only by one that is this much quicker. It is scaled to the
# map.
_WORTH_A_CHANGE: Minute = 10


class TripEvent(NamedTuple):
    kind: Literal["boarded", "called", "arrived", "rerouted", "delay", "accident", "wrecked"]
    text: str = ""
    station_id: StationId | None = None


def standing_at(station: Station, now: Minute) -> Party:
    return Party(station.id, [paths.waypoint(now, station.point)], [station.id], heard_until=now)


def station_now(live: LiveTimetable, party: Party) -> StationId | None:
    """The station that the party, or its train, stands at."""
    trip, ride = party.trip, ride_of(party)
    if trip and trip.moving:
        return None
    return _stop_station(live, ride, trip.stop) if ride and trip else party.station_id


def standpoint(live: LiveTimetable, party: Party, now: Minute) -> Standpoint:
    leg = leg_under_way(party)
    if leg is None:
        return Standpoint(live.map.station(party.station_id).point, party.station_id)
    if leg.mode == "walk":
        share = min(1.0, (now - leg.depart) / (leg.arrive - leg.depart or 1))
        origin, to = map(live.map.station, (leg.from_station, leg.to_station))
        point = interpolate_point(origin.point, to.point, share)
        return Standpoint(point, (origin if share < 0.5 else to).id)
    at = live.position(leg.run, now)
    nearer = at.next_station_id if at.share > 0.5 and at.next_station_id else at.station_id
    return Standpoint(at.point, nearer, leg.line_id)


def fare_so_far(live: LiveTimetable, run: RunIndex, board: int, alight: int, now: Minute) -> Coins:
    """Return the part of a ride's fare that is owed by `now`. At the end it equals `Leg.fare`."""
    table = live.map.timetable
    first = table.first_call.item(run)
    start, end = table.depart.item(first + board), table.arrive.item(first + alight)
    reached = live.deviation(run).scheduled_time(round(now * 60, 4))
    return ride_fare(live.map.line_of(run).train_class, max(0, min(reached, end) - start))


def fares_paid(live: LiveTimetable, party: Party, now: Minute) -> Coins:
    ride = ride_of(party)
    return party.fares + (fare_so_far(live, ride.run, ride.board, ride.alight, now) if ride else 0)


def set_out(
    day: Day, party: Party, destination: StationId, legs: list[Leg], now: Minute, *, pinned: bool
) -> None:
    """Start a trip on legs from `find_route`. With no legs, the party stays where it is."""
    if party.trip and party.trip.under_way:
        party.trip.destination_id, party.trip.legs = destination, legs
        party.trip.pinned = pinned
    else:
        party.trip = Trip(destination, legs, pinned=pinned) if legs else None
    party.heard_until = now
    _schedule_next_step(day, party, now, redraw=True)


def cut_short(day: Day, party: Party, now: Minute) -> None:
    """End the trip as soon as possible: here, or at the train's next stop that allows getting
    off."""
    current = leg_under_way(party)
    legs = (exits(day.live_timetable(now), party, now)[:1] or [current]) if current else []
    set_out(day, party, legs[0].to_station if legs else party.station_id, legs, now, pinned=True)


def put_at(day: Day, party: Party, station_id: StationId, now: Minute) -> None:
    """Cancel a party's trip, and place it at a station."""
    live = day.live_timetable(now)
    party.trip, party.due, party.station_id = None, None, station_id
    party.came_by = None
    if party.stations[-1] != station_id:
        party.stations.append(station_id)
        party.got_off_at = now
    paths.redraw(live, party, live.map.station(station_id).point, now)


def halt(day: Day, party: Party, now: Minute) -> None:
    """Stop a party at the end of the round: cancel its timer, and end its track here."""
    live = day.live_timetable(now)
    paths.redraw(live, party, _point(live, party, now), now)
    party.path, party.due = [], None


def step(day: Day, party: Party, bans: Bans, now: Minute) -> list[TripEvent]:
    """Carry out the next thing that is due. More may be due at the same minute."""
    live, trip = day.live_timetable(now), party.trip
    assert trip
    if trip.under_way and (moved := _move_on(live, party, trip, now)) is not None:
        paths.catch_up(party, now)
        party.due = now if party.trip else None
        return moved
    ride = ride_of(party)
    if ride and day.fatal_accident(ride.run, now) is not None:
        return [TripEvent("wrecked", f"{ride.train_id} has had a fatal accident.")]
    before = trip.legs
    events = _report_disruptions(day, party, trip, now)
    events += _reroute_if_needed(live, party, trip, bans, now, troubled=bool(events))
    changed = party.trip is None or trip.legs != before
    if party.trip and not trip.under_way and trip.legs[0].depart <= now:
        events += _begin_leg(live, party, trip)
    _schedule_next_step(day, party, now, redraw=changed)
    return events


def _move_on(live: LiveTimetable, party: Party, trip: Trip, now: Minute) -> list[TripEvent] | None:
    """Reach a stop, leave a stop or end the leg. Return None if none of those is due."""
    leg = trip.legs[0]
    due = _next_motion(live, trip, now)
    if due is None or due > now:
        return None
    if leg.mode == "walk" or trip.stop == leg.alight:
        return [_end_leg(live, party, trip, now)]
    trip.moving = not trip.moving
    if trip.moving:
        return []
    trip.stop += 1
    table, station_id = live.map.timetable, _stop_station(live, leg, trip.stop)
    if table.can_alight[table.first_call.item(leg.run) + trip.stop]:
        party.station_id = station_id
    return [TripEvent("called", station_id=station_id)]


def _next_motion(live: LiveTimetable, trip: Trip, now: Minute) -> Minute | None:
    leg = trip.legs[0]
    if not trip.under_way:
        return leg.depart
    if leg.mode == "walk":
        return leg.arrive
    if trip.stop == leg.alight:
        return now
    if trip.moving:
        return live.arrival(leg.run, trip.stop + 1)
    return live.departure(leg.run, trip.stop)


def _begin_leg(live: LiveTimetable, party: Party, trip: Trip) -> list[TripEvent]:
    leg = trip.legs[0]
    trip.under_way = trip.moving = True
    trip.stop = leg.board
    if leg.mode == "walk":
        return []
    if not leg.stay_aboard:
        party.left_from = leg.from_station
    if trip.trouble is None:
        trip.notice = None
    ends = (live.map.station(end).name for end in (leg.from_station, leg.to_station))
    return [TripEvent("boarded", "{} leaves {} for {}.".format(leg.train_id, *ends))]


def _end_leg(live: LiveTimetable, party: Party, trip: Trip, now: Minute) -> TripEvent:
    leg, *rest = trip.legs
    party.station_id, party.got_off_at = leg.to_station, None if leg.mode == "walk" else now
    if leg.mode == "train":
        ruled = has_transfer_rules(live.map, leg.run, leg.alight)
        party.came_by = (leg.run, leg.alight, now) if ruled else None
    party.stations.append(leg.to_station)
    party.fares += leg.fare
    party.trip = Trip(trip.destination_id, rest) if rest else None
    name = live.map.station(leg.to_station).name
    text = f"{'Changing' if rest else 'Arrived'} at {name}."
    if rest and rest[0].stay_aboard:
        text = f"Stay aboard at {name}: {leg.train_id} goes on as {rest[0].train_id}."
    return TripEvent("arrived", text, leg.to_station)


def _report_disruptions(day: Day, party: Party, trip: Trip, now: Minute) -> list[TripEvent]:
    runs = [leg.run for leg in trip.legs if leg.mode == "train"]
    changed = day.next_change(party.heard_until, runs)
    since, party.heard_until = party.heard_until, now
    if changed is None or changed > now:
        return []
    events = []
    for news in day.news(since, now, runs):
        if news.run in runs:
            kind: Literal["delay", "accident"] = "accident" if news.kind == "accident" else "delay"
            events.append(TripEvent(kind, news.text))
            trip.notice = news.text
            if news.run == runs[0] and news.kind != "cancelled":
                trip.trouble = kind
    return events


def _reroute_if_needed(
    live: LiveTimetable, party: Party, trip: Trip, bans: Bans, now: Minute, *, troubled: bool
) -> list[TripEvent]:
    """Update the trip's times, and reroute it if a connection is lost or a quicker route exists."""
    legs = retimed(live, party, now, bans)
    if legs:
        trip.legs = legs
        if trip.pinned or (trip.under_way and not troubled):
            return []
    other = find_route(live, party, trip.destination_id, now, bans)
    margin = _WORTH_A_CHANGE * live.map.scale.time
    if legs and not (other and other[-1].arrive <= legs[-1].arrive - margin):
        return []
    goal = live.map.station(trip.destination_id).name
    if other:
        if legs:
            reason = "There is a quicker way"
        elif retimed(live, party, now, NO_BANS):
            reason = f"{bans.cause} keeps you off the planned train"
        else:
            reason = "The planned connection can't be made"
        trains = ", ".join(map(_named, other))
        text = f"{reason}. New route: {trains}, reaching {goal} at {format_time(other[-1].arrive)}."
    else:
        text = f"No train leads to {goal} any more today."
        other = _last_leg(live, party, now)
    if not other:
        party.trip = None
    else:
        if other[0].run != trip.legs[0].run:
            trip.trouble = None
        trip.legs, trip.destination_id = other, other[-1].to_station
        trip.notice, trip.pinned = text, False
    return [TripEvent("rerouted", text)]


def _named(leg: Leg) -> str:
    return f"stay aboard for {leg.train_id}" if leg.stay_aboard else leg.train_id or "a walk"


def _last_leg(live: LiveTimetable, party: Party, now: Minute) -> list[Leg]:
    current = leg_under_way(party)
    if current is None:
        return []
    return [leg for leg in exits(live, party, now) if leg.alight == current.alight] or [current]


def _schedule_next_step(day: Day, party: Party, now: Minute, *, redraw: bool) -> None:
    live, trip = day.live_timetable(now), party.trip
    if redraw:
        paths.redraw(live, party, _point(live, party, now), now)
    if trip is None:
        party.due = None
        return
    runs = [leg.run for leg in trip.legs if leg.mode == "train"]
    times = _next_motion(live, trip, now), day.next_change(now, runs)
    party.due = max(now, min((time for time in times if time is not None), default=now))


def _point(live: LiveTimetable, party: Party, now: Minute) -> LatLon:
    return standpoint(live, party, now).point


def _stop_station(live: LiveTimetable, ride: Leg, stop: int) -> StationId:
    table = live.map.timetable
    return live.map.stations[table.station.item(table.first_call.item(ride.run) + stop)].id
