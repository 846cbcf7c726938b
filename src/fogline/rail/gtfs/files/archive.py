"""Finds a feed's files in a zip or a folder, however they were packed.

Entries are only ever read as streams. No name from a feed becomes a path on this machine.
"""

import io
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TYPE_CHECKING, NamedTuple

from fogline.rail.gtfs.problems import FeedError, shown

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_REPACK = "Unpack it, and make an ordinary zip of its files."
_AS_FOLDER = "Or import the folder that holds them."
MAX_BYTES = 2 * 10**9
_DEEPEST_ZIP = 3
_MAX_INNER_ZIPS = 20
_FOLDER_PATTERNS = ("*", "*/*", "*/*/*")
_TABLE = re.compile(r"(\w+)\s*(?:\.txt|\.csv|\.tsv)+")
# What zipfile raises for a damaged archive, depending on where the damage is.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


class Entry(NamedTuple):
    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]


class Archive:
    """The feed's tables, by name without the extension, and a count of the bytes unpacked."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self._stack = stack
        self._unpacked: dict[Entry, int] = {}
        if path.is_dir():
            entries = list(_folder_entries(path))
        elif path.exists():
            entries = self._zip_entries(path, PurePosixPath(), path.name)
        else:
            raise FeedError(f"There is no file or folder {path}.")
        self.tables = self._find_feed(entries, path.name)
        _check_size(sum(entry.size for entry in self.tables.values()))

    @contextmanager
    def read(self, entry: Entry) -> Iterator["Metered"]:
        self._unpacked[entry] = 0  # an entry that is read twice counts once
        with _reading(entry.path.name):
            file = entry.open()
        with file:
            yield Metered(file, entry.path.name, partial(self._count_bytes, entry))

    def _count_bytes(self, entry: Entry, size: int) -> None:
        self._unpacked[entry] += size
        _check_size(sum(self._unpacked.values()))

    def _find_feed(self, entries: list[Entry], label: str) -> dict[str, Entry]:
        for _ in range(_DEEPEST_ZIP):
            zips = [entry for entry in entries if entry.path.suffix.lower() == ".zip"]
            if _feeds_among(entries) or not 0 < len(zips) <= _MAX_INNER_ZIPS:
                break
            entries = [inner for entry in zips for inner in self._unpack(entry)]
        feeds = _feeds_among(entries)
        if not feeds:
            raise FeedError(f"{label} is not a GTFS feed: it has no stops.txt or stop_times.txt.")
        top = min(len(folder.parts) for folder in feeds)
        folders = sorted(folder for folder in feeds if len(folder.parts) == top)
        if len(folders) > 1:
            listed = ", ".join(shown(str(folder)) for folder in folders[:5])
            raise FeedError(
                f"{label} holds several feeds ({listed}). Unpack it, and give each by itself."
            )
        return feeds[folders[0]]

    def _unpack(self, entry: Entry) -> list[Entry]:
        copy = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        with self.read(entry) as inner:
            shutil.copyfileobj(inner, copy)
        return self._zip_entries(copy, entry.path, entry.path.name)

    def _zip_entries(self, file: Path | IO[bytes], at: PurePosixPath, label: str) -> list[Entry]:
        if isinstance(file, Path):
            file = self._stack.enter_context(file.open("rb"))
        try:
            archive = self._stack.enter_context(zipfile.ZipFile(file))
        except _DAMAGE as error:
            raise FeedError(
                f"{shown(label)} is not a zip file, or is damaged or cut short.",
                "Give a GTFS zip, or the folder that holds stops.txt.",
            ) from error
        _check_size(sum(info.file_size for info in archive.infolist()))
        entries = []
        for info in archive.infolist():
            path = PurePosixPath(info.filename.replace("\\", "/").lstrip("/"))
            if ".." in path.parts:
                raise FeedError(f"The entry {shown(info.filename)} points outside the feed.")
            if not info.filename.endswith("/") and not _is_junk_file(path):
                entries.append(Entry(at / path, info.file_size, partial(_open, archive, info)))
        return entries


class Metered(io.RawIOBase):
    """Counts bytes as they are unpacked, whatever size the zip claims for them."""

    def __init__(self, file: IO[bytes], name: str, count_bytes: Callable[[int], None]) -> None:
        self._file, self._name, self._count_bytes = file, name, count_bytes
        self.position = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        with _reading(self._name):
            data = self._file.read(len(view))
        self._count_bytes(len(data))
        self.position += len(data)
        view[: len(data)] = data
        return len(data)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except FeedError:
        raise
    except _DAMAGE as error:
        raise FeedError(f"{shown(name)} is damaged or can't be read: {error}") from error


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FeedError(f"The feed is over {MAX_BYTES / 1e9:g} GB unpacked, which is the limit.")


def _open(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.flag_bits & 1:
        raise FeedError(f"The zip has a password. {_REPACK}", _AS_FOLDER)
    # zipfile unpacks the other methods with no bound on the memory that one read takes.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FeedError(f"The zip uses an unusual compression. {_REPACK}", _AS_FOLDER)
    return archive.open(info)


def _folder_entries(folder: Path) -> Iterator[Entry]:
    for pattern in _FOLDER_PATTERNS:
        for path in sorted(folder.glob(pattern)):
            relative = PurePosixPath(path.relative_to(folder).as_posix())
            if path.is_file() and not _is_junk_file(relative):
                yield Entry(relative, path.stat().st_size, partial(_open_file, path))


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_junk_file(path: PurePosixPath) -> bool:
    return "__MACOSX" in path.parts or path.name.startswith((".", "~$"))


def _feeds_among(entries: list[Entry]) -> dict[PurePosixPath, dict[str, Entry]]:
    folders: dict[PurePosixPath, dict[str, Entry]] = {}
    # If two files could be the same table, prefer the one with the standard name.
    for entry in sorted(entries, key=lambda e: (e.path.suffix == ".txt", -len(e.path.name))):
        if found := _TABLE.fullmatch(entry.path.name.strip().lower()):
            folders.setdefault(entry.path.parent, {})[found[1]] = entry
    return {at: files for at, files in folders.items() if files.keys() & {"stops", "stop_times"}}
