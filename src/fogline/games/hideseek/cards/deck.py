"""The hider's cards: what each does. How many there are, and for how long, is in `rulesets`."""

from typing import Literal, NamedTuple

from fogline.games.hideseek.flow.announcements import format_duration
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.state import Card, Rules
from fogline.games.hideseek.terms import CardKind
from fogline.rail import Minute

HAND_LIMIT = 6


class Design(NamedTuple):
    name: str
    effect: str
    """`{}` in the texts stands for the card's minutes, which the ruleset gives."""
    target: Literal["card", "one_card", "two_cards", "category", "station"] | None = None


SKIP_TURN_LAPSES: Minute = 60

BONUSES: dict[CardKind, Design] = {
    kind: Design("+{}", "Added to your score if you hold it at the end.")
    for ruleset in RULESETS.values()
    for kind in ruleset.cards
    if kind.startswith("bonus_")
}
POWERS: dict[CardKind, Design] = {
    "veto": Design("Veto", "Refuse to answer the open question. You draw nothing."),
    "randomize": Design("Randomize", "The open question becomes another of its category."),
    "move": Design("Move", "Reveal your station and lose your hand, for {} to hide anew."),
    "duplicate": Design("Duplicate", "Pick a card in your hand to get a second one.", "card"),
    "discard_1_draw_2": Design("Swap 1 for 2", "Discard a card, and draw two.", "one_card"),
    "discard_2_draw_3": Design("Swap 2 for 3", "Discard two cards, and draw three.", "two_cards"),
    "larger_hand_1": Design("Larger hand +1", "Hold one more card."),
    "larger_hand_2": Design("Larger hand +2", "Hold two more cards."),
}
CURSES: dict[CardKind, Design] = {
    "skip_turn": Design(
        "Skip Turn", "The seekers' next action is lost, and {} with it. It lapses after {lapses}."
    ),
    "no_travel": Design("No Travel", "The seekers can't board a train for {}."),
    "no_questions": Design("No Questions", "The seekers can't ask for {}."),
    "slow_travel": Design("Slow Travel", "The seekers board regional trains only for {}."),
    "category_lock": Design("Category Lock", "One category is shut for {}.", "category"),
    "fog_of_war": Design(
        "Fog of War", "No overlays, candidates, planner or other stations' boards for {}."
    ),
    "reverse": Design(
        "Reverse", "The seekers' next train must take them back a leg. It lapses after {}."
    ),
    "detour": Design(
        "Detour",
        "No asking until the seekers get off at a neighbouring station. It lapses after {}.",
        "station",
    ),
    "time_trap": Design(
        "Time Trap", "A secret mark: +{} if the seekers' train calls there.", "station"
    ),
}
DESIGNS = BONUSES | POWERS | CURSES


def new_deck(rules: Rules) -> list[Card]:
    """Build the unshuffled deck. A card's id is its kind and copy number, so it reveals nothing
    about the order."""
    return [
        Card(f"{kind}#{copy + 1}", kind)
        for kind, rule in rules.table.cards.items()
        for copy in range(rule.copies)
    ]


def as_printed(card: Card) -> Card:
    """Return the card as printed: a Duplicate stops being a copy when it leaves the hand."""
    return Card(card.id, card.id.partition("#")[0])


def minutes_of(rules: Rules, kind: CardKind) -> Minute:
    return rules.scaled(rules.table.cards[kind].minutes)


def bonus_of(rules: Rules, kind: CardKind) -> Minute:
    return minutes_of(rules, kind) if kind in BONUSES else 0.0


def card_name(rules: Rules, kind: CardKind) -> str:
    return DESIGNS[kind].name.format(format_duration(minutes_of(rules, kind)))


def card_effect(rules: Rules, kind: CardKind) -> str:
    lapses = format_duration(rules.scaled(SKIP_TURN_LAPSES))
    return DESIGNS[kind].effect.format(format_duration(minutes_of(rules, kind)), lapses=lapses)
