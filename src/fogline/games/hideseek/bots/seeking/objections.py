"""Whether another seeker's proposal is clearly worse than what this one would do."""

from typing import NamedTuple

from fogline.core import Json
from fogline.games.hideseek.bots.seeking import dialogue
from fogline.games.hideseek.bots.seeking.judgement import Judgement
from fogline.rail.units import Minute

CARRY_ON = {"type": "carry_on"}
_SHORT_WAIT: Minute = 5


class Objection(NamedTuple):
    rather: Json
    words: str


def objection_to(
    judgement: Judgement, theirs: Json, mine: Json | None, tolerance: Minute
) -> Objection | None:
    if theirs == CARRY_ON:
        return _to_carrying_on(judgement, mine, tolerance)
    if theirs["type"] == "ask_question":
        return _to_question(judgement, theirs, tolerance)
    return _to_course(judgement, theirs, tolerance)


def _to_carrying_on(judgement: Judgement, mine: Json | None, tolerance: Minute) -> Objection | None:
    if mine is None or mine == CARRY_ON:
        return None
    if mine["type"] == "ask_question":
        inquiry = judgement.weigh(mine)
        words = dialogue.case_with_worth(judgement, inquiry)
        return Objection(mine, words) if inquiry.worth > tolerance else None
    course, present = judgement.course_of(mine), judgement.present_course
    if course and present is None:
        return Objection(mine, dialogue.case_for(judgement, mine))
    if course and present and present.cost > course.cost + tolerance:
        return Objection(mine, dialogue.against_course(judgement, present, course))
    return None


def _to_question(judgement: Judgement, theirs: Json, tolerance: Minute) -> Objection | None:
    asked, best = judgement.weigh(theirs), judgement.best_question
    if best and best.worth > asked.worth + tolerance:
        return Objection(best.action, dialogue.against_question(judgement, asked, best))
    if len(judgement.left) == 1:
        words = f"Only one {judgement.noun} is left: another question just helps the hider."
        return Objection(judgement.better_course() or CARRY_ON, words)
    if asked.worth < judgement.estimates.asks_above - tolerance:
        return Objection(CARRY_ON, f"Too dear. {dialogue.case_with_worth(judgement, asked)}")
    return None


def _to_course(judgement: Judgement, theirs: Json, tolerance: Minute) -> Objection | None:
    own = judgement.best_course
    if own is None or judgement.curse == "reverse":
        return None
    course, present = judgement.course_of(theirs), judgement.present_course
    if not course or judgement.felt_cost(course) <= judgement.felt_cost(own) + tolerance:
        return None
    rather = own.action
    if judgement.has_plan and present and present.action == rather:
        rather = CARRY_ON
    elif rather["type"] == "get_off" and not judgement.view["seekers"]["aboard"]:
        rather = {"type": "wait", "minutes": judgement.minutes(_SHORT_WAIT)}
    return Objection(rather, dialogue.against_course(judgement, course, own))
