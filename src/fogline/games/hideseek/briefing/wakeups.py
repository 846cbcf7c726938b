"""Decides when a woken seat needs a call to its model, and when to warn it against waiting."""

from fogline.core import Json
from fogline.games.hideseek.cards.deck import CURSES
from fogline.games.hideseek.terms import CHASE
from fogline.games.hideseek.views.todo import IF_YOU_WAIT

_ROUTINE_EVENTS = {"agreed", "proposal", "question", "boarded", "arrived", "wait_over", "can_ask"}
"""Events that only report the seekers' own plan going ahead. If one leaves a choice, `todo` says
so."""
_WEATHER = "storm"
"""A storm may be anywhere on the map. If it holds up the seekers' train, they get a `delay`
event."""
_CURSES_ON_ROUTES = {"slow_travel", "fog_of_war", "reverse"}
"""The curses whose end may change where the seekers should go. After any other curse their trip
simply continues, and `todo` says whether they may ask."""


def to_decide(view: Json) -> bool:
    if view["todo"]:
        return True
    hand = view["hiding"]["hand"] if view["hiding"] else ()
    return any(card["playable"] for card in hand if card["kind"] in (*CURSES, "move"))


def is_news(view: Json, event: Json) -> bool:
    """Whether the event may call for a new plan, as an answer, a curse, a changed route or a
    partner's message may."""
    if view["role"] != "seeker" or view["phase"] not in CHASE or view["move"]:
        return False
    if view["discussion"] or view["open_question"] or "stalled_until" in view["seekers"]:
        # The seat will be woken again when that is over, and will get this event then.
        return False
    if event["kind"] == "message":
        return event["data"]["seat"] not in (view["seat"], view["hider"])
    if event["kind"] == "curse_ended":
        return event["data"]["kind"] in _CURSES_ON_ROUTES
    if event["kind"] == "declined":
        return bool(event["data"]["seat"] != view["seat"])
    overruled = event["kind"] == "agreed" and event["data"]["deadlock"]
    return overruled or event["kind"] not in (*_ROUTINE_EVENTS, _WEATHER)


def wait_warning(view: Json) -> str:
    todo: str = view["todo"]
    return todo if IF_YOU_WAIT in todo else ""
