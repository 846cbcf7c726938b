"""Computes a tournament's standings. The HTML, JSON and CSV reports are all built from them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Self

import msgspec

from fogline.agents.arena.folder import Folder, MatchResult, SeatResult
from fogline.agents.arena.schedule import ANCHORS, Configuration, Plan
from fogline.agents.arena.stats.pairs import Pair, Scoring, by_seed, compare
from fogline.agents.arena.stats.ratings import Ranking, Rating, head_to_head, rate
from fogline.agents.arena.stats.stopping import StoppingRule, error_rate_for
from fogline.agents.models.providers import is_model
from fogline.agents.models.usage import Usage
from fogline.core import Outcome

REPORT_VERSION = 1


class Mean(msgspec.Struct):
    value: float
    error: float | None
    """The standard error, given two values or more."""
    count: int

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        error = round(stdev(values) / math.sqrt(len(values)), 4) if len(values) > 1 else None
        return cls(round(fmean(values), 4), error, len(values))


class Standing(msgspec.Struct, kw_only=True):
    player: str
    rating: Rating | None
    seats: int
    """How many seats it held in matches that count. `wins` and `means` use the same matches."""
    wins: int
    stand_ins: int
    means: dict[str, Mean]
    """`score`, and the game's tallies."""
    compared_score: Mean | None
    """The score that `pairs` compare, as a mean over the seeds."""
    ahead_of: dict[str, float]
    """The share of its meetings with each other player in which it came ahead."""
    usage: Usage | None


class Report(msgspec.Struct, kw_only=True):
    version: int = REPORT_VERSION
    title: str
    plan: Plan
    anchor: str
    players: list[Standing]
    """Best first."""
    matches: list[MatchResult]
    uncounted: list[int]
    """The numbers of the matches in which a bot stepped in."""
    compared_by: str
    unit: str
    pairs: list[Pair]
    stopped_after: int | None
    """If a verdict stopped the tournament: the number of the last match that `pairs` use."""

    @property
    def figures(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.players for name in each.means))


def summarise(
    title: str, folder: Folder, scoring: Scoring, rule: StoppingRule | None = None
) -> Report:
    players = folder.plan.players
    matches = [folder.results[number] for number in sorted(folder.results)]
    rankings = _rankings(scoring, [match for match in matches if match.counts])
    anchor = next((name for name in ANCHORS if name in players), players[0])
    ratings, wins = rate(players, rankings, anchor), head_to_head(players, rankings)
    standings = []
    for n, player in enumerate(players):
        met = wins[n] + wins[:, n]
        ahead_of = {
            other: round(float(wins[n, m] / met[m]), 4) for m, other in enumerate(players) if met[m]
        }
        source = folder.plan.configurations.get(player, Configuration(player)).player
        usage = folder.spent.get(player, Usage()) if is_model(source) else None
        standings.append(_standing(scoring, matches, player, ratings.get(player), ahead_of, usage))
    standings.sort(key=lambda each: -each.rating.value if each.rating else math.inf)
    if rule:
        rule.read(folder.results)
    # Ignore later matches that happened to finish before the deciding seed did.
    stopped_after = rule.matches_read if rule and rule.decided else None
    compared = [match for match in matches if match.number <= (stopped_after or math.inf)]
    return Report(
        title=title,
        plan=folder.plan,
        anchor=anchor,
        players=standings,
        matches=matches,
        uncounted=[match.number for match in matches if not match.counts],
        compared_by=scoring.measure.label,
        unit=scoring.measure.unit,
        pairs=compare(
            scoring, compared, error_rate_for(folder.awaited) if folder.awaited else None
        ),
        stopped_after=stopped_after,
    )


def _rankings(scoring: Scoring, matches: Sequence[MatchResult]) -> list[Ranking]:
    """In a suite the players never meet, so they are ranked by their scores on each seed."""
    if not scoring.plan.suite:
        return [[(seat.player, seat.rank) for seat in match.seats] for match in matches]
    rankings: list[Ranking] = []
    for seed in by_seed(matches):
        scores = {player: scoring.score(player, seed) for player in scoring.plan.players}
        known = {player: score for player, score in scores.items() if score is not None}
        rankings.append(list(zip(known, Outcome.ranks_by(list(known.values())), strict=True)))
    return rankings


def _standing(
    scoring: Scoring,
    matches: Sequence[MatchResult],
    player: str,
    rating: Rating | None,
    ahead_of: dict[str, float],
    usage: Usage | None,
) -> Standing:
    def seats_in(match: MatchResult) -> list[SeatResult]:
        return [seat for seat in scoring.seats(match) if seat.player == player]

    counted = [match for match in matches if match.counts]
    seats = [seat for match in counted for seat in seats_in(match)]
    # A suite's open seats are one team, whose figures would otherwise count twice.
    teams = map(seats_in, counted) if scoring.plan.suite else ([seat] for seat in seats)
    values = defaultdict(list)
    for team in teams:
        figures = [{"score": seat.score, **seat.tallies} for seat in team]
        for name in dict.fromkeys(name for each in figures for name in each):
            values[name].append(fmean(each[name] for each in figures if name in each))
    scores = (scoring.score(player, seed) for seed in by_seed(counted))
    known = [score for score in scores if score is not None]
    return Standing(
        player=player,
        rating=rating,
        seats=len(seats),
        wins=sum(seat.rank == 1 for seat in seats),
        stand_ins=sum(seat.stand_in is not None for match in matches for seat in seats_in(match)),
        means={name: Mean.of(each) for name, each in values.items()},
        compared_score=Mean.of(known) if known else None,
        ahead_of=ahead_of,
        usage=usage,
    )
