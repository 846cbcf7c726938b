"""Chooses, loads and recovers a match's map. The rules then find it in memory, and never read a
file."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from fogline.core import Refusal, Resources, quoted
from fogline.games.hideseek.maps.warmup import warm_up
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.travel import paths
from fogline.games.hideseek.travel.railway import map_named, station_named
from fogline.rail import Leg, MapError, MapResource, RailMap, Selection, load_replaced_map

MAX_MAPS_IN_MEMORY = 64
"""With this many maps in memory, a new play area is refused. Whole maps and stored matches still
open."""


def choose(settings: HideSeekSettings) -> MapResource:
    """Return the map that the settings name, cut to their play area."""
    whole = map_named(settings.map)
    part = selected(whole, settings)
    if part is not whole and not MapResource.has_room_for(part, MAX_MAPS_IN_MEMORY):
        message = "This server has as many play areas in use as it can hold. Try again later."
        raise Refusal("server_full", f"{message} A whole map can still be played on.")
    chosen = MapResource.of(part)
    warm_up(chosen.railmap, settings.ruleset)
    return chosen


def selected(whole: RailMap, settings: HideSeekSettings) -> RailMap:
    """Cut the map as the settings say, and check that their start station is still on it."""
    try:
        wanted = Selection.parse(whole, settings.play_area, settings.lines_off, settings.modes_off)
        part = wanted.apply(whole)
    except MapError as error:
        raise Refusal("invalid_settings", str(error)) from None
    if settings.start_station:
        _check_start(whole, part, settings.start_station)
    return part


def _check_start(whole: RailMap, part: RailMap, text: str) -> None:
    """Require that the name means the same station on the whole map and on the part."""
    start = station_named(whole, text)
    if start.id not in part.index:
        raise Refusal(
            "unknown_station",
            f"{start.name} is outside the play area, or no line that is switched on serves it. "
            "Choose another start.",
        )
    # The rules resolve the name on the part alone, where it may mean another station.
    if station_named(part, text).id != start.id:
        message = f"{quoted(text)} names several stations. Give an id, such as {start.id}."
        raise Refusal("unknown_station", message)


def load(digest: str, read: Callable[[], bytes | None]) -> MapResource | None:
    try:
        return MapResource.load(digest, read)
    except MapError as error:
        raise Refusal(
            "unknown_map", f"The stored copy of the map cannot be read. {error}"
        ) from None


def recover(state: HideSeek, settings: HideSeekSettings) -> MapResource:
    name, digest = state.rules.map, state.rules.map_digest
    if digest and (found := MapResource.in_memory(digest)):
        return found
    if not digest and (former := load_replaced_map(name)) and _could_be_on(state, former):
        return MapResource.of(former)
    problem = "is missing"
    with suppress(Refusal):
        railmap = map_named(name)
        problem = "has been replaced by another of that name"
        if not digest and _could_be_on(state, railmap):
            return MapResource.of(railmap)
        if digest and (chosen := choose(settings)).digest == digest:
            return chosen
    raise Refusal(
        "unknown_map",
        f"The map {name!r} that this match began on {problem}. Nothing is lost: the match goes "
        f"on once that map is back, as maps/{name}.fogmap in the data folder.",
    )


def _could_be_on(state: HideSeek, railmap: RailMap) -> bool:
    """Whether an old match, which stored only its map's name, is consistent with this map."""
    rules, round_, scale = state.rules, state.round, railmap.scale
    parties = round_.hider, round_.seekers
    legs = [leg for party in parties if party.trip for leg in party.trip.legs]
    stations = {rules.start_station, *round_.candidates, *round_.visited}
    stations.update(result.station_id for result in state.results)
    stations.update(station for party in parties for station in party.stations)
    stations.update(end for leg in legs for end in (leg.from_station, leg.to_station))
    if not stations <= railmap.index.keys():
        return False
    start = paths.waypoint(rules.starts_at, railmap.station(rules.start_station).point)
    measures = rules.starts_at, rules.zone_km, rules.time_scale
    return (
        measures == (scale.start_minute, scale.zone_km, scale.time)
        and round_.seekers.track[0][1:3] == start[1:3]
        and all(_is_in_timetable(leg, railmap) for leg in legs if leg.mode == "train")
    )


def _is_in_timetable(leg: Leg, railmap: RailMap) -> bool:
    table = railmap.timetable
    if table.run_index.get(leg.train_id or "") != leg.run:
        return False
    stops = [railmap.stations[each].id for each in table.station[table.calls_of(leg.run)].tolist()]
    return stops[leg.alight : leg.alight + 1] == [leg.to_station]


def attach(state: HideSeek, found: MapResource) -> None:
    state.rules = replace(state.rules, map_digest=found.digest)
    if state.phase != "finished":
        warm_up(found.railmap, state.rules.ruleset)


MAPS: Resources[HideSeek, HideSeekSettings] = Resources(
    choose=choose, load=load, recover=recover, attach=attach
)
