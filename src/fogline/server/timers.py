"""Timers that are rounded up to a shared 20 ms tick, so the event loop wakes once for many rooms.

The loop is woken only for ticks that have a timer. A late timer does not change a match: each game
event is still applied at its own game time.
"""

import asyncio
import math
import time
from collections.abc import Callable

TICK_S = 0.02
_LOOP_RESOLUTION_S = 0.001
"""The event loop may run a callback this many seconds early."""


class Timer:
    """A one-shot timer. It fires at the first tick after the time that was last set."""

    __slots__ = ("_immediate", "_slot", "_wheel", "at")

    def __init__(self, wheel: "TimerWheel") -> None:
        self._wheel = wheel
        self._slot: _Slot | None = None
        self._immediate: asyncio.Handle | None = None
        self.at = math.inf

    def set(self, when: float, callback: Callable[[], None]) -> None:
        """`when` is a `time.monotonic()` value. If it is in the past, the timer fires without
        waiting for a tick. The callback must not raise."""
        self.cancel()
        self.at = when
        if when <= time.monotonic():
            self._immediate = self._wheel.loop.call_soon(self.fire, callback)
        else:
            self._slot = self._wheel.slot(math.ceil(when / TICK_S))
            self._slot.timers[self] = callback

    def set_for_next_tick(self, callback: Callable[[], None]) -> None:
        self.set((time.monotonic() // TICK_S + 0.999) * TICK_S, callback)

    def cancel(self) -> None:
        """Also releases the callback, which would otherwise keep its room in memory."""
        if self._slot is not None:
            self._wheel.remove(self._slot, self)
        if self._immediate is not None:
            self._immediate.cancel()
        self.at, self._slot, self._immediate = math.inf, None, None

    def fire(self, callback: Callable[[], None]) -> None:
        self.at, self._slot, self._immediate = math.inf, None, None
        callback()


class _Slot:
    __slots__ = ("handle", "tick", "timers")

    def __init__(self, tick: int, handle: asyncio.TimerHandle) -> None:
        self.tick = tick
        self.handle = handle
        self.timers: dict[Timer, Callable[[], None]] = {}


class TimerWheel:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._slots: dict[int, _Slot] = {}

    def slot(self, tick: int) -> _Slot:
        if (slot := self._slots.get(tick)) is None:
            delay = tick * TICK_S + _LOOP_RESOLUTION_S - time.monotonic()
            slot = self._slots[tick] = _Slot(tick, self.loop.call_later(delay, self._fire, tick))
        return slot

    def remove(self, slot: _Slot, timer: Timer) -> None:
        del slot.timers[timer]
        if not slot.timers and self._slots.get(slot.tick) is slot:
            self._slots.pop(slot.tick).handle.cancel()

    def _fire(self, tick: int) -> None:
        timers = self._slots.pop(tick).timers
        while timers:
            timer, callback = timers.popitem()
            timer.fire(callback)
