"""What a game declares for the arena: how to compare players, and its tests of a single role."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fogline.core.contract.values import Json


@dataclass(frozen=True, kw_only=True)
class Measure:
    """The score by which two players are compared. Higher is better."""

    label: str = "the game's score"
    """Completes the sentence "Players are compared by ..."."""
    unit: str = "points"
    of: Callable[[float, Mapping[str, float]], float | None] = lambda score, tallies: score
    """Computes the measure from a seat's score and tallies, or None if the seat had no chance to
    score."""


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    """How the arena's report presents a game's results."""

    measure: Measure = field(default_factory=Measure)
    labels: Mapping[str, str] = field(default_factory=dict)
    """Headings for tallies whose names do not explain themselves."""
    explain_ranks: Callable[[Any], str] = lambda state: ""
    """Given a new match's state, explains why ranks may not follow the scores. It is empty if they
    always do."""


@dataclass(frozen=True, kw_only=True)
class Suite:
    """A test of one role. Each player takes it alone, against the same bots and seeds."""

    summary: str
    settings: Mapping[str, Json]
    seats: Sequence[str]
    """The player under test takes each `open` seat, and the named bots the others."""
    measure: Measure = field(default_factory=Measure)
