"""The file that holds an imported map: a zip of `info.json`, `network.json` and NumPy arrays."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import IO, Any

import msgspec
import numpy as np
from msgspec import Struct

from fogline.rail.builder import MapError
from fogline.rail.network import Line, Place, Scale, Station
from fogline.rail.railmap import RailMap
from fogline.rail.timetable import Timetable
from fogline.rail.units import LatLon, StationId, StationIndex, TrainId

VERSION = 1


class MapInfo(Struct, frozen=True):
    """What a list of maps shows, which can be read without loading them."""

    name: str
    title: str
    stations: int
    lines: int
    runs: int
    imported: bool


class _Network(Struct):
    stations: tuple[Station, ...]
    lines: tuple[Line, ...]
    places: tuple[Place, ...]
    start_hubs: tuple[StationId, ...]
    scale: Scale
    shapes: list[tuple[StationIndex, StationIndex, tuple[LatLon, ...]]]
    credit: str
    numbers: tuple[TrainId, ...]
    platform_names: tuple[str, ...]


_ARRAYS = [f.name for f in fields(Timetable) if f.name not in ("numbers", "platform_names")]


def describe(railmap: RailMap) -> MapInfo:
    sizes = len(railmap.stations), len(railmap.lines), len(railmap.timetable.numbers)
    return MapInfo(railmap.name, railmap.title, *sizes, railmap.imported)


def write_map(railmap: RailMap, file: IO[bytes]) -> None:
    table = railmap.timetable
    network = _Network(
        stations=railmap.stations,
        lines=railmap.lines,
        places=railmap.places,
        start_hubs=railmap.start_hubs,
        scale=railmap.scale,
        shapes=[(*link, bends) for link, bends in railmap.shapes.items()],
        credit=railmap.credit,
        numbers=table.numbers,
        platform_names=table.platform_names,
    )
    info = {"version": VERSION, **msgspec.structs.asdict(describe(railmap))}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr("info.json", msgspec.json.encode(info))
        archive.writestr("network.json", msgspec.json.encode(network))
        for name in _ARRAYS:
            with archive.open(f"{name}.npy", "w") as entry:
                np.save(entry, getattr(table, name), allow_pickle=False)


def read_info(path: Path) -> MapInfo:
    with _opened(path) as (_, info):
        return info


def read_map(path: Path) -> RailMap:
    with _opened(path) as (archive, info):
        network = msgspec.json.decode(archive.read("network.json"), type=_Network)
        arrays: dict[str, Any] = {}
        for name in _ARRAYS:
            with archive.open(f"{name}.npy") as entry:
                arrays[name] = np.load(entry, allow_pickle=False)
    return RailMap(
        name=info.name,
        title=info.title,
        stations=network.stations,
        lines=network.lines,
        timetable=Timetable(
            numbers=network.numbers, platform_names=network.platform_names, **arrays
        ),
        places=network.places,
        start_hubs=network.start_hubs,
        scale=network.scale,
        shapes={(a, b): bends for a, b, bends in network.shapes},
        imported=True,
        credit=network.credit,
    )


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, MapInfo]]:
    """The file's name is the map's, so that a copied file is a map of its own."""
    try:
        with zipfile.ZipFile(path) as archive:
            info = msgspec.json.decode(archive.read("info.json"), type=dict)
            if info["version"] != VERSION:
                raise MapError(
                    f"{path} is in map format {info['version']}, and this Fogline reads format "
                    f"{VERSION}. Upgrade Fogline, or delete the file and import the feed again."
                )
            yield archive, msgspec.convert(info | {"name": path.stem}, MapInfo)
    except MapError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise MapError(f"{path} is damaged. Delete it and import the feed again.") from error
