"""What can be wrong with a feed: errors that stop an import, and faults that are only reported."""

from collections import Counter, defaultdict

from fogline.rail.errors import HintedError

_ROWS_NAMED = 5  # of each file's bad rows


class FeedError(HintedError, ValueError):
    """The feed can't be imported. The message says where and why."""


class BadRow(Exception):
    """A row can't be used. The table that is being read drops it, and notes its line."""


def shown(value: str) -> str:
    """Quote and truncate a value from the feed for an error message."""
    return repr(value if len(value) <= 60 else f"{value[:60]}…")


class FaultLog:
    """Counts what an import drops or repairs, and remembers where each kind first occurred."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}
        self._bad_rows: Counter[str] = Counter()
        self._reasons: dict[str, list[str]] = defaultdict(list)

    def add(self, what: str, place: str = "", count: int = 1) -> None:
        if count:
            self._counts[what] += count
            self._first.setdefault(what, place)

    def add_row(self, file: str, line: int, reason: object) -> None:
        self._bad_rows[file] += 1
        if self._bad_rows[file] <= _ROWS_NAMED:
            self._reasons[file].append(f"{file}, line {line}: {reason}")

    def bad_rows(self) -> list[str]:
        return [
            f"bad rows: {count:,} ({'; '.join(self._reasons[file])}{'; …' * (count > _ROWS_NAMED)})"
            for file, count in self._bad_rows.items()
        ]

    def lines(self) -> list[str]:
        return self.bad_rows() + [
            f"{what}: {count:,}" + (f" (first at {self._first[what]})" if self._first[what] else "")
            for what, count in self._counts.items()
        ]
