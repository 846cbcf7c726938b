"""Which cards a bot hider keeps, and the moment for each."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.bots.belief import ask_of, belief_from
from fogline.games.hideseek.cards.deck import BONUSES, POWERS
from fogline.games.hideseek.questions import catalogue
from fogline.games.hideseek.terms import CardId
from fogline.rail import planner
from fogline.rail.geometry import distance_km
from fogline.rail.railmap import RailMap
from fogline.rail.running import on_time
from fogline.rail.units import Minute

Play: TypeAlias = tuple[Json, Json]
"""A card, and its target."""

# Roughly what each costs the seekers, in a continent's minutes.
_WORTH = {kind: design.minutes for kind, design in BONUSES.items()} | {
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
}
_JUNK = 15
_LEAVING_SOON: Minute = 25
_WORTH_OF_DOUBT: Minute = 8  # for each doubling of the candidates


def worth(card: Json) -> float:
    return _WORTH[card["kind"]]


def choice(hiding: Json, value: Callable[[Json], float]) -> tuple[list[CardId], list[CardId]]:
    """The drawn cards to keep, and the held ones to give up for them."""
    draw, hand = hiding["draw"], hiding["hand"]
    wanted = [card for card in sorted(draw["cards"], key=value, reverse=True) if value(card)]
    best = sorted([*hand, *wanted[: draw["keep"]]], key=value, reverse=True)[: hiding["hand_limit"]]
    kept = [card["card_id"] for card in wanted if card in best]
    return kept, [card["card_id"] for card in hand if card not in best]


def next_play(railmap: RailMap, view: Json) -> Play | None:
    playable = [card for card in view["hiding"]["hand"] if card["playable"]]
    for card in sorted(playable, key=worth, reverse=True):
        moment = _MOMENTS.get(card["kind"], _at_once)
        if target := moment(railmap, view, card):
            return card, None if target is True else target
    return None


# Each of these gives the card's target, or True if it needs none, once the moment is right.


def _at_once(railmap: RailMap, view: Json, card: Json) -> Json:
    return True


def _against_a_telling_question(railmap: RailMap, view: Json, card: Json) -> Json:
    logged = next(each for each in view["questions_scene"]["log"] if each["status"] == "open")
    codes = catalogue(railmap)[logged["question_id"]].split(ask_of(logged)).codes
    alike = codes[belief_from(railmap, view)] == codes[railmap.index[view["station_id"]]]
    return not logged["randomized"] and bool(alike.mean() <= 0.5)


def _while_they_are_unsure(railmap: RailMap, view: Json, card: Json) -> Json:
    return len(belief_from(railmap, view)) > 1 and not view["open_question"]


def _before_they_board(railmap: RailMap, view: Json, card: Json) -> Json:
    seekers = view["seekers"]
    rides = [leg for leg in (seekers["trip"] or {}).get("legs", ()) if "train_id" in leg]
    ahead = rides[1:] if seekers["aboard"] else rides
    if not ahead or ahead[0]["depart"] > view["now"] + _LEAVING_SOON * railmap.scale.time:
        return False
    return card["kind"] != "slow_travel" or ahead[0]["train_class"] != "regional"


def _move(railmap: RailMap, view: Json, card: Json) -> Json:
    """Once they know where it is, if a new place would gain more than the hand is worth."""
    if len(belief_from(railmap, view)) > 1:
        return False
    running, home = on_time(railmap), view["station_id"]
    ends = view["now"] + POWERS["move"].minutes * railmap.scale.time
    refuges = np.isfinite(planner.reach(running, home, view["now"], until=ends))
    found_here = planner.reach(running, view["seekers"]["station_id"], view["now"]) - view["now"]
    found_there = planner.reach(running, view["seekers"]["station_id"], ends)[refuges] - ends
    gain = (
        min(found_there.max(), view["seeking_ends"] - view["now"]) - found_here[railmap.index[home]]
    )
    unknown = _WORTH_OF_DOUBT * railmap.scale.time * math.log2(refuges.sum())
    return bool(gain + unknown > view["hiding"]["bonus_minutes"])


def _duplicate(railmap: RailMap, view: Json, card: Json) -> Json:
    bonuses = [held for held in view["hiding"]["hand"] if held["kind"] in BONUSES]
    best = max(bonuses, key=worth, default=None)
    if best and (worth(best) >= 60 or len(belief_from(railmap, view)) <= 3):
        return best["card_id"]
    return None


def _swap(railmap: RailMap, view: Json, card: Json) -> Json:
    needed = 1 if card["target"] == "one_card" else 2
    others = sorted((held for held in view["hiding"]["hand"] if held != card), key=worth)
    junk = [held["card_id"] for held in others[:needed] if worth(held) <= _JUNK]
    return junk if len(junk) == needed else None


def _lock(railmap: RailMap, view: Json, card: Json) -> Json:
    rested = [name for name in card["options"] if name not in view["cooldowns"]]
    sharpest = [name for name in ("tentacles", "precision", "radar") if name in rested]
    return _while_they_are_unsure(railmap, view, card) and (sharpest or card["options"])[0]


def _detour(railmap: RailMap, view: Json, card: Json) -> Json:
    home = railmap.station(view["station_id"]).point
    furthest = max(card["options"], key=lambda each: distance_km(home, railmap.station(each).point))
    return _while_they_are_unsure(railmap, view, card) and furthest


def _trap(railmap: RailMap, view: Json, card: Json) -> Json:
    trip = view["seekers"]["trip"]
    return trip and "train_id" in trip["legs"][0] and trip["legs"][0]["to_station"]


_MOMENTS: dict[str, Callable[[RailMap, Json, Json], Json]] = {
    "veto": _against_a_telling_question,
    "randomize": _against_a_telling_question,
    "move": _move,
    "duplicate": _duplicate,
    "discard_1_draw_2": _swap,
    "discard_2_draw_3": _swap,
    "skip_turn": _while_they_are_unsure,
    "no_questions": _while_they_are_unsure,
    "fog_of_war": _while_they_are_unsure,
    "no_travel": _before_they_board,
    "slow_travel": _before_they_board,
    "reverse": _before_they_board,
    "category_lock": _lock,
    "detour": _detour,
    "time_trap": _trap,
}
