import re
from functools import partial

import pytest
from pettingzoo.test import api_test, seed_test

from examples.liars_dice.liars_dice import GAME as LIARS_DICE
from fogline.core.registry import game_ids
from fogline.env import make
from fogline.env.adapters.pettingzoo import env
from tests.support.server import ROOT

# PettingZoo would rather have arrays than JSON.
pytestmark = pytest.mark.filterwarnings("ignore:Action space for each agent probably should be")


@pytest.mark.parametrize("game", [*game_ids(), pytest.param(LIARS_DICE, id="liars_dice")])
@pytest.mark.parametrize("max_steps", [30, 10_000], ids=["truncated", "unlimited"])
def test_a_game_passes_pettingzoos_own_tests(game, max_steps):
    seats = ["open", "open", *make(game).seats[2:]]
    api_test(env(game, seats, max_steps=max_steps), num_cycles=100)
    seed_test(partial(env, game, seats, max_steps=max_steps), num_cycles=50)


def test_a_match_gives_each_agent_the_environments_steps_and_its_reward():
    zoo, direct = (
        env(LIARS_DICE, ["open", "bot", "open"]),
        make(LIARS_DICE, ["open", "bot", "open"]),
    )
    zoo.reset(seed=3)
    step, rewards = direct.reset(3), {}
    for agent in zoo.possible_agents:
        zoo.action_space(agent).seed(1)
    for agent in zoo.agent_iter():
        seen, rewards[agent], terminated, truncated, info = zoo.last()
        assert not truncated
        if terminated:
            assert info == {"score": step.scores[int(agent[-1])]}
            zoo.step(None)
        else:
            assert (agent, seen["view"]) == (f"seat_{step.seat}", step.view)
            zoo.step(action := zoo.action_space(agent).sample())
            step = direct.step(*action)
    assert rewards == {"seat_0": step.rewards[0], "seat_2": step.rewards[2]}
    assert any(rewards.values())


def test_an_agent_never_observes_another_seats_view():
    zoo = env(LIARS_DICE, ["open", "open"], {"dice": 1})
    zoo.reset(seed=1)
    assert zoo.observe("seat_1")["view"] == {}
    for action in [("bid", {"count": 1, "face": 2}), ("wait", {}), ("challenge", {})]:
        zoo.step(action)
        assert zoo.observe("seat_0")["view"]["seat"] == 0
        assert zoo.observe("seat_1")["view"].get("seat", 1) == 1
    assert all(zoo.terminations.values())


def test_misuse_gets_a_clear_error():
    with pytest.raises(ValueError, match="at least one open seat"):
        env(LIARS_DICE, ["bot", "bot"])
    zoo = env(LIARS_DICE)
    zoo.reset(seed=1)
    with pytest.raises(TypeError, match="An action is a pair"):
        zoo.step(3)


def test_the_manuals_example_plays_to_the_end():
    page = (ROOT / "docs/training.md").read_text("utf-8")
    exec(re.search(r"## PettingZoo\n\n```python\n(.*?)```", page, re.S)[1], names := {})
    assert names["zoo"].agents == []
