"""Creates a bot seeker's evaluation for the current phase: on the railway or in town."""

from functools import partial

from fogline.core import BotSeat, Json
from fogline.games.hideseek.bots.position import DelayTracker
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation
from fogline.games.hideseek.bots.seeking.rail_evaluation import RailEvaluation
from fogline.games.hideseek.bots.seeking.temperaments import Temperament
from fogline.games.hideseek.bots.seeking.town_evaluation import TownEvaluation
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.terms import CHASE
from fogline.games.hideseek.travel.railway import map_for


def may_act(view: Json) -> bool:
    return view["phase"] in CHASE and not view["move"] and "stalled_until" not in view["seekers"]


class Evaluator:
    def __init__(self, me: BotSeat[HideSeekSettings], temperament: Temperament) -> None:
        self._map, self._rng = map_for(me), me.random
        self._temperament, self._delays = temperament, DelayTracker(self._map)

    def __call__(self, view: Json) -> Evaluation:
        if view["endgame"]:
            return TownEvaluation(self._map, view, self._temperament, self._rng)
        evaluate = partial(
            RailEvaluation,
            self._map,
            view,
            self._temperament,
            self._rng,
            lambda: self._delays.live_timetable(view),
        )
        hopeful = evaluate(expects_answers=True)
        return evaluate(expects_answers=False) if hopeful.would_wait_forever else hopeful
