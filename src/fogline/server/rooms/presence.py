"""Tracks which of a room's players are online. None of this is stored.

A person is *connected* while they have a socket open or, if they use none, for a while after each
call. A match runs only while somebody is connected. A person stays *present* for a few seconds
after their socket closes, so that reloading the page does not disturb the others' game.
"""

import math
import time
from dataclasses import dataclass

from fogline.server.config import Config
from fogline.server.limits import TokenBucket

_GRACE_S = 12
_MAX_QUIET_S = 90


@dataclass(slots=True)
class _Person:
    bucket: TokenBucket
    sockets: int = 0
    called_at: float = -math.inf
    closed_at: float = -math.inf
    grace_until: float = -math.inf


class Presence:
    """Each `person` argument is the hash of a token."""

    def __init__(self, config: Config) -> None:
        self._calls_per_second = config.calls_per_second
        self._quiet_s = min(config.quiet_seconds, _MAX_QUIET_S)
        self._grace_s = min(config.quiet_seconds, _GRACE_S)
        self._people: dict[str | None, _Person] = {}
        self._loaded_at = self._silent_from = time.monotonic()
        self._observed_at = -math.inf

    def opened(self, person: str) -> None:
        self._entry(person).sockets += 1

    def closed(self, person: str, *, said_bye: bool) -> None:
        if (known := self._people.get(person)) and known.sockets:
            known.sockets -= 1
            known.closed_at = now = time.monotonic()
            known.grace_until = now if said_bye else now + self._grace_s

    def count_call(self, person: str | None, cost: float = 1) -> None:
        """Record a call. Raises `rate_limited` if the person is over their rate limit."""
        known = self._people.get(person) or self._entry(person)
        known.called_at = known.bucket.take(cost)

    def mark_observed(self) -> None:
        """Record that somebody, even without a token, has polled the room or is watching it."""
        self._observed_at = time.monotonic()

    def recently_observed(self) -> bool:
        return self._observed_at > time.monotonic() - self._quiet_s

    def resume(self, paused_at: float) -> None:
        """Restart the grace periods that were running when the match paused. Players who dropped
        out together, as when a network fails, do not all reconnect in the same second."""
        for known in self._people.values():
            if known.grace_until > paused_at:
                known.grace_until = time.monotonic() + self._grace_s

    def restart_silence(self) -> None:
        """Reset `silent_for`, since nobody was expected to call while the match was paused."""
        self._silent_from = time.monotonic()

    def forget(self, person: str | None) -> None:
        """Forget a person, except for their open sockets: a host who leaves a seat may still
        watch."""
        if (known := self._people.pop(person, None)) and person and known.sockets:
            self._entry(person).sockets = known.sockets

    def connected(self, person: str | None) -> bool:
        if (known := self._people.get(person)) is None:
            return False
        calling = known.closed_at < known.called_at > time.monotonic() - self._quiet_s
        return known.sockets > 0 or calling

    def present(self, person: str | None) -> bool:
        """Just after the room is loaded, everybody counts as present, so they have time to
        reconnect."""
        if (known := self._people.get(person)) is None:
            return person is not None and time.monotonic() < self._loaded_at + self._quiet_s
        return self.connected(person) or time.monotonic() < known.grace_until

    def can_host(self, person: str | None) -> bool:
        """Like `present`, but with a shorter allowance after the room is loaded."""
        if person in self._people:
            return self.present(person)
        return time.monotonic() < self._loaded_at + self._grace_s

    def has_left(self, person: str | None) -> bool:
        """Whether they closed their socket and did not return. Never true if they used no
        socket."""
        known = self._people.get(person)
        # The two times can be equal, since Windows' clock advances in steps of 16 ms.
        return known is not None and known.closed_at >= known.called_at and not self.present(person)

    def silent_for(self, person: str | None) -> float:
        """Seconds since their last tool call. Merely being connected does not reset it."""
        known = self._people.get(person)
        return time.monotonic() - max(known.called_at if known else 0, self._silent_from)

    def _entry(self, person: str | None) -> _Person:
        if person not in self._people:
            self._people[person] = _Person(TokenBucket.for_calls(self._calls_per_second))
        return self._people[person]
