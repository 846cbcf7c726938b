"""Stops a player from stalling a match, whether by waiting or by talking endlessly in lockstep."""

from fogline.agents.models.retries import GaveUp
from fogline.core import Time

MAX_DECISIONS_PER_INSTANT = 20
MAX_REMINDERS = 2


class StallGuard:
    def __init__(self, who: str) -> None:
        self._who = who
        self._now: Time | None = None
        self._decisions = 0
        self._reminders = 0

    def remind(self, now: Time) -> None:
        """Count a reminder that the match is waiting for the player. Too many raise `GaveUp`."""
        self._reminders += 1
        if self._reminders > MAX_REMINDERS or self._decisions_at(now) >= MAX_DECISIONS_PER_INSTANT:
            raise GaveUp(f"{self._who} kept waiting while the match was waiting for it.")

    def acted(self) -> None:
        self._reminders = 0

    def may_decide(self, now: Time) -> bool:
        """Count a decision. If this returns False, the player must wait until game time
        advances."""
        self._now, self._decisions = now, self._decisions_at(now) + 1
        return self._decisions <= MAX_DECISIONS_PER_INSTANT

    def _decisions_at(self, now: Time) -> int:
        return self._decisions if now == self._now else 0
