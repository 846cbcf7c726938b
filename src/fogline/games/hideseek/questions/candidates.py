"""The stations where the hider could be, worked out from what the seekers know and nothing else."""

from collections.abc import Callable

import numpy as np

from fogline.games.hideseek.state import HideSeek, Rules
from fogline.games.hideseek.travel.railway import live_timetable_at, map_of
from fogline.rail import (
    Km,
    LiveTimetable,
    Minute,
    RailMap,
    StationId,
    cache_per_map,
    distances_km,
    earliest_arrivals,
)

_MIN_HIDEOUTS = 4


@cache_per_map(1024)
def zone_around(railmap: RailMap, station_id: StationId, zone_km: Km) -> frozenset[StationId]:
    """Return the stations within `zone_km` of this one. The relation is symmetric."""
    near = distances_km(railmap.station(station_id).point, railmap.lats, railmap.lons) <= zone_km
    return frozenset(railmap.stations[index].id for index in np.flatnonzero(near).tolist())


def zone_of(state: HideSeek, station_id: StationId) -> frozenset[StationId]:
    return zone_around(map_of(state), station_id, state.rules.zone_km)


def cut_off(state: HideSeek) -> frozenset[StationId]:
    """Return the stations that the seekers can't reach by train after the head start, where hiding
    is not allowed. It is empty on a map where that would leave nowhere to hide."""
    return _cut_off(map_of(state), state.rules)


@cache_per_map(64)
def _cut_off(railmap: RailMap, rules: Rules) -> frozenset[StationId]:
    live, start = LiveTimetable.on_time(railmap), rules.start_station
    findable = np.isfinite(
        earliest_arrivals(live, start, rules.hiding_ends, multiple_journeys=True)
    )
    in_reach = earliest_arrivals(live, start, rules.starts_at) <= rules.hiding_ends
    fair = {railmap.stations[index].id for index in np.flatnonzero(findable & in_reach)}
    if fair <= zone_around(railmap, start, rules.zone_km):
        return frozenset()
    return frozenset(railmap.stations[index].id for index in np.flatnonzero(~findable))


def off_limits(state: HideSeek) -> frozenset[StationId]:
    """Return the stations where the hider may not settle in the current getaway."""
    if state.phase != "hiding":
        return frozenset()
    return zone_of(state, state.rules.start_station) | cut_off(state)


def _within_reach(state: HideSeek) -> list[StationId]:
    """List the stations that the hider could have reached in the getaway, as the trains really
    ran."""
    getaway, railmap = state.round.getaway, map_of(state)
    live = live_timetable_at(state, getaway.until)
    arrivals = earliest_arrivals(
        live, getaway.from_station, getaway.started, until=getaway.until, multiple_journeys=True
    )
    return [railmap.stations[index].id for index in np.flatnonzero(np.isfinite(arrivals)).tolist()]


def hideouts(state: HideSeek) -> list[StationId]:
    """List the stations where the hider may be when a getaway ends. If the head start was too short
    to get anywhere, they are the few stations that are reached soonest."""
    if state.phase != "hiding":
        return _within_reach(state)
    barred, railmap = off_limits(state), map_of(state)
    if places := [place for place in _within_reach(state) if place not in barred]:
        return places
    live = live_timetable_at(state, state.rules.hiding_ends)
    arrivals = earliest_arrivals(live, state.rules.start_station, state.rules.starts_at)
    soonest = (index for index in np.argsort(arrivals, kind="stable") if arrivals[index] < np.inf)
    places = [railmap.stations[index].id for index in soonest]
    return [place for place in places if place not in barred][:_MIN_HIDEOUTS] or places


def reset(state: HideSeek, places: list[StationId], now: Minute) -> None:
    round_ = state.round
    here = round_.seekers.station_id
    found = round_.hider.station_id in zone_of(state, here)
    searched = frozenset() if found else zone_of(state, here)
    round_.candidates = [station for station in places if station not in searched]
    round_.visited = [here]
    _count(state, now)


def narrow(state: HideSeek, fits: Callable[[StationId], bool], now: Minute) -> list[StationId]:
    """Keep only the candidates that fit, and return those that were ruled out."""
    round_ = state.round
    ruled_out = [station for station in round_.candidates if not fits(station)]
    if ruled_out:
        round_.candidates = list(filter(fits, round_.candidates))
        _count(state, now)
    return ruled_out


def _count(state: HideSeek, now: Minute) -> None:
    round_ = state.round
    round_.candidate_counts.append((now, len(round_.candidates)))
    if len(round_.candidates) == 1 and round_.solved_minutes is None:
        round_.solved_minutes = round(now - round_.score_runs_from, 2)


def are_shown(state: HideSeek) -> bool:
    round_ = state.round
    if state.round_is_over:
        return True
    return state.rules.show_candidates and state.seekers_act and not round_.cursed("fog_of_war")
