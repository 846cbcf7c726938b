"""Copies a consistent snapshot of all data from one database to another."""

from collections.abc import Callable

from fogline.storage.database import Database, StorageError
from fogline.storage.inputs import SpooledInputs
from fogline.storage.migrations import DATA, MARK_UNPINNED, RESOURCES_SINCE

_KEYS = {
    "rooms": "code",
    "matches": "id",
    "inputs": "position",
    "spool": "position",
    "logs": "match_id, start",
    "documents": "kind, key",
    "resources": "digest",
    "pins": "match_id",
}
_BATCH_ROWS = 200


def copy_data(source: Database, target: Database, on_rows: Callable[[str, int], None]) -> None:
    """The source may be in use. The target must have no rooms. The copy is one transaction."""
    with source.reading() as old, target.reading() as new:
        if new.execute("SELECT 1 FROM rooms LIMIT 1").fetchone():
            raise StorageError("The destination already holds rooms. Choose an empty one.")
        absent = ("resources", "pins") if source.version < RESOURCES_SINCE else ()
        for table, columns in DATA.items():
            if table in absent:
                continue
            key, width = _KEYS[table], columns.count(",") + 1
            values = _placeholders(width)
            insert = f"INSERT INTO {table} ({columns}) VALUES ({values}) ON CONFLICT DO NOTHING"
            select, order = (
                f"SELECT {columns}, {key} FROM {table}",
                f"ORDER BY {key} LIMIT {1 if table == 'resources' else _BATCH_ROWS}",
            )
            rows = old.execute(f"{select} {order}").fetchall()
            while rows:
                new.executemany(insert, [row[:width] for row in rows])
                on_rows(table, len(rows))
                last = rows[-1][width:]
                rows = old.execute(
                    f"{select} WHERE ({key}) > ({_placeholders(len(last))}) {order}", last
                ).fetchall()
        if absent:
            new.execute(MARK_UNPINNED)
        SpooledInputs(target).flush(new)


def _placeholders(count: int) -> str:
    return ", ".join("?" * count)
