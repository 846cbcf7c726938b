"""What the bots estimate things to be worth under each ruleset, in minutes before scaling to the
map."""

from collections.abc import Mapping
from typing import NamedTuple

from fogline.core import Json
from fogline.games.hideseek.terms import CardKind, RulesetName
from fogline.rail import Minute


class Estimates(NamedTuple):
    cards: Mapping[CardKind, Minute]
    """How many minutes each card, other than a time bonus, costs the seekers."""
    best_of: tuple[Minute, ...]
    """What the best of one, two, three or more cards is worth to the hider."""
    further_card: Minute
    """What each additional card that the hider keeps is worth."""
    worth_of_doubling: Minute
    """What a Move gains the hider for each doubling of the candidates."""
    asks_above: Minute
    """A seeker skips a question whose worth, after its price, is below this."""
    bits_a_question: float
    """How many times a typical question halves the candidates."""
    wait_for_people: Minute
    """How long a bot seeker waits for a person to propose first. A minute is two real seconds."""
    far_bias: float
    """A seeker's odds for a station are its travel time raised to this power."""
    hider_spread: Minute | None
    """The softmax temperature with which a hider picks among stations. With None it picks uniformly
    among the best fifth."""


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
        worth_of_doubling=8,
        asks_above=float("-inf"),
        bits_a_question=1.5,
        wait_for_people=5,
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
        worth_of_doubling=30,
        asks_above=0,
        bits_a_question=0.9,
        wait_for_people=10,
        far_bias=1,
        hider_spread=50,
    ),
}


def estimates_for(view: Json) -> Estimates:
    return ESTIMATES[view["rules_scene"]["ruleset"]]
