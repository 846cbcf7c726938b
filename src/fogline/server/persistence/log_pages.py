"""Reads a match's log a page at a time, so that no reader holds more than a page in memory."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeVar, TypeVarTuple

from fogline.core import Json, Seat
from fogline.core.records.log import PAGE_BYTES, Lines, LogReader
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.outbox import Outbox
from fogline.storage.store import Store

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_READER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="log reader")


async def in_reader_thread(read: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Run a blocking read in the one thread that all downloads share. More threads would compete
    with the event loop for the GIL."""
    return await asyncio.get_running_loop().run_in_executor(_READER, read, *arguments)


@dataclass(frozen=True)
class StoredLog:
    """A log whose first `stored_size` bytes are in the database. Slicing it blocks."""

    store: Store
    match_id: str
    stored_size: int
    recent: bytes = b""

    def __len__(self) -> int:
        return self.stored_size + len(self.recent)

    def __getitem__(self, span: slice, /) -> bytes:
        boundary = self.stored_size
        start, end, _ = span.indices(len(self))
        recent = self.recent[max(start - boundary, 0) : max(end - boundary, 0)]
        if start >= min(end, boundary):
            return recent
        return self.store.log(self.match_id, start, min(end, boundary)) + recent


@dataclass(frozen=True)
class Page:
    entries: list[Json]
    more: bool
    """Whether another page is available now. A page may be empty and still not be the last."""


class LogIndex:
    """Finds one reader's entries by their number, from bookmarks about a page apart. The log is
    scanned once, and after that a read costs only the pages that hold what it returns."""

    def __init__(self, reader: LogReader) -> None:
        self._bookmarks = [(0, reader)]
        """Pairs of (entries read so far, reader at that position), in order."""

    def page(self, log: Lines, opens_at: int | None, after: int) -> Page:
        nearest = bisect_right(self._bookmarks, after, key=itemgetter(0)) - 1
        count, bookmark = self._bookmarks[nearest]
        reader, went_further = copy(bookmark), False
        entries: list[Json] = []
        while not (entries or went_further or reader.at_end(log, opens_at)):
            found = reader.read_page(log, opens_at)
            entries = [entry.to_json() for entry in found[max(after - count, 0) :]]
            count += len(found)
            went_further = self._remember(count, reader)
        return Page(entries, more=not reader.at_end(log, opens_at))

    def _remember(self, count: int, reader: LogReader) -> bool:
        marks = self._bookmarks
        if reader.bytes_scanned <= marks[-1][1].bytes_scanned:
            return False
        if len(marks) > 1 and reader.bytes_scanned - marks[-2][1].bytes_scanned <= PAGE_BYTES:
            marks.pop()
        marks.append((count, copy(reader)))
        return True


class LiveLog:
    """The log of a loaded match. Normally every seat may read all of it once the match ends; a
    `private` log stays restricted."""

    def __init__(self, store: Store, journal: Journal, outbox: Outbox, *, private: bool) -> None:
        self._store = store
        self._journal = journal
        self._outbox = outbox
        self._private = private
        self._indexes: dict[tuple[Seat | None, bool], LogIndex] = {}

    @property
    def size(self) -> int:
        return self._journal.log_size

    async def page(self, seat: Seat | None, after: int, *, sees_all: bool = False) -> Page:
        """Return a page of the entries that the seat may read, skipping the first `after`."""
        journal = self._journal
        log = StoredLog(self._store, journal.match_id, journal.log_start, bytes(journal.log.lines))
        opens_at = None if self._private else journal.log_size_at_end
        if (seat, sees_all) not in self._indexes:
            self._indexes[seat, sees_all] = LogIndex(LogReader(seat, sees_all=sees_all))
        await self._outbox.committed()
        return await in_reader_thread(self._indexes[seat, sees_all].page, log, opens_at, after)
