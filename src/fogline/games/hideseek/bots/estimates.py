"""What the bots reckon things to be worth under each ruleset, in a continent's minutes."""

from collections.abc import Mapping
from typing import NamedTuple

from fogline.core import Json
from fogline.games.hideseek.terms import CardKind, RulesetName
from fogline.rail.units import Minute


class Estimates(NamedTuple):
    cards: Mapping[CardKind, Minute]
    """What each card but a bonus costs the seekers."""
    best_of: tuple[Minute, ...]
    """What the best of one, two, three or more cards is worth to the hider."""
    further_card: Minute
    """And what each further card that they keep is."""
    worth_of_doubt: Minute
    """What a Move gains the hider for each doubling of the candidates."""
    asks_above: Minute
    """A seeker leaves alone a question that is worth less than this, after its price."""
    bits_a_question: float
    first_word: Minute
    """How long a seeker leaves a person to propose first. A minute is two real seconds."""
    far_bias: float
    """A seeker's odds for a station rise with the time it takes to reach, to this power."""
    hider_spread: Minute | None
    """A hider's odds for a station fall by a factor of e for this much less merit. With None it
    draws evenly among the best fifth."""


ESTIMATES: Mapping[RulesetName, Estimates] = {
    "simple": Estimates(
        cards={
            "move": 40,
            "slow_travel": 32,
            "duplicate": 31,
            "no_travel": 29,
            "time_trap": 28,
            "reverse": 27,
            "detour": 20,
            "veto": 14,
            "no_questions": 13,
            "skip_turn": 12,
            "fog_of_war": 11,
            "randomize": 8,
            "discard_1_draw_2": 7,
            "discard_2_draw_3": 6,
            "category_lock": 5,
            "larger_hand_2": 4,
            "larger_hand_1": 3,
        },
        best_of=(14, 24, 31, 36),
        further_card=16,
        worth_of_doubt=8,
        asks_above=float("-inf"),
        bits_a_question=1.5,
        first_word=5,
        far_bias=0,
        hider_spread=None,
    ),
    "full": Estimates(
        cards={
            "move": 70,
            "no_travel": 45,
            "reverse": 38,
            "slow_travel": 36,
            "time_trap": 29,
            "duplicate": 28,
            "no_questions": 38,
            "detour": 22,
            "veto": 24,
            "skip_turn": 19,
            "fog_of_war": 14,
            "discard_1_draw_2": 13,
            "discard_2_draw_3": 9,
            "randomize": 9,
            "larger_hand_2": 6,
            "category_lock": 4,
            "larger_hand_1": 4,
        },
        best_of=(21, 30, 35, 38, 41),
        further_card=15,
        worth_of_doubt=30,
        asks_above=0,
        bits_a_question=0.9,
        first_word=10,
        far_bias=1,
        hider_spread=50,
    ),
}


def estimates_for(view: Json) -> Estimates:
    return ESTIMATES[view["rules_scene"]["ruleset"]]
