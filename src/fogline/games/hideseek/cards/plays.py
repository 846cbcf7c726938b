"""Playing a card from the hand."""

from fogline.core import Refusal, Turn, quoted
from fogline.games.hideseek.cards import curses, hand
from fogline.games.hideseek.cards.deck import BONUSES, CURSES, DESIGNS, card_name, minutes_of
from fogline.games.hideseek.flow import hiding
from fogline.games.hideseek.questions import lifecycle
from fogline.games.hideseek.state import Card, HideSeek
from fogline.games.hideseek.terms import CardId
from fogline.games.hideseek.travel.railway import map_of, station_named
from fogline.games.hideseek.travel.routes import leg_under_way
from fogline.rail import Minute

_CARDS_NAMED = {"card": 1, "one_card": 1, "two_cards": 2}
_EXTRA_ROOM = {"larger_hand_1": 1, "larger_hand_2": 2}


def obstacle(state: HideSeek, card: Card, now: Minute) -> Refusal | None:
    """Return why a card can't be played now on any target, or None if it can."""
    round_, kind = state.round, card.kind
    if kind in BONUSES:
        return Refusal("not_playable", "A time bonus counts if you hold it at the end.")
    if not state.seekers_act:
        return Refusal("wrong_phase", "Cards are played while the seekers seek.")
    if kind in CURSES and (refusal := curses.obstacle(state, kind, now)):
        return refusal
    if kind in ("veto", "randomize"):
        if (asked := round_.question("open")) is None:
            return Refusal("no_open_question", "No question is open.")
        if kind == "randomize" and not lifecycle.alternatives(state, asked):
            return Refusal("cannot_apply", "No other question of that category can be asked.")
    if kind == "move" and round_.endgame:
        return Refusal("frozen", "The seekers are in town, so you can't move any more.")
    if kind == "move" and leg_under_way(round_.seekers):
        return Refusal("cannot_apply", "Wait until the seekers are off their train.")
    needed = _CARDS_NAMED.get(DESIGNS[kind].target or "", 0) + state.rules.table.cards[kind].cost
    if len(round_.cards.hand) <= needed:
        return Refusal("cannot_apply", f"This card needs {needed} more in your hand.")
    return None


def play(
    state: HideSeek,
    turn: Turn,
    card_id: CardId,
    target: str | list[str] | None,
    paying: list[CardId],
) -> str:
    """Play a card, and return a sentence that says what happened."""
    cards = state.round.cards
    [card] = hand.pick(cards.hand, [card_id], "in your hand")
    if refusal := obstacle(state, card, turn.now):
        raise refusal.copy()
    kind, name = card.kind, card_name(state.rules, card.kind)
    named = [target] if isinstance(target, str) else target or []
    others = _other_cards(state, card, named)
    aim = _aim(state, card, named, turn.now)
    price = _price(state, card, paying)

    state.round.as_of = turn.now
    if kind == "duplicate":
        cards.hand[cards.hand.index(card)] = Card(card.id, others[0].kind)
        return f"Your Duplicate is now a {card_name(state.rules, others[0].kind)}."
    hand.discard(state, [card, *others, *price])
    if others:
        drawn = hand.take(state, turn, len(others) + 1)
        cards.hand += drawn
        return f"You drew {' and '.join(card_name(state.rules, new.kind) for new in drawn)}."
    if kind in CURSES:
        curses.cast_curse(state, turn, kind, aim)
    elif kind == "veto":
        lifecycle.veto(state, turn)
    elif kind == "randomize":
        lifecycle.randomize(state, turn)
    elif kind == "move":
        hand.discard(state, [*cards.hand, *cards.drawn])
        cards.drawn, cards.keep = [], 0
        hiding.begin_move(state, turn, minutes_of(state.rules, kind))
    else:
        cards.hand_limit += _EXTRA_ROOM[kind]
    return f"You played {name}."


def _price(state: HideSeek, card: Card, paying: list[CardId]) -> list[Card]:
    cost = state.rules.table.cards[card.kind].cost
    rest = [other for other in state.round.cards.hand if other != card]
    if len(paying) != cost:
        message = f"This card costs {cost or 'no'} other card{'s' * (cost != 1)}."
        ids = ", ".join(other.id for other in rest)
        hint = f"As discard_ids give {cost} of: {ids}." if cost else "Leave discard_ids out."
        raise Refusal("wrong_price", message, hint)
    return hand.pick(rest, paying, "another card in your hand")


def _other_cards(state: HideSeek, card: Card, named: list[str]) -> list[Card]:
    needed = _CARDS_NAMED.get(DESIGNS[card.kind].target or "", 0)
    if not needed:
        return []
    rest = [other for other in state.round.cards.hand if other != card]
    if len(named) != needed:
        ids = ", ".join(other.id for other in rest)
        hint = f"As target give {needed} of these card ids: {ids}."
        raise Refusal("invalid_target", f"Choose {needed} of your other cards.", hint)
    return hand.pick(rest, named, "another card in your hand")


def _aim(state: HideSeek, card: Card, named: list[str], now: Minute) -> str | None:
    takes = DESIGNS[card.kind].target
    if takes not in ("category", "station"):
        return None
    choices = curses.targets(state, card.kind, now)
    advice = f"As target give one of: {', '.join(choices)}." if choices else "Give one as target."
    if len(named) != 1:
        raise Refusal("invalid_target", f"This card needs a {takes}.", advice)
    aim = station_named(map_of(state), named[0]).id if takes == "station" else named[0].lower()
    if choices and aim not in choices:
        raise Refusal("invalid_target", f"This card can't target {quoted(named[0])}.", advice)
    return aim
