"""Where a party is and where it is going, in words and as a path."""

from fogline.games.hideseek.state import Party, Trip
from fogline.games.hideseek.travel.riding import station_now
from fogline.games.hideseek.travel.routes import leg_under_way, ready_at, ride_of
from fogline.games.hideseek.views.scene_types import MotionScene
from fogline.games.hideseek.views.types import LegView, TripView, Whereabouts
from fogline.rail import Leg, LiveTimetable, Minute


def rounded(minute: Minute) -> Minute:
    """Round a time to under a second. Whole minutes become integers, which saves a model's
    tokens."""
    return int(minute) if minute == int(minute) else round(minute, 2)


def leg_view(leg: Leg) -> LegView:
    view: LegView = {
        "from_station": leg.from_station,
        "to_station": leg.to_station,
        "depart": rounded(leg.depart),
        "arrive": rounded(leg.arrive),
    }
    if leg.train_id and leg.train_class and leg.scheduled_arrive is not None:
        view["train_id"], view["train_class"] = leg.train_id, leg.train_class
        view["fare"] = round(leg.fare)
        if leg.stay_aboard:
            view["stay_aboard"] = True
        if leg.platform:
            view["platform"] = leg.platform
        if delay := rounded(leg.arrive - leg.scheduled_arrive):
            view["delay"] = delay
    return view


def trip_view(trip: Trip) -> TripView:
    view: TripView = {
        "destination_id": trip.destination_id,
        "arrive": rounded(trip.legs[-1].arrive),
        "legs": [leg_view(leg) for leg in trip.legs],
    }
    if trip.trouble:
        view["trouble"] = trip.trouble
    if trip.notice:
        view["notice"] = trip.notice
    return view


def whereabouts(live: LiveTimetable, party: Party, now: Minute) -> Whereabouts:
    station_id, ride = station_now(live, party), ride_of(party)
    view: Whereabouts = {
        "station_id": station_id,
        "place": _place(live, party, now),
        "aboard": ride.train_id if ride else None,
        "trip": trip_view(party.trip) if party.trip else None,
    }
    if not leg_under_way(party) and (ready := ready_at(live, party, now)) > now:
        view["can_board_from"] = rounded(ready)
    return view


def motion(party: Party) -> MotionScene:
    ride = ride_of(party)
    return {"track": list(party.track), "path": list(party.path), "run": ride.run if ride else None}


def _place(live: LiveTimetable, party: Party, now: Minute) -> str:
    leg, station = leg_under_way(party), live.map.station
    if leg is None:
        return station(party.station_id).name
    if leg.mode == "walk":
        return f"Walking to {station(leg.to_station).name}"
    if here := station_now(live, party):
        return station(here).name
    at = live.position(leg.run, now)
    ahead = station(at.next_station_id or leg.to_station).name
    return f"Between {station(at.station_id).name} and {ahead}"
