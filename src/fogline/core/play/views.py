"""Remembers the views that were last sent, and turns changes into patch operations and log
entries."""

from dataclasses import dataclass

from fogline.core.contract.values import Seat, View
from fogline.core.play.table import Table
from fogline.core.records.log import Row, encode_rows
from fogline.core.records.patches import Operation, diff


@dataclass(slots=True)
class Changes:
    shared: list[Operation]
    seats: list[list[Operation]]


class ViewTracker:
    """Tracks a table's views. The shared part is built and compared once for all seats."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.shared: View | None = None
        self.secret: View | None = None
        self.seats: list[View | None] = [None for _ in table.match.seats]
        self.refresh()

    def view(self, seat: Seat | None, *, sees_all: bool = False) -> dict[str, object]:
        """The whole view as last sent, to a seat or to a spectator."""
        own = self.seats[seat] if seat is not None else self.secret if sees_all else None
        return {**(self.shared or {}), **(own or {})}

    def refresh(self) -> Changes:
        match = self._table.match
        old_shared, self.shared = self.shared, match.shared_view()
        old_seats, self.seats = self.seats, list(map(match.seat_view, match.seats))
        changes = Changes(diff(old_shared, self.shared), list(map(diff, old_seats, self.seats)))
        secret = []
        if match.game.secret_view:
            old_secret, self.secret = self.secret, match.game.secret_view(match.state)
            secret = diff(old_secret, self.secret)
        self._log(changes, secret)
        return changes

    def _log(self, changes: Changes, secret: list[Operation]) -> None:
        table = self._table
        if table.log is None:
            return
        match = table.match
        elapsed, wall_time = match.elapsed, table.wall_clock()
        rows: list[Row] = []
        if changes.shared:
            data, time = {"part": "shared", "ops": changes.shared}, match.shown_time(None)
            rows.append((elapsed, time, wall_time, None, "state_filter", data, None))
        for seat, operations in enumerate(changes.seats):
            if operations:
                data, time = {"part": "seat", "ops": operations}, match.shown_time(seat)
                rows.append((elapsed, time, wall_time, seat, "state_filter", data, (seat,)))
        if secret:
            data = {"part": "secret", "ops": secret}
            rows.append((elapsed, match.now, wall_time, None, "state_filter", data, ()))
        table.log.lines += encode_rows(rows)
