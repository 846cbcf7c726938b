"""The tools that propose and answer deals. Goods change hands as soon as a deal is accepted."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, ChatLine, Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import (
    chat,
    conduct,
    lies,
    promises,
    proposals,
    treaties,
    wording,
)
from fogline.games.statecraft.diplomacy.records import Deal, ReportCover, Terms
from fogline.games.statecraft.diplomacy.terms import Ask, Give, check_deal, check_goods
from fogline.games.statecraft.intelligence import reports
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.state import Copy, Proposal, World
from fogline.games.statecraft.tables import DAY, Treaty
from fogline.games.statecraft.tool_checks import NationId, count_daily_send, order, other_nation
from fogline.games.statecraft.views.result_types import Proposed
from fogline.games.statecraft.world.names import nation_name
from fogline.games.statecraft.world.sight import share_map

Words = Annotated[ChatLine | None, Field(description="Words to go with it.")]
Supplied = Annotated[
    int | None, Field(description="If it asks for a report: which. By default your latest.")
]


@order(examples=[{"nation": 1, "give": {"money": 100}, "ask": {"map": True}}])
def propose_deal(
    world: World,
    call: Call,
    nation: NationId,
    give: Give | None = None,
    ask: Ask | None = None,
    treaty: Treaty | None = None,
    text: Words = None,
) -> Proposed:
    """Privately offer a nation any mix of goods, your map, a report, a treaty and promises, and ask
    for the like. It replaces any open deal between you, so it is also how to counter one. What you
    give is set aside until the answer. Promises are not enforced; `keep_out` (no war, and no army
    camped at their border) and `no_spying` last 30 days."""
    other_nation(world, call.seat, nation)
    me, give = world.nations[call.seat], give or Give()
    earlier = _between(world, call.seat, nation)
    counters = earlier is not None and earlier.deal["to"] == call.seat
    deal = Deal(
        # Numbered separately for each pair of nations, so that gaps reveal no other deals.
        id=(me.deals_sent.get(nation, 0) + 1) * 100 + call.seat * 10 + nation,
        sender=call.seat,
        to=nation,
        give=give.terms(),
        ask=(ask or Ask()).terms(),
        treaty=treaty,
        expires=world.hour + treaties.OFFER_DAYS * DAY,
        round=earlier.deal["round"] + 1 if earlier and counters else 0,
    )
    copy = None
    if give.report_id is not None:
        copy = reports.copy_of(me, give.report_id)
        deal["give"] = _with_cover(deal["give"], copy.report)
    if text:
        deal["said"] = text
    check_deal(world, deal, call.seat)
    check_goods(me, deal["give"], earlier.deal["give"] if earlier and not counters else {})
    count_daily_send(world, me)
    if earlier:
        proposals.close(world, earlier, "countered" if counters else "withdrawn")
    me.deals_sent[nation] = me.deals_sent.get(nation, 0) + 1
    proposals.add_goods(me, deal["give"], -1)
    world.proposals.append(Proposal(deal, copy))
    _store_for_spies(world, call.seat, nation, f"We offer {wording.deal(deal)}.", text)
    verb = "counters with" if counters else "offers you"
    _tell(world, call, deal, f"{verb} {wording.deal(deal)}", text, alert=True)
    return Proposed(deal_id=deal["id"], expires=deal["expires"])


@order(reveals=True)
def answer_deal(
    world: World,
    call: Call,
    deal_id: int,
    accept: bool,
    report_id: Supplied = None,
    text: Words = None,
) -> None:
    """Accept or decline a deal that you were offered. Declining one of your own withdraws it."""
    proposal = next((each for each in world.proposals if each.deal["id"] == deal_id), None)
    if proposal is None or call.seat not in (proposal.deal["sender"], proposal.deal["to"]):
        message = "That deal is not open. It may have lapsed, or been replaced."
        raise Refusal("no_such_deal", message, "`deals` lists those that are.")
    deal, own = proposal.deal, proposal.deal["sender"] == call.seat
    if accept and own:
        raise Refusal("own_deal", "That deal is your own. Wait for their answer.")
    if accept:
        _accept(world, call, proposal, report_id, text)
    else:
        proposals.close(world, proposal, "withdrawn" if own else "declined", text)
        if text:
            reader = deal["to" if own else "sender"]
            _store_for_spies(world, call.seat, reader, "The deal is off.", text)
    what = "accepted your deal" if accept else "withdrew its deal" if own else "declined your deal"
    _tell(world, call, deal, what, text, alert=False)


def _accept(
    world: World, call: Call, proposal: Proposal, report_id: int | None, said: str | None
) -> None:
    deal, me = proposal.deal, world.nations[call.seat]
    sender = deal["sender"]
    check_deal(world, deal, call.seat)
    check_goods(me, deal["ask"], {})
    copy = None
    if "report_on" in deal["ask"]:
        copy = reports.copy_on(me, deal["ask"]["report_on"], report_id)
    proposals.close(world, proposal, "accepted", said)
    proposals.add_goods(me, deal["ask"], -1)
    proposals.add_goods(world.nations[sender], deal["ask"])
    words = wording.deal(deal)
    _store_for_spies(world, call.seat, sender, f"We accept {words}.", said)
    _record(world, deal, words)
    lies.note_agreement(world, sender, call.seat)
    if deal["treaty"]:
        treaties.sign(world, call, call.seat, sender, deal["treaty"])
    _deliver(world, call, sender, call.seat, deal["give"], deal["ask"], proposal.copy)
    _deliver(world, call, call.seat, sender, deal["ask"], deal["give"], copy)
    for giver, taker, given, other in (
        (sender, call.seat, deal["give"], deal["ask"]),
        (call.seat, sender, deal["ask"], deal["give"]),
    ):
        if "money" in given and not other and not deal["treaty"]:
            conduct.note(world, taker, giver, "gift", given["money"])


def _record(world: World, deal: Deal, words: str) -> None:
    """Counts the deal for both sides. A deal that is only a treaty gets its timeline entry from
    `treaties.sign` instead."""
    sender, to = deal["sender"], deal["to"]
    world.nations[to].count("deal")
    if deal["give"] or deal["ask"]:
        story = f"{nation_name(to)} accepted {nation_name(sender)}'s offer of {words}."
        pact = deal["give"].get("join_war") or deal["ask"].get("join_war")
        news.record_secret(
            world, "deal", story, sender, to, subject=pact["nation"] if pact else None
        )
    else:
        world.nations[sender].count("deal")


def _deliver(
    world: World, turn: Turn, giver: Seat, taker: Seat, given: Terms, got: Terms, copy: Copy | None
) -> None:
    """Delivers one side's map, report and promises. The goods have already been transferred."""
    conduct.note(world, taker, giver, "deal")
    if (paid := given.get("money", 0) - got.get("money", 0)) > 0:
        conduct.note(world, giver, taker, "we_paid", paid)
    if "map" in given:
        share_map(world, world.nations[giver], world.nations[taker])
        conduct.note(world, taker, giver, "gave_map")
    if copy:
        reports.give_copy(world, turn, giver, taker, copy)
    promises.make(world, giver, taker, given)


def _between(world: World, seat: Seat, other: Seat) -> Proposal | None:
    pair = {seat, other}
    return next((p for p in world.proposals if {p.deal["sender"], p.deal["to"]} == pair), None)


def _with_cover(terms: Terms, report: Report) -> Terms:
    cover = ReportCover(kind=report["kind"], name=report["name"], at=report["at"])
    return {**terms, "report_on": report["nation"], "report": cover}


def _store_for_spies(world: World, sender: Seat, to: Seat, line: str, said: str | None) -> None:
    """Stores the deal and its accompanying text where spies can intercept them."""
    chat.store_private_message(world, sender, to, f"{line} {said}" if said else line)


def _tell(
    world: World, call: Call, deal: Deal, what: str, said: str | None, *, alert: bool
) -> None:
    """Notifies the other side. The caller's text goes in a separate event, so that it is never
    mixed with the game's own words."""
    reader = deal["to"] if call.seat == deal["sender"] else deal["sender"]
    name = nation_name(call.seat)
    if said:
        data = {"said": said, "sender": call.seat, "to": reader}
        call.tell("message", f"{name}, about a deal", data, to=[reader, call.seat], wake=())
    news.report(
        world,
        call,
        reader,
        "deal",
        f"{name} {what}.",
        nation=call.seat,
        deal_id=deal["id"],
        alert=alert,
        review=True,
    )
