"""The interface that both databases implement."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol


class StorageError(OSError):
    """The database is unreachable, full or damaged. The write in progress may be lost."""


class DataMoved(StorageError):
    """The database's files were moved or deleted while open, so nothing more can be saved. The
    message contains no path, and may be shown to players."""


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchone(self) -> Any: ...

    def fetchall(self) -> list[Any]: ...


class Transaction(Protocol):
    """Takes SQL that both databases understand, with `?` for each parameter."""

    def execute(self, query: str, parameters: Sequence[Any] = ..., /) -> Rows: ...

    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> object: ...


class Database(Protocol):
    shared: bool
    """Whether other processes may write to it too."""
    version: int
    """The schema version. It is the latest, unless the database was opened read-only."""

    def transaction(self) -> AbstractContextManager[Transaction]:
        """Commit durably when the block ends. Any thread may call this. Failures raise
        `StorageError`."""

    def reading(self) -> AbstractContextManager[Transaction]:
        """Open a transaction that sees a consistent snapshot, however long it runs."""

    def check(self) -> None:
        """Raises `DataMoved` if writes would be lost. It does not block for long."""

    def scrub(self) -> None:
        """Remove leftover copies of deleted rows from the files, as far as the database allows."""

    def close(self) -> None: ...
