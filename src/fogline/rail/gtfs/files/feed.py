"""An open feed: its tables, and a record of what was dropped or repaired while reading them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fogline.rail.gtfs.files.archive import Archive, Metered
from fogline.rail.gtfs.files.decoding import Decoder
from fogline.rail.gtfs.files.table import BadHeader, Table
from fogline.rail.gtfs.problems import FaultLog, FeedError

_LONGEST_LINE = 2**20
_INVISIBLE = re.compile("[\ufeff\u200b\x00\x1a]")


class Feed:
    def __init__(self, archive: Archive, on_read: Callable[[str, int], None]) -> None:
        """`on_read` is a progress callback. It gets a file's name and the number of new bytes
        read."""
        self._archive, self._on_read = archive, on_read
        self.dropped = FaultLog()
        self.mended = FaultLog()
        self._decoder = Decoder(self.mended)

    def unrecorded(self) -> "Feed":
        """Return a second reader of the same files, which records neither faults nor progress."""
        return Feed(self._archive, lambda name, size: self._on_read(name, 0))

    def has(self, name: str) -> bool:
        return name in self._archive.tables

    @contextmanager
    def table(self, name: str) -> Iterator[Table]:
        if not self.has(name):
            raise FeedError(f"The feed has no {name}.txt.")
        entry = self._archive.tables[name]
        with self._archive.read(entry) as file:
            lines = self._lines(file, entry.path.name)
            yield Table(entry.path.name, lines, self.dropped, self.mended)

    @contextmanager
    def optional_table(self, name: str) -> Iterator[Table]:
        """Open a table that a map can do without. It has no rows if it is absent or lacks a
        column."""
        if not self.has(name):
            yield Table(f"{name}.txt", iter(()), self.dropped, self.mended)
            return
        try:
            with self.table(name) as table:
                yield table
        except BadHeader as error:
            self.dropped.add("files that can't be read", error.message.removesuffix("."))

    def too_little_data(self, message: str) -> FeedError:
        """Build the error for a feed with too little usable data. It lists what was dropped."""
        faults = "; ".join(self.dropped.lines())
        return FeedError(f"{message} Dropped {faults}." if faults else message)

    def _lines(self, file: Metered, name: str) -> Iterator[str]:
        rest, reported = "", 0
        for chunk in self._decoder.chunks(file, name):
            self._on_read(name, file.position - reported)
            reported = file.position
            if not chunk.isascii() or "\x00" in chunk or "\x1a" in chunk:
                chunk = _INVISIBLE.sub("", chunk)
            *lines, rest = (rest + chunk).split("\n")
            yield from [line + "\n" for line in lines]
            if len(rest) > _LONGEST_LINE:
                raise FeedError(f"{name} has a line that is over a million characters long.")
        yield rest + "\n"
