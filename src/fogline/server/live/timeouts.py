"""The real-time limits that are running in a match. They stand still while the room does."""

import math
import time
from collections.abc import Sequence
from typing import TypeAlias

from fogline.core import Json, Limit, Seat

Running: TypeAlias = tuple[Limit, float]
"""A limit, and when it began."""


class RunningLimits:
    def __init__(self) -> None:
        self.running: dict[str, Running] = {}
        self._stood_since: float | None = None

    def follow(self, limits: Sequence[Limit], now: float, *, standing: bool) -> float:
        """Start the new ones and drop those that have ended. Gives when the first runs out."""
        stood = 0.0
        if standing:
            self._stood_since = now = self._stood_since or now
        elif self._stood_since:
            stood, self._stood_since = now - self._stood_since, None
        began = {key: since + stood for key, (_, since) in self.running.items()}
        self.running = {limit.key: (limit, began.get(limit.key, now)) for limit in limits}
        ends = [since + limit.seconds for limit, since in self.running.values()]
        return math.inf if standing else min(ends, default=math.inf)

    def take_expired(self, now: float) -> list[str]:
        keys = [key for key, (limit, since) in self.running.items() if since + limit.seconds <= now]
        for key in keys:
            del self.running[key]
        return keys

    def seen_by(self, seat: Seat | None) -> tuple[Running, ...]:
        return tuple(entry for entry in self.running.values() if seat in entry[0].seen_by)

    def countdowns(self, limits: Sequence[Running]) -> Json:
        now = self._stood_since or time.monotonic()
        return {
            limit.key: {
                "left": max(0, round(since + limit.seconds - now, 1)),
                "seconds": limit.seconds,
            }
            for limit, since in limits
        }
