"""How a bot seeker responds to the other seekers' requests.

A request narrows the bot's choices. It takes the best remaining one, unless that loses more than
`MAX_CONCESSION` minutes. Then it declines, and says how much time the request would cost.
"""

from typing import NamedTuple

from fogline.core import Json, Seat
from fogline.games.hideseek.bots.seeking import dialogue
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation, RatedQuestion
from fogline.games.hideseek.flow.announcements import format_estimate
from fogline.rail import Minute, format_time

MAX_CONCESSION: Minute = 25
_ABOUT_QUESTIONS = ("dont_ask_yet", "ask_now", "too_dear")


class Response(NamedTuple):
    action: Json | None
    """What the bot now wants to do about it, if anything."""
    complies: bool
    words: str


def active_request(view: Json, seat: Seat, *, asking: bool) -> Json | None:
    """Return another seeker's latest request, unless it has expired: about questions if `asking`,
    and otherwise about travel."""
    for message in reversed(view["messages_scene"]):
        request = message.get("request")
        if request and message["seat"] != seat and (request["kind"] in _ABOUT_QUESTIONS) == asking:
            return message if request["until"] > view["now"] else None
    return None


def respond_to(evaluation: Evaluation, request: Json) -> Response:
    match request["kind"]:
        case "dont_ask_yet":
            return _hold_questions(evaluation, request["until"])
        case "ask_now":
            return _ask_now(evaluation)
        case "too_dear":
            return _ask_cheaply(evaluation)
        case "try":
            return _try(evaluation, request["place"])
        case "stay":
            return _keep_to_the_plan(evaluation)
    return _get_moving(evaluation)


def _is_too_much(evaluation: Evaluation, lost: Minute) -> bool:
    return lost > evaluation.minutes(MAX_CONCESSION)


def _net(rated: RatedQuestion) -> Minute:
    return rated.gain - rated.price


def _hold_questions(evaluation: Evaluation, until: Minute) -> Response:
    best = evaluation.best_question
    # A postponed question can still be asked later, so only half of its worth is lost.
    if best and _is_too_much(evaluation, _net(best) / 2):
        words = f"I would still ask now. {dialogue.case_with_worth(evaluation, best)}"
        return Response(best.action, False, words)
    return Response(None, True, f"All right: no question from me before {format_time(until)}.")


def _ask_now(evaluation: Evaluation) -> Response:
    best = max(evaluation.questions, key=lambda each: each.worth, default=None)
    if best is None:
        return Response(None, False, dialogue.why_no_question(evaluation))
    if _is_too_much(evaluation, -_net(best)):
        return Response(None, False, f"I would not. {dialogue.case_with_worth(evaluation, best)}")
    return Response(best.action, True, f"All right. {dialogue.case_for(evaluation, best.action)}")


def _ask_cheaply(evaluation: Evaluation) -> Response:
    best = evaluation.best_question
    if best is None:
        return Response(None, True, "All right: I will keep to the cheapest questions.")
    lowest = min(each.price for each in evaluation.questions)
    cheap = max((q for q in evaluation.questions if q.price == lowest), key=lambda q: q.worth)
    if _is_too_much(evaluation, _net(best) - _net(cheap)):
        expensive, other = (dialogue.case_with_worth(evaluation, each) for each in (best, cheap))
        return Response(
            best.action, False, f"It is worth it. {expensive} The best cheap one? {other}"
        )
    if cheap.worth <= evaluation.estimates.asks_above:
        return Response(None, True, "All right. No cheap question is worth asking now.")
    opening = "Nothing useful is cheaper." if cheap == best else "All right, a cheaper one."
    return Response(cheap.action, True, f"{opening} {dialogue.case_for(evaluation, cheap.action)}")


def _try(evaluation: Evaluation, place: str) -> Response:
    name, action = evaluation.names.get(place), evaluation.action_toward(place)
    if name is None:
        return Response(evaluation.better_plan(), False, "That was before we came to this town.")
    current, best = evaluation.current_plan, evaluation.best_plan
    if best is None:
        return Response(None if evaluation.has_plan else action, True, f"All right: {name}.")
    plan = evaluation.plan_of(action)
    if plan is None:
        words = f"No train takes us on to {name}. {dialogue.case_for(evaluation, best.action)}"
        return Response(evaluation.better_plan(), False, words)
    lost = plan.cost - best.cost
    ruled_out = "" if place in evaluation.left else " is ruled out, and"
    if _is_too_much(evaluation, lost) or (ruled_out and evaluation.noun == "spot"):
        cost = f"{name}{ruled_out} would cost us about {format_estimate(lost)} on average."
        words = f"{cost} {dialogue.case_for(evaluation, best.action)}"
        return Response(evaluation.better_plan(), False, words)
    if current and current.action == action:
        return Response(None, True, f"We are on our way to {name}.")
    cost = f"about {format_estimate(lost)}" if lost >= evaluation.minutes(1) else "nothing"
    though = ", though it is ruled out" if ruled_out else ""
    return Response(action, True, f"All right, {name}{though}: by my count it costs us {cost}.")


def _keep_to_the_plan(evaluation: Evaluation) -> Response:
    better, current, best = (
        evaluation.better_plan(),
        evaluation.current_plan,
        evaluation.best_plan,
    )
    if better and current and best and _is_too_much(evaluation, current.cost - best.cost):
        return Response(better, False, dialogue.against_plan(evaluation, current, best))
    return Response(None, True, "All right: we carry on as we are.")


def _get_moving(evaluation: Evaluation) -> Response:
    if evaluation.has_plan:
        return Response(evaluation.better_plan(), True, "We have a plan, and are following it.")
    moving = (plan for plan in evaluation.plans if plan.moves)
    plan, best = min(moving, key=evaluation.biased_cost, default=None), evaluation.best_plan
    if plan is None or best is None:
        words = f"I can't find us a way to any of the {len(evaluation.left)} places left."
        return Response(evaluation.better_plan(), False, words)
    if _is_too_much(evaluation, plan.cost - best.cost):
        return Response(None, False, dialogue.against_plan(evaluation, plan, best))
    return Response(plan.action, True, f"All right. {dialogue.case_for(evaluation, plan.action)}")
