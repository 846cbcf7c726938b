"""Resolves clashes between the ids of different feeds."""

from collections import Counter
from collections.abc import Iterable


class Ids:
    def __init__(self, things: Iterable[Iterable[str]]) -> None:
        """`things` has one entry for each station or line: all the ids that the feeds use for
        it."""
        self._uses = Counter(own for ids in things for own in set(ids))
        self._taken = set(self._uses)

    def distinct(self, label: str, own: str) -> str:
        """Return the id itself, or `label:id` if it is used for several things."""
        if self._uses[own] > 1:
            while own in self._taken:
                own = f"{label}:{own}"
            self._taken.add(own)
        return own
