"""Changes all that a seat may not know, so that the conformance checks can look for leaks."""

import random

from fogline.core import Seat
from fogline.games.hideseek.consensus.dominance import hint_for
from fogline.games.hideseek.state import HideSeek, Message
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import map_of


def disguise(state: HideSeek, seat: Seat, rng: random.Random) -> None:
    if state.phase == "finished":
        return
    _dominance(state, seat, rng)
    rng.shuffle(state.round.cards.deck)
    if state.round_is_over:
        return
    if seat != state.round.hider_seat:
        _hider(state, rng)
    elif not state.rules.hider_hears_seekers and state.seekers_act:
        round_ = state.round
        round_.discussion = None
        round_.messages = [Message(round_.as_of, round_.seeker_seats[0], str(rng.random()))]


def _dominance(state: HideSeek, seat: Seat, rng: random.Random) -> None:
    for other, player in enumerate(state.players):
        if other != seat:
            player.dominance = rng.randint(1, 10)
        elif not state.results:
            alike = [n for n in range(1, 11) if hint_for(n) == hint_for(player.dominance)]
            player.dominance = rng.choice(alike)


def _hider(state: HideSeek, rng: random.Random) -> None:
    round_, cards, railmap = state.round, state.round.cards, map_of(state)
    anywhere = list(railmap.index)
    place = rng.choice(anywhere if round_.getting_away else round_.candidates)
    round_.hider = riding.standing_at(railmap.station(place), round_.getaway.started)
    if round_.getting_away:
        round_.settled, round_.time_speed = rng.random() < 0.5, rng.choice([1, 2, 4])
        round_.held_back = [str(rng.random())]
        round_.as_of = rng.uniform(round_.getaway.started, round_.getaway.until)
    round_.trap, round_.sprung_traps = rng.choice([None, *anywhere[:3]]), []
    pool = [*cards.hand, *cards.drawn, *cards.discards, *cards.deck]
    rng.shuffle(pool)
    held = len(cards.hand)
    cards.hand, cards.deck, cards.drawn, cards.discards = pool[:held], pool[held:], [], []
    cards.hand_limit += rng.randint(0, 2)
