"""Non-interference: each test plays two matches that differ in a secret, and compares every byte
that one nation receives."""

import pytest

from fogline.games.statecraft.tables import RESOURCES, SPIES_RESOURCE, UNITS
from tests.support.statecraft import (
    CAPITAL_A,
    CAPITAL_B,
    CAPITAL_C,
    FARM_B,
    PORT_B,
    WORLD,
    A,
    B,
    C,
    SeatRecorder,
    Stage,
)


def a_busy_week(stage, meddle=lambda tap: None):
    """What B receives while it marches about, founds a city, trains, and is refused things."""
    [soldier], settler = stage.put(B, "infantry", CAPITAL_B), stage.put(B, "settler", 416)
    stage.put(A, "infantry", 309)
    tap = SeatRecorder(stage, B)
    meddle(tap)
    tap.call(B, "declare_war", nation=A)
    tap.call(B, "train", city_id=CAPITAL_B, unit="infantry")
    tap.call(B, "found_city", unit_ids=settler)
    for goal in (FARM_B, 310, 309, 412):
        tap.call(B, "move", unit_ids=[soldier], tile=goal)
        for tile in (goal, 125, CAPITAL_A, 1225):
            tap.call(B, "plan_route", unit_ids=[soldier], tile=tile)
            tap.call(B, "inspect_tile", tile=tile)
            tap.call(B, "survey", tile=tile)
            tap.call(B, "nuclear_strike", city_id=tile)
            tap.call(B, "inspect_city", city_id=tile)
        tap.call(B, "list_orders", unit_ids=[soldier])
        for unit_id in (10, 20, 12):
            tap.call(B, "halt", unit_ids=[unit_id])
        tap.wait(30)
    return tap.received()


def test_a_foreign_spy_in_the_land_leaves_no_trace():
    haunted = Stage()
    haunted.teach(A, "intelligence_agencies")
    posts = (FARM_B, FARM_B, 310, 309, 416, 412, PORT_B - 1)
    spies = [haunted.put(A, "spy", tile) for tile in posts]

    def snoop(tap):
        tap.call(A, "spy_city", unit_ids=spies[0], city_id=CAPITAL_B)
        tap.call(A, "spy_comms", unit_ids=spies[1], city_id=CAPITAL_B)
        tap.call(A, "move", unit_ids=spies[6], tile=213)
        tap.call(A, "train", city_id=CAPITAL_A, unit="spy")

    for stage in (haunted, plain := Stage()):
        stage.teach(B, "counter_intelligence")
    assert a_busy_week(haunted, snoop) == a_busy_week(plain)
    assert haunted.unit(spies[4][0])["tile"] != 416, "it stepped aside for the new city"


def test_the_comparison_notices_a_soldier_where_it_missed_a_spy():
    visited = Stage()
    visited.put(C, "infantry", 315)
    assert a_busy_week(visited) != a_busy_week(Stage())


def test_units_cities_and_terrain_beyond_sight_leave_no_trace():
    rows = [line.split() for line in WORLD.strip().splitlines()]
    rows[0][23:] = "~~~"
    rows[1][22:] = "M~~~"
    rows[7][23] = "c"
    rows[0][:6] = "tttMM~"
    rows[12][25] = "."
    other = Stage("\n".join(" ".join(row) for row in rows))
    other.put(A, "armour", 1, 2)
    other.put(A, "infantry", CAPITAL_A)
    other.put(C, "submarine", 912)
    other.set_buildings(CAPITAL_C, factory=3)
    other.call(C, "say", text="A secret", to=A)
    assert a_busy_week(other) == a_busy_week(Stage())


def blamed_on_c(saboteur, frame):
    """What B receives after a sabotage for which C is blamed."""
    for seed in range(50):
        stage = Stage(seed=seed)
        spy = stage.put(saboteur, "spy", FARM_B)
        received = a_busy_week(
            stage, lambda tap, spy=spy: tap.call(saboteur, "sabotage", unit_ids=spy, frame=frame)
        )
        if stage.news(B, "sabotage")[0]["suspect"] == C:
            assert stage.opinion(B, C)["Blamed for sabotage"] < 0
            return received
    raise AssertionError("C was never blamed")


def test_a_true_blame_and_a_false_flag_are_the_same_in_every_byte():
    assert blamed_on_c(saboteur=C, frame=None) == blamed_on_c(saboteur=A, frame=C)


def test_the_saboteur_and_the_scapegoat_never_learn_who_was_blamed():
    received, suspects = {A: set(), C: set()}, set()
    for seed in range(12):
        for seat, heard in received.items():
            stage = Stage(seed=seed)
            spy = stage.put(A, "spy", FARM_B)
            tap = SeatRecorder(stage, seat)
            tap.call(A, "sabotage", unit_ids=spy, frame=C)
            tap.wait(25)
            heard.add(tuple(tap.received()))
            suspects.add(stage.news(B, "sabotage")[0]["suspect"])
    assert suspects == {A, C, None}
    assert len(received[A]) == len(received[C]) == 1


def test_an_audience_cannot_tell_who_paid_for_propaganda():
    def paid_by(sponsor):
        campaign = {"audience": B, "subject": B, "stance": "smear", "budget": 300}
        return a_busy_week(Stage(), lambda tap: tap.call(sponsor, "start_campaign", **campaign))

    assert paid_by(A) == paid_by(C) != a_busy_week(Stage())


@pytest.mark.parametrize("garrison", [0, 5])
def test_a_garrison_is_hidden_from_a_soldier_at_the_gate(garrison):
    stage = Stage()
    stage.put(B, "infantry", CAPITAL_B, garrison)
    stage.put(A, "infantry", FARM_B)
    assert stage.view(A)["scene"]["foreign"] == {}


def test_a_shortage_from_spies_upkeep_shows_in_nothing_that_a_rival_sees():
    def received(kind, count):
        stage = Stage()
        stage.set_buildings(CAPITAL_A, mine=3, power_plant=3)
        stage.put(A, kind, CAPITAL_A, count)
        stage.world.nations[A].stocks = dict.fromkeys(RESOURCES, 0.0)
        for index, seen in enumerate(("armour", "artillery")):
            stage.put(A, seen, 12 + index)
        heard = a_busy_week(stage)
        return stage.world.nations[A].short_of, heard

    (none, plain), (short, spies), (_, soldiers) = (
        received(*hidden) for hidden in [("spy", 0), ("spy", 30), ("infantry", 30)]
    )
    assert (none, short) == ([], [SPIES_RESOURCE])
    assert plain == spies != soldiers


def test_no_unit_shares_a_resource_with_spies():
    assert [kind for kind, row in UNITS.items() if SPIES_RESOURCE in row.upkeep] == ["spy"]
    assert list(UNITS["spy"].upkeep) == [SPIES_RESOURCE]


NEIGHBOURS = """
. . . . . . . . . . . .
 . . . . . . . . . . . .
. . . . . . . . . . . .
 . . . A . . . . B . . .
. . . . . . . . . . . .
 . . . . . . . . . . . .
"""


def test_migration_tells_nothing_of_the_city_across_the_border():
    def received(arrange):
        stage = Stage(NEIGHBOURS)
        arrange(stage)
        tap = SeatRecorder(stage, B)
        tap.wait(4 * 24)
        assert stage.city(308)["peoples"][str(A)] > 0, "people did cross"
        return tap.received()

    def thriving(stage):
        stage.set_buildings(CAPITAL_A, factory=5)
        stage.teach(A, "banking", "medicine")

    def in_turmoil(stage):
        stage.world.cities[CAPITAL_A].occupied_until = 1000
        stage.world.cities[CAPITAL_A].peoples = {A: 260.0}

    def welcoming(stage):
        stage.call(B, "set_policy", nation=A, policy="welcome")

    assert received(thriving) == received(in_turmoil) != received(welcoming)


def test_a_garbled_intercept_never_names_the_spys_own_nation_as_a_party():
    stage, parties = Stage(), set()
    stage.teach(B, "counter_intelligence")
    for _ in range(9):
        stage.call(B, "say", to=C, text="Strike at dawn on the sixth day")
    stage.call(B, "say", to=A, text="We are your friends, as ever")
    for _ in range(30):
        *others, own = stage.spy(A, "spy_comms", CAPITAL_B)["messages"]
        parties |= {(message["sender"], message["to"]) for message in others}
        assert own == {"at": 0, "sender": B, "to": A, "said": "We are your friends, as ever"}
    assert parties == {(B, C), (C, B), (B, B)}


def test_a_bombardments_reports_tell_nothing_of_the_garrison():
    def received(garrison, hidden=True):
        stage = Stage()
        stage.put(B, "infantry", CAPITAL_B if hidden else 211, garrison)
        stage.put(A, "artillery", 310, 5)
        stage.call(A, "declare_war", nation=B)
        tap = SeatRecorder(stage, A)
        tap.wait(50)
        assert stage.told(A, "battle")
        assert len(stage.world.nations[B].units) < garrison
        return tap.received()

    assert received(3) == received(6) != received(6, hidden=False)
