"""Public charges and denials. Nobody is told who is right."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, Refusal, Seat
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import lies, wording
from fogline.games.statecraft.diplomacy.records import Accusation, Charge, Deed, Denial
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.intelligence import reports
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.state import Copy, Dispute, World
from fogline.games.statecraft.tables import DAY, NATIONS, Hour, day_of
from fogline.games.statecraft.tool_checks import (
    NationId,
    count_daily_send,
    living_nation,
    order,
    other_nation,
)
from fogline.games.statecraft.world.names import nation_name

OPEN_DAYS = 15
"""For this many days a charge can be denied, and can't be repeated."""
DISPUTES_KEPT = len(NATIONS) * (len(NATIONS) - 1)
"""Enough for every charge that can be open at once."""
CHARGE_OPINION = -3
"""The change in other peoples' opinion of the accused. Evidence doubles it."""
DENIAL_OPINION = 2
"""The opinion that a denial wins back. Evidence doubles it."""

GROUNDS: dict[Charge, Deed] = {
    "sabotage": "sabotage",
    "forgery": "false_report",
    "broken_promise": "broke_promise",
}

Evidence = Annotated[int | None, Field(description="A report of yours to show everybody.")]
Victim = Annotated[NationId | None, Field(description="To whom it was done, if not to you.")]


@order(examples=[{"nation": 1, "charge": "sabotage"}])
def accuse(
    world: World,
    call: Call,
    nation: NationId,
    charge: Charge,
    victim: Victim = None,
    report_id: Evidence = None,
) -> None:
    """Publicly accuse a nation, truly or not. It lowers other peoples' opinion of it a little."""
    other_nation(world, call.seat, nation)
    victim = living_nation(world, call.seat if victim is None else victim).seat
    if victim == nation:
        raise Refusal("bad_victim", "The victim must be another nation than the accused.")
    for dispute in world.disputes:
        made = dispute.accusation
        if (made["accuser"], made["accused"]) == (call.seat, nation) and is_open(world.hour, made):
            again = day_of(made["at"] + OPEN_DAYS * DAY)
            message = f"You can accuse {nation_name(nation)} again on day {again}."
            raise Refusal("already_accused", message)
    copy = _evidence(world, call.seat, report_id)
    count_daily_send(world, world.nations[call.seat])
    accusation = Accusation(
        id=world.disputes[-1].accusation["id"] + 1 if world.disputes else 1,
        at=world.hour,
        accuser=call.seat,
        accused=nation,
        victim=victim,
        charge=charge,
        evidence=_shown(copy),
        denial=None,
    )
    guilty = lies.is_guilty(world, nation, charge, victim)
    world.disputes.append(Dispute(accusation, guilty))
    del world.disputes[:-DISPUTES_KEPT]
    if charge == "forgery":
        lies.note_exposed(world, call.seat, nation)
    lies.note_hostile_act(world, call.seat, nation)
    hearers = [each.seat for each in world.living() if each.seat not in (call.seat, nation)]
    lying = not guilty and not _has_grounds(world, accusation, copy)
    if lying:
        lies.tell(world, call.seat, "accusation", nation, hearers)
    for hearer in hearers:
        opinion.remember(world, hearer, nation, "Accused", CHARGE_OPINION * (2 if copy else 1))
    text = f"{nation_name(call.seat)} accused {nation_name(nation)} of {wording.charge(accusation)}"
    verdict = "It was true." if guilty else "It was a lie." if lying else "It was mistaken."
    _publish(world, call, accusation, text, verdict, copy, lying)


@order()
def deny(world: World, call: Call, accusation_id: int, report_id: Evidence = None) -> None:
    """Publicly deny a charge against you, truly or not. It wins back some opinion. A denial that
    had no evidence can be made once more with some."""
    dispute = next((d for d in world.disputes if d.accusation["id"] == accusation_id), None)
    if dispute is None or dispute.accusation["accused"] != call.seat:
        hint = "`digest.accusations` lists the charges, with their ids."
        raise Refusal("no_such_accusation", "There is no such charge against you.", hint)
    accusation, earlier = dispute.accusation, dispute.accusation["denial"]
    if not is_open(world.hour, accusation):
        raise Refusal("too_late", f"A charge can be denied only within {OPEN_DAYS} days.")
    if earlier and (earlier["evidence"] or report_id is None):
        raise Refusal("already_denied", "You have denied it already.")
    copy = _evidence(world, call.seat, report_id)
    dispute.accusation = {**accusation, "denial": Denial(at=world.hour, evidence=_shown(copy))}
    relief = DENIAL_OPINION * (bool(copy) + (not earlier))
    for nation in world.living():
        for cause in ("Accused", "Blamed for sabotage"):
            opinion.soften(world, nation.seat, call.seat, cause, relief)
    if dispute.guilty and not earlier:
        lies.tell(world, call.seat, "denial", call.seat, [accusation["accuser"]])
    text = f"{nation_name(call.seat)} denied {wording.charge(accusation)}"
    verdict = "It was a lie." if dispute.guilty else "It was innocent."
    _publish(world, call, accusation, text, verdict, copy, dispute.guilty)


def is_open(now: Hour, accusation: Accusation) -> bool:
    return now // DAY - accusation["at"] // DAY < OPEN_DAYS


def _evidence(world: World, seat: Seat, report_id: int | None) -> Copy | None:
    return None if report_id is None else reports.copy_of(world.nations[seat], report_id)


def _shown(copy: Copy | None) -> Report | None:
    return copy.report if copy else None


def _has_grounds(world: World, accusation: Accusation, copy: Copy | None) -> bool:
    """Whether the accuser had any evidence other than its own forgery."""
    seat, accused, charge = accusation["accuser"], accusation["accused"], accusation["charge"]
    if charge == "sabotage" and lies.is_guilty(world, seat, charge, accusation["victim"]):
        return False
    # A report on a city says nothing of what its nation did, so only an intercept counts.
    shown = copy and copy.forger != seat and (copy.report["kind"], copy.report["nation"])
    return shown == ("comms", accused) or GROUNDS[charge] in world.nations[seat].conduct[accused]


def _publish(
    world: World,
    call: Call,
    accusation: Accusation,
    text: str,
    verdict: str,
    copy: Copy | None,
    lying: bool,
) -> None:
    accused = accusation["accused"]
    other = accusation["accuser"] if call.seat == accused else accused
    text += ", and showed a report." if copy else "."
    news.record_secret(
        world,
        "denial" if call.seat == accused else "accusation",
        f"{text} {verdict}",
        call.seat,
        other,
        subject=accusation["victim"],
        read=_shown(copy),
        lie=lying,
    )
    if copy:
        readers = [nation.seat for nation in world.living() if nation.seat != call.seat]
        reports.show(world, call.seat, readers, copy)
    news.announce(world, call, "accusation", text, call.seat)
    world.nations[other].has_news = True
