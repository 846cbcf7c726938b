"""Builds Fogline's wheel and runs it outside the checkout, with no Node on PATH.

The tutorial's game, Liar's Dice, is installed beside it as a separate package.
"""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.mcp import call, connected
from tests.support.model_matches import finished, operators_room, usage
from tests.support.providers import calling, view_in
from tests.support.server import ROOT, Server, ok

pytestmark = pytest.mark.timeout(900)

EXAMPLE = ROOT / "examples/liars_dice"


@dataclass
class Installed:
    folder: Path
    env: dict

    def run(self, *command):
        result = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=os.environ | self.env,
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    @property
    def python(self):
        return self.folder / ("venv/Scripts/python.exe" if os.name == "nt" else "venv/bin/python")

    def fogline(self, command):
        return self.run(self.python.with_name("fogline"), *command.split())


def link_npm_packages(source):
    """Reuse the checkout's npm packages. The same build hook installed them, which is slow.

    Each is linked separately, so that `npm ci` could remove only the links if it did run.
    """
    packages = source / "web/node_modules"
    packages.mkdir()
    for entry in (ROOT / "web/node_modules").glob("*"):
        (packages / entry.name).symlink_to(entry)


@pytest.fixture(scope="module")
def installed(uv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    ignored = shutil.ignore_patterns(
        ".git", ".venv", ".tools*", ".*_cache", "node_modules", "static", "__pycache__"
    )
    shutil.copytree(ROOT, folder / "source", ignore=ignored)
    if os.name == "posix":  # On Windows, symbolic links need special rights.
        link_npm_packages(folder / "source")
    path = [entry for entry in os.get_exec_path() if not shutil.which("node", path=entry)]
    if shell := shutil.which("sh"):
        (folder / "bin").mkdir()
        (folder / "bin/sh").symlink_to(shell)
    env = {
        "PATH": os.pathsep.join([*path, str(folder / "bin")]),
        "PYTHONPATH": "",
        "FOGLINE_SKIP_WEB_BUILD": "",
    }
    install = Installed(folder, env)
    install.run(uv, "build", "--wheel", "--python", sys.executable, "--out-dir", "dist", "source")
    install.run(
        uv,
        "export",
        "--project",
        "source",
        "--frozen",
        "--no-emit-project",
        "--no-hashes",
        "-o",
        "locked.txt",
        "--python",
        sys.executable,
    )
    install.run(uv, "venv", "--python", sys.executable, "venv")
    wheel = next(folder.glob("dist/*.whl"))
    install.run(
        uv,
        "pip",
        "install",
        "--python",
        install.python,
        "-c",
        "locked.txt",
        wheel,
        folder / "source/examples/liars_dice",
    )
    shutil.rmtree(folder / "source")
    return install


@pytest.fixture(scope="module")
def server(installed, mock_provider):
    env = installed.env | mock_provider.environment()
    with Server(installed.folder / "data", env=env, python=installed.python) as running:
        yield running


def next_move(view):
    return ("challenge", {}) if view["bid"] else ("bid", {"count": 2, "face": 6})


@pytest.mark.parametrize(
    ("game", "phase"), [("hideseek", "hiding"), ("race", "countdown"), ("statecraft", "playing")]
)
def test_the_wheel_serves_each_game(server, game, phase):
    seats = ["open", "open", "open"] if game == "hideseek" else ["open", "open"]
    _, player, *_ = server.match(game, seats, clock="lockstep")
    assert player.view()["phase"] == phase


def test_the_wheel_contains_the_web_app_and_every_file_that_it_refers_to(server):
    unread, seen = {"/"}, set()
    while unread:
        seen.add(path := unread.pop())
        reply = server.get(path)
        assert reply.status_code == 200, path
        unread |= {
            f"/{name}" for name in re.findall(r"assets/[\w.-]+\.(?:js|css|woff2)\b", reply.text)
        } - seen
    assert len(seen) > 10


def test_the_tutorials_game_is_short_and_uses_only_the_public_api():
    source = (EXAMPLE / "liars_dice.py").read_text()
    assert len(source.splitlines()) < 150
    assert re.findall(r"(?:import|from) (fogline\S*)", source) == ["fogline.core"]
    tutorial = (ROOT / "docs/writing-a-game.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", tutorial, re.S)
    assert len(blocks) > 4
    assert [b for b in blocks if b not in source + (EXAMPLE / "pyproject.toml").read_text()] == []


def test_a_fourth_game_works_with_check_simulate_and_arena(installed):
    report = installed.fogline("check liars_dice")
    assert "FAIL" not in report
    assert report.count("ok ") == 6
    assert json.loads(installed.fogline("simulate liars_dice --json"))["digest"]
    installed.fogline("arena liars_dice --players bot,bot:random --matches 40 --out arena")
    players = json.loads((installed.folder / "arena/report.json").read_text())["players"]
    assert [each["player"] for each in players] == ["bot", "bot:random"]


def test_a_model_can_play_a_fourth_game(server, mock_provider):
    def model(prompt):
        tool, arguments = next_move(view_in(prompt))
        return calling(tool, **arguments) if view_in(prompt)["to_play"] == 0 else calling("wait")

    room = operators_room(
        server, [f"openai:{mock_provider.add(model)}", "bot"], "liars_dice", clock="lockstep"
    )
    room.host("start")
    assert finished(room)["seats"][0]["note"] is None
    assert usage(room)[0]["requests"] > 0


def test_an_agent_can_play_a_fourth_game_over_mcp(server):
    room, agent = server.match("liars_dice", ["open", "bot"], clock="lockstep")

    async def play():
        async with connected(agent) as client:
            while (news := await call(client, "wait"))["woken"] != "finished":
                if news["view"]["to_play"] == agent.seat:
                    tool, arguments = next_move(news["view"])
                    assert await call(client, tool, **arguments) == {"ok": True}

    asyncio.run(play())
    assert ok(server.get(f"/api/replays/{room.describe()['replay']}"))["game"] == "liars_dice"


def test_a_fourth_games_screen_is_installed_with_it(server):
    script = server.get(ok(server.get("/api/games/liars_dice"))["screen"])
    assert script.content == (EXAMPLE / "liars_dice.js").read_bytes()
