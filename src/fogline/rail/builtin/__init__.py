"""The maps that ship with Fogline: real stations and tracks, with simulated lines and times.

`data/*.lines` are the sources. The JSON files beside them come from `scripts/maps/build.py`.
"""

from collections import Counter
from functools import cache
from importlib.resources import files

import msgspec

from fogline.rail.builder import MapBuilder, MapError
from fogline.rail.builtin.atlas_format import Atlas
from fogline.rail.builtin.lines import LineSheet, parse_lines
from fogline.rail.builtin.schedule import add_services
from fogline.rail.railmap import RailMap

TITLES = {"europe": "Europe", "classic": "Classic"}
_CREDIT = (
    "Stations: Trainline EU (ODbL). Towns: GeoNames (CC BY 4.0). Land and tracks: Natural Earth. "
    "Lines and times are simulated."
)
_LINES_AT_A_HUB = 5
_DATA = files(__name__) / "data"


@cache
def geography_json() -> bytes:
    """Europe's backdrop as GeoJSON. A feature's `kind` is country, border, lake, river or label."""
    return (_DATA / "geography.json").read_bytes()


@cache
def atlas() -> Atlas:
    return msgspec.json.decode((_DATA / "atlas.json").read_bytes(), type=Atlas)


def line_sheet(name: str) -> LineSheet:
    source = f"{name}.lines"
    return parse_lines((_DATA / source).read_text(encoding="utf-8"), source)


def build_map(name: str) -> RailMap:
    sheet, stations = line_sheet(name), atlas().stations
    lines_at = Counter(town for service in sheet.services for town in service.towns)
    if unknown := sorted({*lines_at, *sheet.hubs} - stations.keys()):
        raise MapError(f"{name}.lines names {', '.join(unknown)}: run scripts/maps/build.py.")
    ids = {town: station.id for town, station in stations.items()}
    builder = MapBuilder(name, TITLES[name])
    for town in sorted(lines_at, key=ids.__getitem__):
        station = stations[town]
        hub = station.hub or town in sheet.hubs or lines_at[town] >= _LINES_AT_A_HUB
        builder.add_station(msgspec.structs.replace(station, hub=hub))
    links = sheet.links()
    for track in atlas().tracks:
        if track.towns in links:
            builder.add_shape(ids[track.towns[0]], ids[track.towns[1]], track.bends)
    add_services(builder, sheet.services, ids, lines_at)
    return builder.build(
        places=atlas().places, start_hubs=[ids[town] for town in sheet.hubs], credit=_CREDIT
    )
