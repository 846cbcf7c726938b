"""What one seat sees besides the shared view, and what a replay sees of everything."""

from typing import cast

import numpy as np

from fogline.core import Seat
from fogline.games.hideseek.cards import curses, hand, plays
from fogline.games.hideseek.cards.deck import DESIGNS, card_effect, card_name
from fogline.games.hideseek.consensus.dominance import hint_for
from fogline.games.hideseek.disruptions import DisruptionsView
from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.endgame.town import TownScene
from fogline.games.hideseek.flow import hiding
from fogline.games.hideseek.questions import availability
from fogline.games.hideseek.state import Card, HideSeek
from fogline.games.hideseek.terms import Footstep
from fogline.games.hideseek.travel.railway import (
    disruptions_for,
    live_timetable_at,
    map_of,
    time_for,
)
from fogline.games.hideseek.travel.riding import station_now
from fogline.games.hideseek.views.cache import ViewCache
from fogline.games.hideseek.views.endgame import spot_view
from fogline.games.hideseek.views.parties import motion, rounded, whereabouts
from fogline.games.hideseek.views.questions import questions_scene
from fogline.games.hideseek.views.scene_types import MotionScene
from fogline.games.hideseek.views.talk import talk
from fogline.games.hideseek.views.todo import todo
from fogline.games.hideseek.views.types import CardView, HidingView, SeatView, SecretView
from fogline.rail import LiveTimetable, StationId


def seat_view(state: HideSeek, seat: Seat) -> SeatView:
    round_, player, cached = state.round, state.players[seat], ViewCache(state)
    hides = seat == round_.hider_seat
    party = round_.hider if hides else round_.seekers
    view: SeatView = {
        "station_id": station_now(LiveTimetable.on_time(map_of(state)), party),
        "todo": cached(todo, seat),
        "dominance": {
            "hint": hint_for(player.dominance),
            "score": player.dominance if state.results else None,
        },
        "fast_forward": player.fast_forward,
        "hiding": _hiding(state, cached) if hides else None,
        "hider_scene": cached(_hiders_motion) if hides else None,
        "hider_railway_scene": _hiders_railway(state) if hides else None,
        "reachable_scene": _reachable(state) if hides else None,
        "hider_town_scene": _hiders_town(state) if hides else None,
        "hider_walk_scene": _hiders_walk(state) if hides else None,
    }
    if player.keeps_fast_forward:
        view["keeps_fast_forward"] = True
    if not state.rules.hider_hears_seekers:
        view.update(cast(SeatView, cached(talk, everything=not hides or state.round_is_over)))
    return view


def secret_view(state: HideSeek) -> SecretView:
    round_, cached = state.round, ViewCache(state)
    heard = cached(talk, everything=True)
    here = availability.standpoint(state, time_for(state, None, round_.as_of))
    return {
        "hiding": _hiding(state, cached),
        "hider_scene": cached(_hiders_motion),
        "hider_railway_scene": _hiders_railway(state),
        "hider_town_scene": _hiders_town(state),
        "hider_walk_scene": _hiders_walk(state),
        "dominances": [player.dominance for player in state.players],
        "candidates_scene": None if round_.getting_away else round_.candidates,
        "questions_scene": questions_scene(cached, here, overlays=True, candidates=True),
        "candidate_counts_scene": list(round_.candidate_counts),
        "discussion": heard["discussion"],
        "declined": heard["declined"],
        "messages": heard["messages"],
        "messages_scene": heard["messages_scene"],
    }


def _hiders_motion(state: HideSeek) -> MotionScene:
    return motion(state.round.hider)


def _hiders_town(state: HideSeek) -> TownScene | None:
    return town_in(state).scene if state.round.spot and not state.round.endgame else None


def _hiders_walk(state: HideSeek) -> list[Footstep] | None:
    return list(state.round.spot.walk) if state.round.spot else None


def _hiding(state: HideSeek, cached: ViewCache) -> HidingView:
    round_, cards = state.round, state.round.cards
    drawn = [_card(state, card) for card in cards.drawn]
    timed = any(card.kind in curses.DEPEND_ON_THE_TIME for card in cards.hand)
    return {
        **whereabouts(live_timetable_at(state, round_.as_of), round_.hider, round_.as_of),
        "settled": round_.settled,
        "settle_by": rounded(round_.getaway.until) if hiding.may_travel(state) else None,
        "time_speed": round_.time_speed,
        "hand": _hand(state) if timed else cached(_hand),
        "hand_limit": cards.hand_limit,
        "draw": {"cards": drawn, "keep": cards.keep} if drawn else None,
        "bonus_minutes": rounded(cached(hand.bonus_minutes)),
        "trap": round_.trap,
        "releases_at_once": state.players[round_.hider_seat].releases_at_once,
        "spot": cached(spot_view),
    }


def _card(state: HideSeek, card: Card) -> CardView:
    view: CardView = {
        "card_id": card.id,
        "kind": card.kind,
        "name": card_name(state.rules, card.kind),
        "effect": card_effect(state.rules, card.kind),
    }
    if target := DESIGNS[card.kind].target:
        view["target"] = target
    if cost := state.rules.table.cards[card.kind].cost:
        view["cost"] = cost
    if state.round.endgame and curses.needs_trains(card.kind):
        view["no_use"] = True
    return view


def _hand(state: HideSeek) -> list[CardView]:
    return [_held_card(state, card) for card in state.round.cards.hand]


def _held_card(state: HideSeek, card: Card) -> CardView:
    view, now = _card(state, card), state.round.as_of
    refusal = plays.obstacle(state, card, now)
    view["playable"] = refusal is None
    if refusal is None and (options := curses.targets(state, card.kind, now)):
        view["options"] = options
    elif refusal and refusal.code != "not_playable":
        view["why_not"] = refusal.message
    return view


def _hiders_railway(state: HideSeek) -> DisruptionsView | None:
    round_ = state.round
    ahead = round_.getting_away and not state.round_is_over
    return disruptions_for(state, round_.hider_seat) if ahead else None


def _reachable(state: HideSeek) -> list[StationId] | None:
    if not hiding.may_travel(state):
        return None
    round_, stations = state.round, map_of(state).stations
    arrivals = hiding.reachable(state, round_.as_of, round_.getaway.until)
    return [stations[index].id for index in np.flatnonzero(np.isfinite(arrivals)).tolist()]
