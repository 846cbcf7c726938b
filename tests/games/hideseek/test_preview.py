"""The preview says what the match will be."""

import pytest

from fogline.core import Refusal
from fogline.games.hideseek import GAME
from fogline.games.hideseek.travel.railway import map_of
from tests.support.hideseek import Stage

ALPS = [[45.8, 6], [45.8, 10.5], [47.8, 10.5], [47.8, 6]]


def preview(**settings):
    return GAME.preview(GAME.parse_settings(settings))


@pytest.mark.parametrize(
    "settings",
    [
        {"map": "classic", "ruleset": "simple", "start_station": "Paris"},
        {"ruleset": "full", "play_area": ALPS, "lines_off": ["operator:RhB"]},
        {"ruleset": "full", "play_area": ALPS, "start_station": "Bern", "hiding_minutes": 90},
        {"map": "classic", "ruleset": "full", "lines_off": ["class:highspeed"]},
    ],
)
def test_the_match_has_the_stations_times_and_hiding_places_of_its_preview(settings):
    settings = {"map": "europe", "start_station": None} | settings
    shown, stage = preview(**settings), Stage(**settings)
    rules, railmap = stage.state.rules, map_of(stage.state)
    assert shown["stations"] == list(railmap.index)
    assert shown["lines"] == [line.id for line in railmap.lines]
    assert not set(shown["lines_off"]) & set(shown["lines"])
    assert (shown["scale"], shown["start_hubs"]) == (railmap.scale, list(railmap.start_hubs))
    assert shown["hiding_minutes"] == rules.hiding_minutes
    assert shown["seeking_minutes"] == rules.seeking_minutes

    stage.until(rules.hiding_ends)
    counts = {start["station_id"]: start["in_reach"] for start in shown["starts"]}
    assert counts[rules.start_station] == len(stage.state.round.candidates) > 0
    assert set(stage.state.round.candidates) <= set(shown["in_reach"])


@pytest.mark.parametrize(
    ("settings", "codes"),
    [
        ({}, []),
        ({"play_area": ALPS}, []),
        ({"start_station": "Paris", "hiding_minutes": 1}, ["few_in_reach"]),
        ({"start_station": "London", "lines_off": ["operator:Eurostar"]}, ["broken_up"]),
    ],
)
def test_a_poor_match_is_warned_of(settings, codes):
    assert [warning["code"] for warning in preview(**settings)["warnings"]] == codes


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"map": "atlantis"}, "unknown_map"),
        ({"lines_off": ["Hogwarts Express"]}, "invalid_settings"),
        ({"modes_off": ["rail"]}, "invalid_settings"),
        ({"play_area": ALPS, "start_station": "Paris"}, "unknown_station"),
    ],
)
def test_the_preview_refuses_the_same_settings_as_a_match_in_the_same_words(settings, code):
    with pytest.raises(Refusal) as previewed:
        preview(**settings)
    with pytest.raises(Refusal) as played:
        Stage(**{"map": "europe", "start_station": None} | settings)
    assert previewed.value.code == code
    assert previewed.value.to_json() == played.value.to_json()
