"""Each test changes one thing that a bot has seen, and compares what it then does."""

import random

import pytest

from fogline.core import BotSeat
from fogline.games.statecraft import GAME
from fogline.games.statecraft.bots.diplomacy import character, prices, speech
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.world.sight import explore
from scripts.statecraft_deal_search import is_sound, search
from tests.support.statecraft import CAPITAL_A, CAPITAL_B, CAPITAL_C, PORT_B, A, B, C, Stage

TEMPERS = {each.name: each for each in character.CHARACTERS}


@pytest.fixture(autouse=True)
def temper(monkeypatch):
    def choose(name):
        monkeypatch.setattr(character, "character_at", lambda seat, capital: TEMPERS[name])

    choose("honest")
    return choose


def open_map(day=0, **options):
    stage = Stage(**options)
    stage.wait(days=day)
    for nation in stage.world.nations:
        explore(stage.world, nation, stage.world.grid.tiles)
        nation.known.append("intelligence_agencies")
    stage.world.clear_cache()
    return stage


def turn(stage, seat=B, player="bot"):
    """A new bot with no memory, so that its decisions depend only on its view."""
    bot = GAME.bots[player](BotSeat(seat, stage.match.settings, random.Random(1)))
    bot(stage.view(seat), lambda tool, **arguments: stage.call(seat, tool, **arguments))


def offer(stage, player="bot", **deal):
    """B's answer to A's deal, and its counter-offer if it made one."""
    deal_id = stage.call(A, "propose_deal", nation=B, **deal)["deal_id"]
    turn(stage, player=player)
    view = stage.view(A)
    [past] = [
        p for p in view["desk_scene"]["relations"]["past_deals"] if p["deal"]["id"] == deal_id
    ]
    return past, next((each for each in view["deals"] if each["round"]), None)


def price_of_alliance(stage):
    past, counter = offer(stage, treaty="alliance")
    if past["status"] == "declined":
        return past["said"]
    return counter["ask"]["money"] if counter else 0


def said_to(stage, seat):
    return [line["said"] for line in stage.view(seat)["desk_scene"]["chat"] if line["to"] == seat]


def accusations(stage):
    return stage.view(C)["desk_scene"]["relations"]["accusations"]


def forged_plot(stage):
    """A shows B that C means to attack it."""
    line = {"to": C, "said": set_phrases.war_plan(B, CAPITAL_B)}
    forgery = stage.call(A, "forge_report", city_id=CAPITAL_C, messages=[line])
    stage.call(A, "pass_report", nation=B, report_id=forgery["id"])


def test_a_bot_asks_for_something_before_it_allies_and_takes_the_price_that_it_named():
    stage = open_map()
    stage.call(A, "offer_treaty", nation=B, treaty="alliance")
    turn(stage)
    [counter] = stage.view(A)["deals"]
    assert stage.world.nations[A].relations[B] == "peace"
    assert (counter["treaty"], counter["give"]) == ("alliance", {})
    assert "for nothing" in counter["said"]
    price = counter["ask"]["money"]
    past, _ = offer(stage, treaty="alliance", give={"money": price // 2})
    assert past["status"] == "declined"
    assert "short" in past["said"]
    past, _ = offer(stage, treaty="alliance", give={"money": price})
    assert (past["status"], stage.world.nations[A].relations[B]) == ("accepted", "alliance")


def test_a_large_gift_lowers_the_price_of_an_alliance_and_a_tiny_one_does_not():
    def after(gift):
        stage = open_map()
        assert offer(stage, give={"money": gift})[0]["status"] == "accepted"
        return price_of_alliance(stage)

    assert after(2000) == 0 < after(1) == pytest.approx(price_of_alliance(open_map()), abs=10)


def test_a_kept_promise_lowers_the_price_and_a_broken_one_ends_all_dealing():
    def after(promise, war=False):
        stage = open_map()
        if promise:
            offer(stage, give={"keep_out": True})
        if war:
            stage.call(A, "declare_war", nation=B)
            stage.call(A, "offer_treaty", nation=B, treaty="peace")
            stage.call(B, "answer_offer", nation=A, accept=True)
        stage.wait(days=5 if war else 31)
        return price_of_alliance(stage)

    assert after(promise=True) < after(promise=False)
    assert "You broke your promise" in after(promise=True, war=True)


@pytest.mark.parametrize("soldiers", [2, 13])
def test_an_allys_army_beside_the_capital_ends_the_alliance(soldiers):
    stage = open_map()
    stage.ally(A, B)
    stage.put(A, "infantry", CAPITAL_B - 1, soldiers)
    stage.wait(days=2)
    turn(stage)
    alarmed = soldiers == 13
    assert stage.world.nations[B].relations[A] == ("peace" if alarmed else "alliance")
    assert (speech.ARMY_AT_BORDER in said_to(stage, A)) == alarmed


def test_a_forged_plot_turns_a_bot_against_the_wrong_nation_until_it_is_exposed():
    def answer_to_c(stage):
        stage.call(C, "propose_deal", nation=B, treaty="alliance")
        turn(stage)
        return stage.view(C)["desk_scene"]["relations"]["past_deals"][-1].get("said", "")

    deceived, warned = open_map(day=5), open_map(day=5)
    for stage in (deceived, warned):
        forged_plot(stage)
    warned.wait(hours=1)
    warned.call(B, "spy_comms", unit_ids=warned.put(B, "spy", CAPITAL_C - 1), city_id=CAPITAL_C)
    assert "you plan a war on us" in answer_to_c(deceived)
    assert "you plan a war on us" not in answer_to_c(warned)
    assert "proved false" not in str(price_of_alliance(deceived))
    assert "Your report proved false" in price_of_alliance(warned)
    assert [(made["accused"], made["charge"]) for made in accusations(warned)] == [(A, "forgery")]


def test_a_framed_bot_clears_itself_with_an_intercept_and_the_victim_turns_on_the_saboteur():
    for seed in range(20):
        stage = open_map(seed=seed)
        stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", CAPITAL_B - 1), frame=C)
        if stage.news(B, "sabotage")[0]["suspect"] == C:
            break
    turn(stage, B)
    turn(stage, C)
    turn(stage, B)
    [charge] = accusations(stage)
    assert (charge["accuser"], charge["accused"], charge["denial"]["evidence"]) == (B, C, None)
    assert said_to(stage, C).count(speech.UNMOVED) == 1
    stage.call(C, "spy_comms", unit_ids=stage.put(C, "spy", CAPITAL_A + 1), city_id=CAPITAL_A)
    turn(stage, C)
    turn(stage, B)
    assert speech.PERSUADED.format(nation="Aldoria") in said_to(stage, C)
    assert [(made["accuser"], made["accused"]) for made in accusations(stage)[1:]] == [
        (C, A),
        (B, A),
    ]


@pytest.mark.parametrize(("name", "denies"), [("honest", False), ("schemer", True)])
def test_only_some_characters_deny_a_true_charge(temper, name, denies):
    temper(name)
    stage = open_map()
    stage.call(B, "sabotage", unit_ids=stage.put(B, "spy", CAPITAL_A + 1))
    stage.call(A, "accuse", nation=B, charge="sabotage")
    turn(stage)
    assert (accusations(stage)[0]["denial"] is not None) == denies


@pytest.mark.parametrize(("player", "relation"), [("bot", "war"), ("bot:faithless", "peace")])
def test_a_bot_that_was_paid_to_join_a_war_joins_it(player, relation):
    stage = open_map()
    pact = {"join_war": {"nation": C, "by_day": 9}}
    assert offer(stage, player, give={"money": 9000}, ask=pact)[0]["status"] == "accepted"
    stage.wait(days=8)
    turn(stage, player=player)
    assert stage.world.nations[B].relations[C] == relation


def plan_of_b(stage):
    turn(stage)
    plans = [set_phrases.parse_war_plan(said) for said in said_to(stage, B)]
    return next(plan.victim for plan in reversed(plans) if plan)


def bound_to_the_target(stage):
    """B promises to keep out of the land of the nation that it would have attacked."""
    target = plan_of_b(stage)
    for proposal in list(stage.world.proposals):
        stage.call(B, "answer_deal", deal_id=proposal.deal["id"], accept=False)
    deal = stage.call(B, "propose_deal", nation=target, give={"keep_out": True})
    stage.call(target, "answer_deal", deal_id=deal["deal_id"], accept=True)
    return target


@pytest.mark.parametrize(("name", "betrays"), [("honest", False), ("schemer", True)])
def test_a_schemer_betrays_a_nation_that_is_busy_with_a_war(temper, name, betrays):
    temper(name)
    stage = open_map(day=50, days=75)
    target = bound_to_the_target(stage)
    assert plan_of_b(stage) != target
    stage.call(A, "declare_war", nation=C)
    assert (plan_of_b(stage) == target) == betrays


def test_a_bot_turns_on_a_leader_and_seeks_help_against_it():
    stage = open_map(day=50, days=75)
    weaker = plan_of_b(stage)
    stronger = A + C - weaker
    for proposal in list(stage.world.proposals):
        stage.call(B, "answer_deal", deal_id=proposal.deal["id"], accept=False)
    for tile in (7, 100, 600, 707) if stronger == A else (17, 25, 717, 725):
        stage.call(stronger, "found_city", unit_ids=stage.put(stronger, "settler", tile))
    explore(stage.world, stage.world.nations[B], stage.world.grid.tiles)
    stage.world.clear_cache()
    assert plan_of_b(stage) == stronger
    [pact] = stage.view(weaker)["deals"]
    stage.call(weaker, "answer_deal", deal_id=pact["id"], accept=True)
    turn(stage)
    [war] = stage.view(weaker)["deals"]
    assert war["ask"]["join_war"]["nation"] == stronger
    assert "running away with the match" in war["said"]


def test_a_bot_says_that_it_cannot_read_free_text_once_for_each_line():
    stage = open_map()
    stage.ally(A, B)
    for text in ("I am going to attack your capital on day 6", "I will pay you 500"):
        stage.call(A, "say", text=text, to=B)
        turn(stage)
        turn(stage)
    assert said_to(stage, A).count(speech.CANNOT_READ) == 2
    turn(stage, A)
    assert speech.CANNOT_READ not in said_to(stage, B)


def test_the_bot_without_deals_declines_them_and_still_signs_a_treaty():
    stage = open_map()
    past, counter = offer(stage, "bot:no_deals", give={"money": 5000}, ask={"map": True})
    assert (past["status"], counter) == ("declined", None)
    stage.call(A, "offer_treaty", nation=B, treaty="alliance")
    turn(stage, player="bot:no_deals")
    assert stage.world.nations[A].relations[B] == "alliance"


@pytest.mark.parametrize("seed", [1, 2])
def test_no_loop_of_deals_makes_money_or_drains_a_bot(seed):
    found = search(seed, loops=40)
    assert found.deals > 40
    assert is_sound(found)


def test_the_search_finds_a_bot_that_pays_for_intangibles_without_limit(monkeypatch):
    monkeypatch.setattr(prices, "budget", lambda view, days=0: 1e9)
    assert not is_sound(search(1, loops=40))


def test_a_price_that_nobody_could_pay_is_a_refusal_with_its_reason():
    past, counter = offer(open_map(), ask={"join_war": {"nation": C, "by_day": 9}})
    assert (past["status"], counter) == ("declined", None)
    assert "little quarrel with Calmora" in past["said"]


def test_haggling_does_not_raise_the_price_while_the_bots_output_creeps_up():
    stage, fresh = open_map(), open_map()
    _, first = offer(stage, treaty="alliance", give={"money": 20})
    for each in (stage, fresh):
        each.set_buildings(PORT_B, factory=1)
    _, second = offer(stage, treaty="alliance", give={"money": 100})
    assert second["ask"] == first["ask"]
    assert first["ask"]["money"] < price_of_alliance(fresh)


def test_a_bot_charges_nothing_for_the_peace_that_it_has_offered_itself():
    def answer(offered):
        stage = open_map()
        stage.call(A, "declare_war", nation=B)
        if offered:
            stage.call(B, "offer_treaty", nation=A, treaty="peace")
        return offer(stage, treaty="peace", give={"money": 200})[0]["status"]

    assert (answer(offered=True), answer(offered=False)) == ("accepted", "countered")


def test_a_bot_says_that_it_does_not_want_the_war_that_it_is_offered():
    past, _ = offer(open_map(), give={"join_war": {"nation": C, "by_day": 9}}, ask={"money": 200})
    assert "We want no war on Calmora" in past["said"]
