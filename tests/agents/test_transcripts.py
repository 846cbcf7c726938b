"""The environment's prompts and the arena's trajectories are what a model is really sent."""

import asyncio
import json
from dataclasses import replace

import pytest

from fogline.agents.arena.arena_match import ArenaMatch
from fogline.agents.arena.seats import MatchSetup
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget
from fogline.core import Briefing
from fogline.core.play.playout import bot_match, play_out
from fogline.core.registry import find_game
from fogline.env import make
from tests.support.games import VAULT
from tests.support.model_matches import play
from tests.support.providers import Say, calling, idle, in_order, view_in
from tests.support.scripted_models import hide_and_seek_player, race_player, statecraft_player

GAMES = {
    "hideseek": (hide_and_seek_player, {"map": "classic", "rounds": 3, "seeking_minutes": 120}),
    "race": (race_player, {"race_goal": 5}),
    "statecraft": (statecraft_player, {"days": 5}),
}


def one_call_a_reply(script, made):
    def reply(prompt):
        call = script(prompt).calls[-1]
        made.append(call)
        return Say([call])

    return reply


def comparable(messages):
    """Return the messages without the calls' ids, which the provider chooses."""
    return [
        (
            message["role"],
            message.get("content") or "",
            [
                (call["function"]["name"], json.loads(call["function"]["arguments"]))
                for call in message.get("tool_calls", [])
            ],
        )
        for message in messages
    ]


def offered(tools):
    fields = ("name", "description", "parameters")
    return [[tool["function"][field] for field in fields] for tool in tools]


def lines_of(arena_match):
    return [json.loads(line) for line in arena_match.trajectories(7).splitlines()]


@pytest.mark.parametrize("auto_wait", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_the_environments_prompt_is_the_request_that_a_model_gets(mock_provider, game, auto_wait):
    (script, settings), made = GAMES[game], []
    name = mock_provider.add(one_call_a_reply(script, made))
    arena_match = play(mock_provider, find_game(game), [f"local:{name}", "bot", "bot"], settings)
    assert arena_match.agents[0].stand_in is None
    env = make(game, ["open", "bot", "bot"], settings, auto_wait=auto_wait)
    step = env.reset(seed=1)
    for request, call in zip(mock_provider.prompts[name], made, strict=True):
        if not auto_wait and request.turns[-1][1].startswith("Not waiting yet"):
            assert call[0] == "wait"
            continue  # Without auto_wait, the first wait was not held back.
        prompt = env.prompt()
        assert comparable(prompt["messages"]) == comparable(request.body["messages"])
        assert offered(prompt["tools"]) == offered(request.body["tools"])
        step = env.step(*call)
        turn_is_over = len(env.prompt()["messages"]) == 2 and step.result is not None
        if turn_is_over and not auto_wait and not step.done:
            step = env.step("wait")
    assert len(made) > 3
    assert list(step.scores.values()) == arena_match.match.outcome.scores


def test_a_first_wait_that_would_cost_something_is_answered_with_the_warning(mock_provider):
    warn = Briefing(text="Guess.", wait_warning=lambda v: "" if v["bells"] else "It costs a go.")
    game, name = replace(VAULT, briefing=warn), mock_provider.add(idle)
    play(mock_provider, game, [f"local:{name}", "bot:random"], {"seconds": 150, "goal": 99})
    prompts = mock_provider.prompts[name]
    assert "It costs a go." in prompts[1].turns[-1][1]
    assert {len(prompt.turns) for prompt in prompts if view_in(prompt)["bells"]} == {1}

    env = make(game, ["open", "open"], auto_wait=True)
    seat = env.reset(seed=1).seat
    step = env.step("wait")
    assert (step.seat, step.result) == (seat, prompts[1].turns[-1][1])
    assert env.step("wait").seat != seat


def test_no_prompt_names_a_model(mock_provider):
    script, settings = GAMES["hideseek"]
    names = [mock_provider.add(script, name) for name in ("secret-alpha", "secret-beta")]
    broken = mock_provider.add(lambda prompt: 401, "secret-gamma")
    arena_match = play(
        mock_provider, find_game("hideseek"), [f"local:{n}" for n in [*names, broken]], settings
    )
    sent = [json.dumps(p.body["messages"]) for name in names for p in mock_provider.prompts[name]]
    assert any("Player 2" in text for text in sent)
    assert not any("secret-" in text or "local:" in text for text in sent)
    first, _, third = json.loads(arena_match.replay())["seats"]
    assert (first["name"], first["player"]) == (
        "Player 1 (local:secret-alpha)",
        "local:secret-alpha",
    )
    assert [(who["player"], who["moves"] > 0) for who in third["played_by"]] == [
        ("local:secret-gamma", False),
        ("bot", True),
    ]


def test_a_models_trajectory_has_its_requests_reasoning_calls_and_reward(mock_provider):
    thought = Say([("peek", {}), ("guess", {"seat": 1, "number": 9})], "Hm.", "Peek first.")
    name = mock_provider.add(in_order(thought, calling("wait"), then=idle))
    arena_match = play(mock_provider, VAULT, [f"openrouter:{name}", "bot"], {"goal": 1})
    lines = [line for line in lines_of(arena_match) if line["seat"] == 0]
    first, second_request = lines[0], mock_provider.prompts[name][1].body
    assert comparable(first["messages"][:-2]) == comparable(second_request["messages"])
    assert offered(first["tools"]) == offered(second_request["tools"])
    reply, *results = first["messages"][2:5]
    ids = [call["id"] for call in second_request["messages"][2]["tool_calls"]]
    assert [call["id"] for call in reply["tool_calls"]] == ids
    assert [result["tool_call_id"] for result in results] == ids
    assert (reply["content"], reply["reasoning"]) == ("Hm.", "Peek first.")
    assert [line["decision"] for line in lines] == list(range(1, len(mock_provider.prompts[name])))
    labels = {"match": 7, "kind": "model", "counts": True, "reward": -1}
    assert all(line.items() >= labels.items() for line in lines)


def test_a_stand_ins_play_is_in_nobodys_trajectory(mock_provider):
    name = mock_provider.add(in_order(calling("wait"), then=lambda prompt: 401))
    lines = lines_of(play(mock_provider, VAULT, [f"local:{name}", "bot"], {"goal": 99}))
    assert [line["time"] for line in lines if line["seat"] == 0] == [0]
    assert {line["counts"] for line in lines} == {False}


@pytest.mark.parametrize("game_id", GAMES)
def test_recording_a_bots_trajectory_does_not_change_its_play(game_id):
    game, seats, settings = find_game(game_id), ["bot", "bot:random", "bot"], GAMES[game_id][1]
    setup = MatchSetup({}, Budget(), RetryPolicy(), lambda: None, lambda *_: None, record=True)
    arena_match = ArenaMatch(game, seats, 2, settings, setup)
    asyncio.run(arena_match.play())
    unrecorded = play_out(bot_match(game, seats, 2, settings))
    assert arena_match.match.digest() == unrecorded.match.digest()

    shown = []
    for line in lines_of(arena_match):
        assert [message["role"] for message in line["messages"][:3]] == [
            "system",
            "user",
            "assistant",
        ]
        assert line["messages"][-1]["role"] == "tool"
        calls = [call for _, _, calls in comparable(line["messages"]) for call in calls]
        shown += [(line["seat"], *call) for call in calls if call[0] in game.tools_by_name]
    actions = [call for call in shown if not game.tools_by_name[call[1]].reads]
    made = [
        (each.seat, each.tool, json.loads(json.dumps(each.arguments)))
        for each in unrecorded.inputs
        if hasattr(each, "tool")
    ]
    assert actions == sorted(made, key=lambda call: call[0])
    assert actions
