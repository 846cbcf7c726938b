"""Counts of what the visitors did, and of what went wrong for them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import httpx
from websockets.exceptions import InvalidStatus


class Tally:
    def __init__(self, expected: Iterable[str]) -> None:
        self.done = dict.fromkeys(expected, 0)
        self.errors: Counter[str] = Counter()
        self.server_errors = 0
        """Replies with a 5xx status. They are among `errors` too."""

    @property
    def missing(self) -> list[str]:
        return [part for part, count in self.done.items() if not count]

    def count(self, part: str, times: int = 1) -> None:
        self.done[part] += times

    @contextmanager
    def noting_errors(self, doing: str) -> Iterator[None]:
        """One visit that fails must not end a run that has taken many minutes."""
        try:
            yield
        except* Exception as group:
            for error in group.exceptions:
                summary = str(error).partition("\n")[0]
                self.errors[f"{doing}: {type(error).__name__}: {summary}"] += 1
                if isinstance(error, httpx.HTTPStatusError | InvalidStatus):
                    self.server_errors += error.response.status_code >= 500
