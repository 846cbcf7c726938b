"""Keeps the views last sent, and turns what changed into patches and log entries."""

from dataclasses import dataclass

import msgspec

from fogline.core.log import Row, encode_rows
from fogline.core.patches import diff
from fogline.core.table import Table
from fogline.core.values import Seat, View

_encode = msgspec.json.Encoder().encode


@dataclass(slots=True)
class Changes:
    """Operations as JSON without the list's brackets, so that parts join with a comma."""

    shared: bytes
    seats: list[bytes]


class ViewTracker:
    """The shared part is built, compared and encoded once for all seats."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.shared: View | None = None
        self.secret: View | None = None
        self.seats: list[View | None] = [None for _ in table.match.seats]
        self.refresh()

    def view(self, seat: Seat | None, *, sees_all: bool = False) -> View:
        """The whole view as last sent, to a seat or to a spectator."""
        own = self.seats[seat] if seat is not None else self.secret if sees_all else None
        return {**(self.shared or {}), **(own or {})}

    def refresh(self) -> Changes:
        table, seats = self._table, self.seats
        match = table.match
        parts: list[tuple[str, Seat | None, tuple[Seat, ...] | None, bytes]] = []
        changes = Changes(b"", [b""] * len(seats))
        old, self.shared = self.shared, match.shared_view()
        if operations := diff(old, self.shared):
            parts.append(("shared", None, None, encoded := _encode(operations)))
            changes.shared = encoded[1:-1]
        for seat in match.seats:
            if (own := match.seat_view(seat)) != (old := seats[seat]):
                seats[seat] = own
                parts.append(("seat", seat, (seat,), encoded := _encode(diff(old, own))))
                changes.seats[seat] = encoded[1:-1]
        if match.game.secret_view:
            old, self.secret = self.secret, match.game.secret_view(match.state)
            if operations := diff(old, self.secret):
                parts.append(("secret", None, (), _encode(operations)))
        if parts and table.log is not None:
            elapsed, wall_time = match.elapsed, table.wall_clock()
            rows: list[Row] = []
            for part, owner, readers, encoded in parts:
                time = match.now if part == "secret" else match.shown_time(owner)
                data = {"part": part, "ops": msgspec.Raw(encoded)}
                rows.append((elapsed, time, wall_time, owner, "state_filter", data, readers))
            table.log.lines += encode_rows(rows)
        return changes
