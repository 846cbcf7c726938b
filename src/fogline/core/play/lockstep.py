"""The game loop without a server. `simulate`, the arena and the environment all use it."""

from typing import NamedTuple

from fogline.core.contract.values import Seat
from fogline.core.play.match import RulesFault
from fogline.core.play.table import Table

MAX_TURNS_AT_ONE_TIME = 2_000


class SeatTurn(NamedTuple):
    seat: Seat
    stalled: bool
    """True if the seat was not woken: all seats are waiting and nothing is due, so each is asked
    again."""


class Lockstep:
    """Seats that are awake take turns, one at a time. When all wait, the clock jumps."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._turns = 0
        self._turns_allowed = MAX_TURNS_AT_ONE_TIME

    def next_turn(self) -> SeatTurn | None:
        """Return whose turn it is, or move the clock and return None. After its turn a seat must be
        waiting, or have been woken again."""
        match, wakeups = self.table.match, self.table.wakeups
        awake = [seat for seat in match.seats if seat not in wakeups.waiting]
        if not awake and (stop := wakeups.next_stop()) is not None:
            self._turns, self._turns_allowed = 0, MAX_TURNS_AT_ONE_TIME
            self.table.advance(stop)
            return None
        self._turns += 1
        if self._turns > self._turns_allowed:
            if not awake:
                raise self.stuck()
            raise RulesFault(f"bots keep waking at {match.now}, and the clock never moves")
        seats = awake or match.seats
        return SeatTurn(seats[self._turns % len(seats)], stalled=not awake)

    def allow_more_turns(self) -> None:
        """Reset the guard against endless loops. This is for callers that enforce their own
        limit."""
        self._turns_allowed = self._turns + MAX_TURNS_AT_ONE_TIME

    def stuck(self) -> RulesFault:
        match = self.table.match
        phase = match.game.phase(match.state)
        return RulesFault(f"stuck in {phase} at {match.now}: all wait, and nothing is due")
