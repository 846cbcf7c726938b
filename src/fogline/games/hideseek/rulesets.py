"""All the differences between the two rulesets. Minutes and kilometres are scaled to the map when
used."""

from collections.abc import Mapping
from typing import NamedTuple

from fogline.games.hideseek.terms import CardKind, Category, QuestionId, RulesetName
from fogline.rail import Km, Minute, Scale


class Price(NamedTuple):
    """What an answer costs: cards for the hider, or in the `budget` economy the seekers' tokens."""

    draw: int
    keep: int
    tokens: int


class CardRule(NamedTuple):
    copies: int
    minutes: Minute = 0
    """A bonus's worth, or a curse's length."""
    cost: int = 0
    """How many other cards must be discarded to play it."""


class Ruleset(NamedTuple):
    seats: tuple[int, int]
    """The least and the most seats."""
    limit_factor: float
    """Multiplies the map's time limit."""
    par_factor: float
    short_day_cut: float
    """If the last train leaves less than three head starts for seeking, the head start is shortened
    by this share of the shortfall."""
    head_start_talk: bool
    """Whether the seekers may talk while the hider travels."""
    endgame: bool

    question_gap: Minute
    show_splits: bool
    withheld: frozenset[QuestionId]
    """Questions that can't be asked at all."""
    tentacles: Mapping[str, Km]
    """How far each kind of tentacle reaches."""
    prices: Mapping[Category, Price]
    allowances: Mapping[Category, int]
    """How often a category may be asked in a round, where that is limited."""
    repeat_surcharge: int
    """What each repeat of a question adds to every part of its price."""
    tokens: int

    cards: Mapping[CardKind, CardRule]

    def head_start(self, scale: Scale) -> Minute:
        lacking = max(0, 3 * scale.hiding_minutes - scale.seeking_minutes)
        cut = min(self.short_day_cut * lacking, scale.hiding_minutes / 2)
        return scale.hiding_minutes - round(cut)

    def time_limit(self, scale: Scale) -> Minute:
        gained = scale.hiding_minutes - self.head_start(scale)
        return round(scale.seeking_minutes * self.limit_factor) + gained


SIMPLE = Ruleset(
    seats=(3, 3),
    limit_factor=1,
    par_factor=1,
    short_day_cut=0,
    head_start_talk=False,
    endgame=False,
    question_gap=20,
    show_splits=True,
    withheld=frozenset(),
    tentacles={"hub": 300, "capital": 500, "airport": 200, "station": 50},
    prices={
        "matching": Price(draw=3, keep=1, tokens=2),
        "relative": Price(draw=3, keep=1, tokens=2),
        "radar": Price(draw=2, keep=1, tokens=1),
        "thermometer": Price(draw=2, keep=1, tokens=1),
        "precision": Price(draw=1, keep=1, tokens=3),
        "photos": Price(draw=1, keep=1, tokens=3),
        "tentacles": Price(draw=4, keep=2, tokens=3),
    },
    allowances={},
    repeat_surcharge=0,
    tokens=10,
    cards={
        "bonus_15": CardRule(6, 15),
        "bonus_30": CardRule(8, 30),
        "bonus_60": CardRule(4, 60),
        "bonus_120": CardRule(2, 120),
        "veto": CardRule(4),
        "randomize": CardRule(4),
        "move": CardRule(1, 60),
        "duplicate": CardRule(2),
        "discard_1_draw_2": CardRule(4),
        "discard_2_draw_3": CardRule(3),
        "larger_hand_1": CardRule(2),
        "larger_hand_2": CardRule(1),
        "skip_turn": CardRule(3, 15),
        "no_travel": CardRule(3, 30),
        "no_questions": CardRule(3, 30),
        "slow_travel": CardRule(2, 60),
        "category_lock": CardRule(2, 60),
        "fog_of_war": CardRule(2, 30),
        "reverse": CardRule(1, 60),
        "detour": CardRule(2, 60),
        "time_trap": CardRule(1, 30),
    },
)

FULL = Ruleset(
    seats=(2, 6),
    limit_factor=7 / 6,
    par_factor=1.5,
    short_day_cut=0.45,
    head_start_talk=True,
    endgame=True,
    question_gap=25,
    show_splits=False,
    # With the first three, a seeker could halve the candidates from anywhere. The others reveal too
    # much.
    withheld=frozenset(
        {
            "radar_custom",
            "relative_north_of_city",
            "relative_east_of_city",
            "precision_operator",
            "precision_capital",
            "precision_lines",
        }
    ),
    tentacles={"airport": 100, "station": 50},
    prices={
        "matching": Price(draw=2, keep=1, tokens=2),
        "relative": Price(draw=3, keep=1, tokens=2),
        "radar": Price(draw=2, keep=1, tokens=1),
        "thermometer": Price(draw=2, keep=1, tokens=1),
        "precision": Price(draw=5, keep=4, tokens=5),
        "photos": Price(draw=4, keep=3, tokens=4),
        "tentacles": Price(draw=4, keep=3, tokens=4),
    },
    allowances={"precision": 1, "photos": 1, "tentacles": 1},
    repeat_surcharge=1,
    tokens=20,
    cards={
        "bonus_5": CardRule(4, 5),
        "bonus_10": CardRule(4, 10),
        "bonus_15": CardRule(4, 15),
        "bonus_30": CardRule(3, 30),
        "veto": CardRule(6),
        "randomize": CardRule(3),
        "move": CardRule(2, 120),
        "duplicate": CardRule(2),
        "discard_1_draw_2": CardRule(2),
        "discard_2_draw_3": CardRule(1),
        "larger_hand_1": CardRule(1),
        "larger_hand_2": CardRule(1),
        "skip_turn": CardRule(3, 15),
        "no_travel": CardRule(5, 60, cost=1),
        "no_questions": CardRule(6, 60),
        "slow_travel": CardRule(3, 60, cost=1),
        "category_lock": CardRule(2, 60),
        "fog_of_war": CardRule(2, 30),
        "reverse": CardRule(2, 60, cost=2),
        "detour": CardRule(2, 60, cost=1),
        "time_trap": CardRule(2, 30),
    },
)

RULESETS: Mapping[RulesetName, Ruleset] = {"simple": SIMPLE, "full": FULL}
