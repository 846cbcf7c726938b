"""The default database: one SQLite file in the data folder."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from fogline.storage import migrations
from fogline.storage.database import StorageError, Transaction

FILE_NAME = "fogline.sqlite3"
_TYPES = {"bytes": "BLOB", "serial": "INTEGER"}


class Sqlite:
    """Only one process may write to a folder. Any may read it meanwhile."""

    shared = False

    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        self._path = folder.resolve() / FILE_NAME
        self._lock = threading.Lock()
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
                self._db.execute("PRAGMA query_only = ON")
                return
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            # What a teacher deletes must not linger in the file.
            self._db.execute("PRAGMA secure_delete = ON")
        except sqlite3.Error as error:
            raise StorageError(f"Cannot open {self._path}: {error}.") from error
        if statements:
            with self.transaction() as db:
                for statement in statements:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {len(migrations.STEPS)}")

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self._lock:
            try:
                self._db.execute("BEGIN")
                with self._db:
                    yield self._db
            except sqlite3.Error as error:
                raise StorageError(f"{self._path}: {error}") from error

    reading = transaction

    def close(self) -> None:
        with self._lock:
            self._db.close()
        self._folder_lock.release()
