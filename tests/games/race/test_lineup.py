import pytest

from fogline.core import Refusal
from fogline.games.race import GAME
from tests.support.races import racing


def test_a_stored_set_of_settings_that_lacks_a_field_gets_its_default():
    assert GAME.parse_settings({"race_goal": 5}).model_dump() == {
        "style": "practice",
        "mode": "mixed",
        "tables": [2, 3, 4, 5, 6, 7, 8, 9, 10],
        "tables_up_to": 10,
        "complement_display": "random",
        "timeout_setting": "normal",
        "max_players": 4,
        "enable_ai": True,
        "ai_opponent_count": 2,
        "competitive": True,
        "race_goal": 5,
        "route_duration": 60,
        "enable_passengers": True,
        "win_condition": "routes",
    }


@pytest.mark.parametrize(
    "settings", [{"max_players": 5}, {"ai_opponent_count": 3}, {"enable_ai": "on"}, {"laps": 3}]
)
def test_a_bad_setting_is_refused_by_name(settings):
    with pytest.raises(Refusal, match=next(iter(settings))):
        GAME.parse_settings(settings)


@pytest.mark.parametrize(
    ("settings", "bots"),
    [
        ({}, [2, 2, 1, 0]),
        ({"ai_opponent_count": 1}, [1, 1, 1, 0]),
        ({"enable_ai": False}, [0] * 4),
    ],
)
def test_bots_fill_up_to_four_racers(settings, bots):
    parsed = GAME.parse_settings(settings)
    assert [len(GAME.seating.extras(parsed, people)) for people in (1, 2, 3, 4)] == bots


@pytest.mark.parametrize(
    ("people", "pace"), [(["preschool"], "preschool"), (["preschool", "room"], "normal")]
)
def test_bots_keep_a_pace_at_which_somebody_is_racing(people, pace):
    assert racing(*people, "bot").view(0)["racers"][-1]["pace"] == pace


def test_two_bots_of_one_personality_have_different_names():
    racers = racing("bot", "bot:steady").view(0)["racers"]
    assert [racer["name"] for racer in racers] == ["Tock", "Tock 2"]
