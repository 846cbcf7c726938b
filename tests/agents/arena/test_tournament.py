import csv
import gzip
import json
import math
import re
import subprocess
import sys
import tarfile
import threading
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fogline.agents.arena.schedule import Plan, scheduled_matches
from fogline.agents.arena.stats.ratings import rate
from fogline.core import Refusal
from tests.support.arena import command, report, standing
from tests.support.providers import HANG, SERVER_KEY, vault_player
from tests.support.scripted_models import hide_and_seek_player
from tests.support.server import ROOT, environment, eventually


@settings(max_examples=25)
@given(st.integers(2, 6), st.integers(2, 4))
def test_on_each_seed_every_player_has_every_seat_equally_often(players, seats):
    plan = Plan("vault", {}, [f"p{n}" for n in range(players)], seats, 7)
    first = [scheduled for scheduled in islice(scheduled_matches(plan), 100) if scheduled.seed == 7]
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


def test_a_match_with_a_stand_in_is_marked_and_counts_for_nobody(arena, mock_provider, tmp_path):
    good = f"openai:{mock_provider.add(vault_player)}"
    broken = f"anthropic:{mock_provider.add(lambda prompt: 401)}"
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


def test_several_matches_are_played_at_once(arena, mock_provider, tmp_path):
    together, met = threading.Barrier(3), threading.Event()

    def waits_for_company(prompt):
        if not met.is_set():
            together.wait(60)
            met.set()
        return vault_player(prompt)

    players = f"openai:{mock_provider.add(waits_for_company)},bot"
    arena(command(tmp_path, players, "--no-anchors", "--matches", "3", "--at-once", "3"))
    assert met.is_set()
    assert report(tmp_path)["uncounted"] == []


def test_the_cap_stops_the_spending_and_a_higher_one_resumes(arena, mock_provider, tmp_path):
    name = mock_provider.add(vault_player)
    arguments = command(tmp_path, f"openai:{name}", "--matches", "6", "--at-once", "1")
    capped = arena([*arguments, "--max-tokens", "2500"])
    assert capped.exit_code == 1
    assert "cap of 2,500 tokens is spent" in capped.stderr
    asked = len(mock_provider.prompts[name])
    used = standing(tmp_path, f"openai:{name}")["usage"]
    assert 2500 <= used["input_tokens"] + used["output_tokens"] < 2500 + used["input_tokens"] / 2
    assert arena([*arguments, "--max-tokens", "2500"]).exit_code == 1
    assert len(mock_provider.prompts[name]) == asked
    assert arena(arguments).exit_code == 0
    assert (len(report(tmp_path)["matches"]), report(tmp_path)["uncounted"]) == (6, [])
    assert standing(tmp_path, f"openai:{name}")["usage"]["requests"] == len(
        mock_provider.prompts[name]
    )


def test_a_killed_tournament_resumes_and_ends_with_the_same_results(arena, mock_provider, tmp_path):
    name = mock_provider.add(
        lambda p: HANG if len(mock_provider.prompts[name]) == 8 else vault_player(p)
    )
    killed, straight = tmp_path / "killed", tmp_path / "straight"
    options = f"openai:{name}", "--matches", "8", "--at-once", "1"
    env = environment(tmp_path / "data", **mock_provider.environment())
    launch = [sys.executable, "-m", "fogline", *command(killed, *options)]
    with subprocess.Popen(launch, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: len(mock_provider.prompts[name]) == 8)
            with pytest.raises(ValueError, match="Another arena"):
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


def test_bad_options_get_clear_errors_and_leave_the_results_intact(arena, tmp_path):
    arena(command(tmp_path, "bot", "--matches", "2"))
    before = report(tmp_path)
    mistakes = {
        "another tournament, with the seed 1": command(tmp_path, "bot", "--seed", "2"),
        "no bot 'bot:sly'": command(tmp_path, "bot:sly"),
        "Set ANTHROPIC_API_KEY": command(tmp_path, "anthropic:m"),
        "two different players": command(tmp_path, "bot,bot", "--no-anchors"),
        "holds other files": command(tmp_path / "matches", "bot"),
        "is a file": command(tmp_path / "report.json", "bot"),
        "Name the players": command(tmp_path, ""),
        "either --matches or --seeds": command(tmp_path, "bot", "--matches", 2, "--seeds", 2),
        "100,000 matches at most": command(tmp_path, "bot", "--seeds", 99_999),
        "Vault has no suite 'seeking'": command(tmp_path, "bot", "--suite", "seeking"),
        "not a rated game": ["arena", "race", "--players", "bot", "--out", str(tmp_path)],
    }
    for words, arguments in mistakes.items():
        with pytest.raises((Refusal, ValueError), match=words):
            arena(arguments, ANTHROPIC_API_KEY="")
    (tmp_path / "matches/0002.json").write_text("{")
    with pytest.raises(ValueError, match=r"0002\.json: This arena match is damaged"):
        arena(command(tmp_path, "bot"))
    assert report(tmp_path) == before


def test_a_report_that_another_program_holds_open_gets_a_clear_error(arena, tmp_path, monkeypatch):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == "players.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(OSError, match=r"players\.csv cannot be replaced\. Close any program"):
        arena(command(tmp_path, "bot", "--matches", 1))
    assert (tmp_path / "matches/0001.json").exists()


def test_the_settings_decide_how_many_seats_a_match_may_have(arena, tmp_path):
    five = command(tmp_path, "bot", "--matches", "1", "--seats", "5")
    with pytest.raises(Refusal, match="2 to 4 seats"):
        arena(five)
    arena([*five, "--set", "crowd=on"])
    assert sum(player["seats"] for player in report(tmp_path)["players"]) == 5


def test_the_estimate_comes_before_any_request_and_is_near_what_is_then_used(
    arena, mock_provider, tmp_path
):
    name = mock_provider.add(hide_and_seek_player, "gpt-4.1")
    arguments = ["arena", "hideseek", "--players", f"openai:{name}", "--out", str(tmp_path / "out")]
    arguments += ["--suite", "hiding", "--set", "map=classic", "--set", "seeking_minutes=240"]

    def estimated(ran):
        row = re.search(r"gpt-4.1 +(\d+) +([\d,]+) +[\d,]+ +\$([\d.]+)", ran.stdout)
        return int(row[1]), int(row[2].replace(",", "")), float(row[3])

    seats, tokens, dollars = estimated(arena([*arguments, "--seeds", "2", "--estimate"]))
    assert (seats, mock_provider.prompts[name], list(tmp_path.iterdir())) == (2, [], [])
    assert dollars > tokens * 2 / 1e6
    assert estimated(arena([*arguments, "--seeds", "2"])) == (seats, tokens, dollars)
    used = standing(tmp_path / "out", f"openai:{name}")["usage"]
    assert tokens / 3 < used["input_tokens"] < tokens * 3

    again = arena([*arguments, "--seeds", "4", "--max-tokens", "1"])
    assert "at the rate of the matches in this folder" in again.stdout
    assert "more than the cap allows" in again.stdout
    assert estimated(again)[1] == pytest.approx(used["input_tokens"], rel=0.05)


def test_a_custom_agent_that_cannot_be_loaded_creates_no_folder(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("def act(step):\n    return 'wait', {}\n")
    with pytest.raises(ValueError, match="py:mine:absent"):
        arena(command(tmp_path / "out", "py:mine:absent"))
    assert not (tmp_path / "out").exists()


def test_an_endpoint_named_py_still_serves_models(arena, mock_provider, tmp_path):
    name = mock_provider.add(vault_player)
    endpoint = "--endpoint", f"py={mock_provider.url}/local/v1"
    arena(command(tmp_path, f"py:{name}", "--matches", 1, *endpoint))
    assert (
        standing(tmp_path, f"py:{name}")["usage"]["requests"]
        == len(mock_provider.prompts[name])
        > 0
    )


def test_trajectories_hold_every_recorded_match_in_order(arena, mock_provider, tmp_path):
    model = f"openai:{mock_provider.add(vault_player)}"

    def lines():
        return list(map(json.loads, (tmp_path / "trajectories.jsonl").read_text().splitlines()))

    arena(command(tmp_path, model, "--matches", 1, "--no-trajectories"))
    assert list(tmp_path.glob("trajectories*")) == []
    arena(command(tmp_path, model, "--matches", 4))
    numbers = [line["match"] for line in lines()]
    assert (numbers, set(numbers)) == (sorted(numbers), {2, 3, 4})
    assert {line["player"] for line in lines()} == {model, "bot", "bot:random"}

    (tmp_path / "matches/0003.json").unlink()
    arena(command(tmp_path, model, "--matches", 4, "--no-trajectories"))
    arena(command(tmp_path, model, "--matches", 4))
    assert {line["match"] for line in lines()} == {2, 4}
    (tmp_path / "trajectories/0002.jsonl.gz").write_bytes(b"no")
    with pytest.raises(ValueError, match=r"0002\.jsonl\.gz is damaged"):
        arena(command(tmp_path, model, "--matches", 4))


def test_the_first_releases_folder_resumes_and_gets_the_new_report(arena, tmp_path):
    release = ROOT / "tests/stored/0.1.0"
    with tarfile.open(release / "arena.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    before = report(tmp_path)
    arguments = json.loads((release / "notes.json").read_text())["arena"].split()
    arena([*arguments, "--matches", "1", "--out", str(tmp_path)])
    after = report(tmp_path)
    assert after["matches"] == before["matches"]
    for old, new in zip(before["players"], after["players"], strict=True):
        assert old == {field: new[field] for field in old}
    assert (after["pairs"][0]["seeds"], after["pairs"][0]["seeds_left_out"]) == (0, 1)

    arena([*arguments, "--seeds", "1", "--stop-early", "--out", str(tmp_path)])
    assert report(tmp_path)["pairs"][0]["seeds"] == 1
    assert json.loads((tmp_path / "arena.json").read_text())["version"] == 3
