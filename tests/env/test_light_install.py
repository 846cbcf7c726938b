"""The light install: the games and the environment, with nothing of the server's."""

import json
import os
import subprocess
import sys
import tomllib
import zipfile

import pytest

from fogline.core.registry import game_ids
from fogline.env import make
from tests.support.server import ROOT

PLAY = """
import json, sys
from fogline.core.registry import game_ids
from fogline.env import make
import fogline.env.adapters.solo

played = {}
for game in game_ids():
    env = make(game)
    env.reset(seed=1)
    steps = [env.step("wait").to_json() for _ in range(5)]
    played[game] = [steps, env.prompt()]
json.dump(played, sys.stdout)
"""


def run(*command, cwd):
    env = os.environ | {"PYTHONPATH": ""}
    ran = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def wheel(uv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("light")
    run(uv, "build", "--wheel", "-p", sys.executable, "-o", folder, ROOT / "light", cwd=folder)
    return next(folder.glob("*.whl"))


def test_the_light_and_full_pyprojects_agree():
    full, light = (
        tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        for folder in (ROOT, ROOT / "light")
    )
    for key in ("version", "license", "requires-python", "entry-points"):
        assert light[key] == full[key]
    assert set(light["dependencies"]) < set(full["dependencies"])
    assert not any(light["name"] in each for each in full["dependencies"])


def test_the_wheel_holds_no_server_and_no_compiled_leftovers(wheel):
    names = [name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("fogline/")]
    parts = {name.split("/")[1] for name in names}
    assert parts == {"__init__.py", "py.typed", "agents", "core", "env", "games", "rail"}
    assert [name for name in names if "__pycache__" in name or "/arena/" in name] == []


def test_the_light_install_plays_each_game_exactly_as_the_full_one_does(uv, wheel):
    folder = wheel.parent
    python = folder / ("venv/Scripts/python.exe" if os.name == "nt" else "venv/bin/python")
    locked = ["--frozen", "--no-emit-project", "--no-hashes", "-o", "locked.txt"]
    run(uv, "export", "--project", ROOT, "-p", sys.executable, *locked, cwd=folder)
    run(uv, "venv", "-p", sys.executable, "venv", cwd=folder)
    run(uv, "pip", "install", "-p", python, "-c", "locked.txt", wheel, cwd=folder)
    listed = json.loads(run(uv, "pip", "list", "-p", python, "--format=json", cwd=folder))
    assert not {each["name"] for each in listed} & {"fastapi", "mcp", "httpx", "pydantic-ai-slim"}
    played = json.loads(run(python, "-c", PLAY, cwd=folder))
    assert list(played) == game_ids()
    for game, (steps, prompt) in played.items():
        env = make(game)
        env.reset(seed=1)
        assert steps == [env.step("wait").to_json() for _ in range(5)]
        assert prompt == env.prompt()
