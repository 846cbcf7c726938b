"""A fixed test of one role, for the arena."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fogline.core.values import Json


@dataclass(frozen=True, kw_only=True)
class Suite:
    summary: str
    settings: Mapping[str, Json]
    seats: Sequence[str]
    """The player under test takes each `open` seat, and the named bots the others."""
