"""Advances a match's game time, and works out when the match next needs to run.

Lockstep is handled as a special speed: zero while any seat is deciding, and infinite otherwise.
"""

import math
import time
from collections.abc import Callable, Sequence

from fogline.core import Attention, Limit, Seat, Time
from fogline.core.play.table import Table
from fogline.server.live.timeouts import Timeouts

_MAX_CATCH_UP_S = 0.008
"""The longest that one catch-up may block the event loop. A call can need up to four."""
_NEVER = math.inf


class MatchClock:
    """Call `catch_up` before every change to the table, and `plan` after it. In the names here,
    `wall` means a `time.monotonic()` value, as opposed to game time."""

    def __init__(self, table: Table, lockstep: bool) -> None:
        self._table = table
        self._rules = rules = table.match.game.clock
        self._lockstep = lockstep
        self._host_sets_speed = not (lockstep or rules.speed)
        """Whether only the host's multiplier sets the speed, and neither lockstep nor the game."""
        self._has_timeouts = bool(rules.limits) and not lockstep
        self._multiplier = 0.0
        self._bots: frozenset[Seat] = frozenset()
        self._away: frozenset[Seat] = frozenset()
        self.speed = 0.0
        self.timeouts = Timeouts()
        self.same_for_all = not (rules.frozen_at or self._has_timeouts)
        """Whether every seat sees the same time, and the game has no timeouts."""
        self._anchor_wall, self._anchor = time.monotonic(), table.match.now
        """The real time and the game time at which the speed last changed."""
        self._clock_resets = table.clock_resets
        self._stop: Time = _NEVER
        """The game time of the next scheduled event, or of a seat's wake-up if that is earlier."""
        self._stop_wall = self._timeout_wall = _NEVER
        self.next_due = _NEVER
        """The wall time of the next stop or timeout. Infinite if there is none."""

    def set_controls(self, multiplier: float, bots: frozenset[Seat], away: frozenset[Seat]) -> None:
        self._multiplier, self._bots, self._away = multiplier, bots, away

    def catch_up(self, wall: float, after_jump: Callable[[], None]) -> None:
        """Advance the match to the present. If that takes too long, stop early; the lost game time
        is never made up. In lockstep, `after_jump` is called at each stop."""
        table = self._table
        # On Windows `time.monotonic` advances in steps of 16 ms, which is too coarse for this.
        began = time.perf_counter()
        while self._stop_wall <= wall:
            table.advance(self._stop, record=self._lockstep)
            if self._lockstep:
                after_jump()
            overran = time.perf_counter() - began > _MAX_CATCH_UP_S
            self._anchor_wall = wall if overran or self.speed == _NEVER else self._stop_wall
            self._anchor, self.speed = table.match.now, self._speed()
            self._find_stop()
            if overran:
                return
        if 0.0 < self.speed < _NEVER:
            now = math.floor((self._anchor + (wall - self._anchor_wall) * self.speed) * 1e3) / 1e3
            table.advance(now if now < self._stop else self._stop)
        if self._timeout_wall <= wall:
            for key in self.timeouts.take_expired(wall):
                if any(limit.key == key for limit in self._limits_now()):
                    table.expire(key)

    def plan(self) -> None:
        """Recompute the speed, the next stop and the timeouts from the current state."""
        table, speed = self._table, self._speed()
        if speed != self.speed or table.clock_resets != self._clock_resets:
            self.speed, self._clock_resets = speed, table.clock_resets
            self._anchor_wall, self._anchor = time.monotonic(), table.match.now
        self._find_stop()
        self.next_due = self._stop_wall
        if self._has_timeouts:
            limits, paused = self._limits_now(), not self._multiplier
            self._timeout_wall = self.timeouts.update(limits, time.monotonic(), paused=paused)
            self.next_due = min(self._stop_wall, self._timeout_wall)

    def shown(self, seat: Seat | None, sees_all: bool) -> tuple[Time, float]:
        """Return the game time and speed that this seat is allowed to see."""
        match = self._table.match
        if not sees_all and (frozen := match.frozen_at(seat)) is not None:
            return frozen, 0.0
        return match.now, 0.0 if self.speed == _NEVER else self.speed

    def stopped_for(self) -> list[Seat]:
        """The seats that a lockstep clock is waiting for. In real time there are none."""
        return self._table.wakeups.deciding() if self._lockstep else []

    def _find_stop(self) -> None:
        table = self._table
        stop = table.wakeups.next_stop() if table.wakeups.waiting else table.match.due
        if stop is None or not self.speed:
            self._stop = self._stop_wall = _NEVER
        else:
            self._stop = stop
            self._stop_wall = self._anchor_wall + (stop - self._anchor) / self.speed

    def _attention(self) -> Attention:
        return Attention(frozenset(self._table.wakeups.waiting), self._bots, self._away)

    def _speed(self) -> float:
        match = self._table.match
        # A fast path: if something is due, the match cannot be over.
        if self._host_sets_speed and match.due is not None:
            return self._multiplier
        if not self._multiplier or match.outcome:
            return 0.0
        if self._lockstep:
            return 0.0 if self._table.wakeups.deciding() else math.inf
        rule = self._rules.speed
        return rule(match.state, self._attention()) * self._multiplier if rule else self._multiplier

    def _limits_now(self) -> Sequence[Limit]:
        match, rule = self._table.match, self._rules.limits
        return rule(match.state, self._attention()) if rule and not match.outcome else ()
