import pytest

from fogline.core import Refusal
from fogline.games.statecraft import GAME
from tests.support.statecraft import (
    CAPITAL_A,
    CAPITAL_B,
    CAPITAL_C,
    FARM_B,
    PORT_A,
    PORT_B,
    A,
    B,
    C,
    Stage,
)


def at_war(enemy=B):
    stage = Stage()
    stage.call(A, "declare_war", nation=enemy)
    return stage


def storm(stage, city):
    army = stage.put(A, "armour", city - 1, 10)
    stage.call(A, "move", unit_ids=army, tile=city)
    for _ in range(48):
        stage.wait(1)
        if stage.world.cities[city].nation == A:
            return army
    raise AssertionError("the city held")


def test_the_larger_force_wins_and_marches_on():
    stage = at_war()
    attackers, [defender] = stage.put(A, "infantry", 106, 4), stage.put(B, "infantry", 107)
    stage.call(A, "move", unit_ids=attackers, tile=107)
    stage.wait(days=2)
    assert stage.unit(defender) is None
    assert [stage.unit(unit)["tile"] for unit in attackers] == [107] * 4
    assert min(stage.unit(unit)["hp"] for unit in attackers) < 100
    assert stage.news(B, "battle")[0]["alert"]


def test_trenches_soften_blows():
    def wounds(dug_in):
        stage = at_war()
        defender = stage.put(B, "infantry", 107)
        if dug_in:
            stage.call(B, "dig_trenches", unit_ids=defender)
        stage.wait(12)
        stage.call(A, "bombard", unit_ids=stage.put(A, "artillery", 105, 3), tile=107)
        stage.wait(6)
        return 100 - stage.unit(defender[0])["hp"]

    assert (wounds(dug_in=False), wounds(dug_in=True)) == (36, 24)


def test_idle_artillery_fires_by_itself_and_is_not_answered():
    stage = at_war()
    [gun], [target] = stage.put(A, "artillery", 105), stage.put(B, "infantry", 107)
    stage.wait(5)
    assert (stage.unit(gun)["hp"], stage.unit(target)["hp"]) == (100, 90)
    assert stage.view(B)["scene"]["clashes"] == [{"origin": 105, "target": 107, "ranged": True}]


def test_pillage_pays_once_and_cuts_the_tiles_yield():
    stage = at_war()
    soldier = stage.put(A, "infantry", FARM_B)
    stage.call(A, "pillage", unit_ids=soldier)
    assert stage.view(A)["treasury"]["money"] == 50_150
    factors = stage.call(B, "inspect_tile", tile=FARM_B)["output"]["factors"]
    assert {"label": "Pillage", "times": 0.25} in factors
    assert stage.refused(A, "pillage", unit_ids=soldier).code == "nothing_to_pillage"


def test_conquest_takes_the_land_and_makes_a_minority():
    stage = at_war()
    storm(stage, PORT_B)
    stage.wait(days=1)
    city = stage.city(PORT_B)
    assert city["peoples"][str(B)] > city["peoples"][str(A)] > 0
    assert city["unrest"] > 30
    assert stage.view(A)["scene"]["tiles"][str(PORT_B + 1)]["owner"] == A


def test_a_spy_neither_defends_a_city_nor_dies_with_it():
    stage = at_war()
    [spy] = stage.put(B, "spy", PORT_B)
    storm(stage, PORT_B)
    assert stage.unit(spy)["hp"] == 100
    assert stage.unit(spy)["tile"] in stage.world.grid.around[PORT_B]


def test_a_sunk_launch_takes_its_passengers_down():
    stage = at_war()
    [launch], party = stage.put(B, "launch", 910), stage.put(B, "spy", 810)
    stage.call(B, "board", unit_ids=party, launch_id=launch)
    stage.call(A, "move", unit_ids=stage.put(A, "submarine", 909), tile=910)
    stage.wait(days=1)
    assert stage.view(B)["scene"]["units"] == {}


def test_holding_every_capital_wins():
    stage = at_war()
    stage.call(A, "declare_war", nation=C)
    storm(stage, CAPITAL_B)
    assert stage.match.outcome is None
    storm(stage, CAPITAL_C)
    assert stage.match.outcome.ranks == [1, 2, 3]
    assert stage.view(B)["result"]["reason"] == "conquest"


def test_the_highest_score_wins_on_the_last_day():
    stage = Stage(days=5)
    stage.set_buildings(CAPITAL_B, factory=2)
    stage.wait(5 * 24 - 1)
    assert stage.match.outcome is None
    stage.wait(1)
    assert stage.match.outcome.ranks == [2, 1, 3]


def test_a_defeated_nation_can_do_nothing_and_its_spies_campaigns_and_satellites_end():
    stage = at_war(C)
    stage.set_buildings(CAPITAL_C, space_centre=1)
    stage.call(C, "launch_satellite", city_id=CAPITAL_C)
    stage.call(C, "start_campaign", audience=B, subject=B, stance="smear", budget=500)
    stage.call(C, "offer_treaty", nation=B, treaty="alliance")
    stage.put(C, "spy", FARM_B)
    stage.wait(days=2)
    assert stage.opinion(B, B)["Unexplained"] < 0
    storm(stage, CAPITAL_C)
    explored = stage.view(C)["scene"]["tiles"]
    stage.wait(days=5)
    view = stage.view(C)
    assert view["role"] == "defeated"
    assert (view["scene"]["units"], view["campaigns"], view["satellites"]) == ({}, [], [])
    assert view["scene"]["tiles"] == explored
    assert "Unexplained" not in stage.opinion(B, B)
    assert stage.view(B)["offers"] == []
    assert {stage.refused(C, t.name).code for t in GAME.tools if not t.reads} == {"wrong_role"}
    assert stage.refused(B, "declare_war", nation=C).code == "no_such_nation"


def test_an_order_whose_target_is_gone_ends_quietly():
    stage = at_war()
    stage.call(C, "declare_war", nation=B)
    latecomers, gun = stage.put(C, "infantry", 820), stage.put(C, "artillery", 814)
    settler = stage.put(C, "settler", 125)
    stage.call(C, "move", unit_ids=latecomers, tile=PORT_B)
    stage.call(C, "bombard", unit_ids=gun, tile=PORT_B)
    stage.call(C, "found_city", unit_ids=settler, tile=17)
    stage.call(B, "found_city", unit_ids=stage.put(B, "settler", 17))
    storm(stage, PORT_B)
    stage.wait(days=4)
    assert stage.world.cities[PORT_B].nation == A
    assert {stage.unit(unit)["doing"] for unit in latecomers + gun + settler} == {"idle"}


def test_an_order_for_anothers_unit_is_refused_like_one_for_no_unit():
    stage = Stage()
    [theirs] = stage.put(B, "spy", 305)
    extras = {"tile": 306, "city_id": CAPITAL_A, "launch_id": 10}
    tools = [tool for tool in GAME.tools if "unit_ids" in tool.arguments.model_fields]
    assert len(tools) > 10
    for tool in tools:
        arguments = {name: extras[name] for name in extras if name in tool.arguments.model_fields}
        real, made_up = (
            stage.refused(A, tool.name, unit_ids=[n], **arguments) for n in (theirs, 91)
        )
        assert real.code == "not_your_unit"
        assert real.message == made_up.message.replace("91", str(theirs))


def test_orders_for_anothers_city_are_refused():
    stage = Stage()
    assert stage.refused(A, "train", city_id=CAPITAL_B, unit="infantry").code == "not_your_city"
    assert stage.refused(A, "inspect_city", city_id=CAPITAL_B).code == "not_your_city"


def test_the_bomb_needs_a_full_stockpile_wrecks_a_city_and_appals_everybody():
    stage = at_war()
    stage.put(A, "spy", FARM_B)
    stage.set_buildings(PORT_A, enrichment_centre=2)
    stage.set_buildings(CAPITAL_B, factory=3, mine=1)
    [guard] = stage.put(B, "infantry", CAPITAL_B)
    with pytest.raises(Refusal, match="full stockpile"):
        stage.call(A, "nuclear_strike", city_id=CAPITAL_B)
    stage.wait(days=17)
    people = stage.city(CAPITAL_B)["population"]
    stage.call(A, "nuclear_strike", city_id=CAPITAL_B)
    assert stage.city(CAPITAL_B)["population"] < people / 2
    assert stage.city(CAPITAL_B)["buildings"] == {"factory": 1}
    assert (stage.unit(guard), stage.view(A)["uranium"]) == (None, 0)
    assert all(stage.opinion(people, A)["Used the bomb"] < 0 for people in (A, B, C))
