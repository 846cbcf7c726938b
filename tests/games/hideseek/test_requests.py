"""A bot partner follows a request, or says with figures why not."""

import re

from fogline.games.hideseek.rulesets import FULL
from tests.support.hideseek import ANN, HIDER, BesideABot, go


def beside_a_bot(**settings):
    return BesideABot(ruleset="full", **settings)


def requested(stage, kind, **arguments):
    stage.call(ANN, "request", kind=kind, **arguments)
    return stage.bots_turn()


def proposed(view):
    return (
        [each["action"] for each in view["discussion"]["proposals"]] if view["discussion"] else []
    )


def questions(view):
    return [each["question_id"] for each in proposed(view) if each["type"] == "ask_question"]


def test_ask_now_brings_a_question_at_once():
    stage = beside_a_bot()
    assert not questions(stage.bots_turn())
    assert questions(requested(stage, "ask_now"))


def test_when_no_question_can_be_asked_the_bot_says_until_when():
    stage = beside_a_bot()
    stage.learn("radar_5km")
    assert not questions(requested(stage, "ask_now"))
    assert "10:25" in stage.said()[0]


def test_dont_ask_yet_withdraws_the_bots_question_and_holds_for_half_an_hour():
    stage = beside_a_bot()
    stage.do(go("london"))
    requested(stage, "ask_now")
    assert not questions(requested(stage, "dont_ask_yet"))
    assert stage.said()[-1] == "All right: no question from me before 10:30."
    assert not any(questions(stage.until(minute).bots_turn()) for minute in (612, 624, 629))
    assert any(questions(stage.until(minute).bots_turn()) for minute in (631, 642, 653))


def test_too_dear_gets_a_question_of_the_lowest_price():
    stage = beside_a_bot(map="europe")
    [question] = questions(requested(stage, "too_dear"))
    lowest = min(price.draw for price in FULL.prices.values())
    assert FULL.prices[question.partition("_")[0]].draw == lowest


def test_a_place_that_costs_little_is_tried_and_one_that_costs_much_is_refused_in_minutes():
    stage = beside_a_bot()
    stage.state.round.candidates = ["lyon-part-dieu"]
    assert go("london") not in proposed(requested(stage, "try", place="London"))
    assert re.match(r"London.* is ruled out, and would cost us about \d+ min", stage.said()[0])
    assert proposed(requested(stage, "try", place="Lyon")) == [go("lyon-part-dieu")]
    assert stage.said()[-1].startswith("All right, Lyon")


def test_go_sets_the_bot_moving_and_stay_keeps_it_to_the_plan():
    stage = beside_a_bot()
    [action] = proposed(requested(stage, "go"))
    assert action["type"] == "travel"
    stage.call(ANN, "agree")
    requested(stage, "stay")
    assert stage.said()[-1] == "All right: we carry on as we are."


def test_in_town_a_request_names_a_spot():
    stage = beside_a_bot()
    stage.call(HIDER, "choose_spot", spot_id="park")
    view = requested(stage.reach("lyon-part-dieu"), "try", place="Market square")
    assert proposed(view) == [{"type": "search", "spot_id": "market"}]


def test_beside_a_person_a_bot_gives_up_a_trip_only_when_its_train_is_nearly_due():
    stage = beside_a_bot(map="europe")
    late = stage.call(ANN, "get_schedule", from_time=645, limit=1)["trains"][0]
    stage.do(go(late["destination_id"], late["train_id"]))
    stage.learn("radar_5km")
    assert not any(proposed(stage.until(minute).bots_turn()) for minute in (601, 612, 623))
    stage.call(ANN, "request", kind="dont_ask_yet")
    stage.state.round.gap_ends = 650
    assert proposed(stage.until(631).bots_turn()) == [{"type": "get_off"}]
