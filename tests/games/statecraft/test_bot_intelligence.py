"""What a report or an intercept changes in a bot's orders."""

import random

import pytest

from fogline.games.statecraft.bots.bot_view import BotView, destination
from fogline.games.statecraft.bots.intelligence import sabotage, satellites, scouting, spies
from fogline.games.statecraft.bots.memory import Memory, Plan, Strategy
from fogline.games.statecraft.bots.military import army, estimates, war_plans
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.world.sight import explore
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, CAPITAL_C, PORT_A, PORT_B, A, B, C, Stage


class General:
    """The military parts of a bot in seat A, which knows the whole map."""

    def __init__(self, stage, *, uses_reports=True):
        self.stage = stage
        self.memory = Memory(Strategy(uses_reports=uses_reports), random.Random(1), patience=0)
        self.memory.not_before["scout"] = 10_000
        explore(stage.world, stage.world.nations[A], stage.world.grid.tiles)

    def look(self):
        stage = self.stage
        view = BotView(stage.view(A), lambda tool, **arguments: stage.call(A, tool, **arguments))
        estimates.read_reports(view, self.memory)
        return view

    def review(self):
        war_plans.review(self.look(), self.memory)
        army.command(self.look(), self.memory)

    def bound_for(self, tile):
        return sum(destination(unit) == tile for unit in self.look().soldiers)


def spy_on(stage, city, operation="spy_city"):
    stage.call(A, operation, unit_ids=stage.put(A, "spy", city - 1), city_id=city)


def about_to_attack(*, defenders, uses_reports=True):
    stage = Stage()
    stage.put(A, "infantry", PORT_A, 14)
    stage.put(B, "infantry", PORT_B, defenders)
    general = General(stage, uses_reports=uses_reports)
    general.memory.plan = Plan(B, PORT_B, made=0)
    return stage, general


@pytest.mark.parametrize(
    ("defenders", "uses_reports", "attacks"),
    [(1, True, True), (15, True, False), (15, False, True)],
)
def test_a_report_of_an_army_in_the_city_stops_an_attack(defenders, uses_reports, attacks):
    stage, general = about_to_attack(defenders=defenders, uses_reports=uses_reports)
    spy_on(stage, PORT_B)
    general.review()
    assert (general.bound_for(PORT_B) > 10) == attacks
    assert (B in general.look().enemies) == attacks


def test_a_bot_turns_to_the_city_that_the_enemys_army_is_not_in():
    stage, general = about_to_attack(defenders=15)
    spy_on(stage, PORT_B)
    spy_on(stage, CAPITAL_B)
    for _ in range(2):
        general.review()
    assert general.memory.plan.city == CAPITAL_B


def test_a_spy_waits_beside_the_city_until_the_army_could_strike():
    stage, general = about_to_attack(defenders=1)
    stage.put(A, "spy", PORT_B - 1)
    for _ in range(2):
        spies.run_spies(general.look(), general.memory)
    assert not general.look().desk["reports"]
    general.review()
    assert not general.look().enemies
    spies.run_spies(general.look(), general.memory)
    general.review()
    assert [report["city_id"] for report in general.look().desk["reports"]] == [PORT_B]
    assert general.look().enemies == [B]


@pytest.mark.parametrize("uses_reports", [True, False])
def test_the_army_awaits_an_attack_in_the_city_that_an_intercept_names(uses_reports):
    stage = Stage()
    stage.put(A, "infantry", CAPITAL_A, 8)
    general = General(stage, uses_reports=uses_reports)
    stage.call(B, "say", text=set_phrases.war_plan(A, PORT_A), to=C)
    spy_on(stage, CAPITAL_B, "spy_comms")
    general.review()
    assert general.bound_for(PORT_A) == (7 if uses_reports else 0)


def test_a_warning_ends_when_a_later_message_withdraws_it_or_it_grows_old():
    stage = Stage()
    general = General(stage)
    for text, days, warned_of in [
        (set_phrases.war_plan(A, PORT_A), 1, PORT_A),
        (set_phrases.NO_WAR_PLAN, 1, None),
        (set_phrases.war_plan(A, CAPITAL_A), 12, None),
    ]:
        stage.call(B, "say", text=text, to=B)
        spy_on(stage, CAPITAL_B, "spy_comms")
        stage.wait(days=days)
        general.look()
        assert general.memory.warned_of == warned_of


@pytest.mark.parametrize("common_enemy", [False, True])
def test_an_allys_army_beside_a_city_is_met_unless_they_share_an_enemy(common_enemy):
    stage = Stage()
    stage.ally(A, B)
    for seat in (A, B) if common_enemy else ():
        stage.call(seat, "declare_war", nation=C)
    stage.put(A, "infantry", PORT_A, 6)
    stage.put(B, "infantry", CAPITAL_A + 1, 13)
    general = General(stage)
    assert bool(general.look().intruders) != common_enemy
    army.command(general.look(), general.memory)
    assert (general.memory.front == CAPITAL_A) != common_enemy


def test_a_bot_declares_no_war_before_it_has_prepared():
    stage = Stage(days=40)
    stage.wait(days=15)
    stage.put(A, "infantry", PORT_A, 25)
    stage.put(A, "infantry", CAPITAL_A, 25)
    general = General(stage)
    general.review()
    assert general.memory.plan
    assert not general.look().enemies
    general.memory.plan.opens -= war_plans.PREPARATION
    general.review()
    assert general.look().enemies == [B]


@pytest.mark.parametrize("defended", [False, True])
def test_an_intercept_tells_a_bot_whether_to_send_one_spy_or_three(defended):
    stage, general = about_to_attack(defenders=1)
    # Without the intercept, the bot would guess from its own technology, and be wrong.
    stage.teach(B if defended else A, "counter_intelligence")
    for _ in range(5):
        stage.call(B, "say", text="All is quiet view.", to=C)
    spy_on(stage, CAPITAL_B, "spy_comms")
    first, *_ = scouting.inquiries(general.look(), general.memory)
    assert first == ("spy_city", PORT_B, 3 if defended else 1)


@pytest.mark.parametrize(
    "said",
    [set_phrases.war_plan(C, CAPITAL_C), f"{set_phrases.NO_WAR_PLAN} {set_phrases.army(2, 2)}"],
    ids=["busy", "weak"],
)
def test_an_intercept_makes_a_busy_or_weak_nation_the_rival(said):
    stage = Stage()
    # From this city, Calmora's capital is a little nearer than Brevik's.
    stage.call(A, "found_city", unit_ids=stage.put(A, "settler", 718))
    stage.put(A, "infantry", CAPITAL_A, 10)
    general = General(stage)
    assert war_plans.rival(general.look(), general.memory) == C
    stage.call(B, "say", text=said, to=B)
    spy_on(stage, CAPITAL_B, "spy_comms")
    assert war_plans.rival(general.look(), general.memory) == B


def test_a_forged_war_plan_sets_a_bot_against_the_wrong_nation():
    stage = Stage()
    general = General(stage)
    stage.teach(B, "intelligence_agencies")
    explore(stage.world, stage.world.nations[B], [CAPITAL_C])
    plot = [{"to": C, "said": set_phrases.war_plan(A, PORT_A)}]
    forgery = stage.call(B, "forge_report", city_id=CAPITAL_C, messages=plot)
    assert war_plans.rival(general.look(), general.memory) == B
    stage.call(B, "pass_report", nation=A, report_id=forgery["id"])
    assert war_plans.rival(general.look(), general.memory) == C
    assert general.memory.warned_of == PORT_A


def test_a_bot_that_expects_an_attack_starts_no_war():
    stage, general = about_to_attack(defenders=1)
    stage.call(C, "say", text=set_phrases.war_plan(A, PORT_A), to=B)
    spy_on(stage, CAPITAL_B, "spy_comms")
    spy_on(stage, PORT_B)
    general.review()
    assert not general.look().enemies


def test_a_forged_garrison_deters_an_attack():
    stage, general = about_to_attack(defenders=1)
    stage.teach(C, "intelligence_agencies")
    explore(stage.world, stage.world.nations[C], [PORT_B])
    forgery = stage.call(C, "forge_report", city_id=PORT_B, defences={"infantry": 20})
    stage.call(C, "pass_report", nation=A, report_id=forgery["id"])
    general.review()
    assert not general.look().enemies


def test_a_bot_does_not_march_round_an_army_that_is_about_to_attack_it():
    stage, general = about_to_attack(defenders=15)
    stage.call(B, "declare_war", nation=A)
    stage.call(B, "say", text=set_phrases.war_plan(A, PORT_A), to=B)
    spy_on(stage, PORT_B)
    spy_on(stage, CAPITAL_B)
    spy_on(stage, CAPITAL_B, "spy_comms")
    for _ in range(2):
        general.review()
    assert general.memory.plan.city == PORT_B
    assert general.bound_for(PORT_A) == 13


@pytest.mark.parametrize("discontented", [False, True])
def test_a_bot_wants_a_second_satellite_only_to_calm_its_people(discontented):
    stage = Stage()
    stage.teach(A, "rocketry")
    stage.set_buildings(CAPITAL_A, space_centre=1)
    stage.call(A, "launch_satellite", city_id=CAPITAL_A)
    if discontented:
        stage.call(B, "start_campaign", audience=A, subject=A, stance="smear", budget=500)
    stage.wait(days=10)
    wanted = [purchase.cities for purchase in satellites.purchases(General(stage).look())]
    assert wanted == [[PORT_A]] * discontented


def test_a_saboteur_waits_beside_the_city_until_the_army_is_about_to_storm_it():
    stage, general = about_to_attack(defenders=1, uses_reports=False)
    stage.put(A, "spy", PORT_B - 1)
    general.review()
    for _ in range(2):
        spies.run_spies(general.look(), general.memory)
    assert general.memory.plan.launched_with
    assert not stage.world.plots[PORT_B - 1].sabotaged_until
    stage.put(A, "infantry", PORT_B - 3, 4)
    spies.run_spies(general.look(), general.memory)
    assert stage.world.plots[PORT_B - 1].sabotaged_until


@pytest.mark.parametrize(
    ("standing", "raids"), [("peace", False), ("war", True), ("marked", True), ("guarded", False)]
)
def test_a_bot_raids_only_where_the_blame_would_cost_it_little(standing, raids):
    stage = Stage()
    general = General(stage)
    if standing == "war":
        stage.call(B, "declare_war", nation=A)
    if standing != "peace":
        general.memory.plan = Plan(B, PORT_B, made=0)
    if standing in ("war", "guarded"):
        stage.teach(A, "counter_intelligence")
    assert bool(sabotage.raiders(general.look(), general.memory)) == raids
