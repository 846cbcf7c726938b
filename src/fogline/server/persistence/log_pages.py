"""Reads a room's log, from the database and from memory, for one reader."""

import asyncio

import msgspec

from fogline.core import Json, Seat
from fogline.core.log import LogReader
from fogline.server.live.runner import Play
from fogline.server.persistence.journal import Journal
from fogline.server.rooms.room import Room
from fogline.storage.store import Store


class _LogSoFar:
    """A match's log as it stands now. It may be read in a thread once the room is saved."""

    def __init__(self, store: Store, journal: Journal) -> None:
        self._store = store
        self._match_id = journal.match_id
        self._stored_size = journal.log_start
        self._recent = bytes(journal.log.lines)

    def __getitem__(self, stretch: slice, /) -> bytes:
        seam = self._stored_size
        start, end, _ = stretch.indices(seam + len(self._recent))
        recent = self._recent[max(start - seam, 0) : max(end - seam, 0)]
        if start >= min(end, seam):
            return recent
        return self._store.log(self._match_id, start, min(end, seam)) + recent


class LogCursor:
    def __init__(self, room: Room, play: Play, seat: Seat | None, *, sees_all: bool) -> None:
        self._room = room
        self.play = play
        self._reader = LogReader(seat, sees_all=sees_all)

    async def read(self) -> list[Json]:
        """The entries that have become readable since the last call, each as encoded JSON."""
        journal, reader = self.play.journal, self._reader
        if reader.position == journal.log_size:
            return []
        log = _LogSoFar(self._room.services.store, journal)
        opens_at = None if self._room.record.heat else journal.log_size_at_end
        await self._room.outbox.saved()

        def read() -> list[Json]:
            entries = [*reader.read(log, opens_at)]
            if opens_at is not None:
                # What was held back comes before what was logged after the match's end.
                entries += [*reader.open_all(log), *reader.read(log)]
            return [msgspec.Raw(msgspec.json.encode(entry.to_json())) for entry in entries]

        return await asyncio.to_thread(read)
