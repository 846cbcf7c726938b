"""The tools and assets that only read."""

import json

from fogline.games.hideseek import GAME
from tests.support.hideseek import ANN, HIDER, Stage
from tests.support.timetables import at


def test_a_board_lists_the_next_trains_at_ones_own_station_and_says_where_to_carry_on(seeking):
    board = seeking.call(ANN, "get_schedule", limit=2)
    assert board["trains"][0] == {
        "train_id": seeking.train("a", "10:05"),
        "train_class": "highspeed",
        "operator": "DB",
        "destination_id": "d",
        "destination": "D",
        "platform": "1",
        "scheduled": at("10:05"),
        "expected": at("10:05"),
        "fare": 1500,
        "status": "on_time",
    }
    assert (len(board["trains"]), board["more_from"]) == (2, at("11:05"))
    assert seeking.call(HIDER, "get_schedule")["station_id"] == "f"


def test_connections_are_the_stations_that_one_train_leads_to(stage):
    found = stage.call(ANN, "get_connections", station_id="c")["connections"]
    assert {each["station_id"]: each["minutes"] for each in found} == {
        "b": 28,
        "d": 28,
        "f": 30,
        "a": 58,
    }


def test_a_stations_facts_are_the_answers_that_a_hider_there_gives():
    stage = Stage(map="classic", start_station="Paris", question_gap=0)
    [lyon] = stage.call(ANN, "find_station", name="lyon")["stations"]
    facts = stage.call(ANN, "get_station_info", station_id=lyon["station_id"])["facts"]
    stage.hide(lyon["station_id"])
    assert stage.learn("precision_border") == facts["border"]
    assert stage.learn("photo_climate") == facts["climate"]
    photo = stage.view()["questions_scene"]["log"][-1]["photo"]
    assert photo == {"subject": "climate", "value": facts["climate"]}


def test_too_long_a_list_of_candidates_is_thinned_from_nearest_to_furthest(seeking):
    listing = seeking.call(ANN, "get_candidates", limit=3)
    assert listing["count"] == 5
    assert [each["station_id"] for each in listing["candidates"]] == ["e", "d", "f"]


def test_storms_are_news_to_all_once_the_seekers_are_out_and_never_without_disruptions():
    def storms(disruptions):
        stage = Stage(map="classic", start_station="paris", disruptions=disruptions).until("22:00")
        return [(e.at, e.reaches(ANN)) for e in stage.table.events if e.kind == "storm"]

    assert {(time > at("10:00"), told) for time, told in storms(True)} == {
        (False, False),
        (True, True),
    }
    assert storms(False) == []


def test_the_screen_gets_the_list_of_maps_each_map_and_the_geography():
    europe, classic, *_ = json.loads(GAME.assets("maps"))
    assert (europe["name"], classic["stations"]) == ("europe", 47)
    assert {"station_id": "paris", "name": "Paris"} in classic["start_hubs"]
    assert len(json.loads(GAME.assets("maps/classic"))["stations"]) == 47
    assert json.loads(GAME.assets("geography"))["features"]
    assert GAME.assets("maps/moon") is GAME.assets("weather") is None
