"""The environment's prompts and the arena's trajectories are what a model is really sent."""

import asyncio
import json
from dataclasses import replace

import pytest

from fogline.agents.arena.bout import Bout
from fogline.agents.arena.seats import Terms
from fogline.agents.models.retries import Patience
from fogline.agents.models.usage import Budget
from fogline.core import Briefing
from fogline.core.playout import bot_match, play_out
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


def lines_of(bout):
    return [json.loads(line) for line in bout.trajectories(7).splitlines()]


@pytest.mark.parametrize("auto_wait", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_the_environments_prompt_is_the_request_that_a_model_gets(stand_in, game, auto_wait):
    (script, settings), made = GAMES[game], []
    name = stand_in.add(one_call_a_reply(script, made))
    bout = play(stand_in, find_game(game), [f"local:{name}", "bot", "bot"], settings)
    assert bout.agents[0].stand_in is None
    env = make(game, ["open", "bot", "bot"], settings, auto_wait=auto_wait)
    step = env.reset(seed=1)
    for request, call in zip(stand_in.prompts[name], made, strict=True):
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
    assert list(step.scores.values()) == bout.match.outcome.scores


def test_a_first_wait_that_would_cost_something_is_answered_with_the_warning(stand_in):
    warn = Briefing(text="Guess.", wait_warning=lambda v: "" if v["bells"] else "It costs a go.")
    game, name = replace(VAULT, briefing=warn), stand_in.add(idle)
    play(stand_in, game, [f"local:{name}", "bot:random"], {"seconds": 150, "goal": 99})
    prompts = stand_in.prompts[name]
    assert "It costs a go." in prompts[1].turns[-1][1]
    assert {len(prompt.turns) for prompt in prompts if view_in(prompt)["bells"]} == {1}

    env = make(game, ["open", "open"], auto_wait=True)
    seat = env.reset(seed=1).seat
    step = env.step("wait")
    assert (step.seat, step.result) == (seat, prompts[1].turns[-1][1])
    assert env.step("wait").seat != seat


def test_no_prompt_names_a_model(stand_in):
    script, settings = GAMES["hideseek"]
    names = [stand_in.add(script, name) for name in ("secret-alpha", "secret-beta")]
    broken = stand_in.add(lambda prompt: 401, "secret-gamma")
    bout = play(stand_in, find_game("hideseek"), [f"local:{n}" for n in [*names, broken]], settings)
    sent = [json.dumps(p.body["messages"]) for name in names for p in stand_in.prompts[name]]
    assert any("Player 2" in text for text in sent)
    assert not any("secret-" in text or "local:" in text for text in sent)
    first, _, third = json.loads(bout.replay())["seats"]
    assert (first["name"], first["player"]) == (
        "Player 1 (local:secret-alpha)",
        "local:secret-alpha",
    )
    assert [(who["player"], who["moves"] > 0) for who in third["played_by"]] == [
        ("local:secret-gamma", False),
        ("bot", True),
    ]


def test_a_models_trajectory_has_its_requests_reasoning_calls_and_reward(stand_in):
    thought = Say([("peek", {}), ("guess", {"seat": 1, "number": 9})], "Hm.", "Peek first.")
    name = stand_in.add(in_order(thought, calling("wait"), then=idle))
    bout = play(stand_in, VAULT, [f"openrouter:{name}", "bot"], {"goal": 1})
    lines = [line for line in lines_of(bout) if line["seat"] == 0]
    first, second_request = lines[0], stand_in.prompts[name][1].body
    assert comparable(first["messages"][:-2]) == comparable(second_request["messages"])
    assert offered(first["tools"]) == offered(second_request["tools"])
    reply, *results = first["messages"][2:5]
    ids = [call["id"] for call in second_request["messages"][2]["tool_calls"]]
    assert [call["id"] for call in reply["tool_calls"]] == ids
    assert [result["tool_call_id"] for result in results] == ids
    assert (reply["content"], reply["reasoning"]) == ("Hm.", "Peek first.")
    assert [line["decision"] for line in lines] == list(range(1, len(stand_in.prompts[name])))
    labels = {"match": 7, "kind": "model", "counts": True, "reward": -1}
    assert all(line.items() >= labels.items() for line in lines)


def test_a_stand_ins_play_is_in_nobodys_trajectory(stand_in):
    name = stand_in.add(in_order(calling("wait"), then=lambda prompt: 401))
    lines = lines_of(play(stand_in, VAULT, [f"local:{name}", "bot"], {"goal": 99}))
    assert [line["time"] for line in lines if line["seat"] == 0] == [0]
    assert {line["counts"] for line in lines} == {False}


@pytest.mark.parametrize("game_id", GAMES)
def test_recording_a_bots_trajectory_does_not_change_its_play(game_id):
    game, seats, settings = find_game(game_id), ["bot", "bot:random", "bot"], GAMES[game_id][1]
    terms = Terms({}, Budget(), Patience(), lambda: None, lambda *_: None, record=True)
    bout = Bout(game, seats, 2, settings, terms)
    asyncio.run(bout.play())
    unrecorded = play_out(bot_match(game, seats, 2, settings))
    assert bout.match.digest() == unrecorded.match.digest()

    shown = []
    for line in lines_of(bout):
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
