"""The README's examples run, on the small map where the map is a choice."""

import json
import re
import shlex

import pytest

from tests.support.feeds import feed, zipped
from tests.support.server import ROOT, fogline

README = (ROOT / "README.md").read_text("utf-8")


@pytest.fixture
def run_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, *more):
        line = re.search(rf"^python3 run\.py ({command} .*)", README, re.MULTILINE)[1]
        ran = fogline(*shlex.split(line, comments=True), *more, data=tmp_path / "data")
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    return run


def test_a_feed_is_imported(run_example, tmp_path):
    (tmp_path / "my-city.zip").write_bytes(zipped(feed("A 8:00, B 8:10", "B 8:20, C 8:30")))
    assert "Kept 3 stations" in run_example("maps")


def test_three_matches_are_simulated(run_example):
    lines = run_example("simulate", "--json", "--set=map=classic", "--set=rounds=1").splitlines()
    assert len({json.loads(line)["digest"] for line in lines}) == 3


def test_a_tournament_writes_its_report(run_example, tmp_path):
    run_example("arena", "--set=map=classic", "--set=rounds=1")
    assert "bot:random" in (tmp_path / "results/report.html").read_text("utf-8")
