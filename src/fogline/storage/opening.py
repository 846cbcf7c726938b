"""Chooses the database."""

from pathlib import Path

from fogline.storage.database import Database
from fogline.storage.sqlite import Sqlite

NEEDS_EXTRA = (
    "needs Fogline's `cluster` extra. Use `python3 run.py`, or `pip install '.[cluster]'`."
)


def open_database(folder: Path, url: str | None, *, read_only: bool = False) -> Database:
    if not url:
        return Sqlite(folder, read_only=read_only)
    if not url.startswith(("postgresql://", "postgres://")):
        raise ValueError("--database must begin with postgresql://. Leave it out to use SQLite.")
    try:
        from fogline.storage.postgres import Postgres
    except ImportError:
        raise ValueError(f"PostgreSQL {NEEDS_EXTRA}") from None
    return Postgres(url)
