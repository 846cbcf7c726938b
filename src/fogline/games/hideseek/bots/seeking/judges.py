"""Creates a bot seeker's evaluation for the current phase: on the railway or in town."""

from functools import partial

from fogline.core import BotSeat, Json
from fogline.games.hideseek.bots.position import DelayBoard
from fogline.games.hideseek.bots.seeking.judgement import Judgement
from fogline.games.hideseek.bots.seeking.rail_judgement import RailJudgement
from fogline.games.hideseek.bots.seeking.temperaments import Temperament
from fogline.games.hideseek.bots.seeking.town_judgement import TownJudgement
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.terms import CHASE
from fogline.games.hideseek.travel.railway import map_for


def may_act(view: Json) -> bool:
    return view["phase"] in CHASE and not view["move"] and "stalled_until" not in view["seekers"]


class Judge:
    def __init__(self, me: BotSeat[HideSeekSettings], temperament: Temperament) -> None:
        self._map, self._rng = map_for(me), me.random
        self._temperament, self._delays = temperament, DelayBoard(self._map)

    def __call__(self, view: Json) -> Judgement:
        if view["endgame"]:
            return TownJudgement(self._map, view, self._temperament, self._rng)
        judge = partial(
            RailJudgement,
            self._map,
            view,
            self._temperament,
            self._rng,
            lambda: self._delays.running(view),
        )
        hopeful = judge(expects_answers=True)
        return judge(expects_answers=False) if hopeful.waits_in_vain else hopeful
