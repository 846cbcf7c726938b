"""PostgreSQL, which several nodes can share."""

import queue
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

import psycopg

from fogline.storage import migrations
from fogline.storage.database import Rows, StorageError, Transaction

_TYPES = {"bytes": "BYTEA", "serial": "BIGINT GENERATED ALWAYS AS IDENTITY"}
_MIGRATION_LOCK = 0xF061
# A node that freezes in the middle of a write must not keep its rooms' rows locked.
_SESSION = "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '4s'"
_ONE_MOMENT = """SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
    SET LOCAL idle_in_transaction_session_timeout = 0"""


class _Transaction:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def execute(self, query: str, parameters: Sequence[Any] = (), /) -> Rows:
        return self._connection.execute(query.replace("?", "%s"), parameters or None)

    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> None:
        self._connection.cursor().executemany(query.replace("?", "%s"), rows)


class Postgres:
    """It has a connection for each thread that is in a transaction, and keeps them for later."""

    shared = True

    def __init__(self, url: str) -> None:
        self._url = url
        self._spare: queue.LifoQueue[psycopg.Connection[Any]] = queue.LifoQueue()
        with self.transaction() as db:
            db.execute("SELECT pg_advisory_xact_lock(?)", (_MIGRATION_LOCK,))
            db.execute("CREATE TABLE IF NOT EXISTS schema_versions (version INTEGER PRIMARY KEY)")
            (version,) = db.execute(
                "SELECT COALESCE(MAX(version), 0) FROM schema_versions"
            ).fetchone()
            if statements := migrations.statements_after(version, _TYPES):
                for statement in statements:
                    db.execute(statement)
                db.execute("INSERT INTO schema_versions VALUES (?)", (len(migrations.STEPS),))

    @contextmanager
    def transaction(self, first: str | None = None) -> Iterator[Transaction]:
        connection = None
        try:
            connection = self._connection()
            with connection.transaction():
                if first:
                    connection.execute(first)
                yield _Transaction(connection)
        except psycopg.Error as error:
            # If one connection has broken, the others most likely have too.
            self.close()
            raise StorageError(f"PostgreSQL: {' '.join(str(error).split())}") from error
        finally:
            if connection is not None and not connection.closed:
                self._spare.put(connection)

    def reading(self) -> AbstractContextManager[Transaction]:
        return self.transaction(_ONE_MOMENT)

    def close(self) -> None:
        with suppress(queue.Empty):
            while True:
                self._spare.get_nowait().close()

    def _connection(self) -> psycopg.Connection[Any]:
        with suppress(queue.Empty):
            return self._spare.get_nowait()
        connection = psycopg.connect(
            self._url, autocommit=True, connect_timeout=4, tcp_user_timeout=8000
        )
        connection.execute(_SESSION)
        return connection
