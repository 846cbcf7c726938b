"""Counts down a game's real-time limits. They do not run while the match is paused."""

import math
import time
from collections.abc import Sequence
from typing import TypeAlias

from fogline.core import Limit, Seat
from fogline.server.protocol import Countdown

Running: TypeAlias = tuple[Limit, float]
"""A limit, and the wall time at which it started."""


class Timeouts:
    def __init__(self) -> None:
        self.running: dict[str, Running] = {}
        self._paused_since: float | None = None

    def update(self, limits: Sequence[Limit], now: float, *, paused: bool) -> float:
        """Start new limits, and drop those no longer listed. Returns when the first one expires."""
        paused_for = 0.0
        if paused:
            self._paused_since = now = self._paused_since or now
        elif self._paused_since:
            paused_for, self._paused_since = now - self._paused_since, None
        began = {key: since + paused_for for key, (_, since) in self.running.items()}
        self.running = {limit.key: (limit, began.get(limit.key, now)) for limit in limits}
        ends = [since + limit.seconds for limit, since in self.running.values()]
        return math.inf if paused else min(ends, default=math.inf)

    def take_expired(self, now: float) -> list[str]:
        keys = [key for key, (limit, since) in self.running.items() if since + limit.seconds <= now]
        for key in keys:
            del self.running[key]
        return keys

    def seen_by(self, seat: Seat | None) -> tuple[Running, ...]:
        return tuple(entry for entry in self.running.values() if seat in entry[0].seen_by)

    def countdowns(self, limits: Sequence[Running]) -> dict[str, Countdown]:
        now = self._paused_since or time.monotonic()
        return {
            limit.key: {
                "left": max(0, round(since + limit.seconds - now, 1)),
                "seconds": limit.seconds,
            }
            for limit, since in limits
        }
