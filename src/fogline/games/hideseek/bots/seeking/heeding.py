"""How a bot seeker responds to the other seekers' requests.

A request narrows the bot's choices. It takes the best remaining one, unless that loses more than
`MAX_CONCESSION` minutes. Then it declines, and says how much time the request would cost.
"""

from typing import NamedTuple

from fogline.core import Json, Seat
from fogline.games.hideseek.bots.seeking import dialogue
from fogline.games.hideseek.bots.seeking.judgement import Inquiry, Judgement
from fogline.games.hideseek.notices import rough_span
from fogline.rail.units import Minute, clock

GOODWILL: Minute = 25
_ABOUT_QUESTIONS = ("dont_ask_yet", "ask_now", "too_dear")


class Verdict(NamedTuple):
    action: Json | None
    """What the bot now wants to do about it, if anything."""
    heeds: bool
    words: str


def standing(view: Json, seat: Seat, *, asking: bool) -> Json | None:
    """Return another seeker's latest request, unless it has expired: about questions if `asking`,
    and otherwise about travel."""
    for message in reversed(view["messages_scene"]):
        request = message.get("request")
        if request and message["seat"] != seat and (request["kind"] in _ABOUT_QUESTIONS) == asking:
            return message if request["until"] > view["now"] else None
    return None


def verdict(judgement: Judgement, request: Json) -> Verdict:
    match request["kind"]:
        case "dont_ask_yet":
            return _hold_questions(judgement, request["until"])
        case "ask_now":
            return _ask_now(judgement)
        case "too_dear":
            return _ask_cheaply(judgement)
        case "try":
            return _try(judgement, request["place"])
        case "stay":
            return _keep_to_the_plan(judgement)
    return _get_moving(judgement)


def _is_too_much(judgement: Judgement, lost: Minute) -> bool:
    return lost > judgement.minutes(GOODWILL)


def _net(inquiry: Inquiry) -> Minute:
    return inquiry.gain - inquiry.price


def _hold_questions(judgement: Judgement, until: Minute) -> Verdict:
    best = judgement.best_question
    # A postponed question can still be asked later, so only half of its worth is lost.
    if best and _is_too_much(judgement, _net(best) / 2):
        words = f"I would still ask now. {dialogue.case_with_worth(judgement, best)}"
        return Verdict(best.action, False, words)
    return Verdict(None, True, f"All right: no question from me before {clock(until)}.")


def _ask_now(judgement: Judgement) -> Verdict:
    best = max(judgement.questions, key=lambda each: each.worth, default=None)
    if best is None:
        return Verdict(None, False, dialogue.why_no_question(judgement))
    if _is_too_much(judgement, -_net(best)):
        return Verdict(None, False, f"I would not. {dialogue.case_with_worth(judgement, best)}")
    return Verdict(best.action, True, f"All right. {dialogue.case_for(judgement, best.action)}")


def _ask_cheaply(judgement: Judgement) -> Verdict:
    best = judgement.best_question
    if best is None:
        return Verdict(None, True, "All right: I will keep to the cheapest questions.")
    lowest = min(each.price for each in judgement.questions)
    cheap = max((q for q in judgement.questions if q.price == lowest), key=lambda q: q.worth)
    if _is_too_much(judgement, _net(best) - _net(cheap)):
        dear, other = (dialogue.case_with_worth(judgement, each) for each in (best, cheap))
        return Verdict(best.action, False, f"It is worth it. {dear} The best cheap one? {other}")
    if cheap.worth <= judgement.estimates.asks_above:
        return Verdict(None, True, "All right. No cheap question is worth asking now.")
    opening = "Nothing useful is cheaper." if cheap == best else "All right, a cheaper one."
    return Verdict(cheap.action, True, f"{opening} {dialogue.case_for(judgement, cheap.action)}")


def _try(judgement: Judgement, place: str) -> Verdict:
    name, action = judgement.names.get(place), judgement.action_toward(place)
    if name is None:
        return Verdict(judgement.better_course(), False, "That was before we came to this town.")
    present, best = judgement.present_course, judgement.best_course
    if best is None:
        return Verdict(None if judgement.has_plan else action, True, f"All right: {name}.")
    course = judgement.course_of(action)
    if course is None:
        words = f"No train takes us on to {name}. {dialogue.case_for(judgement, best.action)}"
        return Verdict(judgement.better_course(), False, words)
    lost = course.cost - best.cost
    ruled_out = "" if place in judgement.left else " is ruled out, and"
    if _is_too_much(judgement, lost) or (ruled_out and judgement.noun == "spot"):
        cost = f"{name}{ruled_out} would cost us about {rough_span(lost)} on average."
        words = f"{cost} {dialogue.case_for(judgement, best.action)}"
        return Verdict(judgement.better_course(), False, words)
    if present and present.action == action:
        return Verdict(None, True, f"We are on our way to {name}.")
    cost = f"about {rough_span(lost)}" if lost >= judgement.minutes(1) else "nothing"
    though = ", though it is ruled out" if ruled_out else ""
    return Verdict(action, True, f"All right, {name}{though}: by my count it costs us {cost}.")


def _keep_to_the_plan(judgement: Judgement) -> Verdict:
    better, present, best = (
        judgement.better_course(),
        judgement.present_course,
        judgement.best_course,
    )
    if better and present and best and _is_too_much(judgement, present.cost - best.cost):
        return Verdict(better, False, dialogue.against_course(judgement, present, best))
    return Verdict(None, True, "All right: we carry on as we are.")


def _get_moving(judgement: Judgement) -> Verdict:
    if judgement.has_plan:
        return Verdict(judgement.better_course(), True, "We have a plan, and are following it.")
    moving = (course for course in judgement.courses if course.moves)
    course, best = min(moving, key=judgement.felt_cost, default=None), judgement.best_course
    if course is None or best is None:
        words = f"I can't find us a way to any of the {len(judgement.left)} places left."
        return Verdict(judgement.better_course(), False, words)
    if _is_too_much(judgement, course.cost - best.cost):
        return Verdict(None, False, dialogue.against_course(judgement, course, best))
    return Verdict(course.action, True, f"All right. {dialogue.case_for(judgement, course.action)}")
