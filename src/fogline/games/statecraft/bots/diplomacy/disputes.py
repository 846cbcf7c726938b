"""Accusing, denying, and answering a denial."""

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import speech, trust
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.diplomacy.accusations import GROUNDS, is_open
from fogline.games.statecraft.diplomacy.records import Accusation, Charge
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.names import nation_name

FRESH_WRONG = 2 * DAY
BETWEEN_CHARGES = 25 * DAY
"""The least time between two charges of the same kind against the same nation."""


def argue(view: BotView, memory: Memory) -> None:
    for made in view.diplomacy["accusations"]:
        if made["accused"] == view.seat and is_open(view.now, made):
            _defend(view, memory, made)
        elif made["accuser"] == view.seat and made["charge"] == "sabotage":
            _answer_denial(view, memory, made)
    for nation in view.others:
        marks = view.diplomacy["conduct"][nation]
        for charge, deed in reversed(GROUNDS.items()):
            if deed in marks and view.now - marks[deed]["at"] < FRESH_WRONG:
                _accuse(view, nation, charge, view.seat)


def _accuse(
    view: BotView, nation: Seat, charge: Charge, victim: Seat, report_id: int | None = None
) -> None:
    for made in view.diplomacy["accusations"]:
        repeated = made["charge"] == charge and view.now - made["at"] < BETWEEN_CHARGES
        ours = (made["accuser"], made["accused"]) == (view.seat, nation)
        if ours and (repeated or is_open(view.now, made)):
            return
    view.attempt("accuse", nation=nation, charge=charge, victim=victim, report_id=report_id)


def _defend(view: BotView, memory: Memory, made: Accusation) -> None:
    """Denies a charge. With an intercept that exposes the real saboteur, the bot shows it and
    accuses that nation."""
    denial, culprits = made["denial"], {}
    if made["charge"] == "sabotage" and not (denial and denial["evidence"]):
        culprits = trust.saboteurs(view, trust.believed_reports(view, memory), made["victim"])
        culprits.pop(view.seat, None)
    may_deny = not made["guilty"] or character(view, memory).lies
    if may_deny and culprits:
        culprit, report = culprits.popitem()
        view.attempt("deny", accusation_id=made["id"], report_id=report["id"])
        _accuse(view, culprit, "sabotage", made["victim"], report["id"])
    elif may_deny and not denial:
        view.attempt("deny", accusation_id=made["id"])


def _answer_denial(view: BotView, memory: Memory, made: Accusation) -> None:
    denial, accused = made["denial"], made["accused"]
    fresh = denial is not None and view.now - denial["at"] < DAY
    key = "denial", made["id"], denial and denial["evidence"] is not None
    if not fresh or not memory.at_most_every(2 * DAY, key, view.now):
        return
    culprits = trust.saboteurs(view, trust.believed_evidence(view, memory), view.seat)
    if culprits and accused not in culprits:
        culprit = min(culprits)
        text = speech.PERSUADED.format(nation=nation_name(culprit))
        _accuse(view, culprit, "sabotage", view.seat)
    elif denial and denial["evidence"]:
        text = speech.UNCONVINCED
    else:
        text = (
            speech.HALF_PERSUADED if trust.credits_denial(view, memory, accused) else speech.UNMOVED
        )
    view.attempt("say", text=text, to=accused)
