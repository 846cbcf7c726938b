"""The difference between two players, its interval, and stopping early."""

import math
import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from msgspec.structs import replace as with_fields

from fogline.agents.arena.folder import MatchResult, SeatResult
from fogline.agents.arena.report.wording import answer
from fogline.agents.arena.schedule import Plan, PlannedSuite, line_ups, make_plan, scheduled_matches
from fogline.agents.arena.stats.intervals import Sample, fixed_margin, sequential_margin
from fogline.agents.arena.stats.pairs import Scoring, compare
from fogline.agents.arena.stats.stopping import StoppingRule
from fogline.core import Measure, Suite
from fogline.games.hideseek import GAME as HIDESEEK
from scripts.arena_study.pool import play_seed
from scripts.arena_study.resampling import Study
from tests.support.arena import command, report
from tests.support.games import VAULT
from tests.support.providers import idle

ALONE = Plan("vault", {}, ["a", "b"], 1, 1, suite=PlannedSuite("alone", ["open"]))


def played(plan, seeds, score):
    """Build match results in which `score(player, seed)` is each seat's score."""
    return [
        MatchResult(
            number=each.number,
            seed=each.seed,
            seats=[SeatResult(p, score(p, each.seed), 1, {}, None, None) for p in each.players],
            details={},
            replay="",
            log=None,
        )
        for each in islice(scheduled_matches(plan), seeds * len(line_ups(plan)))
    ]


def pair_of(first, second):
    scores = {"a": first, "b": second}
    matches = played(ALONE, len(first), lambda player, seed: scores[player][seed - 1])
    return compare(Scoring(ALONE, Measure()), matches)[0]


def test_the_interval_is_students_with_one_unpaired_seed_added_to_the_spread():
    first, second = np.array([12, 25, 31, 44, 58, 66]), np.array([9, 15, 27, 33, 52, 58])
    squares = (first - second).var() * 6 + first.var(ddof=1) + second.var(ddof=1)
    margin = 2.5706 * math.sqrt(squares / 5 / 6)
    pair = pair_of(first.tolist(), second.tolist())
    assert (pair.difference, pair.seeds, pair.method) == (7, 6, "fixed")
    assert (pair.low, pair.high) == pytest.approx((7 - margin, 7 + margin), abs=0.01)


def test_the_sequential_interval_ends_where_the_likelihood_ratio_reaches_twenty():
    sample = Sample.of((n % 7, n % 3) for n in range(30))
    margin, spread = sequential_margin(sample), math.sqrt(sample.padded_squares(3) / 30)
    # The likelihood ratio of the t statistic, integrated numerically over the effect and the scale.
    effect, scale = np.meshgrid(np.linspace(-5, 5, 1001), np.linspace(0.01, 4, 1001) / spread)
    total, squares = 30 * margin, 30 * (spread**2 + margin**2)
    null = scale**29 * np.exp(-squares * scale**2 / 2)
    prior = np.exp(-(effect**2)) / np.exp(-(effect[0] ** 2)).sum()
    mixed = (null * np.exp(effect * total * scale - 30 * effect**2 / 2) * prior).sum()
    assert mixed / null[:, 0].sum() == pytest.approx(20, rel=0.001)
    assert margin > fixed_margin(sample)


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ([9] * 5, [1] * 5, "Too few seeds to compare a and b. So far a leads by 8 points on 5"),
        ([1] * 6, [9] * 6, "b is better than a. It leads by 8 points on 6 seeds (95% interval: 4."),
        ([3, 4] * 9, [3, 4] * 9, "a and b are level so far. They scored the same on 18 seeds."),
        ([3] * 20 + [9] * 2, [3] * 22, "on 22 seeds, of which 20 tied."),
        ([1, 9] * 4, [8, 1] * 4, "Undecided between a and b. a leads by 0.5 points on 8 seeds"),
    ],
)
def test_the_verdict_claims_no_more_than_the_data_supports(first, second, said):
    assert said in " ".join(answer(pair_of(first, second), "points"))


def test_a_seed_counts_for_a_pair_only_if_both_played_all_of_it_themselves():
    plan = Plan("vault", {}, ["a", "b", "c"], 2, 1)
    matches = played(plan, 4, lambda player, seed: {"a": 10 * seed, "b": 0, "c": 0}[player])[:-1]
    for seed, failing in ((1, "a"), (2, "c")):
        seats = (seat for match in matches if match.seed == seed for seat in match.seats)
        next(seat for seat in seats if seat.player == failing).stand_in = "It gave up."
    pairs = compare(Scoring(plan, Measure()), matches)
    assert [(each.a, each.b, each.difference, each.seeds_left_out) for each in pairs] == [
        ("a", "b", 25, 2),
        ("a", "c", 30, 3),
        ("b", "c", 0, 2),
    ]


def test_the_stopping_point_does_not_depend_on_the_order_in_which_matches_end():
    luck = random.Random(1)
    matches = played(ALONE, 80, lambda player, seed: luck.gauss(player == "a", 1))
    stops = set()
    for _ in range(10):
        rule, results = StoppingRule(Scoring(ALONE, Measure()), ["a", "b"]), {}
        for match in luck.sample(matches, len(matches)):
            results[match.number] = match
            rule.read(results)
        stops.add((rule.decided, rule.matches_read))
    [(decided, stop)] = stops
    assert decided
    assert compare(Scoring(ALONE, Measure()), matches[:stop], 0.05)[0].better == "a"
    assert compare(Scoring(ALONE, Measure()), matches[: stop - 2], 0.05)[0].better is None


def test_stopping_waits_for_every_pair_and_shares_the_error_rate_among_them():
    plan = with_fields(ALONE, players=["a", "b", "c"])

    def stop(players, strengths):
        rule = StoppingRule(Scoring(plan, Measure()), players)
        matches = played(plan, 60, lambda p, seed: strengths[p] + (seed * ord(p)) % 4)
        rule.read({match.number: match for match in matches})
        return rule.matches_read if rule.decided else None

    apart = {"a": 0, "b": 2, "c": 40}
    assert stop("ab", apart) < stop("abc", apart)
    assert stop("abc", apart | {"c": 1.5}) is None


def test_stopping_early_saves_matches_and_is_the_same_after_a_resume(
    arena, mock_provider, tmp_path
):
    model = f"openai:{mock_provider.add(idle)}"
    vault = replace(VAULT, suites={"s": Suite(summary="", settings={}, seats=("open", "bot"))})

    def run(out, *more):
        options = "--suite", "s", "--no-anchors", "--no-trajectories", *more
        return arena(command(tmp_path / out, f"bot,{model}", *options), vault)

    ran = run("together", "--stop-early", "--at-once", 8)
    stopped = report(tmp_path / "together")
    assert ran.exit_code == 0
    assert f"bot is better than {model}." in ran.stdout
    assert stopped["pairs"][0]["seeds"] * 2 == stopped["stopped_after"] < 100
    assert len(stopped["matches"]) < stopped["stopped_after"] + 40

    run("in turn", "--stop-early", "--at-once", 1, "--matches", 9)
    run("in turn", "--stop-early", "--at-once", 1)
    assert report(tmp_path / "in turn")["pairs"] == stopped["pairs"]
    assert len(report(tmp_path / "in turn")["matches"]) == stopped["stopped_after"]

    seeds = stopped["pairs"][0]["seeds"] + 1
    run("in turn", "--seeds", seeds)
    longer = report(tmp_path / "in turn")
    assert (longer["pairs"][0]["seeds"], longer["pairs"][0]["method"]) == (seeds, "sequential")
    assert longer["stopped_after"] is None


@pytest.fixture(scope="module")
def study():
    """The small version of `scripts.arena_study`, on real matches."""
    settings = {"map": "classic", "disruptions": False}
    plan = make_plan(HIDESEEK, settings, ["bot", "bot:random"], suite="hiding")
    seeds = [play_seed(HIDESEEK, plan, seed) for seed in range(1, 21)]
    return Study(Scoring.of(HIDESEEK, plan), seeds, 400, np.random.default_rng(1))


@pytest.mark.parametrize("seeds", [15, 50])
def test_in_simulation_the_interval_contains_the_true_value_19_times_in_20(study, seeds):
    held, given = study.coverage("bot", "bot:random", seeds)
    assert 0.93 <= held <= 0.985
    assert given > 0.95


def test_checking_after_every_seed_inflates_false_verdicts_only_with_the_fixed_interval(study):
    players = "bot", "bot:random"
    assert study.false_verdicts(players, 60) <= 0.05
    assert study.false_verdicts(players, 60, naive=True) > 0.15
