import pytest

from fogline.games.statecraft.tables import BUILDINGS
from fogline.games.statecraft.world.hexes import distance
from scripts.statecraft_rates import expected_rates, measured, warning_rate
from tests.support.statecraft import (
    CAPITAL_A,
    CAPITAL_B,
    FARM_B,
    ORE_B,
    PORT_B,
    A,
    B,
    C,
    Stage,
)


def spy_on(stage, operation, team=1):
    return stage.call(A, operation, unit_ids=stage.put(A, "spy", FARM_B, team), city_id=CAPITAL_B)


def test_a_sabotaged_tile_yields_nothing_for_seven_days_even_across_a_restart():
    stage = Stage()

    def mine():
        output = stage.call(B, "inspect_tile", tile=ORE_B)["output"]
        return output["money"], output["resources"]["steel"]

    steel = stage.view(B)["resources"]["steel"]["made"]
    stage.wait(5)
    stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", ORE_B))
    assert stage.news(B, "sabotage")[0]["alert"]
    assert stage.view(B)["resources"]["steel"]["made"] == steel - 3
    stage.restart()
    stage.wait(7 * 24 - 1)
    assert mine() == (0, 0)
    stage.wait(1)
    assert min(mine()) > 0


def test_a_second_sabotage_outlasts_the_end_of_the_first():
    stage = Stage()
    for _ in range(2):
        stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B))
        stage.wait(days=4)
    assert stage.call(B, "inspect_tile", tile=FARM_B)["output"]["money"] == 0


def test_an_operation_uses_up_its_spies_and_nothing_else():
    stage = Stage()
    first, second, third, spare = stage.put(A, "spy", FARM_B, 4)
    stage.call(A, "spy_city", unit_ids=[first, second], city_id=CAPITAL_B)
    stage.call(A, "spy_comms", unit_ids=[third], city_id=CAPITAL_B)
    assert [spy["id"] for spy in stage.view(A)["desk_scene"]["spies"]] == [spare]
    assert stage.view(A)["treasury"]["money"] == 50_000
    assert stage.refused(A, "sabotage", unit_ids=[first]).code == "not_your_unit"


def test_operations_are_refused_on_the_wrong_tile_or_with_the_wrong_units():
    stage = Stage()
    home, abroad = stage.put(A, "spy", CAPITAL_A), stage.put(A, "spy", PORT_B - 1)
    escort = stage.put(A, "infantry", PORT_B - 1)
    codes = [
        stage.refused(A, "sabotage", unit_ids=home).code,
        stage.refused(A, "sabotage", unit_ids=home + abroad).code,
        stage.refused(A, "sabotage", unit_ids=abroad + escort).code,
        stage.refused(A, "spy_city", unit_ids=abroad, city_id=CAPITAL_B).code,
        stage.refused(A, "spy_comms", unit_ids=abroad, city_id=PORT_B).code,
    ]
    assert codes == ["not_foreign_land", "not_together", "not_spies", "no_target", "no_target"]
    for frame in (A, B, 5):
        assert stage.refused(A, "sabotage", unit_ids=abroad, frame=frame).code == "bad_frame"


def test_one_spy_listed_three_times_does_not_count_as_three():
    stage = Stage()
    stage.teach(B, "counter_intelligence")
    reports = [
        stage.call(A, "spy_city", unit_ids=stage.put(A, "spy", FARM_B) * 3, city_id=CAPITAL_B)
        for _ in range(10)
    ]
    assert any(report["population"] != 400 for report in reports)


def test_the_stack_panel_offers_operations_to_spies_alone_and_says_why_not():
    stage = Stage()
    spy = stage.put(A, "spy", PORT_B - 1)

    def panel(ids):
        return {o["order"]: o for o in stage.call(A, "list_orders", unit_ids=ids)["orders"]}

    orders = panel(spy)
    assert (orders["sabotage"]["why_not"], orders["sabotage"]["targets"]) == (None, [C])
    assert orders["spy_city"]["targets"] == [PORT_B]
    assert "foreign capital" in orders["spy_comms"]["why_not"]
    assert "won't come back" in orders["sabotage"]["hint"]
    assert "sabotage" not in panel(spy + stage.put(A, "infantry", PORT_B - 1))


def test_a_city_report_counts_no_spy_in_the_garrison_or_in_training():
    stage = Stage()
    stage.teach(B, "intelligence_agencies")
    stage.set_buildings(CAPITAL_B, fortress=2)
    stage.put(B, "infantry", CAPITAL_B, 3)
    stage.put(B, "spy", CAPITAL_B)
    stage.call(B, "train", city_id=CAPITAL_B, unit="spy")
    stage.call(B, "build", city_id=CAPITAL_B, building="mine")
    stage.wait(2)
    report = spy_on(stage, "spy_city")
    assert (report["at"], report["population"], report["making"]) == (2, 400, "mine")
    assert {kind: n for kind, n in report["garrison"].items() if n} == {"infantry": 3}
    assert {kind: n for kind, n in report["buildings"].items() if n} == {"fortress": 2}


def test_a_false_report_has_the_form_of_a_true_one_and_is_plausible():
    stage = Stage()
    stage.set_buildings(CAPITAL_B, fortress=3, factory=1, barracks=1)
    stage.put(B, "armour", CAPITAL_B, 2)
    stage.call(B, "build", city_id=CAPITAL_B, building="barracks")
    truth = spy_on(stage, "spy_city")
    stage.teach(B, "counter_intelligence")
    reports = [spy_on(stage, "spy_city") for _ in range(60)]
    false = [report for report in reports if report["population"] != truth["population"]]
    assert len(false) > 20
    for report in false:
        assert [(k, type(v)) for k, v in report.items()] == [(k, type(v)) for k, v in truth.items()]
        for part in ("buildings", "garrison"):
            assert list(report[part]) == list(truth[part])
            assert all(n >= 0 and abs(n - truth[part][k]) <= 1 for k, n in report[part].items())
        assert all(level <= BUILDINGS[kind].levels for kind, level in report["buildings"].items())
        assert report["garrison"]["armour"] != 2
        assert report["buildings"]["barracks"] < 2, "it could not be building a third level"
        assert report["buildings"]["port"] == report["garrison"]["destroyer"] == 0
    assert len({line["text"] for line in stage.news(A, "report")}) == 1


def test_an_intercept_is_the_last_ten_private_messages_from_and_to_that_nation():
    stage = Stage()
    for number in range(60):
        stage.call(*[(B, "say"), (C, "say")][number % 2], text=str(number), to=[C, B][number % 2])
    stage.call(B, "say", text="public")
    stage.call(C, "say", text="not theirs", to=A)
    said = [message["said"] for message in spy_on(stage, "spy_comms")["messages"]]
    assert said == [str(number) for number in range(50, 60)]
    assert len(stage.world.nations[B].cables) == 50


def test_garbling_may_change_sender_and_recipient_but_not_the_targets_own_record():
    stage = Stage()
    stage.teach(B, "counter_intelligence")
    for _ in range(10):
        stage.call(B, "say", text="We strike at dawn", to=C)
    heard = [message for _ in range(5) for message in spy_on(stage, "spy_comms")["messages"]]
    ends = {(message["sender"], message["to"]) for message in heard}
    assert len(ends) > 1
    assert all(B in pair for pair in ends)
    assert {message["said"] for message in stage.view(B)["messages"]} == {"We strike at dawn"}


def test_the_last_twenty_reports_are_kept_for_their_owner_alone_across_a_restart():
    stage = Stage()
    reports = [spy_on(stage, ("spy_city", "spy_comms")[n % 2]) for n in range(23)]
    stage.restart()
    assert [stage.view(seat)["desk_scene"]["reports"] for seat in (A, B, C)] == [
        reports[3:],
        [],
        [],
    ]


@pytest.mark.parametrize(("team", "defended"), [(1, False), (1, True), (2, True), (3, True)])
def test_the_rates_of_blame_framing_and_deception_match_the_rules(team, defended):
    rates = measured(team, defended, trials=700)
    for name, expected in expected_rates(team, defended).items():
        assert rates[name] == pytest.approx(expected, abs=0.08 if expected else 0), name


def test_the_world_is_warned_of_half_of_all_first_enrichment_centres():
    assert warning_rate(trials=700) == pytest.approx(0.5, abs=0.06)


def test_a_second_enrichment_centre_brings_no_warning():
    for seed in range(6):
        stage = Stage(seed=seed)
        stage.teach(A, "nuclear_fission")
        stage.world.nations[A].has_enriched = True
        stage.call(A, "build", city_id=CAPITAL_A, building="enrichment_centre")
        stage.wait(days=4)
        assert stage.city(CAPITAL_A)["buildings"] == {"enrichment_centre": 1}
        assert stage.news(B, "uranium") == []


@pytest.mark.parametrize(
    ("setting", "defended", "seen"),
    [(False, True, False), (True, False, False), (True, True, True)],
)
def test_only_the_setting_with_counter_intelligence_reveals_a_spy(setting, defended, seen):
    stage = Stage(spy_detection=setting)
    stage.teach(B, *["counter_intelligence"] * defended)
    stage.put(A, "spy", FARM_B)
    stage.put(C, "spy", FARM_B - 1)
    stage.wait(days=40)
    assert {line["nation"] for line in stage.news(B, "spy_detected")} == ({A} if seen else set())


def test_each_level_launches_one_satellite_which_sweeps_every_two_days_across_a_restart():
    stage = Stage()
    assert stage.refused(A, "launch_satellite", city_id=CAPITAL_A).code == "needs_space_centre"
    stage.set_buildings(CAPITAL_A, space_centre=2)
    stage.call(A, "launch_satellite", city_id=CAPITAL_A)
    assert stage.view(A)["treasury"]["money"] == 50_000
    stage.wait(5)
    stage.call(A, "launch_satellite", city_id=CAPITAL_A)
    assert stage.refused(A, "launch_satellite", city_id=CAPITAL_A).code == "no_launch_slot"
    assert len(stage.news(C, "satellite")) == 2
    stage.restart()
    before = set(stage.view(A)["scene"]["tiles"])
    stage.wait(43)
    first, second = stage.view(A)["satellites"]
    assert (first["next_sweep"], second["next_sweep"], second["last_spot"]) == (96, 53, None)
    swept = {str(tile) for tile in stage.world.plots if distance(tile, first["last_spot"]) <= 2}
    assert set(stage.view(A)["scene"]["tiles"]) == before | swept


def test_the_timeline_opens_at_the_end_with_each_false_report_beside_the_truth():
    stage = Stage(days=5)
    stage.teach(B, "counter_intelligence")
    for _ in range(12):
        stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B, 3), frame=C)
        spy_on(stage, "spy_city")
    assert stage.view(B)["declassified_scene"] == []
    stage.wait(days=5)
    timeline = stage.view(B)["declassified_scene"]
    assert any((line["actor"], line["suspect"]) == (A, C) for line in timeline)
    lies = [line for line in timeline if line["truth"]]
    assert lies
    assert all(lie["report"]["population"] != lie["truth"]["population"] == 400 for lie in lies)


def damage_to_walls(stage):
    """In the first hour of an attack on B's empty port."""
    stage.call(A, "declare_war", nation=B)
    stage.call(A, "move", unit_ids=stage.put(A, "infantry", PORT_B - 1, 4), tile=PORT_B)
    stage.wait(hours=1)
    return 100 - stage.world.cities[PORT_B].walls


@pytest.mark.parametrize(
    ("city", "days", "factor"), [(PORT_B, 9, 1.5), (PORT_B, 10, 1), (CAPITAL_B, 0, 1)]
)
def test_a_report_shows_that_citys_weak_points_for_ten_days(city, days, factor):
    stage = Stage()
    stage.call(A, "spy_city", unit_ids=stage.put(A, "spy", city - 1), city_id=city)
    stage.wait(days=days)
    stage.restart()
    assert damage_to_walls(stage) == factor * damage_to_walls(Stage()) > 0


@pytest.mark.parametrize("defended", [False, True])
def test_a_report_that_is_passed_on_shows_weak_points_only_if_it_is_true(defended):
    stage = Stage(seed=2)
    stage.teach(B, *["counter_intelligence"] * defended)
    report = stage.call(C, "spy_city", unit_ids=stage.put(C, "spy", PORT_B - 1), city_id=PORT_B)
    assert (report["population"] != 100) == defended
    stage.call(C, "pass_report", nation=A, report_id=report["id"])
    assert damage_to_walls(stage) == (1 if defended else 1.5) * damage_to_walls(Stage())


@pytest.mark.parametrize(
    ("tile", "days", "cover"), [(PORT_B + 1, 6, 0.75), (PORT_B + 1, 7, 1), (FARM_B, 0, 1)]
)
def test_a_sabotage_next_to_a_city_takes_a_quarter_of_its_cover_for_seven_days(tile, days, cover):
    stage = Stage()
    stage.call(C, "sabotage", unit_ids=stage.put(C, "spy", tile))
    stage.wait(days=days)
    notes = {s: " ".join(stage.call(s, "inspect_tile", tile=PORT_B)["notes"]) for s in (A, B)}
    assert ("supplies are cut until day 8" in notes[B]) == (cover < 1)
    assert "supplies" not in notes[A]
    assert damage_to_walls(stage) == pytest.approx(damage_to_walls(Stage()) / cover)
