"""Lets a game measure how well each seat played, using the full state of a finished match."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from fogline.core.contract.values import Json, Seat, Time

S_contra = TypeVar("S_contra", contravariant=True)


class Analyst(Protocol[S_contra]):
    """Observes a finished match as it is replayed. It is not part of the rules, so it may be slow.
    It must not change the state."""

    def observe(
        self, state: S_contra, now: Time, caller: Seat | None, events: Sequence[Json]
    ) -> None:
        """Called after each input. `caller` is the seat that acted, or None for a timer or a
        timeout."""

    def tallies(self, seat: Seat) -> dict[str, float]:
        """Return the seat's statistics for the arena to average, like `Outcome.tallies`."""
