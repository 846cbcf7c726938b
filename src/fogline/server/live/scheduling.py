"""Shares the CPU: bots queue for their turns, and matches with no person share a budget."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fogline.server.config import Config
from fogline.server.timers import TimerWheel

_MAX_CONCURRENT_BOTS = 4
"""Bots share the GIL with the event loop, so running more would only slow the loop down."""
_MAX_CREDIT_S = 2.0
"""The most CPU time that an unused budget accumulates. It lets one short match run at full
speed."""


class TurnQueue:
    """A first-in, first-out queue that allows `at_once` turns at a time."""

    def __init__(self, at_once: int) -> None:
        self._slots = asyncio.Semaphore(at_once)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._slots:
            yield


class CpuBudget(TurnQueue):
    """Allows one turn at a time, and on average no more than `share` of a core. A turn is charged
    with all the CPU time that the process uses meanwhile, since its work runs on several
    threads."""

    def __init__(self, share: float) -> None:
        super().__init__(1)
        self._share = share
        self._credit_s = _MAX_CREDIT_S
        self._credited_at = time.monotonic()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._slots:
            # Even a sleep of 0 lets the event loop read its sockets between two turns.
            await asyncio.sleep(max(-self._credit_s, 0) / self._share)
            began = time.process_time()
            try:
                yield
            finally:
                now = time.monotonic()
                earned = (now - self._credited_at) * self._share
                spent = time.process_time() - began
                self._credit_s = min(self._credit_s + earned - spent, _MAX_CREDIT_S)
                self._credited_at = now


class Scheduler:
    """The timers and queues that all of a server's matches share."""

    def __init__(self, config: Config, timers: TimerWheel) -> None:
        self.timers = timers
        self.bots = TurnQueue(_MAX_CONCURRENT_BOTS)
        self.bot_seconds = config.bot_seconds
        self.unattended = CpuBudget(config.unattended_cpu)
        """The budget for all the work of matches with no person in them."""
        self.unattended_setups = TurnQueue(1)
        """A separate queue for their setup, so that a new match does not wait behind running
        ones."""
