"""How bot seekers differ, so that they have something to argue about."""

from collections.abc import Mapping
from typing import NamedTuple

from fogline.games.hideseek.terms import RulesetName
from fogline.rail.units import Minute


class Temperament(NamedTuple):
    """Minutes are a continent's."""

    minutes_a_bit: Minute
    """What halving the candidates is worth, apart from what it does for the next train."""
    card_worry: float
    """How much of the hider's expected gain from a draw counts against a question."""
    restlessness: Minute
    """How much worse than waiting a train may look, and still be taken."""
    tolerance: Minute
    """How much worse than its own a partner's proposal may look, and still be agreed to."""
    sloppiness: float = 0.0
    """How much of a question's worth it may overlook."""
    defers: bool = False


BOLD = Temperament(minutes_a_bit=22, card_worry=0.2, restlessness=4, tolerance=2)
THOROUGH = Temperament(minutes_a_bit=40, card_worry=0.3, restlessness=-1, tolerance=2)
THRIFTY = Temperament(minutes_a_bit=30, card_worry=0.7, restlessness=1, tolerance=2)
EASY = Temperament(
    minutes_a_bit=30, card_worry=0, restlessness=-30, tolerance=10, sloppiness=1.0, defers=True
)

BY_SEAT: Mapping[RulesetName, tuple[Temperament, ...]] = {
    "simple": (THRIFTY, BOLD, THOROUGH),
    # Where questions are dear, a seeker who makes light of the hider's cards loses.
    "full": (
        THRIFTY._replace(minutes_a_bit=33, card_worry=1.15, restlessness=7),
        BOLD._replace(minutes_a_bit=29, card_worry=0.8, restlessness=10),
        THOROUGH._replace(minutes_a_bit=38, card_worry=1, restlessness=5),
    ),
}
