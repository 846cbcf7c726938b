"""PostgreSQL, which several nodes can share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import psycopg
from psycopg_pool import ConnectionPool

from fogline.storage import migrations
from fogline.storage.database import Rows, StorageError, Transaction

_TYPES = {"bytes": "BYTEA", "serial": "BIGINT GENERATED ALWAYS AS IDENTITY"}
_CONNECT_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": 4,
    "tcp_user_timeout": 8000,
}
_MAX_CONNECTIONS = 16
_MIGRATION_LOCK = 0xF061
# A node that freezes in the middle of a write must not keep its rooms' rows locked.
_SESSION = "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '4s'"
_CONSISTENT_SNAPSHOT = """SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
    SET LOCAL idle_in_transaction_session_timeout = 0"""


class _Transaction:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def execute(self, query: str, parameters: Sequence[Any] = (), /) -> Rows:
        return self._connection.execute(query.replace("?", "%s"), parameters or None)

    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> None:
        self._connection.cursor().executemany(query.replace("?", "%s"), rows)


class Postgres:
    shared = True
    version = len(migrations.STEPS)

    def __init__(self, url: str) -> None:
        # Connect outside the pool, which would report a failed connection only as a timeout.
        with _errors(), psycopg.connect(url, **_CONNECT_OPTIONS) as first, first.transaction():
            _migrate(_Transaction(first))
        self._pool = ConnectionPool(
            url,
            kwargs=_CONNECT_OPTIONS,
            configure=_configure,
            min_size=2,
            max_size=_MAX_CONNECTIONS,
            timeout=4,
            # The pool's retry delay doubles, so without this it would recover slowly from an
            # outage.
            reconnect_timeout=2,
            open=True,
        )

    @contextmanager
    def transaction(self, first: str | None = None) -> Iterator[Transaction]:
        with _errors():
            try:
                with self._pool.connection() as connection, connection.transaction():
                    if first:
                        connection.execute(first)
                    yield _Transaction(connection)
            except psycopg.OperationalError:
                # If one connection has broken, the others most likely have too.
                self._pool.drain()
                raise

    def reading(self) -> AbstractContextManager[Transaction]:
        return self.transaction(_CONSISTENT_SNAPSHOT)

    def check(self) -> None:
        """PostgreSQL fails a write that it cannot keep, so there is nothing to check."""

    def scrub(self) -> None:
        """Does nothing: PostgreSQL's vacuum and log recycling remove deleted rows eventually."""

    def close(self) -> None:
        self._pool.close()


@contextmanager
def _errors() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise StorageError(f"PostgreSQL: {' '.join(str(error).split())}") from error


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_SESSION)


def _migrate(db: Transaction) -> None:
    db.execute("SELECT pg_advisory_xact_lock(?)", (_MIGRATION_LOCK,))
    db.execute("CREATE TABLE IF NOT EXISTS schema_versions (version INTEGER PRIMARY KEY)")
    (version,) = db.execute("SELECT COALESCE(MAX(version), 0) FROM schema_versions").fetchone()
    if statements := migrations.statements_after(version, _TYPES):
        for statement in statements:
            db.execute(statement)
        db.execute("INSERT INTO schema_versions VALUES (?)", (len(migrations.STEPS),))
