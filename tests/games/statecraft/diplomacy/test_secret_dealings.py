"""Non-interference for deals, promises and forgeries. Each test compares every byte that one nation
receives in matches that differ in a secret, and in one that differs in plain sight."""

from random import Random

import pytest

from fogline.games.statecraft.disguise import disguise
from fogline.games.statecraft.state import Work
from tests.support.statecraft import (
    CAPITAL_A,
    CAPITAL_B,
    CAPITAL_C,
    FARM_B,
    A,
    B,
    C,
    SeatRecorder,
    Stage,
)


def pry(tap, seat=B):
    """Makes every call that might reveal other nations' deals."""
    tap.call(seat, "read_desk", topic="diplomacy")
    tap.call(seat, "read_desk", topic="reports")
    for deal_id in (102, 120, 202):
        tap.call(seat, "answer_deal", deal_id=deal_id, accept=True)
    for other in {A, B, C} - {seat}:
        pact = {"nation": A + B + C - seat - other, "by_day": 9}
        for ask in ({"money": 900_000, "report_on": C}, {"keep_out": True}, {"join_war": pact}):
            tap.call(seat, "propose_deal", nation=other, ask=ask)
        tap.call(seat, "accuse", nation=other, charge="broken_promise", report_id=1)
        tap.call(seat, "accuse", nation=other, charge="forgery")
    return tap


def share(tap, how, report_id):
    if how == "passed":
        tap.call(A, "pass_report", nation=B, report_id=report_id)
    elif how == "shown":
        tap.call(A, "accuse", nation=C, charge="sabotage", report_id=report_id)
    elif how == "sold":
        deal = tap.call(
            A, "propose_deal", nation=B, give={"report_id": report_id}, ask={"money": 9}
        )
        tap.call(B, "answer_deal", deal_id=deal["deal_id"], accept=True)
    else:
        deal = tap.call(B, "propose_deal", nation=A, ask={"report_on": C})
        tap.call(A, "answer_deal", deal_id=deal["deal_id"], accept=True, report_id=report_id)


def forged(stage, kind, soldiers=6, words="Attack at dawn"):
    stage.meet(A, CAPITAL_C)
    # The number of reports that A holds must not show either.
    stage.spy(A, "spy_city", CAPITAL_B)
    guard, line = {"infantry": soldiers}, {"to": C, "said": words}
    claim = {"defences": guard} if kind == "city" else {"messages": [line]}
    return stage.call(A, "forge_report", city_id=CAPITAL_C, **claim)


def spied(stage, kind):
    """A true report, made at a moment when C is just as the forgery would have it."""
    claim, city = forged(Stage(), kind), stage.world.cities[CAPITAL_C]
    if kind == "comms":
        stage.call(C, "say", to=C, text=claim["messages"][0]["said"])
        return stage.spy(A, "spy_comms", CAPITAL_C)
    before = city.peoples, city.buildings, city.queue
    city.peoples, city.buildings = {C: float(claim["population"])}, claim["buildings"]
    city.queue = [Work(claim["making"], 1, 1)] if claim["making"] else []
    garrison = stage.put(C, "infantry", CAPITAL_C, claim["garrison"]["infantry"])
    report = stage.spy(A, "spy_city", CAPITAL_C)
    stage.call(C, "disband", unit_ids=garrison)
    city.peoples, city.buildings, city.queue = before
    stage.world.clear_cache()
    return report


@pytest.mark.parametrize("how", ["passed", "shown", "sold", "asked for"])
@pytest.mark.parametrize("kind", ["city", "comms"])
def test_a_forgery_and_a_true_report_that_say_the_same_are_the_same_in_every_byte(kind, how):
    def received(make, **claim):
        stage = Stage()
        report, spy = make(stage, kind, **claim), stage.put(B, "spy", CAPITAL_C - 1)
        tap = SeatRecorder(stage, B)
        share(tap, how, report["id"])
        pry(tap).wait(2)
        tap.call(B, "pass_report", nation=C, report_id=1)
        tap.call(B, "spy_city", unit_ids=spy, city_id=CAPITAL_C)
        tap.wait(24)
        return tap.received()

    assert received(spied) == received(forged) != received(forged, soldiers=7, words="Hold")


def test_the_giver_never_learns_that_its_report_was_checked():
    def received(checks, accuses=False):
        stage = Stage()
        report = forged(stage, "city")
        spy = stage.put(B, "spy", CAPITAL_C - 1)
        tap = SeatRecorder(stage, A)
        share(tap, "passed", report["id"])
        if checks:
            tap.call(B, "spy_city", unit_ids=spy, city_id=CAPITAL_C)
            assert stage.reports(B)[0]["disproved"]
        if accuses:
            tap.call(B, "accuse", nation=A, charge="forgery")
        pry(tap, A).wait(25)
        return tap.received()

    assert received(checks=False) == received(checks=True) != received(checks=True, accuses=True)


def test_an_unseen_breach_and_a_kept_promise_are_the_same_in_every_byte():
    def received(camp=None, snoops=False):
        stage = Stage()
        stage.deal(A, B, give={"keep_out": True, "no_spying": True})
        stage.put(A, "infantry", camp or CAPITAL_A, 3)
        spy = stage.put(A, "spy", FARM_B)
        tap = SeatRecorder(stage, B)
        if snoops:
            tap.call(A, "spy_comms", unit_ids=spy, city_id=CAPITAL_B)
        tap.wait(5 * 24)
        breaches = sum(promise["broken"] for promise in stage.relations(A)["promises"])
        pry(tap)
        tap.call(A, "deny", accusation_id=1)
        tap.wait(26 * 24)
        return breaches, tap.received()

    (none, kept), (two, unseen), (_, seen) = received(), received(308, True), received(309)
    assert (none, two) == (0, 2)
    assert kept == unseen != seen


def test_a_framed_nation_is_not_told_that_it_is_thought_to_have_broken_its_promise():
    received = {}
    for seed in range(12):
        stage = Stage(seed=seed)
        stage.deal(C, B, give={"no_spying": True})
        spy, tap = stage.put(A, "spy", FARM_B), SeatRecorder(stage, C)
        tap.call(A, "sabotage", unit_ids=spy, frame=C)
        pry(tap, C).wait(25)
        received[stage.relations(B)["promises"][0]["broken"]] = tap.received()
    assert received[True] == received[False]


def test_others_deals_leave_no_trace():
    def received(deals=False, treaty=None):
        stage = Stage()
        report = forged(stage, "city")
        tap = SeatRecorder(stage, B)
        pact = {"nation": B, "by_day": 1}
        give = {"money": 45_000, "map": True, "report_id": report["id"], "keep_out": True}
        if deals:
            tap.call(C, "propose_deal", nation=A, ask={"money": 1}, text="Against Brevik?")
            deal = tap.call(
                A, "propose_deal", nation=C, give=give, ask={"join_war": pact}, treaty=treaty
            )
            tap.call(C, "answer_deal", deal_id=deal["deal_id"], accept=True, text="Gladly")
            tap.call(A, "pass_report", nation=C, report_id=report["id"])
            tap.call(A, "propose_deal", nation=C, give={"steel": 1})
        pry(tap)
        tap.call(A, "say", text="Good day")
        tap.call(A, "propose_deal", nation=B, give={"money": 5})
        tap.wait(9 * 24)
        return tap.received()

    assert received() == received(deals=True) != received(deals=True, treaty="alliance")


def test_a_shared_map_tells_nothing_of_spies_in_land_that_its_reader_knows():
    def received(kind=None):
        stage = Stage()
        if kind:
            stage.put(A, kind, FARM_B if kind == "spy" else 1)
        tap = SeatRecorder(stage, B)
        deal = tap.call(A, "propose_deal", nation=B, give={"map": True})
        tap.call(B, "answer_deal", deal_id=deal["deal_id"], accept=True)
        return tap.received()

    assert received() == received("spy") != received("infantry")


def test_the_conformance_checks_disguise_changes_each_of_these_secrets_and_no_view():
    def secrets(world):
        return [
            [proposal.deal for proposal in world.proposals],
            [promise.broken for promise in world.promises[:1]],
            [promise.seen_broken for promise in world.promises[1:2]],
            [dispute.guilty for dispute in world.disputes],
            dict(world.nations[B].false_reports),
            dict(world.nations[A].guilt),
            len(world.lies),
        ]

    stage = Stage()
    stage.deal(A, B, give={"keep_out": True}, ask={"no_spying": True})
    stage.call(B, "accuse", nation=A, charge="sabotage")
    for _ in range(8):
        stage.spy(B, "spy_city", CAPITAL_C)
    before, view = secrets(stage.world), stage.view(B)
    disguise(stage.world, B, Random(1))
    assert all(old != new for old, new in zip(before, secrets(stage.world), strict=True))
    assert stage.view(B) == view
