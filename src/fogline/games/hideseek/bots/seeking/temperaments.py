"""How bot seekers differ, so that they have something to argue about."""

from collections.abc import Mapping
from typing import NamedTuple

from fogline.games.hideseek.terms import RulesetName
from fogline.rail import Minute


class Temperament(NamedTuple):
    """A bot seeker's preferences. Minutes are scaled to the map when they are used."""

    minutes_a_bit: Minute
    """What halving the candidates is worth, apart from helping to choose the next train."""
    price_weight: float
    """How much of the hider's expected gain from a draw counts against a question."""
    restlessness: Minute
    """How many minutes worse than waiting a train may be, and still be taken."""
    tolerance: Minute
    """How many minutes worse than its own a partner's proposal may be, and still be accepted."""
    sloppiness: float = 0.0
    """The largest share by which it randomly underrates a question."""
    defers: bool = False


BOLD = Temperament(minutes_a_bit=22, price_weight=0.2, restlessness=4, tolerance=2)
THOROUGH = Temperament(minutes_a_bit=40, price_weight=0.3, restlessness=-1, tolerance=2)
THRIFTY = Temperament(minutes_a_bit=30, price_weight=0.7, restlessness=1, tolerance=2)
EASY = Temperament(
    minutes_a_bit=30, price_weight=0, restlessness=-30, tolerance=10, sloppiness=1.0, defers=True
)

BY_SEAT: Mapping[RulesetName, tuple[Temperament, ...]] = {
    "simple": (THRIFTY, BOLD, THOROUGH),
    # Questions are expensive in these rules, so a seeker who underrates the hider's cards loses.
    "full": (
        THRIFTY._replace(minutes_a_bit=33, price_weight=1.15, restlessness=7),
        BOLD._replace(minutes_a_bit=29, price_weight=0.8, restlessness=10),
        THOROUGH._replace(minutes_a_bit=38, price_weight=1, restlessness=5),
    ),
}
