"""What the full rules change in questions, cards and scoring, and that the simple ones stay."""

import dataclasses
import json

import pytest

from fogline.core import Match, Player, Refusal
from fogline.games.hideseek import GAME
from fogline.games.hideseek.rulesets import FULL, SIMPLE
from fogline.games.hideseek.terms import CATEGORIES
from fogline.rail.network import Scale
from tests.support.hideseek import ANN, HIDER, VALLEY, Stage, ask, go, offered, search

PARIS = {"map": "classic", "start_station": "paris"}


def in_lyon(**settings):
    return Stage(**PARIS | {"ruleset": "full"} | settings).hide("lyon-part-dieu")


def draw(stage):
    offer = stage.view(HIDER)["hiding"]["draw"]
    stage.call(HIDER, "keep_cards", card_ids=[])
    return len(offer["cards"]), offer["keep"]


def test_a_match_with_no_ruleset_is_simple_and_has_no_town(seeking):
    assert (seeking.view()["ruleset"], seeking.view()["rounds"]) == ("simple", 3)
    assert seeking.refused(HIDER, "choose_spot", spot_id="park") == "no_endgame"
    assert seeking.cannot(search("park")) == "no_endgame"
    assert seeking.reach("f").view()["phase"] == "round_end"


@pytest.mark.parametrize(("ruleset", "seats"), [("simple", {3}), ("full", {2, 3, 4, 5, 6})])
def test_the_seats_that_a_ruleset_takes(ruleset, seats):
    def starts(count):
        try:
            return Match(GAME, [Player("")] * count, 1, {"map": "valley", "ruleset": ruleset})
        except Refusal:
            return None

    assert set(filter(starts, range(1, 8))) == seats


def test_the_full_rules_keep_every_category_and_withhold_some_questions():
    stage = in_lyon()
    offers = offered(stage)
    assert {each["category"] for each in offers.values()} == set(CATEGORIES)
    assert not offers.keys() & {*FULL.withheld, "tentacles_hub", "tentacles_capital"}
    assert stage.cannot(ask("radar_custom", distance_km=300)) == "unknown_question"
    assert SIMPLE.question_gap <= FULL.question_gap <= 25


def test_a_limited_category_is_used_up_even_by_a_veto():
    stage = in_lyon()
    stage.do(ask("precision_country"))
    stage.play("veto")
    assert stage.until(700).cannot(ask("precision_border")) == "used_up"
    assert stage.call(ANN, "list_questions")["prices"]["precision"].endswith("; 0 left")


def test_a_move_gives_the_limited_questions_back():
    stage = in_lyon()
    stage.learn("precision_country")
    stage.play("move")
    stage.call(HIDER, "settle_here")
    stage.until(stage.view()["move"]["until"])
    assert stage.learn("precision_country") == "France"


def test_each_repeat_raises_a_questions_price_but_not_its_categorys():
    stage, draws = in_lyon(), []
    for number, question in enumerate(["radar_50km", "radar_50km", "radar_50km", "radar_25km"]):
        stage.until(600 + 40 * number).learn(question)
        draws.append(draw(stage))
    assert draws == [(2, 1), (3, 2), (4, 3), (2, 1)]
    assert offered(stage)["radar_25km"]["repeat_price"] == "draws 3, keeps 2"


def test_an_open_question_shows_its_own_price_and_not_that_of_a_repeat():
    stage = in_lyon()
    stage.do(ask("radar_50km"))
    price = stage.view(HIDER)["open_question"]["price"]
    stage.call(HIDER, "release_answer")
    assert (price["draw"], price["keep"]) == draw(stage)


def test_a_category_that_reopens_after_the_gap_leaves_fast_forward_on():
    stage = in_lyon(question_gap=25)
    stage.learn("radar_50km")
    stage.until(626).call(ANN, "fast_forward", on=True)
    news = ["The seekers may ask again.", "Radar questions are open again."]
    assert stage.until(631).heard(ANN, "can_ask") == news
    assert stage.view()["fast_forward"]


def test_in_town_the_cards_that_need_trains_are_marked():
    stage = in_lyon()
    stage.deal("move", "no_travel", "no_questions")
    assert not any("no_use" in card for card in stage.view(HIDER)["hiding"]["hand"])
    hand = stage.reach("lyon-part-dieu").view(HIDER)["hiding"]["hand"]
    assert [card["kind"] for card in hand if card.get("no_use")] == ["move", "no_travel"]


@pytest.mark.parametrize(
    ("ruleset", "seeking", "ends"),
    [("simple", 730, (725, 1455)), ("full", 730, (561, 1577)), ("full", 1100, (725, 2008))],
)
def test_where_the_trains_stop_early_the_full_rules_shorten_the_head_start(
    drawn_maps, ruleset, seeking, ends
):
    scale = Scale(hiding_minutes=365, seeking_minutes=seeking)
    drawn_maps["short"] = dataclasses.replace(VALLEY, scale=scale)
    view = Stage(map="short", ruleset=ruleset).view()
    assert (view["hiding_ends"], view["seeking_ends"]) == ends


def test_with_tokens_a_repeat_that_the_purse_cannot_pay_is_refused():
    stage = in_lyon(economy="budget")
    stage.learn("radar_50km")
    stage.until(640).state.round.tokens = 1
    assert stage.cannot(ask("radar_50km")) == "no_tokens"
    stage.learn("radar_25km")
    assert stage.view()["tokens"] == 0


def test_without_splits_a_seeker_gets_a_questions_outline_as_a_shape_and_in_words():
    stage = in_lyon()
    offers = offered(stage, scene=True)
    assert not any("split" in each for each in offers.values())
    assert offers["relative_north_south"]["outline"].startswith("The line is lat 48.8")
    assert offers["radar_200km"]["preview_scene"][0]["circle"]["radius_km"] == 200
    assert {"lat", "lon"} <= stage.call(ANN, "get_candidates")["candidates"][0].keys()
    assert "split" in offered(in_lyon(show_splits=True))["radar_200km"]


def test_a_split_is_whole_and_only_for_a_stated_distance_or_city():
    stage = Stage(start_station="frankfurt-hbf", map="europe").hide("mannheim-hbf")
    offers, count = offered(stage), stage.view()["candidates"]["count"]
    assert len(offers["tentacles_hub"]["split"]) > 6
    assert {sum(each["split"]) for each in offers.values() if "split" in each} == {count}
    assert not any("split" in each for each in offers.values() if "takes" in each)
    assert "split" in offered(stage, distance_km=120)["radar_custom"]
    assert "split" in offered(stage, city="Paris")["relative_north_of_city"]
    assert stage.cannot(ask("radar_custom", distance_km=0)) == "invalid_arguments"


def test_with_three_candidates_left_the_useless_questions_are_only_named():
    stage = Stage(start_station="paris", map="europe").hide("lyon-part-dieu")
    at_first = stage.call(ANN, "list_questions")
    stage.state.round.candidates = ["lyon-part-dieu", "valence-ville", "grenoble"]
    listing = stage.call(ANN, "list_questions")
    assert "radar_5km" in listing["no_use"]
    assert "radar_5km" not in offered(stage)
    assert len(json.dumps(listing)) < 0.65 * len(json.dumps(at_first))


def test_a_strong_curse_is_paid_for_with_other_cards(full):
    [curse] = full.deal("no_travel")
    assert full.view(HIDER)["hiding"]["hand"][0]["cost"] == 1
    assert full.refused(HIDER, "play_card", card_id=curse) == "cannot_apply"
    small, large = full.deal("bonus_5", "bonus_30")
    for paying, code in [
        ([], "wrong_price"),
        ([small, large], "wrong_price"),
        ([curse], "unknown_card"),
    ]:
        assert full.refused(HIDER, "play_card", card_id=curse, discard_ids=paying) == code
    full.call(HIDER, "play_card", card_id=curse, discard_ids=[small])
    assert (full.hand(), full.view()["curse"]["kind"]) == (["bonus_30"], "no_travel")


def test_seekers_whom_a_curse_keeps_off_their_train_are_told_so(full):
    full.do(go("c"))
    curse, price = full.deal("no_travel", "bonus_5")
    full.call(HIDER, "play_card", card_id=curse, discard_ids=[price])
    [news] = full.until(601).heard(ANN, "rerouted")
    assert news.startswith("The curse keeps you off the planned train.")


@pytest.mark.parametrize(
    ("seats", "rounds", "hiders"),
    [(2, None, [0, 1]), (2, 3, [0, 1, 0]), (6, None, [0, 1, 2, 3, 4, 5]), (5, 3, [0, 1, 2])],
)
def test_seats_hide_in_turn_and_those_who_never_hid_stand_at_par(seats, rounds, hiders):
    stage = Stage(seats=seats, ruleset="full", rounds=rounds, seeking_minutes=300)
    for number in range(len(hiders)):
        stage.hide("f")
        if number == 1:
            stage.until(900)
        else:
            stage.reach("f").do(search(stage.state.round.spot.spot_id))
            stage.until(stage.state.round.endgame.due)
        for seat in range(seats):
            stage.call(seat, "next_round")
    outcome = stage.match.outcome
    assert [each["hider"] for each in outcome.details["rounds"]] == hiders
    assert [seat for seat in range(seats) if outcome.ranks[seat] == 1] == [1]
    never_hid = set(range(seats)) - set(hiders)
    assert all(outcome.ranks[seat] < outcome.ranks[0] for seat in never_hid)
