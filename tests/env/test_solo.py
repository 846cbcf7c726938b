"""What the OpenEnv, TRL and Inspect adapters share. `scripts.adapters` runs the frameworks."""

import pytest

from fogline.core.registry import game_ids
from fogline.env.adapters import solo


@pytest.mark.parametrize("game", game_ids())
def test_by_default_one_seat_plays_against_bots(game):
    seats = solo.make_solo(game).seats
    assert seats.count("open") == 1
    assert all(seat.startswith("bot") for seat in seats if seat != "open")


def test_two_open_seats_are_refused_since_one_conversation_would_know_both():
    with pytest.raises(ValueError, match="Exactly one seat must be open"):
        solo.make_solo("hideseek", ["open", "open", "bot"])


def test_stalling_to_the_step_limit_loses():
    env = solo.make_solo("race", max_steps=2)
    env.reset(1)
    assert [solo.reward(env, env.step("get_visible_state")) for _ in range(2)] == [0, -1]


def test_results_and_updates_have_the_same_text_as_in_the_prompt():
    env = solo.make_solo("hideseek", ["open", "bot", "bot"])
    env.reset(1)
    assert "Your view" in solo.news(env.prompt())
    for call in [("get_reachable", {"limit": 3}), ("travel", {"destination_id": "nowhere"})]:
        step = env.step(*call)
        assert solo.answer(step) == env.prompt()["messages"][-1]["content"]
        assert solo.news(env.prompt()) == ""
