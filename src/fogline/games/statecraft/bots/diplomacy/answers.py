"""Accepting, countering and declining what others offer."""

import math

from fogline.core import Json
from fogline.games.statecraft.bots.diplomacy import speech, stance, trust
from fogline.games.statecraft.bots.diplomacy.appraisal import NEVER, Bargain, appraise, report_for
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy.records import Deal, Terms
from fogline.games.statecraft.diplomacy.terms import MOST_GOODS
from fogline.games.statecraft.tables import RESOURCES
from fogline.games.statecraft.views.shapes import Offer

HIGHEST_PRICE = 6
"""In days of its own output. Few nations hold more, so above this it declines."""
PRICE_HELD = 0.85
NO_DEALS = "We make no deals, only plain treaties."


def answer_all(here: Situation, memory: Memory) -> bool:
    """Stops and returns True once it has agreed to something, as its view is then out of date."""
    offers = (_answer_offer(here, memory, o) for o in here.own["offers"] if o["to"] == here.seat)
    deals = (_answer_deal(here, memory, d) for d in here.own["deals"] if d["to"] == here.seat)
    return any(offers) or any(deals)


def propose(here: Situation, memory: Memory, bargain: Bargain, text: str) -> bool:
    give: dict[str, Json] = {k: v for k, v in bargain.gives.items() if k != "report_on"}
    if "report_on" in bargain.gives:
        report = report_for(here, memory, bargain.gives["report_on"])
        give["report_id"] = report["id"] if report else None
    ask = {key: value for key, value in bargain.gets.items() if key != "report"}
    deal = {"nation": bargain.nation, "give": give, "ask": ask, "treaty": bargain.treaty}
    return here.attempt("propose_deal", text=text, **deal) is not None


def would_sign(here: Situation, memory: Memory, offer: Bargain) -> bool:
    """A plain treaty, for a bot that makes no deals. It always leaves itself somebody to fight."""
    if offer.treaty == "peace":
        return stance.wants_peace(here, memory, offer.nation)
    marked = memory.plan is not None and memory.plan.enemy == offer.nation
    liked = trust.trust(here, memory, offer.nation) >= trust.DOUBTED
    return not marked and liked and len(here.allies) + 1 < len(here.others)


def _answer_offer(here: Situation, memory: Memory, offer: Offer) -> bool:
    bargain = Bargain(offer["sender"], {}, {}, offer["treaty"])
    if memory.strategy.makes_deals:
        shortfall, why = appraise(here, memory, bargain)
    else:
        shortfall, why = (0, "") if would_sign(here, memory, bargain) else (NEVER, speech.NOT_NOW)
    here.attempt("answer_offer", nation=bargain.nation, accept=shortfall <= 0)
    if shortfall <= 0:
        memory.announce_plans_soon()
    elif not _counter(here, memory, bargain, shortfall, why):
        here.attempt("say", text=speech.DECLINED.format(why=why), to=bargain.nation)
    return shortfall <= 0


def _answer_deal(here: Situation, memory: Memory, deal: Deal) -> bool:
    bargain = Bargain(deal["sender"], deal["give"], deal["ask"], deal["treaty"])
    temper, is_gift = character(here, memory), not deal["ask"] and not deal["treaty"]
    if memory.strategy.makes_deals:
        shortfall, why = appraise(here, memory, bargain)
    else:
        plain = deal["treaty"] and not deal["give"] and not deal["ask"]
        shortfall, why = (0 if plain and would_sign(here, memory, bargain) else NEVER), NO_DEALS
    if shortfall <= 0:
        subject = deal["ask"].get("report_on")
        report = None if subject is None else report_for(here, memory, subject)
        refusal = here.refusal(
            "answer_deal",
            deal_id=deal["id"],
            accept=True,
            report_id=report["id"] if report else None,
            text=temper.thanks if is_gift else temper.yes,
        )
        if refusal is None:
            if deal["treaty"]:
                memory.announce_plans_soon()
            return True
        why = refusal
    # It does not counter a counter to its own offer, so two bots never haggle without end.
    elif deal["round"] % 2 == 0 and _counter(here, memory, bargain, shortfall, why):
        return False
    elif shortfall < NEVER:
        why += f" It is {_rounded_up(shortfall):,} million short."
    here.attempt("answer_deal", deal_id=deal["id"], accept=False, text=f"{temper.no} {why}")
    return False


def _counter(here: Situation, memory: Memory, bargain: Bargain, shortfall: float, why: str) -> bool:
    """The same deal, at the price that would do."""
    # What it can pay for words changes with the money, so the first price may not be enough.
    for _ in range(3):
        if shortfall > MOST_GOODS:
            return False
        bargain = _repriced(bargain, _rounded_up(shortfall))
        shortfall, _ = appraise(here, memory, bargain)
        if shortfall <= 0:
            two_sided = bargain.gives or bargain.treaty
            payable = bargain.gets.get("money", 0) <= HIGHEST_PRICE * here.income
            text = f"{why} This would do."
            if named := _price_named(here, bargain):
                bargain, text = (
                    bargain._replace(gets=named),
                    "That is too little. Our price stands.",
                )
            return bool(two_sided) and payable and propose(here, memory, bargain, text)
    return False


def _price_named(here: Situation, bargain: Bargain) -> Terms | None:
    """What it asked a moment ago for the same thing, unless its price has truly changed since.
    Prices creep up with its output, and nobody should be charged for haggling."""
    past = [each for each in here.diplomacy["past_deals"] if each["deal"]["to"] == bargain.nation]
    if not past or past[-1]["status"] != "countered" or not past[-1]["deal"]["round"]:
        return None
    deal, price = past[-1]["deal"], bargain.gets.get("money", 0)
    same = (deal["give"], deal["treaty"]) == (bargain.gives, bargain.treaty)
    same &= {**deal["ask"], "money": price} == bargain.gets
    trades_goods = not RESOURCES.keys().isdisjoint([*deal["give"], *deal["ask"]])
    close = PRICE_HELD * price <= deal["ask"].get("money", 0) <= price
    return deal["ask"] if same and close and not trades_goods else None


def _repriced(bargain: Bargain, more: int) -> Bargain:
    gets: Terms = bargain.gets.copy()
    gives: Terms = bargain.gives.copy()
    balance = gets.pop("money", 0) - gives.pop("money", 0) + more
    if balance:
        (gets if balance > 0 else gives)["money"] = abs(balance)
    return bargain._replace(gets=gets, gives=gives)


def _rounded_up(money: float) -> int:
    return 10 * math.ceil(money / 10)
