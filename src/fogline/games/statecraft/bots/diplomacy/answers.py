"""Accepting, countering and declining what others offer."""

import math

from fogline.core import Json
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import speech, stance, trust
from fogline.games.statecraft.bots.diplomacy.appraisal import NEVER, Bargain, appraise, report_for
from fogline.games.statecraft.bots.diplomacy.character import character
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.diplomacy.records import Deal, Terms
from fogline.games.statecraft.diplomacy.terms import MOST_GOODS
from fogline.games.statecraft.tables import RESOURCES
from fogline.games.statecraft.views.view_types import Offer

HIGHEST_PRICE = 6
"""The highest counter-offer, in days of the bot's output. Few nations could pay more, so above this
the bot declines instead."""
PRICE_HELD = 0.85
NO_DEALS = "We make no deals, only plain treaties."


def answer_all(view: BotView, memory: Memory) -> bool:
    """Answers open offers and deals. Returns True at the first acceptance, because the bot's view
    is then stale."""
    offers = (_answer_offer(view, memory, o) for o in view.own["offers"] if o["to"] == view.seat)
    deals = (_answer_deal(view, memory, d) for d in view.own["deals"] if d["to"] == view.seat)
    return any(offers) or any(deals)


def propose(view: BotView, memory: Memory, bargain: Bargain, text: str) -> bool:
    give: dict[str, Json] = {k: v for k, v in bargain.gives.items() if k != "report_on"}
    if "report_on" in bargain.gives:
        report = report_for(view, memory, bargain.gives["report_on"])
        give["report_id"] = report["id"] if report else None
    ask = {key: value for key, value in bargain.gets.items() if key != "report"}
    deal = {"nation": bargain.nation, "give": give, "ask": ask, "treaty": bargain.treaty}
    return view.attempt("propose_deal", text=text, **deal) is not None


def would_sign(view: BotView, memory: Memory, offer: Bargain) -> bool:
    """Whether the bot wants a treaty with no other terms. It never allies with every other
    nation."""
    if offer.treaty == "peace":
        return stance.wants_peace(view, memory, offer.nation)
    marked = memory.plan is not None and memory.plan.enemy == offer.nation
    liked = trust.trust(view, memory, offer.nation) >= trust.DOUBTED
    return not marked and liked and len(view.allies) + 1 < len(view.others)


def _answer_offer(view: BotView, memory: Memory, offer: Offer) -> bool:
    bargain = Bargain(offer["sender"], {}, {}, offer["treaty"])
    if memory.strategy.makes_deals:
        shortfall, why = appraise(view, memory, bargain)
    else:
        shortfall, why = (0, "") if would_sign(view, memory, bargain) else (NEVER, speech.NOT_NOW)
    view.attempt("answer_offer", nation=bargain.nation, accept=shortfall <= 0)
    if shortfall <= 0:
        memory.announce_plans_soon()
    elif not _counter(view, memory, bargain, shortfall, why):
        view.attempt("say", text=speech.DECLINED.format(why=why), to=bargain.nation)
    return shortfall <= 0


def _answer_deal(view: BotView, memory: Memory, deal: Deal) -> bool:
    bargain = Bargain(deal["sender"], deal["give"], deal["ask"], deal["treaty"])
    personality, is_gift = character(view, memory), not deal["ask"] and not deal["treaty"]
    if memory.strategy.makes_deals:
        shortfall, why = appraise(view, memory, bargain)
    else:
        plain = deal["treaty"] and not deal["give"] and not deal["ask"]
        shortfall, why = (0 if plain and would_sign(view, memory, bargain) else NEVER), NO_DEALS
    if shortfall <= 0:
        subject = deal["ask"].get("report_on")
        report = None if subject is None else report_for(view, memory, subject)
        refusal = view.refusal(
            "answer_deal",
            deal_id=deal["id"],
            accept=True,
            report_id=report["id"] if report else None,
            text=personality.thanks if is_gift else personality.yes,
        )
        if refusal is None:
            if deal["treaty"]:
                memory.announce_plans_soon()
            return True
        why = refusal
    # The bot never counters a counter-offer to its own deal, so two bots can't haggle for ever.
    elif deal["round"] % 2 == 0 and _counter(view, memory, bargain, shortfall, why):
        return False
    elif shortfall < NEVER:
        why += f" It is {_rounded_up(shortfall):,} million short."
    view.attempt("answer_deal", deal_id=deal["id"], accept=False, text=f"{personality.no} {why}")
    return False


def _counter(view: BotView, memory: Memory, bargain: Bargain, shortfall: float, why: str) -> bool:
    """Proposes the same deal at a price that the bot accepts. Returns whether it did."""
    # Changing the price changes the appraisal, so the first new price may still be too low.
    for _ in range(3):
        if shortfall > MOST_GOODS:
            return False
        bargain = _repriced(bargain, _rounded_up(shortfall))
        shortfall, _ = appraise(view, memory, bargain)
        if shortfall <= 0:
            two_sided = bargain.gives or bargain.treaty
            payable = bargain.gets.get("money", 0) <= HIGHEST_PRICE * view.income
            text = f"{why} This would do."
            if named := _price_named(view, bargain):
                bargain, text = (
                    bargain._replace(gets=named),
                    "That is too little. Our price stands.",
                )
            return bool(two_sided) and payable and propose(view, memory, bargain, text)
    return False


def _price_named(view: BotView, bargain: Bargain) -> Terms | None:
    """The bot's previous asking terms for the same deal, if its price has hardly changed. Prices
    rise slowly with its output, and haggling should not cost the other side more."""
    past = [each for each in view.diplomacy["past_deals"] if each["deal"]["to"] == bargain.nation]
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
