"""Public data for the screen: `maps`, `maps/NAME`, `boards/NAME`, `calls/NAME/POSITION` and
`geography`. NAME means whichever map has that name now. A match's own map is fetched by digest
instead."""

import re
from typing import TypedDict

import msgspec

from fogline.core import Refusal
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.terms import RulesetName
from fogline.games.hideseek.tools.result_types import StationBrief
from fogline.rail.builder import MapError
from fogline.rail.builtin import geography
from fogline.rail.export import boards_json, map_json
from fogline.rail.library import UnknownMap, list_maps, load_map
from fogline.rail.library.pinned import digest_of
from fogline.rail.railmap import RailMap
from fogline.rail.units import Flags, Ints, Minute, RunIndex, Second, StationIndex


class MapListing(TypedDict):
    name: str
    digest: str
    """It changes when the map is replaced."""
    title: str
    stations: int
    lines: int
    imported: bool
    start_hubs: list[StationBrief]
    hiding_minutes: Minute
    seeking_minutes: Minute
    """`hiding_minutes` and `seeking_minutes` are those of the `simple` ruleset."""
    head_starts: dict[RulesetName, Minute]
    time_limits: dict[RulesetName, Minute]


def asset(path: str) -> bytes | None:
    if path == "geography":
        return geography()
    if path == "maps":
        return msgspec.json.encode(_listings())
    try:
        match path.split("/"):
            case ["maps", name]:
                return map_json(load_map(name))
            case ["boards", name]:
                return boards_json(load_map(name))
            case ["calls", name, position] if re.fullmatch(r"[0-9]{1,9}", position):
                return _calls_json(load_map(name), int(position))
    except UnknownMap:
        pass
    except MapError as error:
        raise Refusal("unknown_map", str(error)) from None
    return None


def _calls_json(railmap: RailMap, station: StationIndex) -> bytes | None:
    """Encode one station's timetable.

    The station is given by its index in the map, since an imported id may contain a slash. Each
    call is `[run, second, platform]`, in order of time.
    """
    if station >= len(railmap.stations):
        return None
    table = railmap.timetable
    calls = table.calls_at(station)

    def listed(usable: Flags, seconds: Ints) -> list[tuple[RunIndex, Second, str]]:
        ordered = sorted(calls[usable[calls]].tolist(), key=seconds.item)
        return [
            (
                table.run.item(call),
                seconds.item(call),
                table.platform_names[table.platform.item(call)],
            )
            for call in ordered
        ]

    return msgspec.json.encode(
        {
            "departures": listed(table.can_board, table.depart),
            "arrivals": listed(table.can_alight, table.arrive),
        }
    )


def _listings() -> list[MapListing]:
    listings = []
    for info in list_maps():
        try:
            railmap = load_map(info.name)
        except MapError:  # It was removed just now, or is damaged further in.
            continue
        hubs = sorted(map(railmap.station, railmap.start_hubs), key=lambda hub: hub.name)
        listings.append(
            MapListing(
                name=info.name,
                digest=digest_of(railmap),
                title=info.title,
                stations=info.stations,
                lines=info.lines,
                imported=info.imported,
                start_hubs=[{"station_id": hub.id, "name": hub.name} for hub in hubs],
                hiding_minutes=railmap.scale.hiding_minutes,
                seeking_minutes=railmap.scale.seeking_minutes,
                head_starts={
                    name: rules.head_start(railmap.scale) for name, rules in RULESETS.items()
                },
                time_limits={
                    name: rules.time_limit(railmap.scale) for name, rules in RULESETS.items()
                },
            )
        )
    return listings
