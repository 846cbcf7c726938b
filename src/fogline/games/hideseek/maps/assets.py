"""Public data for the screen: `maps`, `maps/NAME`, `boards/NAME`, `calls/NAME/POSITION` and
`geography`. NAME means whichever map has that name now. A match's own map is fetched by digest
instead."""

import logging
import re
from typing import TypedDict

import msgspec

from fogline.core import Refusal
from fogline.games.hideseek.arrays import Flags, Ints
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.terms import RulesetName
from fogline.games.hideseek.tools.result_types import StationBrief
from fogline.rail import (
    MapError,
    MapResource,
    Minute,
    RailMap,
    RunIndex,
    Second,
    UnknownMap,
    geography_json,
    load_map,
    map_assets,
    map_names,
)

_log = logging.getLogger(__name__)


class MapListing(TypedDict):
    name: str
    digest: str
    """Changes when the map is replaced."""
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
        return geography_json()
    if path == "maps":
        return msgspec.json.encode(_listings())
    try:
        match path.split("/"):
            case ["maps", name]:
                return map_assets(load_map(name))["map"]
            case ["boards", name]:
                return map_assets(load_map(name))["boards"]
            case ["calls", name, position] if re.fullmatch(r"[0-9]{1,9}", position):
                return _calls_json(load_map(name), int(position))
    except UnknownMap:
        pass
    except MapError as error:
        raise Refusal("unknown_map", str(error)) from None
    return None


def _calls_json(railmap: RailMap, station: int) -> bytes | None:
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
    for name in map_names():
        try:
            railmap = load_map(name)
        except (MapError, OSError) as error:  # One unreadable map must not hide the others.
            _log.warning("%s", error)
            continue
        hubs = sorted(map(railmap.station, railmap.start_hubs), key=lambda hub: hub.name)
        listings.append(
            MapListing(
                name=name,
                digest=MapResource.digest_of(railmap),
                title=railmap.title,
                stations=len(railmap.stations),
                lines=len(railmap.lines),
                imported=railmap.imported,
                start_hubs=[{"station_id": hub.id, "name": hub.name} for hub in hubs],
                hiding_minutes=railmap.scale.hiding_minutes,
                seeking_minutes=railmap.scale.seeking_minutes,
                head_starts={
                    key: rules.head_start(railmap.scale) for key, rules in RULESETS.items()
                },
                time_limits={
                    key: rules.time_limit(railmap.scale) for key, rules in RULESETS.items()
                },
            )
        )
    return listings
