"""A bot's periodic review of its relations: treaties, promised wars, protests and forgeries."""

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import (
    answers,
    faithless,
    offers,
    speech,
    stance,
    trust,
)
from fogline.games.statecraft.bots.diplomacy.appraisal import Bargain, foes
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import distance

DECLARATION_MARGIN = 2 * DAY
"""A promised war is declared this long before its deadline, even if the army is not ready."""


def review(view: BotView, memory: Memory) -> None:
    promise = stance.war_promise(view, memory)
    if (
        promise
        and promise["enemy"] is not None
        and promise["until"] - view.now <= DECLARATION_MARGIN
    ):
        view.attempt("declare_war", nation=promise["enemy"])
    for ally in view.allies:
        if len(view.others) == len(view.allies) or trust.trust(view, memory, ally) < trust.DOUBTED:
            view.attempt("leave_alliance", nation=ally)
    for other in view.others:
        camped = trust.grounds(view, memory, other).get("army_at_border", 0) < trust.DOUBTED
        if (
            camped
            and other not in view.enemies
            and memory.at_most_every(30 * DAY, ("army", other), view.now)
        ):
            view.attempt("say", text=speech.ARMY_AT_BORDER, to=other)
    if memory.strategy.breaks_every_promise:
        faithless.camp_at_a_border(view, memory)
    _offer_treaties(view, memory)
    if memory.strategy.makes_deals:
        offers.make_offer(view, memory)
    if character(view, memory).forges and not memory.strategy.gentle:
        _forge_war_plan(view, memory)


def _offer_treaties(view: BotView, memory: Memory) -> None:
    """Offers plain treaties. A bot that makes deals proposes its alliances as deals instead."""
    for other in view.others:
        if other in view.enemies:
            wanted = answers.would_sign(view, memory, Bargain(other, {}, {}, "peace"))
            if wanted and memory.at_most_every(10 * DAY, ("sue", other), view.now):
                view.attempt("offer_treaty", nation=other, treaty="peace")
        elif memory.plan and not view.allies and not memory.strategy.makes_deals:
            wanted = answers.would_sign(view, memory, Bargain(other, {}, {}, "alliance"))
            if wanted and memory.at_most_every(30 * DAY, "court", view.now):
                view.attempt("offer_treaty", nation=other, treaty="alliance")


def _forge_war_plan(view: BotView, memory: Memory) -> None:
    """Forges a war plan by the bot's foe and gives it to the supposed victim, to make them
    fight."""
    foe = next(iter(foes(view, memory)), None)
    if foe is None or not memory.strategy.uses_reports or not memory.may("forge", view.now):
        return
    towns = list(view.scene["towns"].values())
    capital = next((t["id"] for t in towns if t["nation"] == foe and t["capital"]), None)
    relations = view.relations_of(foe)
    bait = [t for t in towns if t["nation"] in view.others and relations[t["nation"]] == "peace"]
    if capital is None or not bait:
        return
    town = min(bait, key=lambda town: distance(town["id"], capital))
    said = set_phrases.war_plan(town["nation"], town["id"])
    forgery = view.attempt("forge_report", city_id=capital, messages=[{"to": foe, "said": said}])
    if forgery:
        memory.not_before["forge"] = view.now + 60 * DAY
        view.attempt("pass_report", nation=town["nation"], report_id=forgery["id"])
