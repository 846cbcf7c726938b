"""The end game: the hider's spot, and the seekers on foot."""

import dataclasses

import pytest

from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.rail.network import Scale
from tests.support.hideseek import ANN, HIDER, VALLEY, Stage, ask, go, search


def spots(stage, seat=HIDER):
    """List the town's spots, the nearest first."""
    return stage.call(seat, "get_town")["spots"]


def spot_of(stage):
    return stage.view(HIDER)["hiding"]["spot"]


def finish_walk(stage):
    return stage.until(stage.state.round.endgame.due)


@pytest.fixture
def in_town(full):
    """The seekers have just got off, and the hider is in the park."""
    full.call(HIDER, "choose_spot", spot_id="park")
    return full.reach("f")


def test_a_spot_is_chosen_after_settling_and_until_then_is_a_quiet_one():
    stage = Stage(ruleset="full")
    assert stage.refused(HIDER, "choose_spot", spot_id="park") == "not_settled"
    stage.hide("f")
    assert (spot_of(stage)["chosen"], spot_of(stage)["busy"]) == (False, False)
    assert stage.refused(HIDER, "choose_spot", spot_id="moon") == "unknown_spot"
    assert stage.refused(ANN, "get_town") == "wrong_phase"
    assert stage.cannot(search("park")) == "wrong_phase"


def test_the_first_choice_takes_no_time_and_the_next_is_a_walk(full):
    full.call(HIDER, "choose_spot", spot_id="Park")
    assert spot_of(full)["arrive"] == 600
    furthest = spots(full)[-1]
    full.call(HIDER, "choose_spot", spot_id=furthest["spot_id"])
    assert spot_of(full)["arrive"] == pytest.approx(600 + furthest["walk_minutes"], abs=0.1)
    assert furthest["walk_minutes"] > 10


def test_a_busy_spot_earns_one_more_card_to_choose_from(full):
    full.call(HIDER, "choose_spot", spot_id="station")
    full.learn("radar_5km")
    assert len(full.view(HIDER)["hiding"]["draw"]["cards"]) == 3
    full.until(640).call(HIDER, "choose_spot", spot_id=spots(full)[-1]["spot_id"])
    full.learn("radar_10km")
    assert len(full.view(HIDER)["hiding"]["draw"]["cards"]) == 2


def test_getting_off_announces_the_end_game_and_freezes_the_hider(in_town):
    view = in_town.view()
    assert (view["phase"], len(view["endgame"]["spots_left"])) == ("endgame", 16)
    assert all("End game!" in in_town.heard(seat, "phase")[-1] for seat in (HIDER, ANN))
    assert in_town.refused(HIDER, "choose_spot", spot_id="church") == "frozen"
    assert in_town.refused(HIDER, "play_card", card_id=in_town.deal("move")[0]) == "frozen"
    assert in_town.cannot(go("a")) == "wrong_phase"


def test_a_hider_who_is_caught_walking_ducks_into_the_nearest_spot(full):
    full.call(HIDER, "choose_spot", spot_id="station")
    full.do(go("f"))
    arrive = full.view()["seekers"]["trip"]["arrive"]
    full.until(arrive - 0.5).call(HIDER, "choose_spot", spot_id=spots(full)[-1]["spot_id"])
    assert spot_of(full.until(arrive))["spot_id"] == "station"


def test_only_a_search_of_the_right_spot_ends_the_round(in_town):
    began = in_town.view()["now"]
    in_town.do(search("church"))
    assert "church" not in finish_walk(in_town).view()["endgame"]["spots_left"]
    assert in_town.cannot(search("church")) == "already_searched"
    in_town.do({"type": "walk", "spot_id": "park"})
    assert finish_walk(in_town).view()["phase"] == "endgame"
    in_town.do(search("park"))
    view = finish_walk(in_town).view()
    [result] = in_town.state.results
    assert (result.outcome, view["reveal_scene"]["spot_id"]) == ("found", "park")
    assert result.endgame_minutes == pytest.approx(view["now"] - began, abs=0.01)
    assert result.hidden_minutes == pytest.approx(view["now"] - 600, abs=0.01)
    assert result.solved_minutes == began - 600


def test_a_search_that_is_given_up_finds_nobody(in_town):
    in_town.do(search("park"))
    in_town.until(in_town.view()["endgame"]["done_at"] - 1).do(search("church"))
    assert finish_walk(in_town).view()["endgame"]["searched"] == ["church"]


def test_every_answer_in_town_is_true_of_the_spots_that_it_leaves():
    def answers(spot_id):
        stage = Stage(ruleset="full", question_gap=0).hide("f")
        stage.call(HIDER, "choose_spot", spot_id=spot_id)
        stage.reach("f")
        offered = stage.call(ANN, "list_questions")["questions"]
        told = []
        for each in offered:
            told.append(stage.learn(each["question_id"]))
            stage.until(stage.view()["now"] + 30)
        return told, set(stage.view()["endgame"]["spots_left"])

    every = town_in(Stage(ruleset="full").hide("f").state).index
    played = {spot_id: answers(spot_id) for spot_id in every}
    for told, left in played.values():
        assert left == {spot_id for spot_id in every if played[spot_id][0] == told}
    assert len({tuple(told) for told, _ in played.values()}) >= 12


def test_the_town_has_its_own_questions_and_allowances(full):
    full.learn("tentacles_station")
    full.reach("f")
    assert full.cannot(ask("radar_5km")) == "unknown_question"
    full.learn("tentacles_town_spot")
    assert full.until(full.view()["now"] + 40).cannot(ask("tentacles_town_spot")) == "used_up"


def test_curses_on_trains_are_of_no_use_in_town(in_town):
    on_trains, price, on_questions = in_town.deal("no_travel", "bonus_5", "no_questions")
    refusal = in_town.refused(HIDER, "play_card", card_id=on_trains, discard_ids=[price])
    assert refusal == "cannot_apply"
    in_town.call(HIDER, "play_card", card_id=on_questions)
    assert in_town.cannot(ask("radar_town_300m")) == "cursed"


def test_the_time_limit_ends_an_end_game_too(in_town):
    [result] = in_town.until(in_town.view()["seeking_ends"]).state.results
    assert result.outcome == "time_up"
    assert 0 < result.endgame_minutes < result.hidden_minutes


def test_on_a_small_map_the_town_keeps_its_size_and_its_minutes_shrink(drawn_maps, full):
    drawn_maps["small"] = dataclasses.replace(VALLEY, scale=Scale(time=0.25, distance=0.1))
    small = Stage(ruleset="full", map="small", hiding_minutes=240, seeking_minutes=600).hide("f")
    usual, shrunk = (each.reach("f").call(ANN, "get_town") for each in (full, small))
    assert shrunk["search_minutes"] == usual["search_minutes"] / 4
    for one, other in zip(usual["spots"], shrunk["spots"], strict=True):
        assert (one["spot_id"], one["x"], one["y"]) == (other["spot_id"], other["x"], other["y"])
        assert other["walk_minutes"] == pytest.approx(one["walk_minutes"] / 4, abs=0.1)
