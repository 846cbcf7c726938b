"""Two maps with no station in common, which tests store in turn under the name `town`."""

import io
from dataclasses import replace
from functools import cache

from fogline.rail.library import load_map, maps_folder
from fogline.rail.mapfile import write_map
from fogline.rail.selection import Selection

WEST = [[42.0, -2.0], [53.0, -2.0], [53.0, 6.0], [42.0, 6.0]]
EAST = [[42.0, 8.0], [55.0, 8.0], [55.0, 20.0], [42.0, 20.0]]
TOWN = {"map": "town", "rounds": 1, "disruptions": False, "seeking_minutes": 30}


@cache
def town_file(side: str, credit: str = "") -> bytes:
    area = tuple(map(tuple, {"west": WEST, "east": EAST}[side]))
    file = io.BytesIO()
    write_map(replace(Selection(area).apply(load_map("classic")), credit=credit), file)
    return file.getvalue()


def put_town(data, side: str, credit: str = ""):
    """Copy a map's file into the data folder, over any old one, as a user might."""
    file = maps_folder(data) / "town.fogmap"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(town_file(side, credit))
    return file


def stations_in(exported) -> set[str]:
    return {station["id"] for station in exported["stations"]}
