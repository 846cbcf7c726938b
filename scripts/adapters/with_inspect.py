"""The `inspect eval` command on our task, with mock models that make real tool calls."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from inspect_ai.log import list_eval_logs, read_eval_log

from fogline.env.adapters.solo import make_solo
from scripts.adapters.matches import SETTINGS, a_win, play
from scripts.adapters.mock_endpoint import mock_endpoint

FORFEITED = {"reward": -1, "finished": 0}


def evaluate(task: str, game: str, seed: int, *options: str) -> Any:
    """Run the task, and return the only sample in its log."""
    with tempfile.TemporaryDirectory() as logs:
        command = [str(Path(sys.executable).with_name("inspect")), "eval", task, *options]
        command += ["-T", f"game={game}", "-T", f"seed={seed}", "--log-dir", logs]
        command += ["-T", f"settings={json.dumps(SETTINGS[game])}", "--display=none"]
        subprocess.run(command, check=True, env=os.environ | {"STANDIN_API_KEY": "unused"})
        log = read_eval_log(list_eval_logs(logs)[0], resolve_attachments=True)
    assert log.status == "success", log.error
    return log.samples[0]


def mocked(game: str, seed: int, replies: Sequence[Sequence[Any]], *options: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "replies.json")).write_text(json.dumps(replies))
        task = "scripts/adapters/mocked_task.py@mocked"
        return evaluate(task, game, seed, "-T", f"replies={file}", *options)


def the_score_is_the_engines() -> None:
    for played in [*(play(game, 1) for game in SETTINGS), a_win()]:
        sample = mocked(played.game, played.seed, [[call] for call in played.calls])
        score = sample.scores["outcome"]
        assert score.value == {"reward": played.reward, "finished": 1}, score
        assert score.metadata["scores"] == list(played.last.scores.values()), score
        print(f"{played.game}: {len(played.calls)} calls, {score.value}. {score.explanation}")


def silence_and_limits_forfeit() -> None:
    assert mocked("liars_dice", 1, [[]] * 30).scores["outcome"].value == FORFEITED
    replies = [[("bid", {"count": 1, "face": 1}), ("challenge", {})]] * 3
    sample = mocked("liars_dice", 1, replies, "--token-limit", "3")
    assert sample.scores["outcome"].value == FORFEITED
    # The bid ended the decision, so the challenge must not have spilled into the next one.
    told = [event for event in sample.events if event.event == "model"][1].input[-1].text
    assert ("bid {" in told, "challenge {" in told) == (True, False), told


def outline(tools: Sequence[Any]) -> list[Any]:
    """Summarize tools without their arguments' bounds, which Inspect omits for most providers."""
    functions = (tool["function"] for tool in tools)
    return [(f["name"], f["description"], list(f["parameters"]["properties"])) for f in functions]


def the_registered_task_reaches_an_endpoint() -> None:
    played = play("hideseek", 1)
    calls = (
        {"id": str(n), "type": "function", "function": {"name": tool, "arguments": json.dumps(a)}}
        for n, (tool, a) in enumerate(played.calls)
    )
    with mock_endpoint({"content": "", "tool_calls": [call]} for call in calls) as (url, requests):
        model = ["--model", "openai-api/standin/model", "--model-base-url", url]
        model += ["-M", "strict_tools=false", "-T", "matches=1"]
        sample = evaluate("fogline/match", "hideseek", 1, *model)
    assert sample.scores["outcome"].metadata["scores"] == list(played.last.scores.values())
    env = make_solo("hideseek", settings=SETTINGS["hideseek"])
    env.reset(1)
    sent, prompt = requests[0], env.prompt()
    assert sent["messages"] == prompt["messages"]
    assert outline(sent["tools"]) == outline(prompt["tools"])
    print(f"fogline/match: {len(requests)} requests to a mock endpoint")


if __name__ == "__main__":
    the_score_is_the_engines()
    silence_and_limits_forfeit()
    the_registered_task_reaches_an_endpoint()
    print(f"The task works with inspect-ai {version('inspect-ai')}.")
