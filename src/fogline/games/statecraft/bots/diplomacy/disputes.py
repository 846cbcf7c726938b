"""Accusing, denying, and answering a denial."""

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy import speech, trust
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy.accusations import GROUNDS, is_open
from fogline.games.statecraft.diplomacy.records import Accusation, Charge
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.names import nation_name

FRESH_WRONG = 2 * DAY
BETWEEN_CHARGES = 25 * DAY
"""Of one kind against one nation."""


def argue(here: Situation, memory: Memory) -> None:
    for made in here.diplomacy["accusations"]:
        if made["accused"] == here.seat and is_open(here.now, made):
            _defend(here, memory, made)
        elif made["accuser"] == here.seat and made["charge"] == "sabotage":
            _answer_denial(here, memory, made)
    for nation in here.others:
        marks = here.diplomacy["conduct"][nation]
        for charge, deed in reversed(GROUNDS.items()):
            if deed in marks and here.now - marks[deed]["at"] < FRESH_WRONG:
                _accuse(here, nation, charge, here.seat)


def _accuse(
    here: Situation, nation: Seat, charge: Charge, victim: Seat, report_id: int | None = None
) -> None:
    for made in here.diplomacy["accusations"]:
        repeated = made["charge"] == charge and here.now - made["at"] < BETWEEN_CHARGES
        ours = (made["accuser"], made["accused"]) == (here.seat, nation)
        if ours and (repeated or is_open(here.now, made)):
            return
    here.attempt("accuse", nation=nation, charge=charge, victim=victim, report_id=report_id)


def _defend(here: Situation, memory: Memory, made: Accusation) -> None:
    """If it has an intercept of the real saboteur, it shows that and names it."""
    denial, culprits = made["denial"], {}
    if made["charge"] == "sabotage" and not (denial and denial["evidence"]):
        culprits = trust.saboteurs(here, trust.believed_reports(here, memory), made["victim"])
        culprits.pop(here.seat, None)
    may_deny = not made["guilty"] or character(here, memory).lies
    if may_deny and culprits:
        culprit, report = culprits.popitem()
        here.attempt("deny", accusation_id=made["id"], report_id=report["id"])
        _accuse(here, culprit, "sabotage", made["victim"], report["id"])
    elif may_deny and not denial:
        here.attempt("deny", accusation_id=made["id"])


def _answer_denial(here: Situation, memory: Memory, made: Accusation) -> None:
    denial, accused = made["denial"], made["accused"]
    fresh = denial is not None and here.now - denial["at"] < DAY
    key = "denial", made["id"], denial and denial["evidence"] is not None
    if not fresh or not memory.once_in(2 * DAY, key, here.now):
        return
    culprits = trust.saboteurs(here, trust.believed_evidence(here, memory), here.seat)
    if culprits and accused not in culprits:
        culprit = min(culprits)
        text = speech.PERSUADED.format(nation=nation_name(culprit))
        _accuse(here, culprit, "sabotage", here.seat)
    elif denial and denial["evidence"]:
        text = speech.UNCONVINCED
    else:
        text = (
            speech.HALF_PERSUADED if trust.credits_denial(here, memory, accused) else speech.UNMOVED
        )
    here.attempt("say", text=text, to=accused)
