"""Standing orders: the research queue, the governor, and units to keep."""

import msgspec

from fogline.core import Match
from fogline.games.statecraft import GAME
from fogline.games.statecraft.tables import UNITS
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, PORT_A, A, B, Stage


def making(stage, city_id):
    return [job["item"] for job in stage.city(city_id)["queue"]]


def count(stage, seat, kind):
    return sum(unit["kind"] == kind for unit in stage.view(seat)["scene"]["units"].values())


def with_money(money):
    stage = Stage()
    stage.world.nations[A].money = money
    return stage


def test_queued_research_follows_the_goal_in_order_with_all_that_it_needs():
    stage = Stage()
    stage.call(A, "research", technology="navigation")
    stage.call(A, "queue_research", technologies=["banking", "agriculture", "banking", "radio"])
    view = stage.view(A)
    assert view["standing_orders"]["research_queue"] == ["banking", "agriculture", "radio"]
    status = {each["id"]: each["status"] for each in view["desk_scene"]["technologies"]}
    assert (status["navigation"], status["electricity"]) == ("researching", "queued")
    stage.world.nations[A].science = 500
    stage.wait(days=1)
    assert stage.world.nations[A].known == ["navigation", "agriculture", "banking"]
    view = stage.view(A)
    assert (view["research"]["goal"], view["standing_orders"]["research_queue"]) == ("radio", [])


def test_a_queue_starts_research_and_an_empty_one_leaves_the_goal():
    stage = Stage()
    stage.call(A, "queue_research", technologies=["banking", "radio"])
    stage.call(A, "queue_research", technologies=[])
    view = stage.view(A)
    assert (view["research"]["goal"], view["standing_orders"]["research_queue"]) == ("banking", [])


def test_the_governor_fills_idle_cities_at_the_usual_price_until_it_is_dismissed():
    stage, unruled = Stage(), Stage()
    stage.call(A, "train", city_id=PORT_A, unit="infantry")
    unruled.call(A, "train", city_id=PORT_A, unit="infantry")
    stage.call(A, "set_governor", on=True)
    assert not any("making nothing" in line for line in stage.view(A)["to_do"])
    stage.wait(1)
    unruled.wait(1)
    assert (making(stage, CAPITAL_A), making(stage, PORT_A)) == (["factory"], ["infantry"])
    assert unruled.world.nations[A].money - stage.world.nations[A].money == 1200
    assert making(stage, CAPITAL_B) == []
    stage.call(A, "set_governor", on=False)
    stage.wait(days=3)
    assert (making(stage, CAPITAL_A), stage.city(CAPITAL_A)["buildings"]) == ([], {"factory": 1})


def test_the_governor_builds_to_end_a_shortage():
    stage = Stage()
    stage.put(A, "infantry", CAPITAL_A, 12)
    stage.call(A, "set_governor", on=True)
    stage.wait(1)
    assert "mine" in making(stage, CAPITAL_A) + making(stage, PORT_A)


def test_no_standing_order_touches_the_reserve():
    stage = with_money(3000.0)
    stage.call(A, "set_governor", on=True, reserve=3000)
    stage.call(A, "keep_units", unit="infantry", count=2, city_id=PORT_A)
    for _ in range(24 * 8):
        stage.wait(1)
        assert stage.world.nations[A].money >= 3000
    assert count(stage, A, "infantry") == 2
    assert stage.city(CAPITAL_A)["buildings"]


def test_kept_units_are_trained_up_to_the_count_and_replaced():
    stage = Stage()
    stage.call(A, "keep_units", unit="infantry", count=2, city_id=CAPITAL_A)
    stage.wait(days=4)
    assert (count(stage, A, "infantry"), making(stage, CAPITAL_A)) == (2, [])
    stage.call(A, "disband", unit_ids=[min(stage.world.nations[A].units)])
    stage.restart()
    stage.wait(1)
    assert making(stage, CAPITAL_A) == ["infantry"]
    stage.call(A, "keep_units", unit="infantry", count=0, city_id=CAPITAL_A)
    assert stage.view(A)["standing_orders"]["keep_units"] == []


def test_cities_count_as_settlers_and_the_governor_waits_while_one_is_saved_for():
    stage = with_money(1300.0)
    stage.call(A, "set_governor", on=True)
    stage.call(A, "keep_units", unit="settler", count=3, city_id=PORT_A)
    stage.wait(1)
    assert making(stage, CAPITAL_A) == making(stage, PORT_A) == []
    stage.wait(days=12)
    assert count(stage, A, "settler") == 1
    assert "settler" not in making(stage, PORT_A)


def test_no_unit_is_trained_whose_upkeep_has_run_out():
    stage = Stage()
    stage.world.nations[A].short_of = list(UNITS["infantry"].upkeep)[:1]
    stage.call(A, "keep_units", unit="infantry", count=5, city_id=CAPITAL_A)
    stage.wait(3)
    assert making(stage, CAPITAL_A) == []


def test_an_order_that_could_never_be_carried_out_is_refused():
    stage = Stage()
    stage.teach(A, "navigation")
    orders = [("armour", CAPITAL_A), ("launch", PORT_A), ("infantry", CAPITAL_B)]
    refusals = [stage.refused(A, "keep_units", unit=u, count=1, city_id=c) for u, c in orders]
    assert [each.code for each in refusals] == ["needs_technology", "needs_port", "not_your_city"]


def test_an_order_ends_when_its_city_is_lost():
    stage = with_money(0.0)
    stage.call(A, "keep_units", unit="settler", count=9, city_id=PORT_A)
    stage.call(B, "declare_war", nation=A)
    stage.call(B, "move", unit_ids=stage.put(B, "armour", PORT_A + 1, 8), tile=PORT_A)
    stage.wait(days=2)
    assert stage.world.cities[PORT_A].nation == B
    assert stage.view(A)["standing_orders"]["keep_units"] == []


def test_a_state_of_version_1_opens_with_no_standing_orders():
    stage = Stage()
    stage.wait(30)
    saved = msgspec.json.decode(stage.match.snapshot())
    saved["state_version"] = 1
    for nation in saved["state"]["nations"]:
        for field in ("research_queue", "governor", "reserve", "quotas", "woken_at", "has_news"):
            del nation[field]
    match = Match.restore(GAME, msgspec.json.encode(saved))
    assert match.view(A) == stage.view(A)
    # Version 1 did not record pending news, so the migration schedules an early review.
    assert (match.state.nations[A].woken_at, match.state.nations[A].has_news) == (30, True)
