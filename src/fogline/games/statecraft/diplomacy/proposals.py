"""Deals that are waiting for an answer.

The offered goods are held in escrow. Otherwise accepting could fail for lack of money, which would
reveal the sender's treasury.
"""

from collections.abc import Callable

from fogline.core import Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy.records import (
    GOODS,
    Deal,
    DealStatus,
    Good,
    PastDeal,
    Terms,
)
from fogline.games.statecraft.state import Nation, Proposal, World
from fogline.games.statecraft.world.names import nation_name

PAST_DEALS_KEPT = 15


def holding(nation: Nation, good: Good) -> float:
    return nation.money if good == "money" else nation.stocks[good]


def add_goods(nation: Nation, terms: Terms, sign: int = 1) -> None:
    for good in GOODS:
        if good == "money":
            nation.money += sign * terms.get(good, 0)
        else:
            nation.stocks[good] += sign * terms.get(good, 0)


def close(world: World, proposal: Proposal, status: DealStatus, said: str | None = None) -> None:
    """The goods go to the other side if it accepted, and otherwise back to the sender."""
    deal = proposal.deal
    world.proposals.remove(proposal)
    add_goods(world.nations[deal["to" if status == "accepted" else "sender"]], deal["give"])
    record = PastDeal(deal=deal, status=status, at=world.hour)
    if said:
        record["said"] = said
    for seat in (deal["sender"], deal["to"]):
        past = world.nations[seat].past_deals
        past.append(record)
        del past[:-PAST_DEALS_KEPT]
    world.cache.revision += 1


def cancel(world: World, outdated: Callable[[Deal], bool]) -> list[Deal]:
    found = [proposal for proposal in world.proposals if outdated(proposal.deal)]
    for proposal in found:
        close(world, proposal, "lapsed")
    return [proposal.deal for proposal in found]


def expire(world: World, turn: Turn) -> None:
    for deal in cancel(world, lambda deal: deal["expires"] <= world.hour):
        text = f"{nation_name(deal['to'])} did not answer your deal."
        news.report(world, turn, deal["sender"], "deal", text, nation=deal["to"])
