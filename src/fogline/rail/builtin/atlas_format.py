"""The format of `data/atlas.json`, which holds the open data behind the built-in maps."""

from typing import Literal

from msgspec import Struct

from fogline.rail.network import Place, Station
from fogline.rail.units import LatLon


class Track(Struct, frozen=True, array_like=True):
    towns: tuple[str, str]  # in sorted order
    bends: tuple[LatLon, ...]


class Atlas(Struct, frozen=True):
    version: Literal[1]
    stations: dict[str, Station]  # by town, which is how a `.lines` file names them
    places: list[Place]
    tracks: list[Track]
