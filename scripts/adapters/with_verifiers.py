"""`vf-eval` with its own OpenEnv taskset on our server, and a mock model.

Its argument is the Python that runs the server.
"""

import json
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from scripts.adapters.matches import SETTINGS, Played, a_win, play
from scripts.adapters.mock_endpoint import mock_endpoint
from scripts.adapters.serving import openenv_server

# By default verifiers would use a hosted sandbox and endpoint, and upload the run.
CONFIG = """
model = "stand-in"
push = false
client = {{ base_url = "{endpoint}", api_key_var = "STANDIN_API_KEY" }}

[env]
taskset = {{ id = "openenv", base_url = "{server}", resets = [{{ seed = {seed} }}] }}
player = {{ harness.id = "null", runtime.type = "subprocess" }}
"""


def evaluate(played: Played) -> None:
    actions = (json.dumps({"tool": tool, "arguments": given}) for tool, given in played.calls)
    replies = [{"content": text} for text in ("I think that I will wait.", *actions)]
    with (
        openenv_server(played.game, SETTINGS[played.game], python=sys.argv[1]) as server,
        mock_endpoint(replies) as (endpoint, requests),
        tempfile.TemporaryDirectory() as folder,
    ):
        config = CONFIG.format(server=server, endpoint=endpoint, seed=played.seed)
        Path(folder, "eval.toml").write_text(config, "utf-8")
        command = [str(Path(sys.executable).with_name("vf-eval")), "@", "eval.toml", "--no-rich"]
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        episode = json.loads(next(Path(folder).glob("outputs/*/traces.jsonl")).read_text("utf-8"))
    assert len(requests) == len(replies), ran.stdout + ran.stderr
    assert "unknown_tool" in json.dumps(requests[1]["messages"][-1])
    rewards = episode["traces"][0]["rewards"]
    assert rewards["openenv_reward"]["score"] == played.reward, rewards
    print(f"{played.game}: {len(requests)} requests, reward {played.reward}")


if __name__ == "__main__":
    evaluate(a_win())
    evaluate(play("statecraft", 1))
    print(f"verifiers {version('verifiers')} works, with openenv {version('openenv')} as client.")
