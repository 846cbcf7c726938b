"""The examples and tables of docs/models.md and docs/arena.md."""

import json
import re
import shlex

import typer
from typer.testing import CliRunner

from fogline.agents.models.providers import find_model, read_providers
from fogline.cli import app
from tests.support.server import ROOT

MODELS, ARENA = ((ROOT / "docs" / page).read_text("utf-8") for page in ("models.md", "arena.md"))


def example(page):
    return shlex.split(re.search(r"```sh\nfogline (.*)\n```", page)[1])


def test_the_arenas_example_writes_a_report_with_scores_by_role(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(app, example(ARENA), catch_exceptions=False).exit_code == 0
    players = json.loads((tmp_path / "trial/report.json").read_text())["players"]
    assert [each["player"] for each in players if each["rating"]] != []
    assert all({"score_as_hider", "minutes_conceded_as_seeker"} <= set(p["means"]) for p in players)


def test_the_endpoints_example_makes_the_player_that_the_page_names():
    providers = read_providers({}, [example(MODELS)[-1]])
    model = find_model(providers, re.search(r"That makes `(.*)` a player", MODELS)[1])
    assert (model.provider.base_url, model.name) == ("http://localhost:11434/v1", "qwen3:8b")


def test_every_option_on_the_pages_exists():
    command = typer.main.get_command(app).commands["arena"]
    options = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
    assert set(re.findall(r"`(--[a-z-]+)", MODELS + ARENA)) - options == {"--jinja"}
