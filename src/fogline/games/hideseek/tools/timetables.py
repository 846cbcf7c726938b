"""Tools that read the timetable. A seat whose clock is frozen sees it as it was at that time."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from pydantic import Field

from fogline.core import Call, Refusal, tool
from fogline.games.hideseek.consensus.actions import StationName
from fogline.games.hideseek.flow import seeking
from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.state import Ask, HideSeek, Party, Standpoint
from fogline.games.hideseek.terms import CHASE, SEEKER
from fogline.games.hideseek.tools.listings import ListLimit, brief
from fogline.games.hideseek.tools.result_types import (
    Board,
    BoardEntry,
    Connections,
    FoundStations,
    Routes,
    RouteView,
    StationInfo,
)
from fogline.games.hideseek.tools.route_arguments import travel_with
from fogline.games.hideseek.travel import boards
from fogline.games.hideseek.travel.connections import connections
from fogline.games.hideseek.travel.railway import live_timetable_at, map_of, station_named, time_for
from fogline.games.hideseek.travel.riding import station_now
from fogline.games.hideseek.travel.routes import (
    NO_BANS,
    change_minutes,
    find_route,
    leg_under_way,
    ready_at,
)
from fogline.games.hideseek.travel.transfers import origin_of
from fogline.games.hideseek.views.parties import leg_view, rounded
from fogline.rail import (
    Leg,
    LiveTimetable,
    Minute,
    StationId,
    count_changes,
    format_time,
    journey_options,
)

Time: TypeAlias = Annotated[float, Field(ge=0, le=10_000, description="Minutes after midnight.")]

_END_OF_TIME: Minute = 10_000
_ROUTES = 4


@tool(reads=True, examples=[{"name": "Lyon"}])
def find_station(
    state: HideSeek, call: Call, name: Annotated[str, Field(max_length=200)], limit: ListLimit = 8
) -> FoundStations:
    """Find stations by name or part of a name, and get their ids."""
    return {"stations": [brief(found) for found in map_of(state).find_stations(name, limit)]}


@tool(reads=True, examples=[{"station_id": "paris"}])
def get_station_info(state: HideSeek, call: Call, station_id: StationName) -> StationInfo:
    """A station's position, its lines, and the facts that questions can ask about."""
    railmap = map_of(state)
    station = station_named(railmap, station_id)
    index, here = railmap.index[station.id], Ask("", Standpoint(station.point, station.id))
    facts = {
        question.id.partition("_")[2]: question.split(here).answer_at(index)
        for question in catalogue(railmap, state.rules.ruleset).values()
        if question.category in ("precision", "photos")
    }
    nearest = {(place.kind, place.id): place.name for place in railmap.places}
    more = {
        "region": station.region,
        "landmass": station.landmass,
        "elevation": None if station.elevation_m is None else f"{station.elevation_m:.0f} m",
        "nearest_airport": nearest.get(("airport", station.airport or "")),
        "nearest_city": nearest.get(("city", station.city or "")),
    }
    return {
        **brief(station),
        "lat": station.lat,
        "lon": station.lon,
        "hub": station.hub,
        "change_minutes": rounded(change_minutes(LiveTimetable.on_time(railmap), station.id)),
        "lines": [line.name for line in railmap.lines_at(station.id)],
        "facts": facts | {name: value for name, value in more.items() if value},
    }


@tool(reads=True, examples=[{"station_id": "paris"}])
def get_connections(
    state: HideSeek, call: Call, station_id: StationName, limit: ListLimit = 30
) -> Connections:
    """The stations that one train or one walk leads to, the quickest first."""
    railmap = map_of(state)
    station = station_named(railmap, station_id)
    found = connections(railmap, station.id)
    return {
        "station_id": station.id,
        "connections": [
            {
                "station_id": each.station_id,
                "name": each.name,
                "minutes": rounded(each.minutes),
                "trains_a_day": each.trains_a_day,
                "classes": list(each.classes),
            }
            for each in found[:limit]
        ],
        "total": len(found),
    }


@tool(reads=True, examples=[{}, {"station_id": "paris", "from_time": 600, "to_time": 720}])
def get_schedule(
    state: HideSeek,
    call: Call,
    station_id: StationName | None = None,
    from_time: Time | None = None,
    to_time: Time | None = None,
    arrivals: bool = False,
    limit: ListLimit = 20,
) -> Board:
    """A station's departures, or its arrivals, with the delays known now. By default the next
    trains at your own station, or at the one where you get off."""
    now = time_for(state, call.seat, call.now)
    station = _board_station(state, call, station_id)
    start, end = (
        _soonest_start(state, call) if from_time is None else from_time,
        _END_OF_TIME if to_time is None else to_time,
    )
    live = live_timetable_at(state, now)
    rows = boards.board(live, station, start, end, now=now, arrivals=arrivals, limit=limit + 1)
    return _board(station, rows, limit, arrivals=arrivals)


@tool(
    roles=SEEKER,
    phases=[*CHASE, "round_end", "finished"],
    reads=True,
    examples=[{"station_id": "paris", "from_time": 360, "to_time": 420}],
)
def get_past_departures(
    state: HideSeek,
    call: Call,
    station_id: StationName,
    from_time: Time,
    to_time: Time,
    limit: ListLimit = 20,
) -> Board:
    """The trains that left a station earlier, such as in the head start, as they really ran."""
    now = time_for(state, call.seat, call.now)
    station, live = _board_station(state, call, station_id), live_timetable_at(state, now)
    rows = boards.past_departures(live, station, from_time, to_time, now=now, limit=limit + 1)
    board = _board(station, rows, limit, arrivals=False)
    if len(rows) > limit:
        board["more_from"] = rounded(rows[limit].expected or rows[limit].scheduled)
    return board


@tool(reads=True, examples=[{"from_station": "paris", "to_station": "lyon-part-dieu"}])
def plan_route(
    state: HideSeek,
    call: Call,
    to_station: StationName,
    from_station: StationName | None = None,
    depart_after: Time | None = None,
) -> Routes:
    """The quickest route, allowing for announced delays, then any that are more direct or
    cheaper. To take one, travel with its travel_with, which is null if no single trip follows it.
    Without from_station it starts where you are, aboard a train too."""
    refuse_in_fog(state, call, "The route planner")
    now = time_for(state, call.seat, call.now)
    live, party = live_timetable_at(state, now), _party(state, call)
    destination = station_named(live.map, to_station).id
    origin = station_named(live.map, from_station).id if from_station else party.station_id
    standing_there = origin == party.station_id and not leg_under_way(party)
    if origin == destination and (from_station or depart_after is not None or standing_there):
        return {"routes": []}
    if depart_after is None and (start := _soonest_start(state, call)) > now:
        depart_after = start
    routes: list[Sequence[Leg]] = []
    bans = NO_BANS
    if from_station is None and depart_after is None:
        if party is state.round.seekers:
            bans = seeking.bans(state, destination, now)
        if own := find_route(live, party, destination, now, bans):
            routes.append(own)
    if from_station or standing_there or depart_after is not None:
        left = origin_of(party) if standing_there and (depart_after or now) >= now else None
        if depart_after is None:
            depart_after = ready_at(live, party, now) if standing_there and not left else now
        for journey in journey_options(live, left or origin, destination, depart_after):
            legs = list(journey.legs)
            if legs not in routes and not any(map(bans.forbid, legs)):
                routes.append(legs)
    return {
        "routes": [
            _route(state, party, legs, depart_after or now, now) for legs in routes[:_ROUTES]
        ]
    }


def _route(
    state: HideSeek, party: Party, legs: Sequence[Leg], start: Minute, now: Minute
) -> RouteView:
    depart, arrive = (legs[0].depart, legs[-1].arrive) if legs else (start, start)
    return {
        "depart": rounded(depart),
        "arrive": rounded(arrive),
        "duration": rounded(arrive - depart),
        "changes": count_changes(legs),
        "cost": round(sum(leg.fare for leg in legs)),
        "legs": [leg_view(leg) for leg in legs],
        "travel_with": travel_with(state, party, legs, now),
    }


def refuse_in_fog(state: HideSeek, call: Call, what: str) -> None:
    fog = state.round.cursed("fog_of_war")
    if fog and call.seat != state.round.hider_seat:
        raise Refusal("cursed", f"{what} is lost in the Fog of War until {format_time(fog.until)}.")


def _soonest_start(state: HideSeek, call: Call) -> Minute:
    """Return the default time for searches. Seekers who plan while the hider travels get the trains
    from the end of the getaway."""
    round_ = state.round
    held = round_.getting_away and call.seat != round_.hider_seat and not state.round_is_over
    if held and state.rules.table.head_start_talk:
        return round_.getaway.until
    return time_for(state, call.seat, call.now)


def _party(state: HideSeek, call: Call) -> Party:
    return state.round.hider if call.seat == state.round.hider_seat else state.round.seekers


def _board_station(state: HideSeek, call: Call, named: str | None) -> StationId:
    railmap, party = map_of(state), _party(state, call)
    here, leg = station_now(LiveTimetable.on_time(railmap), party), leg_under_way(party)
    station = (
        station_named(railmap, named).id if named else leg.to_station if leg else party.station_id
    )
    if station != here:
        refuse_in_fog(state, call, "Any other station's board")
    return station


def _board(
    station: StationId, rows: Sequence[boards.BoardRow], most: int, *, arrivals: bool
) -> Board:
    trains = []
    for row in rows[:most]:
        entry: BoardEntry = {
            "train_id": row.train_id,
            "train_class": row.train_class,
            "operator": row.operator,
            "destination_id": row.destination_id,
            "destination": row.destination,
            "platform": row.platform,
            "scheduled": rounded(row.scheduled),
            "expected": None if row.expected is None else rounded(row.expected),
            "fare": round(row.fare),
            "status": row.status,
        }
        if arrivals:
            entry["origin_id"] = row.origin_id
        trains.append(entry)
    more_from = rounded(rows[most].scheduled) if len(rows) > most else None
    return {"station_id": station, "trains": trains, "more_from": more_from}
