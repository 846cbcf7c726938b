"""What each side is told of a battle."""

from tests.support.statecraft import CAPITAL_B, FARM_B, PORT_B, A, B, C, Stage


def at_war():
    stage = Stage()
    stage.call(A, "declare_war", nation=B)
    return stage


def results(stage, seat):
    return [battle["result"] for battle in stage.view(seat)["desk_scene"]["battles"]]


def attack(stage, kind, count, tile):
    stage.call(A, "move", unit_ids=stage.put(A, kind, tile - 1, count), tile=tile)


def test_eight_infantry_who_die_at_a_capital_are_reported_to_both_sides():
    stage = at_war()
    stage.put(B, "infantry", CAPITAL_B, 7)
    # One unit stays behind, so that their tile is not left empty.
    stage.put(A, "infantry", FARM_B)
    attack(stage, "infantry", 8, CAPITAL_B)
    stage.wait(25)
    progress = (
        "Your siege of Whitburg goes on. So far you have lost 4 infantry. The walls are at 100%."
    )
    assert stage.told(A, "battle") == [progress]
    assert stage.view(A)["digest"]["battles"] == [f"{progress} [{CAPITAL_B}]"]
    stage.restart()
    stage.wait(days=2)
    for seat, text in {
        A: "Your attack on Whitburg failed. You lost 8 infantry.",
        B: "Whitburg held against Aldoria. You lost 1 infantry, and destroyed 8 infantry.",
    }.items():
        digest = stage.view(seat)["digest"]
        assert digest["news"][-1].endswith(f"{text} The walls are at 100%. [{CAPITAL_B}]")
        assert "battles" not in digest
        assert any(e.reaches(seat) and e.text.startswith(text) for e in stage.match.events)
    assert (results(stage, A), results(stage, B)) == (["lost"], ["won"])
    assert stage.told(C, "battle") == results(stage, C) == []


def test_a_field_battle_is_reported_in_the_hour_that_it_is_decided():
    stage = at_war()
    defenders = stage.put(B, "infantry", 310, 2)
    attack(stage, "armour", 3, 310)
    while any(map(stage.unit, defenders)):
        stage.wait(1)
    where = "2 tiles west of Whitburg"
    assert stage.told(B, "battle")[-1] == f"Aldoria beat you {where}. You lost 2 infantry."
    [won] = stage.told(A, "battle")
    assert won.startswith("You beat Brevik ")
    assert won.endswith("You lost no units, and destroyed 2 infantry.")


def test_peace_ends_a_field_battle_with_no_winner():
    stage = at_war()
    stage.put(B, "infantry", 109, 2)
    attack(stage, "infantry", 2, 109)
    stage.wait(3)
    assert stage.view(B)["digest"]["battles"][0].startswith("You are fighting Aldoria 4 tiles")
    stage.deal(A, B, treaty="peace")
    stage.wait(12)
    assert results(stage, A) == results(stage, B) == ["broken_off"]


def test_a_won_siege_is_reported_even_if_the_loser_fires_on_the_city_at_once():
    stage = at_war()
    stage.put(B, "infantry", PORT_B)
    stage.put(B, "settler", PORT_B, 2)
    stage.put(B, "artillery", PORT_B + 2)
    attack(stage, "armour", 4, PORT_B)
    while stage.world.cities[PORT_B].nation == B:
        stage.wait(1)
    assert stage.told(A, "battle")[-1] == "You took Blackby. You lost no units."
    assert stage.told(B, "battle")[-2:] == [
        "You lost 2 settlers with Blackby.",
        "Blackby fell. You lost 1 infantry.",
    ]
    assert (results(stage, A), results(stage, B)) == (["won", None], ["lost", None])


def test_beating_a_sortie_does_not_take_the_city():
    stage = at_war()
    army = stage.put(A, "armour", PORT_B - 1, 2)
    stage.call(A, "move", unit_ids=army, tile=PORT_B)
    stage.wait(2)
    stage.call(A, "halt", unit_ids=army)
    stage.call(B, "move", unit_ids=stage.put(B, "infantry", PORT_B - 2), tile=PORT_B - 1)
    stage.wait(days=2)
    assert results(stage, A) == ["broken_off"]
    assert stage.told(A, "battle")[-1].startswith(
        "Your siege of Blackby has ended. You lost no units, and destroyed 1 infantry."
    )


def test_a_bombardment_is_reported_daily_with_the_state_of_the_walls():
    stage = at_war()
    stage.put(A, "artillery", PORT_B - 2, 4)
    stage.wait(days=3)
    stage.deal(A, B, treaty="peace")
    stage.wait(days=1)
    assert stage.told(A, "battle") == [
        "Your siege of Blackby goes on. So far you have lost no units. The walls are at 34%.",
        "Your siege of Blackby goes on. So far you have lost no units. The walls are down.",
        "Your siege of Blackby has ended. You lost no units. The walls are down.",
    ]
    assert stage.told(B, "battle")[-1].startswith("Blackby held against Aldoria.")


def test_only_their_owner_learns_of_a_sunk_launchs_passengers():
    stage = at_war()
    [launch] = stage.put(B, "launch", 916)
    stage.call(B, "board", unit_ids=stage.put(B, "spy", 816, 2), launch_id=launch)
    stage.put(A, "destroyer", 1016, 3)
    stage.wait(days=1)
    assert stage.told(B, "battle")[-1].endswith("You lost 1 launch and 2 spies.")
    assert "and destroyed 1 launch." in " ".join(stage.told(A, "battle"))


def test_a_nuclear_strike_reports_losses_to_its_victim_and_marks_the_land_as_bombed():
    stage = at_war()
    stage.put(B, "infantry", CAPITAL_B, 3)
    stage.meet(A, CAPITAL_B)
    stage.world.nations[A].uranium = 100.0
    stage.call(A, "nuclear_strike", city_id=CAPITAL_B)
    assert stage.told(B, "battle") == ["You lost 3 infantry to the bomb."]
    tile = stage.view(B)["scene"]["tiles"][str(CAPITAL_B)]
    assert (tile["bombed"], "pillaged" in tile) == (True, False)
    readout = str(stage.call(B, "inspect_tile", tile=CAPITAL_B))
    assert "Bombed until day 11." in readout
    assert "Pillage" not in readout
    stage.wait(days=10)
    assert "bombed" not in stage.view(B)["scene"]["tiles"][str(CAPITAL_B)]


def test_only_the_last_five_battles_are_kept():
    stage = at_war()
    for _ in range(7):
        stage.put(B, "settler", 109)
        stage.put(A, "artillery", 107, 10)
        stage.wait(8)
    assert results(stage, A) == ["won"] * 5
