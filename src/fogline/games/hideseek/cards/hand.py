"""Drawing, keeping and discarding cards."""

from collections.abc import Iterable, Sequence

from fogline.core import Refusal, Turn, quoted
from fogline.games.hideseek.cards.deck import as_printed, bonus_of, minutes_of
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.state import Card, HideSeek
from fogline.games.hideseek.terms import CardId
from fogline.rail import Minute


def take(state: HideSeek, turn: Turn, count: int) -> list[Card]:
    cards, taken = state.round.cards, list[Card]()
    while len(taken) < count and (cards.deck or cards.discards):
        if not cards.deck:
            cards.deck, cards.discards = cards.discards, []
            turn.random("deck", state.round.number).shuffle(cards.deck)
        taken.append(cards.deck.pop())
    return taken


def discard(state: HideSeek, gone: Iterable[Card]) -> None:
    cards = state.round.cards
    for card in list(gone):
        if card in cards.hand:
            cards.hand.remove(card)
        cards.discards.append(as_printed(card))


def offer(state: HideSeek, turn: Turn, draw: int, keep: int) -> None:
    choose_for_hider(state)
    cards, hider = state.round.cards, [state.round.hider_seat]
    cards.drawn, cards.keep = take(state, turn, draw), keep
    text = f"You drew {draw}, and may keep {keep}."
    announce(state, turn, "draw", text, to=hider, wake=hider)


def pick(among: Sequence[Card], ids: Sequence[CardId], where: str) -> list[Card]:
    by_id = {card.id: card for card in among}
    for card_id in ids:
        if card_id not in by_id:
            hint = f"{quoted(card_id)} is none of: {', '.join(by_id) or 'no cards'}."
            raise Refusal("unknown_card", f"That card is not {where}.", hint)
    if len(set(ids)) < len(ids):
        raise Refusal("unknown_card", "Name each card only once.")
    return [by_id[card_id] for card_id in ids]


def keep(state: HideSeek, card_ids: Sequence[CardId], discard_ids: Sequence[CardId]) -> None:
    cards = state.round.cards
    if not cards.drawn:
        raise Refusal("no_draw", "You have no cards to choose from. You draw after each answer.")
    kept = pick(cards.drawn, card_ids, "among the cards drawn")
    dropped = pick(cards.hand, discard_ids, "in your hand")
    if len(kept) > cards.keep:
        raise Refusal("too_many_cards", f"You may keep {cards.keep} of these, not {len(kept)}.")
    if (over := len(cards.hand) + len(kept) - len(dropped) - cards.hand_limit) > 0:
        message = f"You may hold {cards.hand_limit} cards. Give up {over} more, or keep fewer."
        raise Refusal("hand_full", message, "Name those to give up in discard_ids.")
    discard(state, [*dropped, *(card for card in cards.drawn if card not in kept)])
    cards.hand += kept
    cards.drawn, cards.keep = [], 0


def choose_for_hider(state: HideSeek) -> None:
    """Close an open draw by keeping the largest bonuses."""
    cards = state.round.cards
    if not cards.drawn:
        return

    def by_worth(some: Iterable[Card]) -> list[Card]:
        return sorted(some, key=lambda card: -bonus_of(state.rules, card.kind))

    best = by_worth([*cards.hand, *by_worth(cards.drawn)[: cards.keep]])[: cards.hand_limit]
    kept = [card.id for card in cards.drawn if card in best]
    keep(state, kept, [card.id for card in cards.hand if card not in best])


def trap_minutes(state: HideSeek) -> Minute:
    return minutes_of(state.rules, "time_trap") * len(state.round.sprung_traps)


def bonus_minutes(state: HideSeek) -> Minute:
    held = sum(bonus_of(state.rules, card.kind) for card in state.round.cards.hand)
    return held + trap_minutes(state)
