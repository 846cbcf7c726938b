"""Measures how well each seat played, from the whole truth of a finished match."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from fogline.core.values import Json, Seat, Time

S_contra = TypeVar("S_contra", contravariant=True)


class Analyst(Protocol[S_contra]):
    """Watches one match being played again. It is no part of the rules, so it may be slow, and
    it must not change the state."""

    def observe(
        self, state: S_contra, now: Time, caller: Seat | None, events: Sequence[Json]
    ) -> None:
        """After each input: an action of `caller`, or with None something that fell due."""

    def tallies(self, seat: Seat) -> dict[str, float]:
        """Figures for the arena to average, like `Outcome.tallies`."""
