"""Who is waiting, what wakes them, and where a lockstep clock goes next.

A seat waits from `rest` until it is woken or acts. News that it has not looked at wakes it at once.
"""

import math
from collections import deque
from typing import Any, Literal, TypeAlias

from fogline.core.match import Match
from fogline.core.turn import Event
from fogline.core.values import Seat, Time

Woken: TypeAlias = Literal["event", "time", "finished"]

_MOST_UNSEEN = 40
_FURTHEST_ALARM = 1e9
"""Lockstep would jump to a later one, where a float no longer holds a game's times."""


class Attendance:
    def __init__(self, match: Match[Any]) -> None:
        self.match = match
        self.waiting: dict[Seat, Time] = {}
        """Each waiting seat, and the time it asked to be woken at."""
        self._woken: dict[Seat, Woken] = dict.fromkeys(match.seats, "event")
        self._unseen: list[deque[Event]] = [deque(maxlen=_MOST_UNSEEN) for _ in match.seats]

    def rest(self, seat: Seat, until: Time | None) -> None:
        if not self.woken(seat):
            self.waiting[seat] = math.inf if until is None or until > _FURTHEST_ALARM else until
            self.ring_alarms()

    def stir(self, seat: Seat) -> None:
        self.waiting.pop(seat, None)

    def wake(self, seat: Seat, reason: Woken = "event") -> None:
        self.stir(seat)
        self._woken.setdefault(seat, reason)

    def woken(self, seat: Seat) -> Woken | None:
        return "finished" if self.match.outcome else self._woken.get(seat)

    def look(self, seat: Seat) -> list[Event]:
        """The events since the seat last looked."""
        self._woken.pop(seat, None)
        events = list(self._unseen[seat])
        self._unseen[seat].clear()
        return events

    def hear(self, event: Event) -> None:
        for seat in self.match.seats if event.to is None else event.to:
            self._unseen[seat].append(event)
            if event.wakes(seat):
                self.wake(seat)

    def ring_alarms(self) -> None:
        for seat, until in list(self.waiting.items()):
            if until <= self.match.shown_time(seat):
                self.wake(seat, "time")

    def holding_up(self) -> list[Seat]:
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
