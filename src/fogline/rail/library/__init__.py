"""Maps by name: the built-in ones, and those imported into the data folder.

A name can be given to a new map at any time, so a match refers to its map by digest instead: see
`MapResource`.
"""

import io
import logging
import os
import re
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TypeAlias

import platformdirs
from filelock import FileLock

from fogline.rail import builtin
from fogline.rail.builder import MapError
from fogline.rail.mapfile import MapInfo, describe, format_of, read_info, read_map, write_map
from fogline.rail.railmap import RailMap

Stamp: TypeAlias = tuple[int, int, int, int]

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[1-9]", re.IGNORECASE)
_SUFFIX = ".fogmap"
_loading = Lock()  # two threads must not each get a copy of one map
_loaded: dict[Path, tuple[Stamp | None, RailMap]] = {}
_log = logging.getLogger(__name__)


class UnknownMap(MapError):
    """No map has that name."""


def data_folder() -> Path:
    if chosen := os.environ.get("FOGLINE_DATA"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("fogline", appauthor=False)


def maps_folder(data: Path) -> Path:
    return data / "maps"


def map_files(data: Path) -> list[Path]:
    """The imported maps of a data folder."""
    return list(maps_folder(data).glob(f"*{_SUFFIX}"))


def map_names() -> list[str]:
    """List the built-in maps' names, then the imported maps'."""
    stored = (path.stem for path in map_files(data_folder()))
    return [*builtin.TITLES, *sorted(n for n in stored if _is_name(n) and n not in builtin.TITLES)]


def list_maps() -> list[MapInfo]:
    """Describe every map. An unreadable file is skipped with a warning, so that the rest are still
    listed."""
    found = []
    for name in map_names():
        try:
            built_in = name in builtin.TITLES
            found.append(describe(load_map(name)) if built_in else read_info(_path(name)))
        except (MapError, OSError) as error:
            _log.warning("%s", error)
    return found


def load_map(name: str) -> RailMap:
    """Load a map by name, or raise `UnknownMap` or `MapError`. The result is cached until the map's
    file changes."""
    with _loading:
        for path, (stamp, _) in list(_loaded.items()):
            if stamp_of(path) != stamp:
                del _loaded[path]
        if name in builtin.TITLES:
            return _built_in(name)
        path = _path(name)
        if not (_is_name(name) and path.is_file()):
            raise _unknown(name)
        try:
            if path not in _loaded:
                _loaded[path] = stamp_of(path), read_map(path)
        except FileNotFoundError:
            raise _unknown(name) from None
        return _loaded[path][1]


def load_replaced_map(name: str) -> RailMap | None:
    """Load the map that had this name in release 0.1.0, if it has since been replaced or removed.
    That release stored matches without their maps."""
    if _is_name(name) and _former_path(name).is_file():
        with suppress(MapError):
            return read_map(_former_path(name))
    return None


def stamp_of(path: Path) -> Stamp | None:
    """Return a value that changes when the file does.

    Except on Windows, that includes being overwritten by a copy of the same size and date.
    """
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def check_new_name(name: str, *, replace: bool = False) -> None:
    """Raise `MapError` if the name is invalid or taken. With `replace`, an imported map's name is
    allowed."""
    if not _is_name(name):
        raise MapError(
            f"{name[:60]!r} can't be a map's name. Use up to 40 of A-Z, a-z, 0-9, - and _, "
            "starting with a letter or a digit."
        )
    if _WINDOWS_DEVICE.fullmatch(name):
        raise MapError(f"{name!r} can't be a map's name, since Windows reserves it for a device.")
    # Names that differ only in case are one file on Windows and macOS.
    for taken in map_names():
        if taken.lower() != name.lower():
            continue
        if not replace:
            advice = "Choose another name" + ", or ask to replace it" * (
                taken not in builtin.TITLES
            )
            raise MapError(f"There is already a map called {taken!r}. {advice}.")
        if taken in builtin.TITLES:
            raise MapError(f"The map {taken!r} is built in, so it can't be replaced.")
        if taken != name:
            raise MapError(f"There is already a map called {taken!r}. To replace it, spell it so.")


def store_map(railmap: RailMap, *, replace: bool = False) -> Path:
    """Save a map under its name."""
    check_new_name(railmap.name, replace=replace)
    file, path = io.BytesIO(), _path(railmap.name)
    write_map(railmap, file)
    with maps_lock(data_folder()):
        check_new_name(railmap.name, replace=replace)
        _keep_if_released(railmap.name)
        write_whole(path, file.getvalue())
    return path


def remove_map(name: str) -> None:
    """Delete an imported map. Matches on it are unaffected, since each is stored with its map."""
    if name in builtin.TITLES:
        raise MapError(f"The map {name!r} is built in, so it can't be removed.")
    with maps_lock(data_folder()):
        if name not in map_names():
            raise _unknown(name)
        _keep_if_released(name)
        _path(name).unlink()


def maps_lock(data: Path) -> FileLock:
    """Return the lock that a process must hold while it changes the folder's maps."""
    return FileLock(maps_folder(data).with_suffix(".lock"))


def write_whole(path: Path, data: bytes) -> None:
    """Write a file atomically, so that it appears complete or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as drafts:
        draft = Path(drafts, "map")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def _keep_if_released(name: str) -> None:
    """Back up a map of release 0.1.0 before it is replaced or removed.

    That release's matches have no copy of their map until a newer server has been started. Only the
    first map of each name is backed up, so the folder does not keep growing.
    """
    path, former = _path(name), _former_path(name)
    with suppress(MapError):
        if path.is_file() and not former.exists() and format_of(path) == 1:
            write_whole(former, path.read_bytes())


_built_in = cache(builtin.build_map)


def _unknown(name: str) -> UnknownMap:
    return UnknownMap(f"There is no map {name[:60]!r}. The maps are: {', '.join(map_names())}.")


def _is_name(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def _path(name: str) -> Path:
    return maps_folder(data_folder()) / f"{name}{_SUFFIX}"


def _former_path(name: str) -> Path:
    return maps_folder(data_folder()) / "former" / f"{name}{_SUFFIX}"
