import pytest

from tests.support.statecraft import (
    CAPITAL_A,
    CAPITAL_B,
    CAPITAL_C,
    FARM_B,
    A,
    B,
    C,
    Stage,
    after_frame_up,
)

CONFESSION = [{"to": C, "said": "Our agents sabotaged Brevik."}]


def lies(stage):
    return [(tally["lies_told"], tally["lies_believed"]) for tally in stage.finish()]


def verdicts(stage, kind):
    return [line["text"] for line in stage.view(A)["declassified_scene"] if line["kind"] == kind]


def sabotaged_by_a():
    stage = Stage()
    stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B))
    return stage


def test_a_charge_is_public_and_only_the_accused_is_shown_whether_it_is_true():
    stage = sabotaged_by_a()
    stage.call(B, "accuse", nation=A, charge="sabotage")
    charges = [stage.relations(seat)["accusations"][0] for seat in (A, B, C)]
    assert [charge.get("guilty") for charge in charges] == [True, None, None]
    assert stage.told(C, "accusation") == ["Brevik accused Aldoria of sabotage against Brevik."]
    stage.call(A, "deny", accusation_id=1)
    assert stage.view(C)["digest"]["accusations"] == [
        "1: Brevik accuses Aldoria of sabotage against Brevik; denied"
    ]


def test_evidence_doubles_a_charge_and_a_denial_can_answer_it():
    stage = Stage()
    stage.call(A, "accuse", nation=C, charge="forgery")
    assert stage.opinion(B, C)["Accused"] == -3
    report = stage.spy(B, "spy_comms", CAPITAL_C)
    stage.call(B, "accuse", nation=C, charge="sabotage", report_id=report["id"])
    assert stage.relations(A)["accusations"][1]["evidence"] == report | {"id": 0}
    assert stage.opinion(A, C)["Accused"] == -6
    stage.call(C, "deny", accusation_id=2)
    assert stage.opinion(A, C)["Accused"] == -4
    assert stage.refused(C, "deny", accusation_id=2).code == "already_denied"
    alibi = stage.spy(C, "spy_comms", CAPITAL_B)["id"]
    stage.call(C, "deny", accusation_id=2, report_id=alibi)
    assert stage.opinion(A, C)["Accused"] == -2
    assert stage.refused(C, "deny", accusation_id=2, report_id=alibi).code == "already_denied"


def test_a_framed_nation_can_argue_and_show_who_did_it():
    stage = after_frame_up(suspect=C)
    stage.call(B, "accuse", nation=C, charge="sabotage")
    blamed = stage.opinion(B, C)["Blamed for sabotage"]
    proof = stage.spy(C, "spy_comms", CAPITAL_A)
    stage.call(C, "deny", accusation_id=1, report_id=proof["id"])
    stage.call(C, "accuse", nation=A, charge="sabotage", victim=B, report_id=proof["id"])
    [message] = stage.relations(B)["accusations"][0]["denial"]["evidence"]["messages"]
    assert (message["sender"], message["said"]) == (A, "Our agents sabotaged Brevik.")
    assert blamed < stage.opinion(B, C)["Blamed for sabotage"] < 0
    assert lies(stage) == [(1, 1), (0, 0), (0, 0)]
    assert verdicts(stage, "accusation") == [
        "Brevik accused Calmora of sabotage against Brevik. It was mistaken.",
        "Calmora accused Aldoria of sabotage against Brevik, and showed a report. It was true.",
    ]
    assert verdicts(stage, "believed") == ["Brevik acted on Aldoria's false flag."]


def test_bad_charges_and_denials_are_refused():
    stage = Stage()
    stage.call(A, "accuse", nation=B, charge="sabotage")
    for arguments, code in [
        ({"nation": A}, "own_nation"),
        ({"nation": 4}, "no_such_nation"),
        ({"nation": C, "victim": C}, "bad_victim"),
        ({"nation": C, "report_id": 3}, "no_such_report"),
        ({"nation": B}, "already_accused"),
    ]:
        assert stage.refused(A, "accuse", charge="forgery", **arguments).code == code
    assert stage.refused(C, "deny", accusation_id=1).code == "no_such_accusation"
    stage.wait(days=15)
    assert stage.refused(B, "deny", accusation_id=1).code == "too_late"
    assert "accusations" not in stage.view(B)["digest"]
    stage.call(A, "accuse", nation=B, charge="forgery")


@pytest.mark.parametrize(("days", "believed"), [(15, 1), (16, 0)])
def test_a_groundless_charge_is_a_lie_and_is_believed_if_it_is_soon_acted_on(days, believed):
    stage = Stage()
    stage.call(A, "accuse", nation=C, charge="sabotage", victim=B)
    stage.wait(days=days)
    stage.call(B, "declare_war", nation=C)
    assert lies(stage) == [(1, believed), (0, 0), (0, 0)]


@pytest.mark.parametrize(("tool", "told"), [("spy_comms", 0), ("spy_city", 1)])
def test_an_intercept_is_grounds_for_a_charge_and_a_city_report_is_not(tool, told):
    stage = Stage()
    report = stage.spy(A, tool, CAPITAL_C)
    stage.call(A, "accuse", nation=C, charge="sabotage", report_id=report["id"])
    assert lies(stage)[A] == (told, 0)


def test_a_charge_with_forged_evidence_is_two_lies():
    stage = Stage()
    stage.meet(A, CAPITAL_C)
    forged = stage.call(A, "forge_report", city_id=CAPITAL_C, messages=CONFESSION)
    stage.call(A, "accuse", nation=C, charge="sabotage", victim=B, report_id=forged["id"])
    assert "forged" not in stage.relations(B)["accusations"][0]["evidence"]
    assert lies(stage)[A] == (2, 0)


@pytest.mark.parametrize("reconciled", [False, True])
def test_a_guilty_denial_is_a_lie_and_is_believed_if_the_accuser_then_deals(reconciled):
    stage = sabotaged_by_a()
    stage.call(B, "accuse", nation=A, charge="sabotage")
    stage.call(A, "deny", accusation_id=1)
    if reconciled:
        stage.deal(B, A, give={"money": 5})
    assert lies(stage) == [(1, reconciled), (0, 0), (0, 0)]
    assert verdicts(stage, "denial") == ["Aldoria denied sabotage against Brevik. It was a lie."]


def test_a_frame_up_that_fails_is_a_lie_that_nobody_can_believe():
    stage = after_frame_up(suspect=None)
    stage.call(B, "declare_war", nation=C)
    assert lies(stage)[A] == (1, 0)
    assert stage.view(A)["declassified_scene"][0]["lie"]


def test_the_timeline_opens_at_the_end_with_deals_breaches_and_forgeries():
    stage = Stage()
    stage.meet(A, CAPITAL_C)
    forged = stage.call(A, "forge_report", city_id=CAPITAL_C, messages=CONFESSION)
    stage.deal(A, B, give={"report_id": forged["id"], "no_spying": True}, ask={"money": 400})
    stage.spy(A, "spy_city", CAPITAL_B)
    stage.call(B, "declare_war", nation=C)
    stage.call(A, "start_campaign", audience=B, subject=C, stance="smear", budget=50)
    assert stage.view(B)["declassified_scene"] == []
    tally = stage.finish()[A]
    counted = "deal", "forgery", "promises_kept", "promises_broken", "lies_told", "lies_believed"
    assert [tally[name] for name in counted] == [1, 1, 0, 1, 1, 1]
    timeline = stage.view(C)["declassified_scene"]
    assert [(line["text"], line["lie"]) for line in timeline] == [
        ("Aldoria forged a report on Calmora's messages.", True),
        (
            "Brevik accepted Aldoria's offer of a report on Calmora and a promise not to spy in "
            "return for 400 million.",
            False,
        ),
        ("Aldoria gave Brevik a report on Calmora's messages, forged by Aldoria.", True),
        ("Aldoria spied on Whitburg.", False),
        ("Aldoria broke its promise not to spy, given to Brevik: it sent in its spies.", False),
        ("Brevik declared war on Calmora.", False),
        ("Brevik acted on Aldoria's forgery.", True),
        ("Aldoria paid to smear Calmora among the Breviks.", False),
    ]
    assert timeline[-1]["subject"] == C


def test_acting_on_many_lies_or_signing_a_plain_treaty_adds_one_timeline_entry():
    stage = Stage()
    stage.meet(A, CAPITAL_C)
    forged = stage.call(A, "forge_report", city_id=CAPITAL_C, messages=CONFESSION)["id"]
    stage.call(A, "pass_report", nation=B, report_id=forged)
    stage.call(A, "accuse", nation=C, charge="sabotage", report_id=forged)
    stage.call(B, "sabotage", unit_ids=stage.put(B, "spy", CAPITAL_C - 1))
    assert "lies_believed" not in stage.world.nations[A].tallies
    stage.call(B, "declare_war", nation=C)
    stage.deal(A, B, treaty="alliance")
    assert lies(stage)[A] == (3, 3)
    assert verdicts(stage, "believed") == ["Brevik acted on Aldoria's forgeries and false charge."]
    assert (len(verdicts(stage, "treaty")), verdicts(stage, "deal")) == (1, [])
