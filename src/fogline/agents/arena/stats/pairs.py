"""Is one player better than another? Each seed gives one difference in score.

The matches on one seed share a start, a deck and the weather, so they are not independent of each
other. The seeds are, and within one the luck that both players had cancels out.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean
from typing import Literal, Self

import msgspec

from fogline.agents.arena.folder import MatchResult, SeatResult
from fogline.agents.arena.schedule import Plan, line_ups
from fogline.agents.arena.stats.intervals import Sample, fixed_margin, sequential_margin
from fogline.core import Measure
from fogline.core.contract.game import AnyGame


class Pair(msgspec.Struct, kw_only=True):
    a: str
    b: str
    difference: float | None
    """The mean over the seeds of a's score less b's. None if no seed could be used."""
    low: float | None
    high: float | None
    """The 95% interval. None if too few seeds tell the two apart."""
    method: Literal["fixed", "sequential"]
    better: str | None
    """The player whom the interval favours, if it excludes 0."""
    seeds: int
    tied_seeds: int
    seeds_left_out: int
    """Seeds that were started, but are unfinished or had a stand-in for one of the two."""


class Scoring:
    """Turns a tournament's matches into the scores that its players are compared by."""

    def __init__(self, plan: Plan, measure: Measure) -> None:
        self.plan = plan
        self.measure = measure
        self._line_ups = [
            {player for seat, player in enumerate(players) if plan.is_tested(seat)}
            for players in line_ups(plan)
        ]

    @classmethod
    def of(cls, game: AnyGame, plan: Plan) -> Self:
        return cls(plan, (game.suites[plan.suite.name] if plan.suite else game.scorecard).measure)

    def seats(self, match: MatchResult) -> list[SeatResult]:
        """Return the seats under test, without a suite's fixed bots."""
        return [seat for n, seat in enumerate(match.seats) if self.plan.is_tested(n)]

    def score(self, player: str, matches: Iterable[MatchResult]) -> float | None:
        """The mean over the player's seats, if any of them had a score."""
        seats = (seat for match in matches for seat in self.seats(match) if seat.player == player)
        scores = (self.measure.of(seat.score, seat.tallies) for seat in seats)
        known = [score for score in scores if score is not None]
        return fmean(known) if known else None

    def scores(self, a: str, b: str, matches: Sequence[MatchResult]) -> tuple[float, float] | None:
        """Return both players' scores on one seed. Returns None unless both finished all their
        matches with no stand-in, since an incomplete rotation would favour one of them."""
        theirs = [match for match in matches if self._players(match) & {a, b}]
        failed = {seat.player for match in theirs for seat in match.seats if seat.stand_in}
        if failed & {a, b} or len(theirs) < sum(bool(each & {a, b}) for each in self._line_ups):
            return None
        # If a third player failed, drop all of that player's matches, which affects both equally.
        usable = [match for match in theirs if not self._players(match) & failed]
        first, second = self.score(a, usable), self.score(b, usable)
        return None if first is None or second is None else (first, second)

    def _players(self, match: MatchResult) -> set[str]:
        return {seat.player for seat in self.seats(match)}


def by_seed(matches: Iterable[MatchResult]) -> list[list[MatchResult]]:
    seeds = defaultdict(list)
    for match in sorted(matches, key=lambda match: match.number):
        seeds[match.seed].append(match)
    return list(seeds.values())


def compare(
    scoring: Scoring, matches: Iterable[MatchResult], sequential_rate: float | None = None
) -> list[Pair]:
    """Compare every pair of players. If the results may have decided when play stopped, pass the
    stopping rule's error rate."""
    seeds, pairs = by_seed(matches), []
    for a, b in combinations(scoring.plan.players, 2):
        sample = Sample.of(filter(None, (scoring.scores(a, b, seed) for seed in seeds)))
        if sequential_rate is None:
            margin = fixed_margin(sample)
        else:
            margin = sequential_margin(sample, sequential_rate)
        pairs.append(
            Pair(
                a=a,
                b=b,
                difference=round(sample.mean, 4) if sample.count else None,
                low=None if margin is None else round(sample.mean - margin, 4),
                high=None if margin is None else round(sample.mean + margin, 4),
                method="fixed" if sequential_rate is None else "sequential",
                better=(a if sample.mean > 0 else b) if sample.is_beyond(margin) else None,
                seeds=sample.count,
                tied_seeds=sample.ties,
                seeds_left_out=len(seeds) - sample.count,
            )
        )
    return pairs
