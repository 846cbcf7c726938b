"""When a woken seat is worth a call to a model, and when it should not wait."""

from fogline.core import Json
from fogline.games.hideseek.cards.deck import CURSES
from fogline.games.hideseek.terms import CHASE
from fogline.games.hideseek.views.todo import IF_YOU_WAIT

_NO_NEWS = {"agreed", "proposal", "question", "boarded", "arrived", "wait_over", "can_ask"}
"""These only say that the seekers' own plan goes ahead. If one leaves a choice, `todo` has it."""
_WEATHER = "storm"
"""It may break anywhere on the map. If it holds up the seekers' train, they hear of a delay."""
_WIDEN_THE_CHOICE = {"slow_travel", "fog_of_war", "reverse"}
"""The curses whose end may change where the seekers should go. After any other, their trip goes on
by itself, and `todo` says if they may ask."""


def to_decide(view: Json) -> bool:
    if view["todo"]:
        return True
    hand = view["hiding"]["hand"] if view["hiding"] else ()
    return any(card["playable"] for card in hand if card["kind"] in (*CURSES, "move"))


def is_news(view: Json, event: Json) -> bool:
    """An answer, a curse, a changed route or another seeker's words may call for a new plan."""
    if view["role"] != "seeker" or view["phase"] not in CHASE or view["move"]:
        return False
    if view["discussion"] or view["open_question"] or "stalled_until" in view["seekers"]:
        # The seat will be woken again when that is over, and the event keeps until then.
        return False
    if event["kind"] == "message":
        return event["data"]["seat"] not in (view["seat"], view["hider"])
    if event["kind"] == "curse_ended":
        return event["data"]["kind"] in _WIDEN_THE_CHOICE
    if event["kind"] == "declined":
        return bool(event["data"]["seat"] != view["seat"])
    overruled = event["kind"] == "agreed" and event["data"]["deadlock"]
    return overruled or event["kind"] not in (*_NO_NEWS, _WEATHER)


def wait_warning(view: Json) -> str:
    todo: str = view["todo"]
    return todo if IF_YOU_WAIT in todo else ""
