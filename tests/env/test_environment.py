"""`fogline.env`, as a researcher uses it."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from fogline.core import Match, Player, Refusal
from fogline.core.checks.fuzz import ArgumentFuzzer
from fogline.core.play.playout import bot_match, play_out
from fogline.core.registry import find_game
from fogline.env import make
from tests.support.games import VAULT

ROOT = Path(__file__).parents[2]
SMALL = {
    "hideseek": {"map": "classic", "rounds": 1, "ruleset": "full", "seeking_minutes": 600},
    "race": {"race_goal": 5},
    "statecraft": {"days": 30, "start": "developed"},
}


def guess_at(step, rng):
    """Any tool with made-up arguments, and often `wait`."""
    if step.view["phase"] == "round_end" and step.view["todo"]:
        return "next_round", {}
    if rng.random() < 0.25:
        return "wait", {}
    tool = rng.choice([tool for tool in step.tools if tool["name"] != "wait"])
    return tool["name"], ArgumentFuzzer(step.view, rng).guess(tool["input_schema"])


def played(env, step, rng, most=10_000):
    """Every step and prompt from here on."""
    seen = []
    while not step.done and len(seen) < most:
        step = env.step(*guess_at(step, rng))
        seen.append((step, env.prompt()))
    return seen


@pytest.mark.parametrize("seats", [["open", "bot", "open"], ["open"] * 3], ids=["bots", "open"])
@pytest.mark.parametrize("game", SMALL)
def test_a_fork_plays_identically_and_never_changes_its_parent(game, seats):
    env, plain = (make(game, seats, SMALL[game], max_steps=50) for _ in range(2))
    step = played(env, env.reset(seed=3), random.Random(1), most=12)[-1][0]
    played(plain, plain.reset(seed=3), random.Random(1), most=12)
    assert not step.done
    twin = env.fork()
    played(env.fork(), step, random.Random(9))
    expected = played(plain, step, random.Random(2))
    assert played(twin, step, random.Random(2)) == expected
    assert played(env, step, random.Random(2)) == expected
    assert any(step.error for step, _ in expected)
    assert any(step.result for step, _ in expected)


def test_a_seed_and_the_same_calls_give_the_same_match_in_any_process():
    program = (
        "import hashlib, random\n"
        "from tests.env.test_environment import SMALL, make, played\n"
        "for game, settings in SMALL.items():\n"
        "    env = make(game, ['bot', 'open', 'open'], settings, max_steps=60)\n"
        "    seen = played(env, env.reset(seed=5), random.Random(5))\n"
        "    print(hashlib.sha256(repr(seen).encode()).hexdigest())"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert len(set(first.split())) == len(SMALL)


def test_with_no_open_seat_the_match_equals_that_of_simulate():
    game, seats = find_game("hideseek"), ["bot", "bot:random", "bot"]
    step = make("hideseek", seats, SMALL["hideseek"]).reset(seed=4)
    outcome = play_out(bot_match(game, seats, 4, SMALL["hideseek"])).match.outcome
    assert (step.done, step.truncated, step.seat) == (True, False, None)
    assert list(step.scores.values()) == outcome.scores


def test_only_wait_ends_a_turn_and_a_result_goes_to_its_own_seat():
    env = make(VAULT, ["open", "open"])
    first = env.reset(seed=1).seat
    step = env.step("peek")
    assert (step.seat, step.result) == (first, {"number": step.view["number"]})
    assert env.step("say", {"text": "Hello"}).seat == first
    step = env.step("wait")
    assert (step.seat, step.result, step.error) == (1 - first, None, None)
    assert [event["data"] for event in step.events] == [{"said": "Hello"}]
    assert env.step("wait").view["now"] == 100


def test_a_seat_is_woken_at_the_time_that_it_names():
    env = make(VAULT, ["open", "open"])
    seat = env.reset(seed=1).seat
    env.step("wait", {"until": 42})
    step = env.step("wait")
    assert (step.seat, step.view["now"]) == (seat, 42)


def test_rewards_go_by_rank_and_come_at_the_end():
    env = make(VAULT, ["open"] * 3, {"goal": 1})
    step = env.reset(seed=1)
    winner, numbers = step.seat, iter(range(1, 6))
    while not step.done:
        assert step.rewards == {0: 0, 1: 0, 2: 0}
        step = env.step("guess", {"seat": (winner + 1) % 3, "number": np.int64(next(numbers))})
    assert step.result == {"right": True}
    assert step.rewards == {seat: 1 if seat == winner else -0.5 for seat in range(3)}
    assert env.step("peek").error["code"] == "match_over"
    assert json.loads(json.dumps(step.to_json()))["scores"][str(winner)] == 1


@pytest.mark.parametrize(
    ("tool", "arguments", "code"),
    [
        ("fly", None, "unknown_tool"),
        (None, None, "unknown_tool"),
        ("\ud800", None, "unknown_tool"),
        ("guess", {"seat": 9, "number": 1}, "no_such_rival"),
        ("guess", '{"seat": 9, "number": 1}', "no_such_rival"),
        ("guess", {"seat": 1, "number": float("nan")}, "invalid_arguments"),
        ("guess", '{"seat": ', "malformed_json"),
        ("guess", [1, 2], "malformed_json"),
        ("guess", {"seat": len}, "malformed_json"),
        ("say", {"text": "\ud800"}, "malformed_json"),
        ("wait", {"until": 0}, "invalid_arguments"),
        ("wait", {"for": 5}, "invalid_arguments"),
    ],
    ids=ascii,
)
def test_a_refusal_is_an_error_and_changes_nothing(tool, arguments, code):
    env = make(VAULT, ["open", "open"])
    before = env.reset(seed=1)
    step = env.step(tool, arguments)
    assert (step.error["code"], step.result) == (code, None)
    assert (step.seat, step.view) == (before.seat, before.view)
    assert code in env.prompt()["messages"][-1]["content"]
    assert env.step("peek").error is None


def test_the_step_limit_truncates_a_match_in_which_nobody_moves():
    env = make("race", ["open"], max_steps=2500)
    step, steps = env.reset(seed=1), 0
    while not step.done:
        step, steps = env.step("get_visible_state"), steps + 1
    assert (steps, step.truncated, step.rewards, step.scores) == (2500, True, {0: 0}, {})


def test_with_auto_wait_an_action_that_leaves_nothing_to_decide_ends_the_turn():
    def hider_after_setting_off(auto_wait):
        env = make("hideseek", ["open", "bot", "bot"], {"map": "classic"}, auto_wait=auto_wait)
        step = env.reset(seed=1)
        while step.view["role"] != "hider":
            step = env.step("next_round" if step.view["phase"] == "round_end" else "wait")
        began = step.view["now"]
        step = env.step("travel", {"destination_id": _far_station(env)})
        assert step.error is None
        return step.view["now"] - began

    assert hider_after_setting_off(auto_wait=False) == 0
    assert hider_after_setting_off(auto_wait=True) > 0


def _far_station(env):
    return env.step("get_reachable").result["candidates"][-1]["station_id"]


def test_changing_what_a_step_holds_does_not_change_the_match():
    env, plain = (make("hideseek", ["open"] * 3, SMALL["hideseek"]) for _ in range(2))
    step = env.reset(seed=1)
    plain.reset(seed=1)
    for value in [*step.view.values(), *env.prompt()["tools"][0]["function"].values()]:
        if isinstance(value, dict | list):
            value.clear()
    assert env.step("get_visible_state") == plain.step("get_visible_state")
    assert env.prompt()["tools"][0]["function"]["parameters"]


def test_a_reset_without_a_seed_takes_the_next():
    env = make(VAULT)
    env.reset(seed=7)
    assert env.reset() == make(VAULT).reset(seed=8)
    assert env.seed == 8


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        (["chess"], Refusal, "There is no game 'chess'"),
        (["hideseek", ["open"]], Refusal, "seats, not 1"),
        (["hideseek", ["open", "openai:gpt", "bot"]], Refusal, "has no bot 'openai:gpt'"),
        (["hideseek", "open,bot,bot"], TypeError, "takes a list"),
        (["hideseek", None, {"rules": "full"}], Refusal, "rules"),
        (["hideseek", None, {"map": "atlantis"}], Refusal, "atlantis"),
    ],
)
def test_make_says_what_is_wrong(arguments, error, words):
    with pytest.raises(error, match=words):
        make(*arguments)


def test_a_step_before_a_reset_says_so():
    with pytest.raises(RuntimeError, match="reset"):
        make(VAULT).step("wait")


@pytest.mark.parametrize(("tool", "instead"), [("wait", "advance"), ("get_visible_state", "view")])
def test_calling_a_builtin_tool_on_a_bare_match_names_the_method_to_use(tool, instead):
    match = Match(VAULT, [Player("Ann"), Player("Bo")], 1)
    with pytest.raises(Refusal, match=f"match.{instead}") as refused:
        match.call(0, tool)
    assert "no tool" not in str(refused.value)
    with pytest.raises(Refusal, match="There is no tool 'fly'") as refused:
        match.call(0, "fly")
    assert tool not in str(refused.value)
