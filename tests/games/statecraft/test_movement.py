import pytest

from tests.support.statecraft import CAPITAL_A, CAPITAL_B, FARM_B, ISLAND, PORT_A, A, B, Stage


def test_a_unit_is_at_each_tile_of_its_route_at_the_time_given():
    stage = Stage()
    [unit] = stage.put(A, "infantry", 505)
    route = stage.call(A, "move", unit_ids=[unit], tile=507)["route"]
    assert route == {"tiles": [505, 506, 507], "times": [0, 4, 10]}
    for hour in range(11):
        assert stage.unit(unit)["tile"] == (505 if hour < 4 else 506 if hour < 10 else 507)
        stage.wait(1)


def test_a_stack_keeps_the_pace_of_its_slowest_but_never_waits_for_a_spy():
    stage = Stage()
    ids = [stage.put(A, kind, 106)[0] for kind in ("armour", "infantry", "spy")]
    stage.call(A, "move", unit_ids=ids, tile=108)
    assert [stage.unit(unit)["route"]["times"][-1] for unit in ids] == [8, 8, 16]


def test_repeating_an_order_does_not_start_the_step_again():
    stage = Stage()
    unit = stage.put(A, "infantry", 106)
    first = stage.call(A, "move", unit_ids=unit, tile=108)
    stage.wait(3)
    assert stage.call(A, "move", unit_ids=unit, tile=108) == first


def test_a_route_into_the_unknown_is_replanned_when_it_turns_out_to_be_blocked():
    stage = Stage()
    [unit] = stage.put(A, "infantry", 305)
    planned = stage.call(A, "move", unit_ids=[unit], tile=317)["route"]["tiles"]
    assert any(stage.world.plots[tile].owner == B for tile in planned)
    for _ in range(120):
        stage.wait(1)
        assert stage.world.plots[stage.unit(unit)["tile"]].owner != B
    assert stage.unit(unit)["tile"] == 317


@pytest.mark.parametrize("opener", ["war", "alliance"])
def test_only_war_or_an_alliance_opens_a_border(opener):
    stage = Stage()
    unit = stage.put(A, "infantry", 309)
    assert "border is closed" in stage.refused(A, "move", unit_ids=unit, tile=FARM_B).message
    stage.call(A, "declare_war", nation=B) if opener == "war" else stage.ally(A, B)
    stage.call(A, "move", unit_ids=unit, tile=FARM_B)
    stage.wait(8)
    assert stage.unit(unit[0])["tile"] == FARM_B


def test_soldiers_are_sent_out_when_a_border_closes_and_spies_are_not():
    stage = Stage()
    stage.ally(A, B)
    [soldier], [spy] = stage.put(A, "infantry", FARM_B), stage.put(A, "spy", FARM_B)
    stage.call(B, "leave_alliance", nation=A)
    assert stage.world.plots[stage.unit(soldier)["tile"]].owner is None
    assert stage.unit(spy)["tile"] == FARM_B


def test_a_spy_crosses_foreign_land_but_cannot_enter_the_city_or_the_sea():
    stage = Stage()
    spy = stage.put(A, "spy", 309)
    stage.call(A, "move", unit_ids=spy, tile=FARM_B)
    stage.wait(16)
    assert stage.unit(spy[0])["tile"] == FARM_B
    assert stage.refused(A, "move", unit_ids=spy, tile=CAPITAL_B).code == "no_route"
    assert stage.refused(A, "move", unit_ids=spy, tile=903).code == "no_route"


def test_a_launch_carries_infantry_and_a_spy_to_an_island():
    stage = Stage()
    [launch] = stage.put(A, "launch", PORT_A)
    party = stage.put(A, "infantry", PORT_A) + stage.put(A, "spy", PORT_A)
    tank = stage.put(A, "armour", PORT_A)
    assert stage.refused(A, "board", unit_ids=tank, launch_id=launch).code == "cannot_board"
    stage.call(A, "board", unit_ids=party, launch_id=launch)
    stage.wait(stage.call(A, "move", unit_ids=[launch, *party], tile=ISLAND - 1)["arrives"])
    stage.call(A, "move", unit_ids=party, tile=ISLAND)
    stage.wait(8)
    assert [(stage.unit(u)["tile"], stage.unit(u)["aboard"]) for u in party] == [(ISLAND, None)] * 2
    assert len(stage.news(A, "ruins")) == 1


def test_a_launch_holds_four():
    stage = Stage()
    [launch], crowd = stage.put(A, "launch", PORT_A), stage.put(A, "infantry", PORT_A, 5)
    assert stage.refused(A, "board", unit_ids=crowd, launch_id=launch).code == "launch_full"


def test_a_submarine_is_seen_only_by_a_ship_next_to_it():
    stage = Stage()
    stage.put(B, "submarine", 904)
    stage.put(A, "infantry", 804)
    stage.put(A, "destroyer", 906)
    assert stage.view(A)["scene"]["foreign"] == {}
    stage.put(A, "launch", 905)
    assert stage.view(A)["scene"]["foreign"]["904:1"]["units"] == {"submarine": 1}


def test_a_tile_out_of_sight_is_shown_as_last_seen():
    stage = Stage()
    scout = stage.put(A, "infantry", 309)
    stage.call(A, "disband", unit_ids=scout)
    stage.call(2, "sabotage", unit_ids=stage.put(2, "spy", FARM_B))
    assert stage.call(A, "inspect_tile", tile=FARM_B)["fog"] == "explored"
    assert "sabotaged" not in stage.view(A)["scene"]["tiles"][str(FARM_B)]
    stage.put(A, "infantry", 309)
    assert stage.view(A)["scene"]["tiles"][str(FARM_B)]["sabotaged"]


def test_an_explorer_goes_on_until_nothing_is_left():
    stage = Stage("A . . . . . . . . . . . . . ~ B\n. . . . . . . . . . . . . ~ ~ .")
    unit = stage.put(A, "infantry", 0)
    stage.call(A, "explore", unit_ids=unit)
    stage.wait(days=4)
    assert "13" in stage.view(A)["scene"]["tiles"]
    assert stage.refused(A, "explore", unit_ids=unit).code == "all_explored"


@pytest.mark.parametrize("tile", [-1, 99, 5000, 10**12])
def test_a_tile_off_the_map_is_refused(tile):
    stage = Stage()
    unit = stage.put(A, "settler", CAPITAL_A)
    for tool in ("move", "plan_route", "found_city"):
        assert stage.refused(A, tool, unit_ids=unit, tile=tile).code == "off_the_map"
