"""Bot hiders: one that picks a hard place and plays to win, and one for a first game."""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from fogline.core import BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots import card_choice
from fogline.games.hideseek.bots.hideout_choice import questions_needed
from fogline.games.hideseek.bots.position import footing
from fogline.games.hideseek.cards.deck import BONUSES
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.state import Standpoint
from fogline.games.hideseek.travel.railway import map_named
from fogline.rail import planner
from fogline.rail.railmap import RailMap
from fogline.rail.running import on_time
from fogline.rail.units import Floats, Minute, StationId

# On a continent.
_WORTH_OF_A_QUESTION: Minute = 45
# A place that the seekers could hardly reach in the whole limit makes a dull round.
_SPORTING_SHARE = 0.55
_SHORTLIST_SHARE = 0.2

_TAUNTS = {
    "veto": "I would rather not say.",
    "move": "So close. Catch me again!",
    "no_travel": "Do enjoy the waiting room.",
    "slow_travel": "Take the scenic route.",
    "reverse": "I think you left something behind.",
}


def get_away(view: Json, call: CallTool, choose: Callable[[], StationId], *, gone: bool) -> bool:
    """Travel to a chosen station, or to another if delays put it out of reach, and settle there.
    Says whether a journey is under way."""
    hiding, reachable = view["hiding"], view["reachable_scene"]
    trip = hiding["trip"]
    if not reachable or (trip and trip["arrive"] <= hiding["settle_by"]):
        return gone
    if trip or not (gone and hiding["station_id"] in reachable):
        destination = choose()
        if destination != hiding["station_id"]:
            call("travel", destination_id=destination)
            return True
    call("settle_here")
    return False


class Hider:
    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._map, self._rng = map_named(me.settings.map), me.random
        self._gone = False
        self._taunted: set[str] = set()

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        if view["hiding"]["settle_by"] is not None:
            self._gone = get_away(view, call, lambda: self._hideout(view), gone=self._gone)
            return None
        self._gone = False
        while view["phase"] == "seeking" and not view["move"] and self._act(view, call):
            view = call("get_visible_state", scene=True)
        # Looking again uses up the event that would wake it for a Move, or for the round's end.
        return view["now"] if view["todo"] else None

    def _act(self, view: Json, call: CallTool) -> bool:
        hiding = view["hiding"]
        if hiding["draw"]:
            kept, dropped = card_choice.choice(hiding, card_choice.worth)
            call("keep_cards", card_ids=kept, discard_ids=dropped)
        elif play := card_choice.next_play(self._map, view):
            card, target = play
            self._taunt(call, card["kind"])
            call("play_card", card_id=card["card_id"], target=target)
        elif view["open_question"]:
            call("release_answer")
        else:
            return False
        return True

    def _taunt(self, call: CallTool, kind: str) -> None:
        if kind in _TAUNTS and kind not in self._taunted:
            self._taunted.add(kind)
            with suppress(Refusal):
                call("send_message", text=_TAUNTS[kind])

    def _hideout(self, view: Json) -> StationId:
        """At random among those that are slow to reach and take many questions to single out."""
        railmap, reachable = self._map, view["reachable_scene"]
        places = np.array([railmap.index[station_id] for station_id in reachable])
        slow = _minutes_to_reach(railmap, view)[places]
        sporting = slow <= _SPORTING_SHARE * (view["seeking_ends"] - view["score_runs_from"])
        here = railmap.station(view["seekers"]["station_id"])
        needed = questions_needed(railmap, Standpoint(here.point, here.id), places)
        merit = slow + _WORTH_OF_A_QUESTION * railmap.scale.time * needed
        order = np.argsort(-np.where(sporting, merit, -slow), kind="stable").tolist()
        return _among_the_first(reachable, order, max(3, len(order) * _SHORTLIST_SHARE), self._rng)


class EasyHider:
    """Hides not far off, answers at once, and keeps nothing but small time bonuses."""

    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._map, self._rng = map_named(me.settings.map), me.random
        self._gone = False

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        hiding = view["hiding"]
        if hiding["settle_by"] is not None:
            self._gone = get_away(view, call, lambda: self._hideout(view), gone=self._gone)
        if hiding["draw"]:
            kept, dropped = card_choice.choice(hiding, _modest_worth)
            call("keep_cards", card_ids=kept, discard_ids=dropped)
        if view["open_question"]:
            call("release_answer")
        return None

    def _hideout(self, view: Json) -> StationId:
        reachable = view["reachable_scene"]
        slow = _minutes_to_reach(self._map, view)[[self._map.index[each] for each in reachable]]
        order = np.argsort(slow, kind="stable").tolist()
        return _among_the_first(reachable, order, len(order) / 2, self._rng)


def _modest_worth(card: Json) -> float:
    return 1 / BONUSES[card["kind"]].minutes if card["kind"] in BONUSES else 0


def _minutes_to_reach(railmap: RailMap, view: Json) -> Floats:
    """For the seekers, by the timetable, once they are let go."""
    start: Minute = view["hiding"]["settle_by"]
    return planner.reach(on_time(railmap), footing(view).origin, start) - start


def _among_the_first(
    stations: Sequence[StationId], order: Sequence[int], count: float, rng: random.Random
) -> StationId:
    return stations[rng.choice(order[: math.ceil(count)])]
