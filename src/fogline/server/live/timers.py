"""A busy server works in beats.

Waking up for every few messages, and committing them, costs far more than the messages do. So while
many rooms are active the event loop naps, and then does all that has come up in one go: it reads
the sockets, rings the rooms' alarms, commits, and sends. A quiet server never naps, and answers at
once.
"""

import asyncio
import math
import time
from collections.abc import Callable

_BEAT_S = 0.019
"""A longer one saves little more, and takes the slowest answers past 50 ms. Ten of them and a
commit fit into the 200 ms within which a change is to be sent."""
_BUSY_FROM = 100
"""Writes a second, counting only those that follow another room's."""
_WINDOW_S = 0.5
_TIMER_GRAIN_S = 0.001
_FURTHEST_SLOT_S = 30.0
"""A slot keeps its alarms, and so their rooms, in memory even once they are cancelled."""


class Beat:
    def __init__(self) -> None:
        self.busy = False
        self._loop = asyncio.get_running_loop()
        self._last_writer: object = None
        self._writes = 0
        self._window_from = self._ends_at = time.monotonic()
        self._slots: dict[int, list[Alarm]] = {}

    def count(self, writer: object) -> None:
        if writer is not self._last_writer:
            self._last_writer = writer
            self._writes += 1

    def spare(self) -> float:
        """The seconds left of this beat, which a busy server may spend asleep."""
        return max(self._ends_at - time.monotonic(), 0.0) if self.busy else 0.0

    def nap(self) -> None:
        if left := self.spare():
            time.sleep(left)
        now = time.monotonic()
        if now - self._window_from > _WINDOW_S:
            self.busy = self._writes / (now - self._window_from) > _BUSY_FROM
            self._writes, self._window_from = 0, now
        # A beat begins just after its slot's timer has run out.
        self._ends_at = (now // _BEAT_S + 1) * _BEAT_S + 2 * _TIMER_GRAIN_S

    def ring_around(self, when: float, alarm: "Alarm") -> int:
        """Ring it in the first beat from then on, if that is still its `slot`."""
        slot = math.ceil(when / _BEAT_S)
        if slot in self._slots:
            self._slots[slot].append(alarm)
        else:
            self._slots[slot] = [alarm]
            self._loop.call_later(slot * _BEAT_S - time.monotonic(), self._ring, slot)
        return slot

    def _ring(self, slot: int) -> None:
        for alarm in self._slots.pop(slot):
            if alarm.slot == slot:
                alarm.ring()


class Alarm:
    """A room's one timer. On a busy server it shares the event loop's with the rest of its beat.

    It may ring a millisecond early. `on_ring` must not raise.
    """

    __slots__ = ("_beat", "_on_ring", "_timer", "at", "slot")

    def __init__(self, beat: Beat, on_ring: Callable[[], None]) -> None:
        self._beat = beat
        self._on_ring = on_ring
        self._timer: asyncio.Handle | None = None
        self.at = math.inf
        self.slot: int | None = None

    def set(self, when: float) -> None:
        """By `time.monotonic`."""
        if self._timer:
            self.cancel()
        self.at, delay = when, when - time.monotonic()
        if self._beat.busy and _BEAT_S < delay < _FURTHEST_SLOT_S:
            self.slot = self._beat.ring_around(when, self)
        else:
            delay = max(delay, _TIMER_GRAIN_S) if delay > 0 else 0
            self.slot, self._timer = None, asyncio.get_running_loop().call_later(delay, self.ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.at, self.slot, self._timer = math.inf, None, None

    def ring(self) -> None:
        self.at, self.slot, self._timer = math.inf, None, None
        self._on_ring()
