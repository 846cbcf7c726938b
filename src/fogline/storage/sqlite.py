"""The default database: one SQLite file in the data folder."""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from fogline.storage import migrations
from fogline.storage.database import DataMoved, StorageError, Transaction

logger = logging.getLogger(__name__)

FILE_NAME = "fogline.sqlite3"
_TYPES = {"bytes": "BLOB", "serial": "INTEGER"}


class Sqlite:
    """Only one process may write to a folder. Any may read it meanwhile."""

    shared = False
    version = len(migrations.STEPS)

    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        self._path = folder.resolve() / FILE_NAME
        self._lock = threading.Lock()
        self._files: dict[str, os.stat_result] = {}
        self._scrub_due = False
        self._moved = False
        self._folder_lock = FileLock(folder / "fogline.lock", thread_local=False)
        if read_only and not self._path.is_file():
            raise StorageError(f"There is no Fogline data in {folder}.")
        if folder.is_file():
            raise StorageError(f"{folder} is a file. --data must name a folder.")
        if not read_only:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                self._folder_lock.acquire(timeout=0)
            except Timeout:
                message = (
                    f"Another Fogline server is using {folder}. Stop it, or choose another --data."
                )
                raise StorageError(message) from None
        try:
            self._open(read_only)
        except BaseException:
            self._folder_lock.release()
            raise

    def _open(self, read_only: bool) -> None:
        try:
            self._db = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            statements = migrations.statements_after(version, _TYPES)
            if read_only:
                self.version = version
                self._db.execute("PRAGMA query_only = ON")
                return
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere it is ignored.
            self._db.execute("PRAGMA fullfsync = ON")
            # What a teacher deletes must not linger in the file.
            self._db.execute("PRAGMA secure_delete = ON")
        except sqlite3.Error as error:
            raise StorageError(f"Cannot open {self._path}: {error}.") from error
        with self.transaction() as db:
            # Reading makes SQLite open the write-ahead log, so that both files exist.
            db.execute("SELECT 1 FROM sqlite_master").fetchall()
            for statement in statements:
                db.execute(statement)
            if statements:
                db.execute(f"PRAGMA user_version = {len(migrations.STEPS)}")
        paths = [self._path, self._path.with_name(f"{FILE_NAME}-wal")]
        self._files = {str(path): path.stat() for path in paths if path.exists()}

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self._lock:
            if self._moved:
                # Fail reads too, or a retry would find its lost write and be acknowledged.
                self.check()
            try:
                changes = self._db.total_changes
                self._db.execute("BEGIN")
                with self._db:
                    yield self._db
                if self._scrub_due:
                    self._truncate_log()
            except sqlite3.Error as error:
                raise StorageError(f"{self._path}: {error}") from error
            if self._db.total_changes != changes:
                self.check()

    reading = transaction

    def check(self) -> None:
        """A deleted file that is still open takes writes without any error, and loses them all."""
        for path, opened in self._files.items():
            try:
                same = os.path.samestat(os.stat(path), opened)  # noqa: PTH116
            except OSError:
                same = False
            if not same:
                self._moved = True
                raise DataMoved(
                    "The server's data folder was moved, deleted or replaced while it ran, so "
                    "nothing can be saved. Its operator must restart it."
                )

    def scrub(self) -> None:
        """`secure_delete` clears the main file, but old pages stay in the write-ahead log."""
        with self._lock:
            try:
                self._truncate_log()
            except sqlite3.Error as error:
                raise StorageError(f"{self._path}: {error}") from error
        if self._scrub_due:
            logger.warning("deleted data stays in %s-wal until a backup has read it", self._path)

    def close(self) -> None:
        with self._lock:
            self._db.close()
        self._folder_lock.release()

    def _truncate_log(self) -> None:
        """Empty the write-ahead log. A reader in another process, such as a backup, prevents that.
        Waiting would block every room, so each later transaction tries again instead."""
        (previous_ms,) = self._db.execute("PRAGMA busy_timeout").fetchone()
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            busy, *_ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {previous_ms}")
        self._scrub_due = bool(busy)
