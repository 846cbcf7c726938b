"""One nation's deals, promises and disputes, as data and as text."""

from fogline.core import Seat
from fogline.games.statecraft.diplomacy import accusations, treaties, wording
from fogline.games.statecraft.diplomacy.records import Accusation, Deal, Deed, Mark, PromiseView
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.views.view_types import Relations
from fogline.games.statecraft.world.names import nation_name

_DEEDS_LEFT_OUT: tuple[Deed, ...] = ("deal", "we_paid", "gave_map", "gave_report")
"""The digest omits these deeds, because they say nothing about a nation's trustworthiness."""


def open_deals(world: World, seat: Seat) -> list[Deal]:
    return [p.deal for p in world.proposals if seat in (p.deal["sender"], p.deal["to"])]


def relations(world: World, nation: Nation) -> Relations:
    seat = nation.seat
    return Relations(
        past_deals=list(nation.past_deals),
        promises=[
            PromiseView(
                kind=promise.kind,
                giver=promise.giver,
                holder=promise.holder,
                until=promise.until,
                enemy=promise.enemy,
                broken=promise.broken if promise.giver == seat else promise.seen_broken,
            )
            for promise in world.promises
            if seat in (promise.giver, promise.holder)
        ],
        conduct=[dict(marks) for marks in nation.conduct],
        accusations=[
            {**dispute.accusation, "guilty": dispute.guilty}
            if dispute.accusation["accused"] == seat
            else dispute.accusation
            for dispute in world.disputes
        ],
        binding_until=treaties.binding_until(world, seat),
    )


def deal_line(deal: Deal) -> str:
    return (
        f"{nation_name(deal['sender'])} offers {wording.deal(deal)}. Answer deal {deal['id']} with "
        f"answer_deal, or counter with propose_deal: it lapses at hour {deal['expires']}."
    )


def promise_line(promise: PromiseView) -> str:
    line = f"{nation_name(promise['giver'])} to {nation_name(promise['holder'])}: "
    line += f"{wording.promise(promise['kind'], promise['enemy'])}, "
    line += f"{'by' if promise['kind'] == 'join_war' else 'until'} hour {promise['until']}"
    return f"{line}, broken" if promise["broken"] else line


def conduct_lines(conduct: list[dict[Deed, Mark]]) -> list[str]:
    told = {
        seat: ", ".join(
            f"{deed} {mark['count']}"
            for deed, mark in sorted(marks.items())
            if deed not in _DEEDS_LEFT_OUT
        )
        for seat, marks in enumerate(conduct)
    }
    return [f"{nation_name(seat)}: {deeds}" for seat, deeds in told.items() if deeds]


def accusation_lines(made: list[Accusation], now: int) -> list[str]:
    return [_accusation_line(each) for each in made if accusations.is_open(now, each)]


def _accusation_line(made: Accusation) -> str:
    line = f"{made['id']}: {nation_name(made['accuser'])} accuses {nation_name(made['accused'])} "
    line += f"of {wording.charge(made)}{', with a report' if made['evidence'] else ''}"
    if denial := made["denial"]:
        line += f"; denied{', with a report' if denial['evidence'] else ''}"
    return line
