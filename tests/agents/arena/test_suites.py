"""Hide & Seek's suites, and its tournaments in which not everybody hides."""

from statistics import fmean

import pytest

from tests.support.arena import report, standing


def hideseek(out, *more):
    short = "--set", "map=classic", "--set", "seeking_minutes=300", "--no-trajectories"
    return ["arena", "hideseek", "--players", "bot,bot:random", "--out", str(out), *short, *more]


def line_ups(out):
    return [[seat["player"] for seat in match["seats"]] for match in report(out)["matches"]]


def hiders_scores(out):
    return [match["seats"][0]["score"] for match in report(out)["matches"]]


def test_seekers_chase_the_same_hider_and_the_quicker_one_scores_higher(arena, tmp_path):
    arena(hideseek(tmp_path, "--suite", "seeking", "--seeds", "2"))
    assert line_ups(tmp_path) == [["bot"] * 3, ["bot", "bot:random", "bot:random"]] * 2
    conceded, pair = hiders_scores(tmp_path), report(tmp_path)["pairs"][0]
    assert pair["difference"] == pytest.approx(fmean(conceded[1::2]) - fmean(conceded[::2]))
    assert pair["difference"] > 0
    bot = standing(tmp_path, "bot")
    assert bot["compared_score"]["value"] == pytest.approx(-fmean(conceded[::2]))
    assert "score_as_hider" not in bot["means"]
    assert bot["means"]["minutes_conceded_as_seeker"]["count"] == 2
    with pytest.raises(ValueError, match="another tournament, with the suite seeking"):
        arena(hideseek(tmp_path, "--suite", "hiding"))


def test_hiders_face_the_same_seekers(arena, tmp_path):
    arena(hideseek(tmp_path, "--suite", "hiding", "--matches", "3"))
    assert line_ups(tmp_path) == [["bot"] * 3, ["bot:random", "bot", "bot"], ["bot"] * 3]
    scores, pair = hiders_scores(tmp_path), report(tmp_path)["pairs"][0]
    assert pair["difference"] == pytest.approx(scores[0] - scores[1])
    assert (pair["seeds"], pair["seeds_left_out"]) == (1, 1)
    assert standing(tmp_path, "bot")["seats"] == 2


def test_a_suite_rejects_conflicting_options(arena, tmp_path):
    mistakes = {
        "needs rounds=1": ("--suite", "hiding", "--set", "rounds=3"),
        "has 3 seats": ("--suite", "hiding", "--seats", "4"),
        "Choose from: seeking, seeking-with-bot, hiding": ("--suite", "seek"),
    }
    for words, more in mistakes.items():
        with pytest.raises(ValueError, match=words):
            arena(hideseek(tmp_path, *more))


def test_with_one_round_only_hiders_scores_are_compared_and_par_is_explained(arena, tmp_path):
    arena(hideseek(tmp_path, "--set", "rounds=1", "--seeds", "1"))
    hid = {"bot": [], "bot:random": []}
    for players, score in zip(line_ups(tmp_path), hiders_scores(tmp_path), strict=True):
        hid[players[0]].append(score)
    difference = fmean(hid["bot"]) - fmean(hid["bot:random"])
    assert report(tmp_path)["pairs"][0]["difference"] == pytest.approx(difference, abs=1e-3)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "against par, which is" in page
    assert page.count("<small>no score</small>") == 12
