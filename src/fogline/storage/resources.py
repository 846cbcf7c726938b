"""Stores the resources, such as maps, that matches are played on.

Each is stored once, and is deleted with its last match. A row of `pins` links a match to its
resource. A row with no digest marks a match from an older release whose resource is not yet found.
"""

from collections.abc import Collection
from typing import NamedTuple

from fogline.storage.database import Transaction


class StoredResource(NamedTuple):
    digest: str
    data: bytes


class Pins:
    def __init__(self, *, shared: bool) -> None:
        # Another node may be deleting the resource's last match. The row lock serializes the two.
        self._lock = "SELECT 1 FROM resources WHERE digest = ?" + (" FOR UPDATE" if shared else "")

    def add(self, db: Transaction, match_id: str, resource: StoredResource) -> None:
        """A match keeps the first resource that it is pinned to."""
        if not db.execute(self._lock, (resource.digest,)).fetchone():
            # Another node may have added it since. The update locks its row; DO NOTHING would not.
            insert = """INSERT INTO resources VALUES (?, ?)
                ON CONFLICT (digest) DO UPDATE SET digest = excluded.digest"""
            db.execute(insert, resource)
        query = """INSERT INTO pins SELECT id, ? FROM matches WHERE id = ?
            ON CONFLICT (match_id) DO UPDATE SET digest = COALESCE(pins.digest, excluded.digest)"""
        db.execute(query, (resource.digest, match_id))
        # A replay file that was built before now lacks the resource.
        db.execute("DELETE FROM replays WHERE match_id = ?", (match_id,))
        self._free(db, [resource.digest])

    def remove_of_room(self, db: Transaction, code: str) -> None:
        of_room = "match_id IN (SELECT id FROM matches WHERE room = ?)"
        rows = db.execute(f"SELECT digest FROM pins WHERE {of_room}", (code,)).fetchall()
        db.execute(f"DELETE FROM pins WHERE {of_room}", (code,))
        self._free(db, {digest for (digest,) in rows if digest})

    def _free(self, db: Transaction, digests: Collection[str]) -> None:
        unused = "NOT EXISTS (SELECT 1 FROM pins WHERE pins.digest = resources.digest)"
        for digest in sorted(digests):
            db.execute(self._lock, (digest,))
            db.execute(f"DELETE FROM resources WHERE digest = ? AND {unused}", (digest,))
