import pytest

from fogline.games.statecraft.economy.cities import size_for
from fogline.games.statecraft.intelligence.reports import REPORTS_KEPT
from fogline.games.statecraft.tables import BUILDINGS
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, CAPITAL_C, PORT_B, A, B, C, Stage

PLOT = [{"to": C, "said": "We will attack Brevik at Whitburg."}]


def forge(stage, city_id=CAPITAL_C, seat=A, **claim):
    stage.meet(seat, city_id)
    return stage.call(seat, "forge_report", city_id=city_id, **claim)


def give(stage, report, seat=A, nation=B):
    stage.call(seat, "pass_report", nation=nation, report_id=report["id"])


def disproved(stage, seat=B):
    return [report["id"] for report in stage.reports(seat) if "disproved" in report]


def form(value):
    """A report's keys in order, and the types of its values."""
    if isinstance(value, dict):
        return [(key, form(each)) for key, each in value.items() if key != "making"]
    return list(map(form, value)) if isinstance(value, list) else type(value)


def test_a_passed_report_gets_its_readers_number_and_names_only_its_last_source():
    stage = Stage()
    report = [stage.spy(A, "spy_city", CAPITAL_C) for _ in range(3)][-1]
    give(stage, report)
    assert stage.reports(B) == [report | {"id": 1, "source": A}]
    assert stage.view(B)["digest"]["reports"][0].startswith(
        f"report 1, hour 0, {report['name']}, from Aldoria: 400k people"
    )
    give(stage, {"id": 1}, B, C)
    assert stage.reports(C) == [report | {"id": 1, "source": B}]
    assert stage.refused(B, "pass_report", nation=C, report_id=3).code == "no_such_report"


def test_a_buyer_sees_only_a_reports_title_until_it_pays():
    stage = Stage()
    report = stage.spy(A, "spy_city", CAPITAL_C)
    terms = {"give": {"report_id": report["id"]}, "ask": {"money": 200}}
    deal = stage.call(A, "propose_deal", nation=B, **terms)["deal_id"]
    cover = {"kind": "city", "name": report["name"], "at": 0}
    assert stage.view(B)["deals"][0]["give"] == {"report_on": C, "report": cover}
    assert stage.reports(B) == []
    stage.restart()
    stage.call(B, "answer_deal", deal_id=deal, accept=True)
    assert stage.reports(B) == [report | {"source": A}]


def test_a_report_that_is_asked_for_is_the_latest_not_known_false_unless_another_is_chosen():
    stage = Stage()
    stage.spy(A, "spy_city", CAPITAL_B)
    give(stage, forge(stage, seat=B, defences={"infantry": 20}), B, A)
    stage.spy(A, "spy_city", CAPITAL_C)
    give(stage, forge(stage, seat=B, defences={"infantry": 30}), B, A)
    forged = forge(stage, defences={"infantry": 9})
    assert disproved(stage, A) == [2, 4]
    stage.deal(C, A, ask={"report_on": C})
    deal = stage.call(C, "propose_deal", nation=A, ask={"report_on": C})["deal_id"]
    wrong = stage.refused(A, "answer_deal", deal_id=deal, accept=True, report_id=1)
    assert wrong.code == "no_such_report"
    stage.call(A, "answer_deal", deal_id=deal, accept=True, report_id=forged["id"])
    assert [report["garrison"]["infantry"] for report in stage.reports(C)] == [0, 9]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("tool", "claim"),
    [("spy_city", {"defences": {"armour": 2}}), ("spy_comms", {"messages": PLOT})],
    ids=["city", "intercept"],
)
def test_a_forgery_has_the_form_of_a_true_report(tool, claim, restart):
    stage = Stage()
    stage.call(C, "say", to=A, text="Hello")
    both = forge(stage, **claim), stage.spy(A, tool, CAPITAL_C)
    if restart:
        stage.restart()
    for report in both:
        give(stage, report)
    forged, true = stage.reports(B)
    assert (form(forged), list(forged)) == (form(true), list(true))
    assert [report.get("forged") for report in stage.reports(A)] == [True, None]


@pytest.mark.parametrize("city", [CAPITAL_B, PORT_B])
@pytest.mark.parametrize("earlier", [None, 249.0, 30.0])
def test_a_forgery_agrees_with_what_anybody_can_see_of_the_city(city, earlier):
    stage = Stage()
    stage.set_buildings(CAPITAL_A, factory=BUILDINGS["factory"].levels, port=1, space_centre=1)
    if earlier:
        stage.world.cities[city].peoples = {B: earlier}
        stage.spy(A, "spy_city", city)
    for _ in range(15):
        report = forge(stage, city, defences={"infantry": 5, "fortress": 2})
        built = report["buildings"]
        assert size_for(report["population"]) == stage.world.plots[city].town
        assert (report["garrison"]["infantry"], built["fortress"]) == (5, 2)
        assert built["port"] == built["space_centre"] == 0
        assert report["making"] != "factory" or built["factory"] < BUILDINGS["factory"].levels


def test_forging_has_a_price_and_bad_forgeries_are_refused():
    stage, guard = Stage(), {"defences": {"infantry": 1}}
    assert stage.refused(A, "forge_report", city_id=CAPITAL_B, **guard).code == "needs_technology"
    stage.meet(A, CAPITAL_B, PORT_B)
    for city, claim, code in [
        (CAPITAL_C, guard, "no_target"),
        (CAPITAL_A, guard, "no_target"),
        (PORT_B, {"messages": PLOT}, "no_target"),
        (CAPITAL_B, {}, "bad_forgery"),
        (CAPITAL_B, {"messages": PLOT, **guard}, "bad_forgery"),
        (CAPITAL_B, {"messages": [{"to": 5, "said": "Hello"}]}, "no_such_nation"),
        (CAPITAL_B, {"messages": PLOT * 11}, "invalid_arguments"),
        (CAPITAL_B, {"defences": {"infantry": 41}}, "invalid_arguments"),
    ]:
        assert stage.refused(A, "forge_report", city_id=city, **claim).code == code
    stage.world.nations[A].money = 299.0
    forge(stage, CAPITAL_B, **guard)
    assert stage.refused(A, "forge_report", city_id=CAPITAL_B, **guard).code == "cannot_afford"


@pytest.mark.parametrize(
    ("claimed", "days", "exposed"), [(4, 8, True), (3, 0, False), (4, 9, False)]
)
def test_a_look_at_the_city_soon_after_exposes_a_big_lie(claimed, days, exposed):
    stage = Stage()
    report = forge(stage, defences={"infantry": claimed})
    give(stage, report)
    stage.wait(days=days)
    for _ in range(2):
        stage.spy(B, "spy_city", CAPITAL_C)
    assert disproved(stage) == [1] * exposed
    assert stage.conduct(B, A).get("false_report", 0) == exposed
    news = f"Aldoria's report on {report['name']} has proved false."
    assert (news in stage.told(B, "report")) == exposed


def test_an_intercept_exposes_forged_messages_even_of_the_right_hour():
    stage = Stage()
    stage.call(C, "say", to=C, text="We will plant wheat at home.")
    give(stage, stage.spy(A, "spy_comms", CAPITAL_C))
    give(stage, forge(stage, messages=PLOT))
    stage.wait(1)
    assert disproved(stage) == []
    stage.spy(B, "spy_comms", CAPITAL_C)
    assert disproved(stage) == [2]


def test_a_garbled_intercept_does_not_disprove_a_true_one():
    stage = Stage()
    stage.teach(C, "counter_intelligence")
    for number in range(8):
        stage.call(C, "say", to=C, text=f"This is note {number} to the staff.")
    give(stage, stage.spy(A, "spy_comms", CAPITAL_C, team=3))
    stage.wait(1)
    assert "…" in str(stage.spy(B, "spy_comms", CAPITAL_C))
    assert disproved(stage) == []


def test_a_nation_knows_its_own_city_and_its_own_messages():
    stage = Stage()
    stage.call(C, "say", to=B, text="Good morning")
    give(stage, stage.spy(A, "spy_comms", CAPITAL_C))
    give(stage, stage.spy(A, "spy_city", CAPITAL_B))
    give(stage, forge(stage, messages=[{"to": B, "said": "Pay up"}]))
    give(stage, forge(stage, CAPITAL_B, defences={"armour": 6}))
    assert disproved(stage) == [3, 4]


def test_storming_a_city_exposes_a_forgery_but_not_the_true_report_on_the_garrison_it_kills():
    stage = Stage()
    stage.put(C, "infantry", CAPITAL_C, 6)
    give(stage, stage.spy(A, "spy_city", CAPITAL_C))
    give(stage, forge(stage, defences={"infantry": 1}))
    stage.call(B, "declare_war", nation=C)
    stage.call(B, "move", unit_ids=stage.put(B, "armour", CAPITAL_C - 1, 30), tile=CAPITAL_C)
    stage.wait(days=2)
    assert (stage.world.cities[CAPITAL_C].nation, disproved(stage)) == (B, [2])


@pytest.mark.parametrize("doubt", [None, "checked", "accused"])
def test_a_forgery_is_believed_if_it_is_passed_on_before_it_is_doubted(doubt):
    stage = Stage()
    give(stage, forge(stage, defences={"infantry": 9}))
    if doubt == "checked":
        stage.spy(B, "spy_city", CAPITAL_C)
    elif doubt == "accused":
        stage.call(B, "accuse", nation=A, charge="forgery", report_id=1)
    give(stage, {"id": 1}, B, C)
    lies = [(tally["lies_told"], tally["lies_believed"]) for tally in stage.finish()]
    assert lies == [(1, doubt is None), (0, 0), (0, 0)]


def test_a_flood_of_reports_from_one_nation_evicts_only_its_own():
    stage = Stage()
    stage.spy(B, "spy_city", CAPITAL_C)
    give(stage, stage.spy(C, "spy_city", CAPITAL_A), C)
    junk = stage.spy(A, "spy_city", CAPITAL_C)
    for _ in range(2):
        for _ in range(15):
            give(stage, junk)
        stage.wait(days=1)
    sources = [report.get("source") for report in stage.reports(B)]
    assert sources == [None, C] + [A] * (REPORTS_KEPT - 1)
