"""A researcher's function in the arena, in a real process of its own."""

import asyncio
import json
import time

import psutil
import pytest

from fogline.agents.arena.arena_match import ArenaMatch
from fogline.agents.arena.custom_agents import AgentPool
from fogline.agents.arena.seats import MatchSetup
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget
from fogline.env import make
from tests.support.games import VAULT

SOURCE = """
import os

def guesser(step):
    print("thinking of Wroc\\u0142aw")
    if step.result is not None:
        return "wait", None
    return "guess", {"seat": 1 - step.seat, "number": step.view["bells"] % 5 + 1}

def raises(step):
    return step.view["nothing"]

def hangs(step):
    while True:
        pass

def exits(step):
    os._exit(3)

def forgets(step):
    return "wait"

def never_waits(step):
    return "fly", {}

def shouts(step):
    return "say", {"text": "a" * 2_000_000}

number = 3
"""
SETTINGS = {"seconds": 450, "goal": 99}


@pytest.fixture(autouse=True)
def agent_files(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(SOURCE)
    (tmp_path / "broken.py").write_text("import not_installed")
    monkeypatch.chdir(tmp_path)
    yield
    left = [child.cmdline() for child in psutil.Process().children()]
    assert not [command for command in left if "mine" in command]


def play(function, *, matches=1, timeout_s=60):
    async def run():
        async with AgentPool(timeout_s) as pool:
            agents = {"A": pool.agent(f"py:mine:{function}")}
            unwatched = lambda: None, lambda *_: None
            setup = MatchSetup({}, Budget(), RetryPolicy(), *unwatched, agents=agents, record=True)
            arena_matches = [
                ArenaMatch(VAULT, ["A", "bot"], 1, SETTINGS, setup) for _ in range(matches)
            ]
            for arena_match in arena_matches:
                await arena_match.play()
            return arena_matches

    return asyncio.run(run())


def test_an_agent_plays_the_match_that_it_would_in_the_environment(capfd, monkeypatch):
    # As on Windows, where the agent's output is a pipe in the locale's encoding.
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    module = {}
    exec(SOURCE, module)
    env, calls = make(VAULT, ["open", "bot"], SETTINGS), 0
    step = env.reset(seed=1)
    while not step.done:
        step, calls = env.step(*module["guesser"](step)), calls + 1
    for arena_match in play("guesser", matches=2):
        assert (arena_match.agents[0].stand_in, arena_match.agents[0].usage.calls) == (None, calls)
        assert arena_match.match.outcome.scores == list(step.scores.values())
        line = json.loads(arena_match.trajectories(1).splitlines()[0])
        assert (line["player"], line["kind"], line["reward"]) == ("A", "agent", step.rewards[0])
    assert capfd.readouterr().err.count("thinking") == 2 * calls


@pytest.mark.parametrize(
    ("function", "why"),
    [
        ("raises", "The agent raised KeyError: 'nothing'."),
        ("hangs", "The agent did not answer within 0.5 s."),
        ("exits", "The agent exited."),
        ("forgets", "The agent returned 'wait' instead of (tool, arguments)."),
        ("never_waits", "500 calls without waiting. The last was refused: This game has no such"),
        ("shouts", "The agent made a call of more than 1 MB."),
    ],
)
def test_a_bot_steps_in_for_an_agent_that_fails(function, why):
    (arena_match,) = play(function, timeout_s=0.5 if function == "hangs" else 60)
    assert why in arena_match.agents[0].stand_in
    played_by = json.loads(arena_match.replay())["seats"][0]["played_by"]
    assert [who["player"] for who in played_by] == [f"py:mine:{function}", "bot"]


def test_an_agent_is_not_blamed_for_the_time_that_other_matches_take():
    async def decide_beside_a_busy_match():
        async with AgentPool(0.01) as pool:
            process = await pool.acquire("py:mine:guesser")
            asyncio.get_running_loop().call_soon(time.sleep, 1)
            return await process.decide(make(VAULT, ["open", "bot"]).reset(seed=1))

    assert asyncio.run(decide_beside_a_busy_match()).tool == "guess"


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("py:mine", "py:MODULE:FUNCTION"),
        ("py:folder/mine:guesser", "py:MODULE:FUNCTION"),
        ("py:mine.py:guesser", "Leave .py out"),
        ("py:absent:act", "No module named 'absent'"),
        ("py:broken:act", "No module named 'not_installed'"),
        ("py:mine:act", "has no attribute 'act'"),
        ("py:mine:number", "number is not a function"),
    ],
)
def test_an_agent_that_cannot_be_loaded_is_reported_before_any_match(player, words):
    async def check():
        async with AgentPool(60) as pool:
            await pool.check(player)

    with pytest.raises(ValueError, match=words):
        asyncio.run(check())
