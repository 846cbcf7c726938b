import json
import subprocess
import sys

import numpy as np

from examples.training import policy, train
from fogline.env import make
from tests.support.server import ROOT

UNTRAINED = np.zeros(len(policy.FEATURES))
UNSEEN = range(train.FIRST_TEST_SEED, train.FIRST_TEST_SEED + 5)


def test_the_command_trains_tests_and_saves(tmp_path, monkeypatch, capsys):
    saved = tmp_path / "weights.json"
    monkeypatch.setattr(sys, "argv", ["train", "--updates=1", "--tests=2", f"--save={saved}"])
    train.main()
    weights = json.loads(saved.read_text())
    assert tuple(weights) == policy.FEATURES
    assert weights["bits"] > 0, "It should learn at once to prefer questions that tell more."
    assert "trained less untrained" in capsys.readouterr().out


def test_the_saved_weights_beat_the_untrained_on_unseen_seeds():
    env = train.make_env()
    gain = train.evaluate(env, UNTRAINED, UNSEEN) - train.evaluate(
        env, policy.saved_weights(), UNSEEN
    )
    assert gain.mean() > 100


def test_the_agent_plays_every_role_of_a_whole_match():
    env = make("hideseek", ["open", "bot", "bot"])
    step, roles = env.reset(1), set()
    while not step.done:
        roles.add(step.view["role"])
        step = env.step(*policy.act(step))
    assert (roles, step.truncated) == ({"hider", "seeker"}, False)


def test_the_agent_enters_the_arena(tmp_path):
    agent = "py:examples.training.policy:act"
    command = [sys.executable, "-m", "fogline", "arena", "hideseek", "--suite", "seeking"]
    command += ["--players", f"{agent},bot", "--no-anchors", "--matches", "2", "--out", tmp_path]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    players = json.loads((tmp_path / "report.json").read_text())["players"]
    assert {each["player"]: each["stand_ins"] for each in players} == {agent: 0, "bot": 0}
