"""Whole matches of the real games, with a model of another provider in each seat."""

import json

import pytest

from fogline.core.registry import find_game
from tests.support.model_matches import PROVIDERS, finished, logged, operators_room, play, usage
from tests.support.scripted_models import hide_and_seek_player, race_player, statecraft_player


@pytest.mark.parametrize(
    ("game", "script", "settings", "used"),
    [
        (
            "hideseek",
            hide_and_seek_player,
            {"map": "classic", "start_station": "paris", "seeking_minutes": 120},
            {"travel", "settle_here", "propose_action", "agree", "send_message", "next_round"},
        ),
        ("statecraft", statecraft_player, {"days": 5}, {"inspect_city", "research", "train"}),
    ],
)
def test_three_providers_play_a_whole_match(mock_provider, game, script, settings, used):
    names = [mock_provider.add(script) for _ in PROVIDERS]
    players = [f"{provider}:{name}" for provider, name in zip(PROVIDERS, names, strict=True)]
    arena_match = play(mock_provider, find_game(game), players, settings)
    assert [seat.stand_in for seat in arena_match.agents.values()] == [None] * 3
    assert used <= {
        entry["tool"] for entry in logged(arena_match, "tool_result") if "result" in entry
    }
    for name in names:
        assert mock_provider.prompts[name]
        assert not any(
            'scene":' in json.dumps(p.turns).replace("\\", "") for p in mock_provider.prompts[name]
        )


def test_a_model_that_answers_correctly_beats_the_races_bots(model_server, mock_provider):
    seats = [f"openai:{mock_provider.add(race_player)}"]
    room = operators_room(model_server, seats, "race", clock="lockstep")
    room.host("start")
    described = finished(room)
    assert len(described["seats"]) > 1
    assert (described["seats"][0]["note"], described["outcome"]["ranks"][0]) == (None, 1)
    assert usage(room)[0]["refused"] == 0
