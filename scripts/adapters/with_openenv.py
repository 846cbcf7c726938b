"""Whole matches between OpenEnv's own client and our server, beside the same in this process."""

import subprocess
import sys
from importlib.metadata import version
from itertools import zip_longest
from pathlib import Path

from openenv import GenericEnvClient

from scripts.adapters.matches import SETTINGS, a_win, play
from scripts.adapters.serving import openenv_server


def two_sessions_match_the_environment(game: str, url: str) -> None:
    played = [a_win() if game == "liars_dice" else play(game, 2), play(game, 1)]
    with GenericEnvClient(url).sync() as one, GenericEnvClient(url).sync() as two:
        clients, rewards = (one, two), [0.0, 0.0]
        for each, client in zip(played, clients, strict=True):
            first = client.reset(seed=each.seed).observation
            assert all(first[part] for part in ("instructions", "tools", "news")), first
        for calls in zip_longest(*(each.calls for each in played)):
            for session, call in enumerate(calls):
                if call:
                    reply = clients[session].step({"tool": call[0], "arguments": call[1]})
                    rewards[session] += reply.reward
        assert [client.state()["step"] for client in clients] == [p.last.to_json() for p in played]
        assert rewards == [each.reward for each in played]
        late = one.step({"tool": "wait"})
        assert (late.done, late.reward) == (True, 0)
    print(f"{game}: {[len(each.calls) for each in played]} calls, rewards {rewards}")


def malformed_calls_are_refused_until_the_limit_forfeits(url: str) -> None:
    with GenericEnvClient(url).sync() as client:
        client.reset(seed=1)
        for action in ({}, {"tool": 5}, {"name": "bid"}, {"tool": "bid", "arguments": [1]}):
            reply = client.step(action)
            assert reply.observation["result"].startswith('{"error":'), reply
            assert (reply.done, reply.observation["tools"]) == (False, [])
        reply = client.step({"tool": "get_visible_state"})
        assert (reply.done, reply.reward) == (True, -1)


if __name__ == "__main__":
    for game, settings in SETTINGS.items():
        with openenv_server(game, settings) as url:
            two_sessions_match_the_environment(game, url)
    with openenv_server("liars_dice", {}, "--max-steps", "5") as url:
        malformed_calls_are_refused_until_the_limit_forfeits(url)
        command = [str(Path(sys.executable).with_name("openenv")), "validate", "--url", url]
        validated = subprocess.run(command, capture_output=True, text=True)
        assert validated.returncode == 0, validated.stdout + validated.stderr
    print(f"The server works with openenv {version('openenv')}, and passes `openenv validate`.")
