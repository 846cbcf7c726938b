"""Whether another seeker's proposal is clearly worse than what this one would do."""

from typing import NamedTuple

from fogline.core import Json
from fogline.games.hideseek.bots.seeking import dialogue
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation
from fogline.rail import Minute

CARRY_ON = {"type": "carry_on"}
_SHORT_WAIT: Minute = 5


class Objection(NamedTuple):
    rather: Json
    words: str


def objection_to(
    evaluation: Evaluation, theirs: Json, mine: Json | None, tolerance: Minute
) -> Objection | None:
    if theirs == CARRY_ON:
        return _to_carrying_on(evaluation, mine, tolerance)
    if theirs["type"] == "ask_question":
        return _to_question(evaluation, theirs, tolerance)
    return _to_plan(evaluation, theirs, tolerance)


def _to_carrying_on(
    evaluation: Evaluation, mine: Json | None, tolerance: Minute
) -> Objection | None:
    if mine is None or mine == CARRY_ON:
        return None
    if mine["type"] == "ask_question":
        rated = evaluation.rate_question(mine)
        words = dialogue.case_with_worth(evaluation, rated)
        return Objection(mine, words) if rated.worth > tolerance else None
    plan, current = evaluation.plan_of(mine), evaluation.current_plan
    if plan and current is None:
        return Objection(mine, dialogue.case_for(evaluation, mine))
    if plan and current and current.cost > plan.cost + tolerance:
        return Objection(mine, dialogue.against_plan(evaluation, current, plan))
    return None


def _to_question(evaluation: Evaluation, theirs: Json, tolerance: Minute) -> Objection | None:
    asked, best = evaluation.rate_question(theirs), evaluation.best_question
    if best and best.worth > asked.worth + tolerance:
        return Objection(best.action, dialogue.against_question(evaluation, asked, best))
    if len(evaluation.left) == 1:
        words = f"Only one {evaluation.noun} is left: another question just helps the hider."
        return Objection(evaluation.better_plan() or CARRY_ON, words)
    if asked.worth < evaluation.estimates.asks_above - tolerance:
        return Objection(CARRY_ON, f"Too expensive. {dialogue.case_with_worth(evaluation, asked)}")
    return None


def _to_plan(evaluation: Evaluation, theirs: Json, tolerance: Minute) -> Objection | None:
    own = evaluation.best_plan
    if own is None or evaluation.curse == "reverse":
        return None
    plan, current = evaluation.plan_of(theirs), evaluation.current_plan
    if not plan or evaluation.biased_cost(plan) <= evaluation.biased_cost(own) + tolerance:
        return None
    rather = own.action
    if evaluation.has_plan and current and current.action == rather:
        rather = CARRY_ON
    elif rather["type"] == "get_off" and not evaluation.view["seekers"]["aboard"]:
        rather = {"type": "wait", "minutes": evaluation.minutes(_SHORT_WAIT)}
    return Objection(rather, dialogue.against_plan(evaluation, plan, own))
