"""The file that holds an imported map: a zip of `info.json`, `network.json` and NumPy arrays."""

import io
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
from fogline.rail.transfers import Transfers
from fogline.rail.units import LatLon, StationId, StationIndex, TrainId

VERSION = 2  # version 1 had no transfer rules or continuations


class MapInfo(Struct, frozen=True):
    """What a list of maps shows. It can be read without loading the whole map."""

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


def _array_names(holder: type[Timetable | Transfers]) -> list[str]:
    return [
        f.name for f in fields(holder) if f.name not in ("numbers", "platform_names", "transfers")
    ]


def describe(railmap: RailMap) -> MapInfo:
    sizes = len(railmap.stations), len(railmap.lines), len(railmap.timetable.numbers)
    return MapInfo(railmap.name, railmap.title, *sizes, railmap.imported)


def write_map(railmap: RailMap, file: IO[bytes]) -> None:
    """Write a map's file. The same map always gives the same bytes."""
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
        # `open` gives an entry a fixed date, where `writestr` would give it today's.
        for name, document in (("info", info), ("network", network)):
            with archive.open(f"{name}.json", "w") as entry:
                entry.write(msgspec.json.encode(document))
        for holder in (table, table.transfers):
            for name in _array_names(type(holder)):
                with archive.open(f"{name}.npy", "w") as entry:
                    np.save(entry, getattr(holder, name), allow_pickle=False)


def read_info(path: Path) -> MapInfo:
    with _opened(path) as (_, info, _):
        return info


def format_of(path: Path) -> int:
    with _opened(path) as (_, _, version):
        return version


def read_map(path: Path) -> RailMap:
    return _read_map(path)


def decode_map(data: bytes) -> RailMap:
    """Decode the bytes that `write_map` wrote. The map keeps the name that is stored in them."""
    return _read_map(io.BytesIO(data))


def _read_map(source: Path | IO[bytes]) -> RailMap:
    with _opened(source) as (archive, info, version):
        network = msgspec.json.decode(archive.read("network.json"), type=_Network)
        arrays = _read_arrays(archive, Timetable)
        if version >= 2:
            arrays["transfers"] = Transfers(**_read_arrays(archive, Transfers))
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
        imported=info.imported,
        credit=network.credit,
    )


def _read_arrays(archive: zipfile.ZipFile, holder: type[Timetable | Transfers]) -> dict[str, Any]:
    arrays = {}
    for name in _array_names(holder):
        with archive.open(f"{name}.npy") as entry:
            arrays[name] = np.load(entry, allow_pickle=False)
    return arrays


@contextmanager
def _opened(source: Path | IO[bytes]) -> Iterator[tuple[zipfile.ZipFile, MapInfo, int]]:
    """Open a map's zip. A map on disk takes its name from the file, so a copied file is a separate
    map."""
    own = {"name": source.stem, "imported": True} if isinstance(source, Path) else {}
    # Visitors may see these errors, so they name the file but not the server's folder.
    file = f"The map file {source.name}" if isinstance(source, Path) else "The map"
    try:
        with zipfile.ZipFile(source) as archive:
            info = msgspec.json.decode(archive.read("info.json"), type=dict)
            if info["version"] not in range(1, VERSION + 1):
                raise MapError(
                    f"{file} is in map format {info['version']}, and this Fogline reads format "
                    f"{VERSION}. Upgrade Fogline, or delete the file and import the feed again."
                )
            yield archive, msgspec.convert(info | own, MapInfo), info["version"]
    except MapError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise MapError(f"{file} is damaged. Delete it and import the feed again.") from error
