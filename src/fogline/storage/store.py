"""Rooms, matches and documents, in either database. Its methods block: call them in a thread."""

import sys
import time
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fogline.storage import leases
from fogline.storage.database import Database, StorageError, Transaction
from fogline.storage.inputs import Addition, Inputs, SpooledInputs
from fogline.storage.resources import Pins, StoredResource

_PUT_DOCUMENT = """INSERT INTO documents VALUES (?, ?, ?)
    ON CONFLICT (kind, key) DO UPDATE SET data = excluded.data"""
_REMOVE_DOCUMENT = "DELETE FROM documents WHERE kind = ? AND key = ?"


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A snapshot, which replaces all earlier inputs, and the part of the log that led to it."""

    snapshot: bytes
    log_start: int
    """Where `log` begins in the whole log, in bytes."""
    log: bytes
    summary: bytes | None
    """The match's summary, or None if it has not finished."""
    resource: StoredResource | None = None
    """The match's resource, if it has one. Only the first checkpoint carries it."""


@dataclass(slots=True)
class RoomWrite:
    """One change of a room. A commit's writes are saved in order, all or none."""

    code: str
    fence: int = 0
    """The fencing token of the room's lease in a cluster, and otherwise 0."""
    record: bytes | None = None
    match_id: str = ""
    checkpoint: Checkpoint | None = None
    inputs: bytes = b""
    """Lines of JSON that follow the checkpoint, or the inputs stored so far."""


@dataclass(frozen=True, slots=True)
class StoredMatch:
    snapshot: bytes
    inputs: bytes


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._inputs = Inputs(database) if database.shared else SpooledInputs(database)
        self._pins = Pins(shared=database.shared)

    def commit(self, writes: Sequence[RoomWrite]) -> Collection[str]:
        """Write everything durably in one transaction. Returns the codes of the rooms whose writes
        were skipped because another node has taken their lease."""
        with self._inputs.transaction() as db:
            fences = {write.code: write.fence for write in writes if write.fence}
            fenced = leases.stale_fences(db, fences) if fences else ()
            snapshots: list[Addition] = []
            inputs: dict[str, bytes] = {}
            pins: list[tuple[StoredResource, str]] = []
            for write in writes:
                if write.code in fenced:
                    continue
                if write.record is not None:
                    query = "UPDATE rooms SET record = ?, saved_at = ? WHERE code = ?"
                    db.execute(query, (write.record, time.time(), write.code))
                if write.checkpoint is not None:
                    _write_checkpoint(db, write, write.checkpoint)
                    if resource := write.checkpoint.resource:
                        pins.append((resource, write.match_id))
                    snapshots.append((write.match_id, None))
                    inputs.pop(write.match_id, None)
                if write.inputs:
                    inputs[write.match_id] = inputs.get(write.match_id, b"") + write.inputs
            # Every node locks resources in the order of their digests, so that none deadlock.
            for resource, match_id in sorted(pins):
                self._pins.add(db, match_id, resource)
            if snapshots or inputs:
                self._inputs.add(db, [*snapshots, *inputs.items()])
        return fenced

    def add_room(self, code: str, record: bytes) -> bool:
        """Add a room. Returns False if the code is taken."""
        query = "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        with self.database.transaction() as db:
            return db.execute(query, (code, record, time.time())).rowcount == 1

    def room(self, code: str) -> bytes | None:
        return self._one("SELECT record FROM rooms WHERE code = ?", code)

    def match(self, match_id: str) -> StoredMatch | None:
        with self._inputs.reading() as db:
            row = db.execute("SELECT snapshot FROM matches WHERE id = ?", (match_id,)).fetchone()
            inputs = self._inputs.read(db, match_id)
        return StoredMatch(row[0], inputs) if row else None

    def summary(self, match_id: str) -> bytes | None:
        """Return the match's summary, or None if it has not finished."""
        return self._one("SELECT summary FROM matches WHERE id = ?", match_id)

    def resource(self, digest: str) -> bytes | None:
        return self._one("SELECT data FROM resources WHERE digest = ?", digest)

    def pinned_digest(self, match_id: str) -> str | None:
        query = "SELECT digest FROM pins WHERE match_id = ?"
        with self.database.transaction() as db:
            row = db.execute(query, (match_id,)).fetchone()
        return row[0] if row else None

    def pin(self, match_id: str, resource: StoredResource) -> None:
        with self.database.transaction() as db:
            self._pins.add(db, match_id, resource)

    def unpinned_matches(self) -> list[tuple[str, str]]:
        """Return the id and room code of each match from before resources were stored."""
        query = "SELECT id, room FROM pins JOIN matches ON id = match_id WHERE digest IS NULL"
        with self.database.transaction() as db:
            return db.execute(query).fetchall()

    def forget_unpinned(self, match_ids: Collection[str]) -> None:
        """Stop listing these matches as unpinned, because their game has no resources."""
        with self.database.transaction() as db:
            db.executemany("DELETE FROM pins WHERE match_id = ?", [(each,) for each in match_ids])

    def log(self, match_id: str, start: int = 0, end: int = sys.maxsize) -> bytes:
        """Return a byte range of the match's stored log."""
        query = """SELECT start, deflated FROM logs WHERE match_id = ? AND start < ? AND start >=
            (SELECT COALESCE(MAX(start), 0) FROM logs WHERE match_id = ? AND start <= ?)
            ORDER BY start"""
        with self.database.transaction() as db:
            rows = db.execute(query, (match_id, end, match_id, start)).fetchall()
        first = rows[0][0] if rows else start
        try:
            whole = b"".join(zlib.decompress(deflated) for _, deflated in rows)
        except zlib.error as error:
            raise StorageError(f"The log of match {match_id} is damaged: {error}") from error
        return whole[start - first : end - first]

    def log_size(self, match_id: str) -> int:
        query = "SELECT start + size FROM logs WHERE match_id = ? ORDER BY start DESC LIMIT 1"
        with self.database.transaction() as db:
            row = db.execute(query, (match_id,)).fetchone()
        return row[0] if row else 0

    def add_replay(self, match_id: str, parts: Sequence[bytes]) -> None:
        """Store a replay file, unless its match was deleted or another node has stored it first."""
        query = "INSERT INTO replays SELECT id, ?, ? FROM matches WHERE id = ?"
        with self.database.transaction() as db:
            # Lock the match's row, to serialize this with a deletion or another node's insert.
            db.execute("UPDATE matches SET room = room WHERE id = ?", (match_id,))
            if not _replay_parts(db, match_id):
                db.executemany(query, [(n, part, match_id) for n, part in enumerate(parts)])

    def replay_parts(self, match_id: str) -> int:
        with self.database.transaction() as db:
            return _replay_parts(db, match_id)

    def replay_part(self, match_id: str, part: int) -> bytes | None:
        query = "SELECT gzipped FROM replays WHERE match_id = ? AND part = ?"
        return self._one(query, match_id, part)

    def document(self, kind: str, key: str) -> bytes | None:
        return self._one("SELECT data FROM documents WHERE kind = ? AND key = ?", kind, key)

    def document_keys(self, kind: str) -> set[str]:
        with self.database.transaction() as db:
            rows = db.execute("SELECT key FROM documents WHERE kind = ?", (kind,)).fetchall()
        return {key for (key,) in rows}

    def add_document(self, kind: str, key: str, data: bytes) -> bool:
        """Add a document. Returns False, and changes nothing, if it already exists."""
        query = "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        with self.database.transaction() as db:
            return db.execute(query, (kind, key, data)).rowcount == 1

    def documents(self, kind: str) -> dict[str, bytes]:
        with self.database.transaction() as db:
            return dict(
                db.execute("SELECT key, data FROM documents WHERE kind = ?", (kind,)).fetchall()
            )

    def put_document(self, kind: str, key: str, data: bytes) -> None:
        with self.database.transaction() as db:
            db.execute(_PUT_DOCUMENT, (kind, key, data))

    def swap_document(
        self,
        kind: str,
        key: str,
        old: bytes,
        new: bytes,
        others: Sequence[tuple[str, str, bytes | None]] = (),
    ) -> bool:
        """Compare and swap: returns False, and changes nothing, if the document is no longer `old`.
        `others` are (kind, key, data) to write in the same transaction; None as data deletes."""
        query = "UPDATE documents SET data = ? WHERE kind = ? AND key = ? AND data = ?"
        with self.database.transaction() as db:
            if db.execute(query, (new, kind, key, old)).rowcount != 1:
                return False
            for other in others:
                if other[2] is None:
                    db.execute(_REMOVE_DOCUMENT, other[:2])
                else:
                    db.execute(_PUT_DOCUMENT, other)
            return True

    def remove_documents(self, kind: str, keys: Collection[str]) -> None:
        with self.database.transaction() as db:
            db.executemany(_REMOVE_DOCUMENT, [(kind, key) for key in keys])

    def erase_room(self, code: str) -> None:
        with self._inputs.transaction() as db:
            self._remove_room(db, code)

    def remove_older_than(self, moment: float, in_use: Collection[str]) -> int:
        """Delete the rooms last saved before `moment`, with their matches. Returns how many."""
        query = """SELECT code FROM rooms WHERE saved_at < ?
            AND NOT EXISTS (SELECT 1 FROM matches WHERE room = code AND matches.saved_at >= ?)
            AND NOT EXISTS (SELECT 1 FROM leases WHERE room = code AND node IS NOT NULL)"""
        with self.database.transaction() as db:
            old = [code for (code,) in db.execute(query, (moment, moment)).fetchall()]
        removed = 0
        for code in old:
            with self._inputs.transaction() as db:
                if (
                    code not in in_use
                    and db.execute(f"{query} AND code = ?", (moment, moment, code)).fetchone()
                ):
                    self._remove_room(db, code)
                    removed += 1
        if removed:
            self.database.scrub()
        return removed

    def _one(self, query: str, *parameters: str | int) -> bytes | None:
        with self.database.transaction() as db:
            row = db.execute(query, parameters).fetchone()
        return row[0] if row else None

    def _remove_room(self, db: Transaction, code: str) -> None:
        """Delete the room and all its matches. No server may have it loaded."""
        of_room = "match_id IN (SELECT id FROM matches WHERE room = ?)"
        self._inputs.flush(db)
        db.execute("DELETE FROM leases WHERE room = ?", (code,))
        db.execute(f"DELETE FROM inputs WHERE {of_room}", (code,))
        db.execute(f"DELETE FROM logs WHERE {of_room}", (code,))
        self._pins.remove_of_room(db, code)
        matches = db.execute("SELECT id FROM matches WHERE room = ?", (code,)).fetchall()
        db.execute("DELETE FROM matches WHERE room = ?", (code,))
        # Delete replays last: deleting the matches waits for any replay that is being inserted.
        db.executemany("DELETE FROM replays WHERE match_id = ?", matches)
        db.execute("DELETE FROM rooms WHERE code = ?", (code,))


def _replay_parts(db: Transaction, match_id: str) -> int:
    query = "SELECT COUNT(*) FROM replays WHERE match_id = ?"
    return int(db.execute(query, (match_id,)).fetchone()[0])


def _write_checkpoint(db: Transaction, write: RoomWrite, checkpoint: Checkpoint) -> None:
    db.execute(
        """INSERT INTO matches VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
        snapshot = excluded.snapshot, summary = excluded.summary, saved_at = excluded.saved_at""",
        (write.match_id, write.code, checkpoint.snapshot, checkpoint.summary, time.time()),
    )
    if log := checkpoint.log:
        row = write.match_id, checkpoint.log_start, len(log), zlib.compress(log, 1)
        db.execute("INSERT INTO logs VALUES (?, ?, ?, ?)", row)
