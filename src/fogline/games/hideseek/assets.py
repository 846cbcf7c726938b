"""Public data for the screen: `maps`, `maps/NAME` and `geography`."""

from typing import TypedDict

import msgspec

from fogline.games.hideseek.tools.result_types import StationBrief
from fogline.rail.builtin import geography
from fogline.rail.export import map_json
from fogline.rail.library import UnknownMap, list_maps, load_map
from fogline.rail.units import Minute


class MapListing(TypedDict):
    name: str
    title: str
    stations: int
    lines: int
    imported: bool
    start_hubs: list[StationBrief]
    hiding_minutes: Minute
    seeking_minutes: Minute


def asset(path: str) -> bytes | None:
    if path == "geography":
        return geography()
    if path == "maps":
        return msgspec.json.encode(_listings())
    folder, _, name = path.partition("/")
    try:
        return map_json(load_map(name)) if folder == "maps" else None
    except UnknownMap:
        return None


def _listings() -> list[MapListing]:
    listings = []
    for info in list_maps():
        railmap = load_map(info.name)
        hubs = sorted(map(railmap.station, railmap.start_hubs), key=lambda hub: hub.name)
        listings.append(
            MapListing(
                name=info.name,
                title=info.title,
                stations=info.stations,
                lines=info.lines,
                imported=info.imported,
                start_hubs=[{"station_id": hub.id, "name": hub.name} for hub in hubs],
                hiding_minutes=railmap.scale.hiding_minutes,
                seeking_minutes=railmap.scale.seeking_minutes,
            )
        )
    return listings
