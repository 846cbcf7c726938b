"""What can be wrong with a feed: faults that stop an import, and those that it can leave out."""

from collections import Counter

from fogline.rail.errors import HintedError


class FeedError(HintedError, ValueError):
    """The feed can't be imported. The message says where and why."""


class BadRow(HintedError):
    """Raised while a table is read, which turns it into a FeedError with the file and line."""


def shown(value: str) -> str:
    """A value from the feed, fit for a message."""
    return repr(value if len(value) <= 60 else f"{value[:60]}…")


class Omissions:
    """Counts what an import leaves out or mends, and keeps the place of each kind's first."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def add(self, what: str, place: str = "", count: int = 1) -> None:
        if count:
            self._counts[what] += count
            self._first.setdefault(what, place)

    def lines(self) -> list[str]:
        return [
            f"{what}: {count:,}" + (f" (first at {self._first[what]})" if self._first[what] else "")
            for what, count in self._counts.items()
        ]
