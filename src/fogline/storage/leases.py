"""Leases decide which node runs which room, when several share a PostgreSQL database.

A lease is valid while its node keeps sending heartbeats, timed by the database's clock. Each new
lease has a higher fencing token, or `fence`, and a write with an older one is rejected.
"""

import secrets
from collections.abc import Mapping

from fogline.storage.database import Database, Transaction

LIFETIME_S = 5.0
_NOW = "EXTRACT(EPOCH FROM clock_timestamp())::float8"
_ALIVE = f"SELECT id FROM nodes WHERE alive_until > {_NOW}"


class OwnedByOtherNode(Exception):
    """Another node runs the room."""

    def __init__(self, node: str) -> None:
        super().__init__(node)
        self.node = node


class Leases:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.node = secrets.token_hex(8)

    def renew(self) -> set[str]:
        """Record this node's heartbeat, and return the nodes that are alive."""
        with self._database.transaction() as db:
            db.execute(
                f"""INSERT INTO nodes VALUES (?, {_NOW} + ?)
                ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until""",
                (self.node, LIFETIME_S),
            )
            return {node for (node,) in db.execute(_ALIVE).fetchall()}

    def claim(self, code: str) -> int:
        """Take a room's lease, and return its fence, or 0 if there is no such room. Raises
        `OwnedByOtherNode` if a live node holds the lease."""
        with self._database.transaction() as db:
            query = "INSERT INTO leases SELECT code, NULL, 0 FROM rooms WHERE code = ?"
            db.execute(f"{query} ON CONFLICT DO NOTHING", (code,))
            lease = db.execute("SELECT node, fence FROM leases WHERE room = ? FOR UPDATE", (code,))
            if (row := lease.fetchone()) is None:
                return 0
            holder, fence = row
            if holder != self.node and db.execute(f"{_ALIVE} AND id = ?", (holder,)).fetchone():
                raise OwnedByOtherNode(holder)
            query = "UPDATE leases SET node = ?, fence = ? WHERE room = ?"
            db.execute(query, (self.node, fence + 1, code))
        return int(fence + 1)

    def release(self, code: str, fence: int) -> None:
        with self._database.transaction() as db:
            db.execute("UPDATE leases SET node = NULL WHERE room = ? AND fence = ?", (code, fence))

    def orphans(self, most: int) -> list[str]:
        """Return a random sample of the rooms whose node has died or shut down."""
        query = f"""SELECT room FROM leases WHERE node IS NOT NULL AND node NOT IN ({_ALIVE})
            ORDER BY random() LIMIT ?"""
        with self._database.transaction() as db:
            db.execute(f"DELETE FROM nodes WHERE alive_until < {_NOW} - 3600")
            return [code for (code,) in db.execute(query, (most,)).fetchall()]

    def deregister(self) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM nodes WHERE id = ?", (self.node,))


def stale_fences(db: Transaction, fences: Mapping[str, int]) -> set[str]:
    """Return the rooms whose fence is out of date. All the leases stay locked until `db`
    commits."""
    query = "SELECT room, fence FROM leases WHERE room = ANY(?) ORDER BY room FOR SHARE"
    current = dict(db.execute(query, (list(fences),)).fetchall())
    return {code for code, fence in fences.items() if current.get(code) != fence}
