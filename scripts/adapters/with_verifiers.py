"""`vf-eval` with its own OpenEnv taskset on our server, and a stand-in for the model.

Its argument is the Python that runs the server.
"""

import json
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from scripts.adapters.matches import SETTINGS, Played, a_win, play
from scripts.adapters.serving import openenv_server
from scripts.adapters.stand_in import stand_in


def evaluate(played: Played) -> None:
    actions = (json.dumps({"tool": tool, "arguments": given}) for tool, given in played.calls)
    replies = [{"content": text} for text in ("I think that I will wait.", *actions)]
    with (
        openenv_server(played.game, SETTINGS[played.game], python=sys.argv[1]) as server,
        stand_in(replies) as (endpoint, requests),
        tempfile.TemporaryDirectory() as folder,
    ):
        command = [str(Path(sys.executable).with_name("vf-eval")), "openenv"]
        command += ["--env.taskset.base-url", server]
        command += ["--env.taskset.resets", json.dumps([{"seed": played.seed}])]
        # By default it would use a hosted sandbox and endpoint, and upload the run.
        command += ["--env.player.harness.id", "null", "--env.player.runtime.type", "subprocess"]
        command += ["--client.base-url", endpoint, "--client.api-key-var", "STANDIN_API_KEY"]
        command += ["--no-push", "--no-rich", "--model", "stand-in", "--output-dir", folder]
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        episode = json.loads(next(Path(folder).glob("*/traces.jsonl")).read_text())
    assert len(requests) == len(replies), ran.stdout + ran.stderr
    assert "unknown_tool" in json.dumps(requests[1]["messages"][-1])
    rewards = episode["traces"][0]["rewards"]
    assert rewards["openenv_reward"]["score"] == played.reward, rewards
    print(f"{played.game}: {len(requests)} requests, reward {played.reward}")


if __name__ == "__main__":
    evaluate(a_win())
    evaluate(play("statecraft", 1))
    print(f"verifiers {version('verifiers')} works, with openenv {version('openenv')} as client.")
