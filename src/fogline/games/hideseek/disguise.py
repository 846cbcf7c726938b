"""Changes all that a seat may not know, so that the conformance checks can look for leaks."""

import random

from fogline.core import Seat
from fogline.games.hideseek.consensus.dominance import hint_for
from fogline.games.hideseek.endgame import walking
from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.state import HideSeek, HidingSpot, Message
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
    elif not state.rules.hider_hears_seekers:
        round_ = state.round
        round_.discussion = round_.declined = None
        round_.disputes, round_.proposals_made = rng.randrange(9), rng.randrange(99)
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
        round_.held_back, round_.held_back_names = [str(rng.random())], []
        round_.as_of = rng.uniform(round_.getaway.started, round_.getaway.until)
    _spot(state, rng)
    round_.trap, round_.sprung_traps = rng.choice([None, *anywhere[:3]]), []
    pool = [*cards.hand, *cards.drawn, *cards.discards, *cards.deck]
    rng.shuffle(pool)
    held = len(cards.hand)
    cards.hand, cards.deck, cards.drawn, cards.discards = pool[:held], pool[held:], [], []
    cards.hand_limit += rng.randint(0, 2)


def _spot(state: HideSeek, rng: random.Random) -> None:
    """Move the hider to another spot. Before the end game, also start a walk to a random spot."""
    round_, now = state.round, state.round.as_of
    round_.spot = None
    if not (state.rules.table.endgame and round_.settled):
        return
    town = town_in(state)
    spot = town.spot(rng.choice(round_.endgame.spots if round_.endgame else list(town.index)))
    walk = walking.standing_at(town, spot, now)
    if not round_.endgame:
        spot = rng.choice(town.spots)
        walk = walking.turned_to(town, walk, spot, now, state.rules.time_scale)
    round_.spot = HidingSpot(spot.id, walk, chosen=rng.random() < 0.5)
