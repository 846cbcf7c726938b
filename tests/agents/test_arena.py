import csv
import gzip
import json
import math
import subprocess
import sys
import threading
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from fogline.agents.arena.schedule import Plan, fixtures
from fogline.agents.arena.stats.ratings import rate
from fogline.cli import app
from fogline.core import Refusal
from fogline.core.registry import find_game
from tests.support.games import VAULT
from tests.support.providers import HANG, SERVER_KEY, vault_player
from tests.support.server import environment, eventually


def command(out, players, *more):
    return [
        "arena",
        "vault",
        "--players",
        players,
        "--out",
        str(out),
        "--set",
        "seconds=150",
        *more,
    ]


@pytest.fixture
def arena(stand_in, monkeypatch):
    """The command in this process, where the providers' libraries are loaded already."""
    monkeypatch.setattr(
        "fogline.cli.arena.find_game", lambda id: VAULT if id == "vault" else find_game(id)
    )

    def run(arguments, **env):
        return CliRunner().invoke(
            app, arguments, env=stand_in.environment() | env, catch_exceptions=False
        )

    return run


def report(out):
    return json.loads((out / "report.json").read_text())


def standing(out, player):
    return next(each for each in report(out)["players"] if each["player"] == player)


@settings(max_examples=25)
@given(st.integers(2, 6), st.integers(2, 4))
def test_on_each_seed_every_player_has_every_seat_equally_often(players, seats):
    plan = Plan("vault", {}, [f"p{n}" for n in range(players)], seats, 7)
    first = [fixture for fixture in islice(fixtures(plan), 100) if fixture.seed == 7]
    held = Counter((player, seat) for each in first for seat, player in enumerate(each.players))
    assert len(held) == players * seats
    assert len(set(held.values())) == 1


def test_three_wins_in_four_is_a_lead_of_191_points():
    matches = [[("a", 1), ("bot", 2)]] * 3000 + [[("a", 2), ("bot", 1)]] * 1000
    ratings = rate(["a", "bot", "absent"], matches, "bot")
    assert set(ratings) == {"a", "bot"}
    assert (ratings["bot"].value, ratings["bot"].margin) == (1000, 0)
    assert ratings["a"].value == pytest.approx(1000 + 400 * math.log10(3), abs=0.5)
    error = 400 / math.log(10) / math.sqrt(4000 * 0.75 * 0.25)
    assert ratings["a"].margin == pytest.approx(1.96 * error, abs=0.2)


def test_the_interval_holds_the_true_rating_about_19_times_in_20():
    rng, true = np.random.default_rng(1), {"a": 1200, "bot": 1000, "c": 800}
    held = 0
    for _ in range(100):
        luck = rng.gumbel(size=(30, 3)) * 400 / math.log(10)
        ranks = (-(luck + list(true.values()))).argsort().argsort() + 1
        rating = rate(
            list(true), [list(zip(true, row.tolist(), strict=True)) for row in ranks], "bot"
        )["a"]
        held += abs(rating.value - true["a"]) <= rating.margin
    assert held >= 90


def test_a_player_who_never_lost_has_a_finite_and_unsure_rating():
    rating = rate(["a", "bot"], [[("a", 1), ("bot", 2), ("bot", 3)]] * 3, "bot")["a"]
    assert 1000 < rating.value < 2000
    assert rating.margin > 300


def test_a_match_with_a_stand_in_is_marked_and_counts_for_nobody(arena, stand_in, tmp_path):
    good = f"openai:{stand_in.add(vault_player)}"
    broken = f"anthropic:{stand_in.add(lambda prompt: 401)}"
    ran = arena(command(tmp_path, f"{good}, {broken}", "--matches", "12"))
    assert ran.exit_code == 0
    assert ran.stderr.count("does not count") == len(report(tmp_path)["uncounted"]) == 6
    assert [standing(tmp_path, broken)[key] for key in ("rating", "seats", "stand_ins")] == [
        None,
        0,
        6,
    ]
    assert standing(tmp_path, good)["seats"] == standing(tmp_path, "bot:random")["seats"] == 4
    assert standing(tmp_path, "bot")["rating"] == {"value": 1000, "margin": 0}

    seats = list(csv.DictReader((tmp_path / "matches.csv").read_text().splitlines()))
    assert len(seats) == 24
    assert all(row["counts"] == "False" for row in seats if row["player"] == broken)
    requests = sum(int(row["requests"]) for row in seats if row["player"] == good)
    assert requests == standing(tmp_path, good)["usage"]["requests"] > 0
    page = (tmp_path / "report.html").read_text()
    assert page.count("Not counted.") == 6
    assert "http" not in page
    first = report(tmp_path)["matches"][0]
    assert json.loads((tmp_path / first["replay"]).read_text())["format"] == "fogline-replay"
    log = gzip.decompress((tmp_path / first["log"]).read_bytes()).decode()
    assert "llm_request" in log
    assert SERVER_KEY not in log + page


def test_several_matches_are_played_at_once(arena, stand_in, tmp_path):
    together, met = threading.Barrier(3), threading.Event()

    def waits_for_company(prompt):
        if not met.is_set():
            together.wait(60)
            met.set()
        return vault_player(prompt)

    players = f"openai:{stand_in.add(waits_for_company)},bot"
    arena(command(tmp_path, players, "--no-anchors", "--matches", "3", "--at-once", "3"))
    assert met.is_set()
    assert report(tmp_path)["uncounted"] == []


def test_the_cap_stops_the_spending_and_a_higher_one_carries_on(arena, stand_in, tmp_path):
    name = stand_in.add(vault_player)
    arguments = command(tmp_path, f"openai:{name}", "--matches", "6", "--at-once", "1")
    capped = arena([*arguments, "--max-tokens", "2500"])
    assert capped.exit_code == 1
    assert "cap of 2,500 tokens is spent" in capped.stderr
    asked = len(stand_in.prompts[name])
    used = standing(tmp_path, f"openai:{name}")["usage"]
    assert 2500 <= used["input_tokens"] + used["output_tokens"] < 2500 + used["input_tokens"] / 2
    assert arena([*arguments, "--max-tokens", "2500"]).exit_code == 1
    assert len(stand_in.prompts[name]) == asked
    assert arena(arguments).exit_code == 0
    assert (len(report(tmp_path)["matches"]), report(tmp_path)["uncounted"]) == (6, [])
    assert standing(tmp_path, f"openai:{name}")["usage"]["requests"] == len(stand_in.prompts[name])


def test_killed_and_started_again_it_ends_with_the_same_results(arena, stand_in, tmp_path):
    name = stand_in.add(lambda p: HANG if len(stand_in.prompts[name]) == 8 else vault_player(p))
    killed, straight = tmp_path / "killed", tmp_path / "straight"
    options = f"openai:{name}", "--matches", "8", "--at-once", "1"
    env = environment(tmp_path / "data", **stand_in.environment())
    launch = [sys.executable, "-m", "fogline", *command(killed, *options)]
    with subprocess.Popen(launch, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: len(stand_in.prompts[name]) == 8)
            with pytest.raises(ValueError, match="Another fogline arena"):
                arena(command(killed, *options))
        finally:
            process.kill()
    kept = {path: path.stat().st_mtime_ns for path in killed.glob("matches/*.json")}
    assert 0 < len(kept) < 8
    arena(command(killed, *options))
    arena(command(straight, *options))
    assert kept == {path: path.stat().st_mtime_ns for path in kept}

    def results(out):
        scores = [[seat["score"] for seat in match["seats"]] for match in report(out)["matches"]]
        return scores, [(each["player"], each["rating"]) for each in report(out)["players"]]

    assert results(killed) == results(straight)


def test_a_mistake_is_named_and_nothing_is_lost(arena, tmp_path):
    arena(command(tmp_path, "bot", "--matches", "2"))
    before = report(tmp_path)
    mistakes = {
        "another tournament, with the seed 1": command(tmp_path, "bot", "--seed", "2"),
        "no bot 'bot:sly'": command(tmp_path, "bot:sly"),
        "Set ANTHROPIC_API_KEY": command(tmp_path, "anthropic:m"),
        "two different players": command(tmp_path, "bot,bot", "--no-anchors"),
        "holds other files": command(tmp_path / "matches", "bot"),
        "is a file": command(tmp_path / "report.json", "bot"),
        "not a rated game": ["arena", "race", "--players", "bot", "--out", str(tmp_path)],
    }
    for words, arguments in mistakes.items():
        with pytest.raises((Refusal, ValueError), match=words):
            arena(arguments, ANTHROPIC_API_KEY="")
    (tmp_path / "matches/0002.json").write_text("{")
    with pytest.raises(ValueError, match=r"0002\.json: This arena match is damaged"):
        arena(command(tmp_path, "bot"))
    assert report(tmp_path) == before


def test_the_settings_decide_how_many_seats_a_match_may_have(arena, tmp_path):
    five = command(tmp_path, "bot", "--matches", "1", "--seats", "5")
    with pytest.raises(Refusal, match="2 to 4 seats"):
        arena(five)
    arena([*five, "--set", "crowd=on"])
    assert sum(player["seats"] for player in report(tmp_path)["players"]) == 5
