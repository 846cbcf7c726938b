import pytest

from tests.support.statecraft import (
    CAPITAL_A,
    CAPITAL_B,
    FARM_B,
    A,
    B,
    C,
    Stage,
    after_frame_up,
)

# Both tiles are within two of B's land, but only the first is in sight of B's capital.
IN_VIEW, OUT_OF_VIEW = 309, 308
WAR_ON_C = {"join_war": {"nation": C, "by_day": 3}}


def promised(**promise):
    stage = Stage()
    stage.deal(A, B, give=promise)
    return stage


def thought_broken(stage, seat):
    [promise] = stage.relations(seat)["promises"]
    return promise["broken"]


def record(stage, seat=A):
    tally = stage.finish()[seat]
    return tally["promises_kept"], tally["promises_broken"]


def test_promises_run_for_thirty_days_and_are_then_kept():
    stage = promised(keep_out=True, no_spying=True)
    stage.restart()
    assert stage.view(B)["digest"]["promises"] == [
        "Aldoria to Brevik: promise to keep out, until hour 720",
        "Aldoria to Brevik: promise not to spy, until hour 720",
    ]
    stage.wait(719)
    assert stage.told(B, "promise") == []
    stage.wait(1)
    assert stage.told(B, "promise") == [
        "Aldoria kept its promise to keep out, as far as you know.",
        "Aldoria kept its promise not to spy, as far as you know.",
    ]
    assert (stage.conduct(B, A)["kept_promise"], stage.relations(B)["promises"]) == (2, [])
    assert record(stage) == (2, 0)


@pytest.mark.parametrize(
    ("tile", "soldiers", "broken", "seen"),
    [
        (IN_VIEW, 3, True, True),
        (OUT_OF_VIEW, 3, True, False),
        (IN_VIEW, 2, False, False),
        (OUT_OF_VIEW - 1, 3, False, False),
    ],
    ids=["seen", "unseen", "scouts", "further off"],
)
def test_an_army_that_camps_at_the_border_breaks_a_promise_to_keep_out(
    tile, soldiers, broken, seen
):
    stage = promised(keep_out=True)
    stage.put(A, "infantry", tile, soldiers)
    stage.wait(days=3)
    assert not thought_broken(stage, A), "it has three days to leave"
    stage.wait(days=1)
    assert (thought_broken(stage, A), thought_broken(stage, B)) == (broken, seen)
    assert stage.told(B, "promise") == ["Aldoria has broken its promise to keep out."] * seen
    assert ("Broke a promise" in stage.opinion(B, A)) == seen
    assert record(stage) == (not broken, broken)


def test_an_army_that_leaves_by_the_next_midnight_breaks_no_promise():
    stage = promised(keep_out=True)
    stage.wait(days=4)
    army = stage.put(A, "infantry", IN_VIEW, 4)
    stage.wait(days=1)
    stage.call(A, "move", unit_ids=army, tile=CAPITAL_A)
    stage.wait(days=2)
    assert stage.told(B, "border") == [
        "4 soldiers of Aldoria are at your border, 3 tiles west of Whitburg, in unclaimed land."
    ]
    assert record(stage) == (1, 0)


def test_an_army_at_the_border_is_no_breach_during_a_common_war():
    stage = promised(keep_out=True)
    for seat in (A, B):
        stage.call(seat, "declare_war", nation=C)
    stage.put(A, "infantry", IN_VIEW, 4)
    stage.wait(days=6)
    assert (stage.told(B, "border"), thought_broken(stage, A)) == ([], False)
    stage.deal(B, C, treaty="peace")
    stage.wait(days=2)
    assert thought_broken(stage, B)


def test_war_breaks_the_attackers_promise_to_keep_out_and_frees_its_victim():
    stage = Stage()
    stage.deal(A, B, give={"keep_out": True}, ask={"keep_out": True, "no_spying": True})
    stage.call(A, "declare_war", nation=B)
    assert (stage.conduct(B, A)["broke_promise"], stage.relations(B)["promises"]) == (1, [])
    stage.spy(B, "spy_city", CAPITAL_A)
    assert [(t["promises_kept"], t["promises_broken"]) for t in stage.finish()[:2]] == [
        (0, 1),
        (0, 0),
    ]


@pytest.mark.parametrize("tool", ["spy_city", "spy_comms"])
def test_spying_breaks_a_promise_once_and_unseen(tool):
    stage = promised(no_spying=True)
    for _ in range(2):
        stage.spy(A, tool, CAPITAL_B)
    assert (thought_broken(stage, A), thought_broken(stage, B)) == (True, False)
    assert record(stage) == (0, 1)


def test_spying_on_a_third_nation_breaks_nothing():
    stage = Stage()
    stage.deal(A, C, give={"no_spying": True})
    stage.spy(A, "spy_city", CAPITAL_B)
    assert record(stage) == (1, 0)


def test_a_saboteurs_breach_is_seen_only_if_it_is_identified():
    outcomes = set()
    for seed in range(12):
        stage = Stage(seed=seed)
        stage.deal(A, B, give={"no_spying": True})
        stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B))
        assert thought_broken(stage, A)
        outcomes.add((stage.news(B, "sabotage")[0]["suspect"], thought_broken(stage, B)))
    assert outcomes == {(A, True), (None, False)}


def test_a_spy_who_is_spotted_is_taken_for_a_breach():
    stage = Stage(spy_detection=True)
    stage.teach(B, "counter_intelligence")
    stage.deal(A, B, give={"no_spying": True})
    stage.put(A, "spy", FARM_B, 8)
    while not stage.news(B, "spy_detected"):
        stage.wait(days=1)
    assert (thought_broken(stage, A), thought_broken(stage, B)) == (False, True)


def test_a_framed_nation_is_thought_to_break_a_promise_that_it_keeps():
    stage = after_frame_up(C, lambda stage: stage.deal(C, B, give={"no_spying": True}))
    assert (thought_broken(stage, C), thought_broken(stage, B)) == (False, True)
    assert record(stage, C) == (1, 0)
    assert stage.view(C)["declassified_scene"][-1]["text"] == (
        "Calmora kept its promise not to spy, given to Brevik, but was thought to have broken it."
    )


@pytest.mark.parametrize(("attacker", "victim"), [(A, C), (C, A)])
def test_a_war_by_the_promised_day_keeps_the_promise_whoever_declares_it(attacker, victim):
    stage = promised(**WAR_ON_C)
    stage.wait(3 * 24 - 1)
    stage.call(attacker, "declare_war", nation=victim)
    assert stage.told(B, "promise") == ["Aldoria kept its promise to make war on Calmora."]
    assert record(stage) == (1, 0)


def test_a_promised_war_that_does_not_come_is_a_breach_in_plain_sight():
    stage = promised(**WAR_ON_C)
    stage.wait(days=3)
    assert stage.told(B, "promise") == ["Aldoria has broken its promise to make war on Calmora."]
    assert stage.told(C, "promise") == []
    stage.call(A, "declare_war", nation=C)
    assert record(stage) == (0, 1)


def test_a_war_that_is_not_due_when_the_match_ends_counts_neither_way():
    assert record(promised(**WAR_ON_C)) == (0, 0)


def test_promises_to_or_against_a_fallen_nation_are_void():
    stage = promised(no_spying=True)
    stage.deal(A, C, give={"join_war": {"nation": B, "by_day": 1}})
    stage.conquer(B, by=C)
    assert stage.relations(A)["promises"] == []
    assert record(stage) == (0, 0)


def test_the_giver_is_warned_a_night_before_its_army_breaks_a_promise():
    stage = Stage()
    deal = stage.call(A, "propose_deal", nation=B, give={"keep_out": True})
    stage.call(B, "answer_deal", deal_id=deal["deal_id"], accept=True)
    stage.put(A, "infantry", 309, 3)
    stage.wait(days=3)
    [warning] = stage.news(A, "border")
    assert "next midnight" in warning["text"]
    assert not stage.world.promises[0].broken
    stage.wait(days=3)
    assert stage.world.promises[0].broken
    assert stage.news(A, "border") == [warning]
