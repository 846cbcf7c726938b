"""`bot:greedy`, a baseline seeker: it asks the most even question and heads for the nearest
candidate."""

from fogline.core import BotSeat, CallTool, Json, Time
from fogline.games.hideseek.bots.seeking.evaluator import Evaluator, may_act
from fogline.games.hideseek.bots.seeking.temperaments import BOLD
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.rail import Minute

_WAKES_EVERY: Minute = 15


class GreedySeeker:
    def __init__(self, me: BotSeat[HideSeekSettings]) -> None:
        self._seat, self._evaluate = me.seat, Evaluator(me, BOLD)
        self._tried: tuple[Minute, list[Json]] = (0, [])

    def __call__(self, view: Json, call: CallTool) -> Time | None:
        if not may_act(view):
            return None
        if discussion := view["discussion"]:
            if self._seat in discussion["awaiting"]:
                others = (
                    each for each in discussion["proposals"] if each["backers"] != [self._seat]
                )
                call("agree", proposal_id=max(others, key=lambda each: len(each["backers"]))["id"])
            return None
        evaluation, now = self._evaluate(view), view["now"]
        actions = []
        if evaluation.questions:
            evenest = min(evaluation.questions, key=lambda each: sum(n * n for n in each.groups))
            actions.append(evenest.action)
        trip, endgame = view["seekers"]["trip"], view["endgame"]
        goal = endgame["goal"] if endgame else trip and trip["destination_id"]
        if (nearest := evaluation.nearest_place()) not in (None, goal):
            actions.append(evaluation.action_toward(nearest or ""))
        # What the others have just turned down is not proposed again in the same minute.
        tried = self._tried[1] if self._tried[0] == now else []
        if action := next((each for each in actions if each not in tried), None):
            self._tried = now, [*tried, action]
            call("propose_action", action=action)
        return float(now + evaluation.minutes(_WAKES_EVERY))
