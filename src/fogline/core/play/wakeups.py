"""Tracks which seats are waiting, what wakes them, and how far a lockstep clock may jump.

A seat waits from `sleep` until it is woken or acts. If it has not cleared a wake-up with
`take_events`, its next wait ends at once.
"""

import math
from collections import deque
from typing import Any, Literal, TypeAlias

from fogline.core.contract.turn import Event
from fogline.core.contract.values import Seat, Time
from fogline.core.play.match import Match

Woken: TypeAlias = Literal["event", "time", "finished"]

_MAX_UNSEEN = 40
_LATEST_WAKE_UP = 1e9
"""A later time is treated as never. Lockstep would jump to it, and floats that large are too coarse
for game times."""


class Wakeups:
    def __init__(self, match: Match[Any]) -> None:
        self.match = match
        self.waiting: dict[Seat, Time] = {}
        """Each waiting seat, and the time it asked to be woken at."""
        self._woken: dict[Seat, Woken] = dict.fromkeys(match.seats, "event")
        self._unseen: list[deque[Event]] = [deque(maxlen=_MAX_UNSEEN) for _ in match.seats]

    def sleep(self, seat: Seat, until: Time | None) -> None:
        if not self.woken(seat):
            self.waiting[seat] = math.inf if until is None or until > _LATEST_WAKE_UP else until
            self.wake_due()

    def stop_waiting(self, seat: Seat) -> None:
        self.waiting.pop(seat, None)

    def wake(self, seat: Seat, reason: Woken = "event") -> None:
        self.stop_waiting(seat)
        self._woken.setdefault(seat, reason)

    def woken(self, seat: Seat) -> Woken | None:
        return "finished" if self.match.outcome else self._woken.get(seat)

    def take_events(self, seat: Seat) -> list[Event]:
        """Return the seat's events since the last call, and clear its wake-up."""
        self._woken.pop(seat, None)
        events = list(self._unseen[seat])
        self._unseen[seat].clear()
        return events

    def deliver(self, event: Event) -> None:
        for seat in self.match.seats if event.to is None else event.to:
            self._unseen[seat].append(event)
            if event.wakes(seat):
                self.wake(seat)

    def wake_due(self) -> None:
        """Wake the seats whose requested time has come."""
        for seat, until in list(self.waiting.items()):
            if until <= self.match.shown_time(seat):
                self.wake(seat, "time")

    def deciding(self) -> list[Seat]:
        """The seats that lockstep is waiting for."""
        can_act, state = self.match.game.clock.can_act, self.match.state
        return [s for s in self.match.seats if s not in self.waiting and can_act(state, s)]

    def next_stop(self) -> Time | None:
        """The next time at which something falls due, or a seat asked to be woken."""
        match = self.match
        stop = match.next_due()
        if not self.waiting or match.outcome:
            return stop
        for seat, until in self.waiting.items():
            sooner = until < (math.inf if stop is None else stop)
            if sooner and match.frozen_at(seat) is None:
                stop = until
        return stop
