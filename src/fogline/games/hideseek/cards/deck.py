"""The hider's cards: what there is, and how many of each."""

from typing import Literal, NamedTuple

from fogline.games.hideseek.notices import span
from fogline.games.hideseek.state import Card, Rules
from fogline.games.hideseek.terms import CardKind
from fogline.rail.units import Minute

HAND_LIMIT = 6


class Design(NamedTuple):
    name: str
    copies: int
    effect: str
    minutes: Minute = 0
    """On a continent: a bonus's worth, or a curse's length. `{}` in the texts stands for it."""
    target: Literal["card", "one_card", "two_cards", "category", "station"] | None = None


_BONUS = "Added to your score if you hold it at the end."

BONUSES: dict[CardKind, Design] = {
    "bonus_15": Design("+{}", 6, _BONUS, 15),
    "bonus_30": Design("+{}", 8, _BONUS, 30),
    "bonus_60": Design("+{}", 4, _BONUS, 60),
    "bonus_120": Design("+{}", 2, _BONUS, 120),
}
POWERS: dict[CardKind, Design] = {
    "veto": Design("Veto", 4, "Refuse to answer the open question. You draw nothing."),
    "randomize": Design("Randomize", 4, "The open question becomes another of its category."),
    "move": Design("Move", 1, "Reveal your station and lose your hand, for {} to hide anew.", 60),
    "duplicate": Design("Duplicate", 2, "Pick a card in your hand to get a second one.", 0, "card"),
    "discard_1_draw_2": Design("Discard 1, draw 2", 4, "Swap a card for two.", 0, "one_card"),
    "discard_2_draw_3": Design("Discard 2, draw 3", 3, "Swap two cards for three.", 0, "two_cards"),
    "larger_hand_1": Design("Larger hand +1", 2, "Hold one more card."),
    "larger_hand_2": Design("Larger hand +2", 1, "Hold two more cards."),
}
CURSES: dict[CardKind, Design] = {
    "skip_turn": Design("Skip Turn", 3, "The seekers' next action is lost, and {} with it.", 15),
    "no_travel": Design("No Travel", 3, "The seekers can't board a train for {}.", 30),
    "no_questions": Design("No Questions", 3, "The seekers can't ask for {}.", 30),
    "slow_travel": Design("Slow Travel", 2, "The seekers board regional trains only for {}.", 60),
    "category_lock": Design("Category Lock", 2, "One category is shut for {}.", 60, "category"),
    "fog_of_war": Design(
        "Fog of War", 2, "No overlays, candidates, planner or other stations' boards for {}.", 30
    ),
    "reverse": Design("Reverse", 1, "The seekers' next train must take them back a leg.", 60),
    "detour": Design(
        "Detour", 2, "No asking until the seekers get off at a neighbouring station.", 60, "station"
    ),
    "time_trap": Design(
        "Time Trap", 1, "A secret mark: +{} if the seekers' train calls there.", 30, "station"
    ),
}
DESIGNS = BONUSES | POWERS | CURSES


def full_deck() -> list[Card]:
    """An id names the kind and the copy, so it tells nothing of the order."""
    return [
        Card(f"{kind}#{copy + 1}", kind)
        for kind, design in DESIGNS.items()
        for copy in range(design.copies)
    ]


def as_printed(card: Card) -> Card:
    """A Duplicate is itself again once it leaves the hand."""
    return Card(card.id, card.id.partition("#")[0])


def minutes_of(rules: Rules, kind: CardKind) -> Minute:
    return rules.scaled(DESIGNS[kind].minutes)


def bonus_of(rules: Rules, kind: CardKind) -> Minute:
    return minutes_of(rules, kind) if kind in BONUSES else 0.0


def card_name(rules: Rules, kind: CardKind) -> str:
    return DESIGNS[kind].name.format(span(minutes_of(rules, kind)))


def card_effect(rules: Rules, kind: CardKind) -> str:
    return DESIGNS[kind].effect.format(span(minutes_of(rules, kind)))
