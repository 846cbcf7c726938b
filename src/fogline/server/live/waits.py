"""Tracks the `wait` calls that are currently blocked."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from fogline.core import Json, Refusal, Seat
from fogline.core.play.table import Table

Reply: TypeAlias = Callable[[Json | Refusal], None]

_MAX_WAITS_PER_SEAT = 8


@dataclass(eq=False)
class Wait:
    seat: Seat
    parsed: dict[str, Any]
    reply: Reply
    timer: asyncio.TimerHandle | None = None


class Waits:
    def __init__(self) -> None:
        self.blocking: list[Wait] = []

    def __contains__(self, wait: Wait) -> bool:
        return wait in self.blocking

    def add(self, wait: Wait, on_timeout: Callable[[Wait], None]) -> None:
        older = [other for other in self.blocking if other.seat == wait.seat]
        if len(older) >= _MAX_WAITS_PER_SEAT:
            self._time_out(older[0], on_timeout)
        loop = asyncio.get_running_loop()
        wait.timer = loop.call_later(wait.parsed["timeout_s"], self._time_out, wait, on_timeout)
        self.blocking.append(wait)

    def cancel(self, wait: Wait) -> None:
        """Remove the wait without answering it, so the seat's events stay unread."""
        if wait in self.blocking:
            self.blocking.remove(wait)
        if wait.timer:
            wait.timer.cancel()
            wait.timer = None

    def release(self, table: Table) -> None:
        """Answer the waits of every woken seat. All of one seat's waits get the same result."""
        woken = [wait for wait in self.blocking if table.wakeups.woken(wait.seat)]
        results: dict[Seat, Json] = {}
        for wait in reversed(woken):
            self.cancel(wait)
            if wait.seat not in results:
                results[wait.seat] = table.end_wait(wait.seat, wait.parsed)
            wait.reply(results[wait.seat])

    def reseat(self, new_seat: Callable[[Seat], Seat | None], refusal: Refusal) -> None:
        """Move each wait to its caller's new seat, or refuse it if the caller has no seat now."""
        for wait in list(self.blocking):
            if (seat := new_seat(wait.seat)) is None:
                self.cancel(wait)
                wait.reply(refusal)
            else:
                wait.seat = seat

    def refuse(self, refusal: Refusal) -> None:
        self.reseat(lambda seat: None, refusal)

    def _time_out(self, wait: Wait, on_timeout: Callable[[Wait], None]) -> None:
        self.cancel(wait)
        on_timeout(wait)
