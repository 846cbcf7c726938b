import random

import pytest
from msgspec.structs import replace

from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.games.hideseek.terms import CATEGORIES
from fogline.rail.geometry import distance_km
from fogline.rail.library import load_map
from fogline.rail.network import Scale
from tests.support.hideseek import ANN, HIDER, Stage, ask, go, offered
from tests.support.timetables import at, drawn_map


@pytest.mark.parametrize(
    ("question_id", "choice", "answer"),
    [
        ("matching_airport", {}, "no"),
        ("matching_country", {}, "yes"),
        ("matching_region", {}, "no"),
        ("matching_city", {}, "no"),
        ("matching_line", {}, "yes"),
        ("matching_landmass", {}, "yes"),
        ("matching_name_length", {}, "no"),
        ("relative_north_south", {}, "south"),
        ("relative_east_west", {}, "east"),
        ("relative_elevation", {}, "higher"),
        ("relative_coast", {}, "no"),
        ("relative_north_of_city", {"city": "marseille"}, "north"),
        ("relative_east_of_city", {"city": "Zürich"}, "west"),
        ("radar_200km", {}, "no"),
        ("radar_500km", {}, "yes"),
        ("radar_custom", {"distance_km": 380}, "no"),
        ("radar_custom", {"distance_km": 400}, "yes"),
        ("precision_country", {}, "France"),
        ("precision_operator", {}, "SNCF"),
        ("precision_capital", {}, "north"),
        ("precision_alphabet", {}, "A-M"),
        ("precision_coast", {}, "100 to 250 km"),
        ("photo_setting", {}, "city"),
        ("photo_water", {}, "river"),
        ("tentacles_capital", {}, "Bern"),
        ("tentacles_airport", {}, "out of reach"),
    ],
)
def test_a_hider_in_lyon_answers_seekers_in_paris_truthfully(question_id, choice, answer):
    stage = Stage(map="classic", start_station="paris").hide("lyon-part-dieu")
    assert stage.learn(question_id, **choice) == answer
    assert "lyon-part-dieu" in stage.view()["candidates_scene"]


def is_inside(overlay, station):
    holds = []
    if circle := overlay.get("circle"):
        holds.append(distance_km(circle["centre"], station.point) <= circle["radius_km"])
    if side := overlay.get("side"):
        axis = side["side"] in ("east", "west")
        beyond = station.point[axis] > side["through"][axis]
        holds.append(beyond == (side["side"] in ("north", "east")))
    if nearer := overlay.get("nearer"):
        own = distance_km(nearer["site"], station.point)
        holds.append(all(own < distance_km(other, station.point) for other in nearer["others"]))
    if country := overlay.get("country"):
        holds.append(station.country == country)
    return all(holds)


def test_an_overlay_keeps_exactly_the_stations_that_would_give_its_answer():
    europe, rng, drawn = load_map("europe"), random.Random(1), 0
    for question in catalogue(europe, "simple").values():
        here, there = rng.sample([europe.station(hub) for hub in europe.start_hubs], 2)
        asked = Ask(question.id, Standpoint(here.point, here.id), moved_to=there.point)
        if question.obstacle_to(asked):
            continue
        split = question.split(asked)
        answer = split.answer_at(europe.index[rng.choice([here, there]).id])
        if overlay := question.overlay(asked, answer):
            drawn += 1
            for index, station in enumerate(europe.stations):
                kept = is_inside(overlay, station) == overlay["inside"]
                assert kept == (split.answer_at(index) == answer), (question.id, station.id)
    assert drawn >= 20


@pytest.mark.parametrize("name", ["classic", "europe"])
def test_the_built_in_maps_offer_every_question(name):
    categories = [question.category for question in catalogue(load_map(name), "simple").values()]
    assert [categories.count(category) for category in CATEGORIES] == [7, 6, 8, 4, 7, 4, 4]


def test_a_question_is_offered_only_where_the_map_has_the_data(seeking):
    assert {"matching_line", "radar_5km", "tentacles_station"} <= offered(seeking).keys()
    assert not {"matching_country", "photo_water", "tentacles_airport"} & offered(seeking).keys()


def test_the_answer_comes_after_five_minutes_and_rules_candidates_out(seeking):
    assert seeking.view()["candidates_scene"] == ["b", "c", "d", "e", "f"]
    assert offered(seeking)["relative_north_south"]["split"] == [3, 2]
    seeking.do(ask("relative_north_south"))
    assert seeking.until("10:04").view()["answers"] == []
    view = seeking.until("10:05").view()
    assert (view["answers"][0]["answer"], view["candidates_scene"]) == ("south", ["d", "e", "f"])


def test_a_hider_may_release_every_answer_at_once(seeking):
    seeking.call(HIDER, "release_answer", always=True)
    seeking.do(ask("radar_50km"))
    assert seeking.view()["answers"][0]["answer"] == "no"


def test_one_question_is_open_at_a_time_and_a_category_cools_down_from_its_answer():
    stage = Stage(question_gap=0).hide("f")
    stage.do(ask("radar_50km"))
    assert stage.cannot(ask("matching_line")) == "question_open"
    assert stage.until("10:05").learn("matching_line") == "no"
    assert stage.until("10:34").cannot(ask("radar_100km")) == "cooldown"
    assert not offered(stage, category="radar")["radar_100km"]["available"]
    assert stage.until("10:35").learn("radar_100km") == "yes"


def test_any_two_questions_are_the_gap_apart_and_its_end_wakes_the_seekers():
    stage = Stage(question_gap=20).hide("f")
    stage.learn("radar_50km")
    assert stage.until("10:19").cannot(ask("matching_line")) == "too_soon"
    stage.call(ANN, "get_visible_state")
    assert stage.until("10:20").call(ANN, "wait")["events"][0]["kind"] == "can_ask"
    assert stage.learn("matching_line") == "no"


def test_a_moving_trains_position_counts_as_the_seekers(seeking):
    seeking.do(go("e"))
    assert seeking.until("10:26").learn("relative_north_south") == "north"
    assert seeking.view()["questions_scene"]["log"][0]["asked_from"] == pytest.approx((47.65, 2.49))


def test_a_thermometer_runs_beside_other_questions_until_the_seekers_have_moved():
    stage = Stage(question_gap=0).hide("f")
    stage.do(ask("thermometer_25km"))
    assert stage.learn("matching_line") == "no"
    assert stage.until("11:00").view()["thermometer"]["answer_at"] is None
    stage.do(go("e"))
    assert stage.until("11:14").view()["open_question"] is None
    assert stage.until("11:16").view()["open_question"]["question_id"] == "thermometer_25km"
    view = stage.until("11:21").view()
    logged = view["questions_scene"]["log"][0]
    assert logged["answer"] == "hotter"
    assert 25 <= distance_km(logged["asked_from"], logged["moved_to"]) <= 28


def test_a_thermometer_that_falls_due_while_a_question_is_open_waits_its_turn():
    stage = Stage(question_gap=0).hide("f")
    stage.do(ask("thermometer_25km"))
    stage.do(go("e"))
    stage.until("10:13").do(ask("matching_line"))
    assert stage.until("10:17").view()["open_question"]["question_id"] == "matching_line"
    assert stage.until("10:18").view()["open_question"]["answer_at"] == at("10:23")


def test_in_the_budget_economy_questions_cost_tokens_and_there_are_no_cards():
    stage = Stage(economy="budget", question_gap=0).hide("f")
    for question_id, left in [
        ("radar_50km", 9),
        ("relative_east_west", 7),
        ("matching_line", 5),
        ("precision_lines", 2),
    ]:
        stage.learn(question_id)
        assert (stage.view()["tokens"], stage.view(HIDER)["hiding"]["draw"]) == (left, None)
    assert stage.cannot(ask("tentacles_station")) == "no_tokens"


def test_with_show_candidates_off_nothing_reveals_the_candidates():
    stage = Stage(show_candidates=False).hide("f")
    stage.learn("radar_50km")
    view = stage.view()
    [logged] = view["questions_scene"]["log"]
    assert view["candidates"] is view["candidates_scene"] is logged["ruled_out"] is None
    assert logged["overlay"]["inside"] is False
    assert not any("split" in offer for offer in offered(stage).values())
    assert stage.refused(ANN, "get_candidates") == "not_shown"


def test_distances_durations_and_the_clock_shrink_with_the_map(drawn_maps):
    scale = replace(Scale(), distance=0.1, time=0.2, hiding_minutes=48, seeking_minutes=144)
    drawn_maps["town"] = drawn_map("RE 1: a 6:10, b 6:20, c 6:30", scale=scale)
    stage = Stage(map="town", question_gap=0).hide("c")
    assert (stage.match.now, stage.speed()) == (at("6:48"), 0.1)
    assert stage.learn("radar_0.5km") == "no"
    assert stage.view()["cooldowns"] == {"radar": at("6:54")}
    stage.deal("bonus_60")
    assert stage.view(HIDER)["hiding"]["hand"][0]["name"] == "+12 min"
