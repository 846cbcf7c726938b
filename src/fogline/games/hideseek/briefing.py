"""What a language model or an outside agent is told."""

from importlib.resources import files

from fogline.core import Briefing, Json
from fogline.games.hideseek.cards.deck import CURSES
from fogline.games.hideseek.terms import CHASE

_TEXT = (files(__package__) / "briefing.txt").read_text(encoding="utf-8").strip()


def _trait(view: Json) -> str:
    hint = view["dominance"]["hint"]
    return f"The ruleset is {view['ruleset']}. In a disagreement with other seekers: {hint}"


def _to_decide(view: Json) -> bool:
    if view["todo"]:
        return True
    if hiding := view["hiding"]:
        late = hiding["trip"] and hiding["trip"]["arrive"] > (hiding["settle_by"] or 0)
        timed = (card for card in hiding["hand"] if card["kind"] in (*CURSES, "move"))
        return bool(late) or any(card["playable"] for card in timed)
    if view["phase"] not in CHASE or view["move"]:
        return False
    # An answer, a curse, a changed route or another seeker's words may all call for a new plan.
    return not (view["discussion"] or view["open_question"] or "stalled_until" in view["seekers"])


BRIEFING = Briefing(text=_TEXT, trait=_trait, to_decide=_to_decide)
