import json

import pytest

from scripts.generate import generated_files
from tests.support.server import fogline


def test_simulate_prints_one_line_per_match_on_consecutive_seeds(tmp_path):
    options = (
        "--seed 4 --matches 2 --seats bot,bot:random,bot --set goal=1 --set fragile=off --json"
    )
    first, again = (fogline("simulate", "vault", *options.split(), data=tmp_path) for _ in range(2))
    lines = [json.loads(line) for line in first.stdout.splitlines()]
    assert [line["seed"] for line in lines] == [4, 5]
    assert [seat["player"] for seat in lines[0]["seats"]] == ["bot", "bot:random", "bot"]
    assert sorted(seat["score"] for seat in lines[0]["seats"]) == [0, 0, 1]
    assert lines[0]["digest"] != lines[1]["digest"]
    assert first.stdout == again.stdout


def test_check_names_each_check(tmp_path):
    ran = fogline("check", "vault", data=tmp_path)
    assert ran.returncode == 0
    assert "ok   non-interference" in ran.stdout


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("simulate chess", "no game 'chess'"),
        ("simulate vault --seats bot", "2 to 4 seats"),
        ("simulate vault --seats bot --set crowd=on", "2 to 6 seats"),
        ("simulate vault --seats bot,open", "no bot 'open'"),
        ("simulate vault --set goal", "KEY=VALUE"),
        ("simulate vault --set goal=many", "'goal'"),
        ("simulate vault --set colour=red", "'colour' is not known"),
        ("serve --public-url example.org", "--public-url"),
    ],
)
def test_a_mistake_gets_one_clear_line(tmp_path, command, named):
    ran = fogline(*command.split(), data=tmp_path)
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)
    assert named in ran.stderr


def test_the_browsers_types_and_the_tool_reference_follow_the_games():
    stale = [p.name for p, text in generated_files() if p.read_text(encoding="utf-8") != text]
    assert stale == [], "run: python -m scripts.generate"
