"""The examples and tables of docs/models.md and docs/arena.md."""

import json
import re
import shlex

import typer
from typer.testing import CliRunner

from fogline.cli import app
from tests.support.server import ROOT

MODELS, ARENA = ((ROOT / "docs" / page).read_text("utf-8") for page in ("models.md", "arena.md"))


def example(page):
    return shlex.split(re.search(r"```sh\npython3 run\.py (.*)\n```", page)[1])


def test_the_arenas_example_writes_a_report_with_scores_by_role(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(app, example(ARENA), catch_exceptions=False).exit_code == 0
    players = json.loads((tmp_path / "trial/report.json").read_text())["players"]
    assert [each["player"] for each in players if each["rating"]] != []
    assert all({"score_as_hider", "minutes_conceded_as_seeker"} <= set(p["means"]) for p in players)


def test_every_option_on_the_pages_exists():
    commands = typer.main.get_command(app).commands
    for page, name in [(MODELS, "serve"), (ARENA, "arena")]:
        parameters = commands[name].params
        options = {option for each in parameters for option in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"`(--[a-z-]+)", page)) <= options
