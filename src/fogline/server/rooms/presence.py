"""When each person in a room was last heard from. None of it is stored."""

import math
import time
from dataclasses import dataclass

from fogline.server.config import Config
from fogline.server.limits import Bucket

_GONE_AFTER_CLOSING_S = 12
_GONE_AFTER_CALLING_S = 90


@dataclass(slots=True)
class _Person:
    bucket: Bucket
    sockets: int = 0
    called_at: float = -math.inf
    closed_at: float = -math.inf


class Presence:
    """People are known by the hash of their token."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._people: dict[str | None, _Person] = {}
        self._since = time.monotonic()

    def opened(self, person: str) -> None:
        self._meet(person).sockets += 1

    def closed(self, person: str) -> None:
        if (known := self._people.get(person)) and known.sockets:
            known.sockets -= 1
            known.closed_at = time.monotonic()

    def called(self, person: str | None, cost: float = 1) -> None:
        """Counts against the person's rate, and refuses past it."""
        known = self._people.get(person) or self._meet(person)
        known.called_at = known.bucket.take(cost)

    def forget(self, person: str | None) -> None:
        """Their sockets stay counted: a host who gives up a seat may still be watching."""
        if (known := self._people.pop(person, None)) and person and known.sockets:
            self._meet(person).sockets = known.sockets

    def present(self, person: str | None) -> bool:
        """Just after a restart, everybody is given the time to come back."""
        if person is None:
            return False
        if (known := self._people.get(person)) is None:
            return time.monotonic() < self._since + _GONE_AFTER_CALLING_S
        if known.sockets:
            return True
        if known.closed_at > known.called_at:
            return time.monotonic() < known.closed_at + _GONE_AFTER_CLOSING_S
        return time.monotonic() < known.called_at + _GONE_AFTER_CALLING_S

    def had_socket(self, person: str | None) -> bool:
        known = self._people.get(person)
        return known is not None and (known.sockets > 0 or known.closed_at > -math.inf)

    def unheard_for(self, person: str) -> float:
        if (known := self._people.get(person)) is None:
            return math.inf
        return 0 if known.sockets else time.monotonic() - max(known.called_at, known.closed_at)

    def gone_for(self, person: str) -> float:
        return min(self.unheard_for(person), time.monotonic() - self._since)

    def silent_for(self, person: str | None) -> float:
        """Since their last call. An open socket is no word."""
        known = self._people.get(person)
        return time.monotonic() - (max(known.called_at, self._since) if known else self._since)

    def _meet(self, person: str | None) -> _Person:
        if person not in self._people:
            self._people[person] = _Person(Bucket.for_calls(self._config.calls_per_second))
        return self._people[person]
