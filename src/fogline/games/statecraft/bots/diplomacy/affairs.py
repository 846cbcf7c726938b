"""A bot's regular look at its relations: treaties, promises that fall due, protests and plots."""

from fogline.games.statecraft.bots.diplomacy import answers, breaches, offers, speech, stance, trust
from fogline.games.statecraft.bots.diplomacy.appraisal import Bargain, foes
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import distance

LAST_MOMENT = 2 * DAY
"""A promised war is declared so long before it is due, whether the army is ready or not."""


def review(here: Situation, memory: Memory) -> None:
    promise = stance.war_promise(here, memory)
    if promise and promise["enemy"] is not None and promise["until"] - here.now <= LAST_MOMENT:
        here.attempt("declare_war", nation=promise["enemy"])
    for ally in here.allies:
        if len(here.others) == len(here.allies) or trust.trust(here, memory, ally) < trust.DOUBTED:
            here.attempt("leave_alliance", nation=ally)
    for other in here.others:
        camped = trust.grounds(here, memory, other).get("army_at_border", 0) < trust.DOUBTED
        if (
            camped
            and other not in here.enemies
            and memory.once_in(30 * DAY, ("army", other), here.now)
        ):
            here.attempt("say", text=speech.ARMY_AT_BORDER, to=other)
    if memory.strategy.breaks_every_promise:
        breaches.camp_at_a_border(here, memory)
    _offer_treaties(here, memory)
    if memory.strategy.makes_deals:
        offers.make_offer(here, memory)
    if character(here, memory).forges and not memory.strategy.gentle:
        _forge_a_plot(here, memory)


def _offer_treaties(here: Situation, memory: Memory) -> None:
    """A bot that makes deals asks for its alliances in those, but peace it takes in any form."""
    for other in here.others:
        if other in here.enemies:
            wanted = answers.would_sign(here, memory, Bargain(other, {}, {}, "peace"))
            if wanted and memory.once_in(10 * DAY, ("sue", other), here.now):
                here.attempt("offer_treaty", nation=other, treaty="peace")
        elif memory.plan and not here.allies and not memory.strategy.makes_deals:
            wanted = answers.would_sign(here, memory, Bargain(other, {}, {}, "alliance"))
            if wanted and memory.once_in(30 * DAY, "court", here.now):
                here.attempt("offer_treaty", nation=other, treaty="alliance")


def _forge_a_plot(here: Situation, memory: Memory) -> None:
    """It shows a third nation a forged plan of its own foe's, to set the two against each other."""
    foe = next(iter(foes(here, memory)), None)
    if foe is None or not memory.strategy.uses_reports or not memory.may("forge", here.now):
        return
    towns = list(here.scene["towns"].values())
    capital = next((t["id"] for t in towns if t["nation"] == foe and t["capital"]), None)
    relations = here.relations_of(foe)
    bait = [t for t in towns if t["nation"] in here.others and relations[t["nation"]] == "peace"]
    if capital is None or not bait:
        return
    town = min(bait, key=lambda town: distance(town["id"], capital))
    said = cables.war_plan(town["nation"], town["id"])
    forgery = here.attempt("forge_report", city_id=capital, messages=[{"to": foe, "said": said}])
    if forgery:
        memory.not_before["forge"] = here.now + 60 * DAY
        here.attempt("pass_report", nation=town["nation"], report_id=forgery["id"])
