"""Drives a match's time, and says when it next needs attention: never, if nothing is due.

Both kinds of clock are one rule with another speed: lockstep's is zero while any seat is still
deciding, and infinite otherwise.
"""

import math
import time
from collections.abc import Callable, Sequence

from fogline.core import Attention, Limit, Seat, Time
from fogline.core.table import Table
from fogline.server.live.timeouts import RunningLimits

_LONGEST_STRETCH_S = 0.008
"""Up to four stretches can pass before the sockets are next read."""
_NEVER = math.inf


class MatchClock:
    """Call `catch_up` before every change to the table, and `plan` after it. Real times are those
    of `time.monotonic`."""

    def __init__(self, table: Table, lockstep: bool, on_jump: Callable[[], None]) -> None:
        self._table = table
        self._rules = rules = table.match.game.clock
        self._lockstep = lockstep
        self.steady = not (lockstep or rules.speed)
        """Whether its speed is the host's alone."""
        self._limited = bool(rules.limits) and not lockstep
        self._on_jump = on_jump
        self.speed = 0.0
        self.multiplier = 0.0
        """The host's speed, and 0 while the room stands still."""
        self.bots: frozenset[Seat] = frozenset()
        self.away: frozenset[Seat] = frozenset()
        self.limits = RunningLimits()
        self.same_for_all = not (rules.frozen_at or self._limited)
        """Whether `shown` never depends on the seat, and there are no limits."""
        self._anchor_wall, self._anchor = time.monotonic(), table.match.now
        self._clock_resets = table.clock_resets
        self._stop: Time = _NEVER
        self.stop_wall = _NEVER
        """When the next thing falls due, or a seat asked to be woken."""
        self.limit_wall = _NEVER
        """When the first limit runs out."""

    def catch_up(self, wall: float) -> None:
        """Bring the match to the present. After a long stretch it gives way, and time is lost."""
        table = self._table
        while self.stop_wall <= wall:
            table.advance(self._stop, record=self._lockstep)
            if self._lockstep:
                self._on_jump()
            overran = time.monotonic() - wall > _LONGEST_STRETCH_S
            self._anchor_wall = wall if overran or self.speed == _NEVER else self.stop_wall
            self._anchor, self.speed = table.match.now, self._speed()
            self._find_stop()
            if overran:
                return
        if 0.0 < self.speed < _NEVER:
            now = math.floor((self._anchor + (wall - self._anchor_wall) * self.speed) * 1e3) / 1e3
            table.advance(now if now < self._stop else self._stop)
        if self.limit_wall <= wall:
            for key in self.limits.take_expired(wall):
                if any(limit.key == key for limit in self._limits_now()):
                    table.expire(key)

    def plan(self) -> None:
        """Take the speed, the next stop and the limits from the state as it now is."""
        table, speed = self._table, self._speed()
        if speed != self.speed or table.clock_resets != self._clock_resets:
            self.speed, self._clock_resets = speed, table.clock_resets
            self._anchor_wall, self._anchor = time.monotonic(), table.match.now
        self._find_stop()
        if self._limited:
            limits, standing = self._limits_now(), not self.multiplier
            self.limit_wall = self.limits.follow(limits, time.monotonic(), standing=standing)

    def shown(self, seat: Seat | None, sees_all: bool) -> tuple[Time, float]:
        """The time and its speed, as this seat may know them."""
        match = self._table.match
        if not sees_all and (frozen := match.frozen_at(seat)) is not None:
            return frozen, 0.0
        return match.now, 0.0 if self.speed == _NEVER else self.speed

    def _find_stop(self) -> None:
        table = self._table
        stop = table.wakeups.next_stop() if table.wakeups.waiting else table.match.due
        if stop is None or not self.speed:
            self._stop = self.stop_wall = _NEVER
        else:
            self._stop = stop
            self.stop_wall = self._anchor_wall + (stop - self._anchor) / self.speed

    def _attention(self) -> Attention:
        return Attention(frozenset(self._table.wakeups.waiting), self.bots, self.away)

    def _speed(self) -> float:
        match = self._table.match
        # Nothing is due in a match that is over.
        if self.steady and match.due is not None:
            return self.multiplier
        if not self.multiplier or match.outcome:
            return 0.0
        if self._lockstep:
            return 0.0 if self._table.wakeups.deciding() else math.inf
        rule = self._rules.speed
        return rule(match.state, self._attention()) * self.multiplier if rule else self.multiplier

    def _limits_now(self) -> Sequence[Limit]:
        match, rule = self._table.match, self._rules.limits
        return rule(match.state, self._attention()) if rule and not match.outcome else ()
