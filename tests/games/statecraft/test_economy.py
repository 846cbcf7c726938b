import math

import pytest

from fogline.games.statecraft.tables import TECHNOLOGIES, UNITS
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, FARM_B, PORT_A, A, B, Stage


def test_a_citys_money_is_the_sum_of_its_tiles_readouts():
    stage = Stage()
    stage.set_buildings(CAPITAL_B, factory=2)
    stage.teach(B, "agriculture", "banking")
    stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B))
    tiles = stage.world.cities[CAPITAL_B].tiles
    yields = [stage.call(B, "inspect_tile", tile=tile)["output"] for tile in tiles]
    for each in yields:
        product = math.prod(factor["times"] for factor in each["factors"])
        assert each["money"] == pytest.approx(each["people"] * product, abs=0.2)
    assert sum(each["money"] for each in yields) == pytest.approx(
        stage.city(CAPITAL_B)["money"], abs=2
    )


def test_a_week_of_a_good_tile_is_worth_more_than_a_spy():
    assert 7 * Stage().call(B, "inspect_tile", tile=FARM_B)["output"]["money"] > UNITS["spy"].cost


def test_a_day_brings_in_the_output_shown():
    stage = Stage()
    before = stage.view(A)["treasury"]
    stage.wait(days=1)
    assert stage.view(A)["treasury"]["money"] - before["money"] == pytest.approx(
        before["output"], abs=1
    )


def test_unpaid_units_wear_down_and_paid_ones_do_not():
    stage = Stage()
    [tank, *_] = stage.put(A, "armour", CAPITAL_A, 12)
    [settler] = stage.put(B, "settler", CAPITAL_B)
    stage.wait(days=5)
    assert stage.unit(tank)["hp"] < 100
    assert stage.unit(settler)["hp"] == 100
    assert stage.news(A, "shortage")[0]["alert"]


def test_a_queue_is_paid_in_advance_and_made_in_order():
    stage = Stage()
    first = stage.call(A, "train", city_id=CAPITAL_A, unit="infantry")
    second = stage.call(A, "build", city_id=CAPITAL_A, building="factory")
    assert stage.view(A)["treasury"]["money"] == 50_000 - first["cost"] - second["cost"]
    stage.wait(second["done"] - 1)
    assert [unit["kind"] for unit in stage.view(A)["scene"]["units"].values()] == ["infantry"]
    assert stage.city(CAPITAL_A)["buildings"] == {}
    stage.wait(1)
    assert stage.city(CAPITAL_A)["buildings"] == {"factory": 1}


def test_cancelling_a_building_refunds_its_highest_queued_level():
    stage = Stage()
    first = stage.call(A, "build", city_id=CAPITAL_A, building="factory")
    stage.call(A, "build", city_id=CAPITAL_A, building="factory")
    stage.call(A, "cancel_production", city_id=CAPITAL_A, position=0)
    assert stage.view(A)["treasury"]["money"] == 50_000 - first["cost"]


def test_the_spys_card_is_dimmed_and_names_its_technology_until_that_is_known():
    stage = Stage()

    def card():
        cards = stage.call(A, "inspect_city", city_id=CAPITAL_A)["train"]
        return next(card for card in cards if card["item"] == "spy")

    assert "Intelligence agencies" in card()["why_not"]
    assert stage.refused(A, "train", city_id=CAPITAL_A, unit="spy").code == "needs_technology"
    stage.teach(A, "intelligence_agencies")
    assert (card()["why_not"], card()["cost"]) == (None, 250)


def test_ships_need_a_port_and_a_port_needs_the_sea():
    stage = Stage()
    stage.teach(A, "navigation")
    assert stage.refused(A, "build", city_id=CAPITAL_A, building="port").code == "needs_coast"
    assert stage.refused(A, "train", city_id=PORT_A, unit="launch").code == "needs_port"


def test_a_goals_prerequisites_are_researched_first():
    stage = Stage()
    stage.call(A, "research", technology="intelligence_agencies")
    assert stage.view(A)["research"]["current"] == "scientific_method"
    rows = stage.view(A)["desk_scene"]["technologies"]
    stage.wait(days=next(row["days"] for row in rows if row["id"] == "intelligence_agencies"))
    assert stage.world.nations[A].known == ["scientific_method", "intelligence_agencies"]


def test_intelligence_has_its_intended_prices():
    agencies, counter = TECHNOLOGIES["intelligence_agencies"], TECHNOLOGIES["counter_intelligence"]
    assert (agencies.cost, agencies.needs) == (250, ("scientific_method",))
    assert (counter.cost, counter.needs) == (1500, ("intelligence_agencies",))
    spy = UNITS["spy"]
    assert (spy.cost, spy.hit_points, spy.speed, spy.sight) == (250, 100, 0.5, 1)
    assert spy.upkeep == {"hightech": 3}


def test_a_settler_walks_to_its_site_and_founds_a_city():
    stage = Stage()
    settler = stage.put(A, "settler", CAPITAL_A)
    assert stage.refused(A, "found_city", unit_ids=settler).code == "bad_site"
    stage.call(A, "found_city", unit_ids=settler, tile=107)
    stage.wait(days=2)
    assert stage.city(107)["population"] > 0
    assert stage.view(A)["scene"]["tiles"]["108"]["owner"] == A
    assert stage.unit(settler[0]) is None
