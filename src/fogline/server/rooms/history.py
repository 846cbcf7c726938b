"""Reads a room's log, from the database and from memory, for one reader."""

import asyncio

import msgspec

from fogline.core import Json, Seat
from fogline.core.log import LogReader, read_entries
from fogline.server.rooms.play import Play
from fogline.server.rooms.room import Room


class LogCursor:
    def __init__(self, room: Room, play: Play, seat: Seat | None, *, sees_all: bool) -> None:
        self._room = room
        self.play = play
        self._reader = LogReader(seat, sees_all=sees_all)
        self._position = 0

    async def read(self) -> list[Json]:
        """The entries that have become readable since the last call, each as encoded JSON."""
        journal, start = self.play.journal, self._position
        stored_end, self._position = journal.log_start, journal.log_size
        recent = bytes(journal.log.lines[max(start - stored_end, 0) :])
        opens_at = None if self._room.record.heat else journal.log_size_at_end
        if self._position == start:
            return []
        await self._room.outbox.saved()

        def read() -> list[Json]:
            store = self._room.services.store
            stored = store.log(journal.match_id, start, stored_end) if start < stored_end else b""
            lines = stored + recent
            # What was held back comes at the match's end, and never after what was logged since.
            split = len(lines) if opens_at is None else max(opens_at - start, 0)
            entries = list(self._reader.read(read_entries(lines[:split])))
            entries += [] if opens_at is None else self._reader.open_all()
            entries += self._reader.read(read_entries(lines[split:]))
            return [msgspec.Raw(msgspec.json.encode(entry.to_json())) for entry in entries]

        return await asyncio.to_thread(read)
