"""The schema, as the steps that build it. A released step is never changed: add another."""

from collections.abc import Mapping

from fogline.storage.database import StorageError

MARK_UNPINNED = "INSERT INTO pins SELECT id, NULL FROM matches"

STEPS: list[list[str]] = [
    [
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY, record {bytes} NOT NULL, saved_at DOUBLE PRECISION NOT NULL)""",
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, room TEXT NOT NULL, snapshot {bytes} NOT NULL, summary {bytes},
            saved_at DOUBLE PRECISION NOT NULL)""",
        "CREATE INDEX matches_by_room ON matches (room)",
        """CREATE TABLE inputs (
            position {serial} PRIMARY KEY, match_id TEXT NOT NULL, lines {bytes} NOT NULL)""",
        "CREATE INDEX inputs_by_match ON inputs (match_id)",
        "CREATE TABLE spool (position {serial} PRIMARY KEY, additions {bytes} NOT NULL)",
        """CREATE TABLE logs (
            match_id TEXT NOT NULL, start BIGINT NOT NULL, size BIGINT NOT NULL,
            deflated {bytes} NOT NULL, PRIMARY KEY (match_id, start))""",
        """CREATE TABLE documents (
            kind TEXT NOT NULL, key TEXT NOT NULL, data {bytes} NOT NULL,
            PRIMARY KEY (kind, key))""",
        "CREATE TABLE nodes (id TEXT PRIMARY KEY, alive_until DOUBLE PRECISION NOT NULL)",
        "CREATE TABLE leases (room TEXT PRIMARY KEY, node TEXT, fence BIGINT NOT NULL)",
        "CREATE INDEX leases_by_node ON leases (node)",
    ],
    [
        """CREATE TABLE replays (
            match_id TEXT NOT NULL, part INTEGER NOT NULL, gzipped {bytes} NOT NULL,
            PRIMARY KEY (match_id, part))""",
    ],
    [
        "CREATE TABLE resources (digest TEXT PRIMARY KEY, data {bytes} NOT NULL)",
        "CREATE TABLE pins (match_id TEXT PRIMARY KEY, digest TEXT)",
        "CREATE INDEX pins_by_digest ON pins (digest)",
        MARK_UNPINNED,
    ],
]

DATA = {
    "rooms": "code, record, saved_at",
    "matches": "id, room, snapshot, summary, saved_at",
    "inputs": "match_id, lines",
    "spool": "additions",
    "logs": "match_id, start, size, deflated",
    "documents": "kind, key, data",
    "resources": "digest, data",
    "pins": "match_id, digest",
}
"""The tables and columns that a copy of the data holds. Replay files are built anew from logs."""
RESOURCES_SINCE = 3
"""The first schema version that has the `resources` and `pins` tables."""


def statements_after(version: int, types: Mapping[str, str]) -> list[str]:
    if version > len(STEPS):
        raise StorageError(
            f"The database has schema version {version}, from a newer Fogline; this one reads up "
            f"to version {len(STEPS)}. It was left untouched. Upgrade to open it."
        )
    return [statement.format_map(types) for step in STEPS[version:] for statement in step]
