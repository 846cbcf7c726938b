"""Stores the inputs that each match has received since its last snapshot."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeAlias

import msgspec

from fogline.storage.database import Database, StorageError, Transaction

logger = logging.getLogger(__name__)

Addition: TypeAlias = tuple[str, bytes | None]
"""A match id and lines of its inputs. None marks a snapshot, which replaces all earlier inputs."""

_BATCH_ROWS = 100
_MAX_SPOOLED = 500

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[Addition]).decode


class Inputs:
    """Writes inputs straight to the `inputs` table, so that any node can resume the match."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def transaction(self) -> AbstractContextManager[Transaction]:
        """Open the transaction that `add` and `flush` must be called in."""
        return self._database.transaction()

    def reading(self) -> AbstractContextManager[Transaction]:
        return self._database.reading()

    def add(self, db: Transaction, additions: Sequence[Addition]) -> None:
        _drop_replaced(db, additions)
        _insert(db, additions)

    def read(self, db: Transaction, match_id: str) -> bytes:
        query = "SELECT lines FROM inputs WHERE match_id = ? ORDER BY position"
        return b"".join(lines for (lines,) in db.execute(query, (match_id,)).fetchall())

    def flush(self, db: Transaction) -> None:
        """Move any spooled inputs to the `inputs` table."""


class SpooledInputs(Inputs):
    """For a database with one writer. All of a commit's inputs go into one row of the `spool`
    table, and are moved to the `inputs` table in bulk later.

    This is cheaper than a row per match, which would touch a table page and an index page both when
    it is inserted and when a snapshot replaces it.
    """

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._lock = threading.Lock()
        self._spooled: dict[str, bytearray] | None = None
        """A cache of the `spool` table, by match. None until it has been read."""
        self._rows = 0
        self._damaged: dict[int, bytes] = {}

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self._lock:
            try:
                with self._database.transaction() as db:
                    yield db
            except BaseException:
                self._spooled = None
                raise

    reading = transaction

    def add(self, db: Transaction, additions: Sequence[Addition]) -> None:
        _merge(self._load_spool(db), additions)
        _drop_replaced(db, additions)
        self._rows += 1
        if self._rows < _MAX_SPOOLED:
            db.execute("INSERT INTO spool (additions) VALUES (?)", (_encode(additions),))
        else:
            self.flush(db)

    def read(self, db: Transaction, match_id: str) -> bytes:
        spooled = self._load_spool(db).get(match_id, b"")
        if any(match_id.encode() in row for row in self._damaged.values()):
            raise StorageError(f"The newest inputs of match {match_id} are damaged.")
        return super().read(db, match_id) + spooled

    def flush(self, db: Transaction) -> None:
        _insert(db, [(match_id, bytes(lines)) for match_id, lines in self._load_spool(db).items()])
        kept = ", ".join(map(str, [0, *self._damaged]))
        db.execute(f"DELETE FROM spool WHERE position NOT IN ({kept})")
        self._spooled, self._rows = {}, 0

    def _load_spool(self, db: Transaction) -> dict[str, bytearray]:
        if self._spooled is None:
            rows = db.execute("SELECT position, additions FROM spool ORDER BY position").fetchall()
            self._spooled, self._rows, self._damaged = {}, len(rows), {}
            for position, row in rows:
                try:
                    _merge(self._spooled, _decode(row))
                except (msgspec.DecodeError, UnicodeDecodeError) as error:
                    logger.error(
                        "spooled row %d is damaged, and is left alone: %s", position, error
                    )
                    self._damaged[position] = row
        return self._spooled


def _merge(spooled: dict[str, bytearray], additions: Sequence[Addition]) -> None:
    for match_id, lines in additions:
        if lines is None:
            spooled.pop(match_id, None)
        elif match_id in spooled:
            spooled[match_id] += lines
        else:
            spooled[match_id] = bytearray(lines)


def _drop_replaced(db: Transaction, additions: Sequence[Addition]) -> None:
    for match_id, lines in additions:
        if lines is None:
            db.execute("DELETE FROM inputs WHERE match_id = ?", (match_id,))


def _insert(db: Transaction, additions: Sequence[Addition]) -> None:
    """Insert many rows per statement, since this thread must reacquire the GIL after each one."""
    rows = [addition for addition in additions if addition[1]]
    for start in range(0, len(rows), _BATCH_ROWS):
        some = rows[start : start + _BATCH_ROWS]
        placeholders = ", ".join(["(?, ?)"] * len(some))
        values = [value for row in some for value in row]
        db.execute(f"INSERT INTO inputs (match_id, lines) VALUES {placeholders}", values)
