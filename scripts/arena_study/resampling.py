"""Simulated tournaments, each of which draws its seeds from a pool of real ones.

The pool is the population, so the true difference is known exactly: it is the pool's mean.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from fogline.agents.arena.folder import MatchResult
from fogline.agents.arena.stats.intervals import Moments, Sample, fixed_margin
from fogline.agents.arena.stats.pairs import Scoring
from fogline.agents.arena.stats.ratings import fit, head_to_head
from fogline.agents.arena.stats.stopping import error_rate_for, is_decided

Floats = NDArray[np.float64]
POWER = 0.8
MAX_SEEDS = 20_000


@dataclass(frozen=True)
class Study:
    scoring: Scoring
    seeds: Sequence[Sequence[MatchResult]]
    trials: int
    random: np.random.Generator

    def scores(self, a: str, b: str) -> Floats:
        """A row for each seed, with the two players' scores."""
        return np.array([self.scoring.scores(a, b, seed) for seed in self.seeds], dtype=float)

    def coverage(self, a: str, b: str, seeds: int) -> tuple[float, float]:
        """The share of intervals that hold the truth, and of tournaments that get an interval."""
        pool, held = self.scores(a, b), []
        for _ in range(self.trials):
            sample = _sample(self.random.choice(pool, seeds))
            if (margin := fixed_margin(sample)) is not None:
                held.append(abs(sample.mean - _lead(pool)) <= margin)
        return float(np.mean(held)) if held else float("nan"), len(held) / self.trials

    def false_verdicts(self, players: Sequence[str], seeds: int, *, naive: bool = False) -> float:
        """How often any pair gets a verdict at any look, once every true difference is made 0.

        Shifting keeps the real differences' skew. `naive` looks at the fixed interval instead.
        """
        pools = np.array([self.scores(a, b) for a, b in combinations(players, 2)])
        pools -= pools.mean(axis=1, keepdims=True)
        rate = error_rate_for(players)
        decided = _fixed_verdict if naive else lambda sample: is_decided(sample, rate)
        wrong = 0
        for _ in range(self.trials):
            drawn = pools[:, self.random.integers(len(self.seeds), size=seeds)]
            wrong += any(_first_verdict(row, decided) for row in drawn)
        return wrong / self.trials

    def seeds_to_stop(self, a: str, b: str) -> float | None:
        """The mean over runs of `--stop-early` that go on until a verdict."""
        pool, rate, taken = self.scores(a, b), error_rate_for([a, b]), []
        for _ in range(self.trials):
            drawn = self.random.choice(pool, MAX_SEEDS)
            if not (sample := _first_verdict(drawn, lambda each: is_decided(each, rate))):
                return None
            taken.append(sample.count)
        return float(np.mean(taken))

    def seeds_for_pairs(self, a: str, b: str) -> int | None:
        """The fewest seeds with which the paired interval picks the better player in 80% of
        runs."""
        pool = self.scores(a, b)

        def is_right(seeds: int) -> bool:
            sample = _sample(self.random.choice(pool, seeds))
            return _fixed_verdict(sample) and sample.mean * _lead(pool) > 0

        return self._fewest(is_right)

    def seeds_for_ratings(self, a: str, b: str) -> int | None:
        """Like `seeds_for_pairs`, but using the 95% interval of the gap between the two ratings."""
        players = self.scoring.plan.players
        rankings = (
            [[(seat.player, seat.rank) for seat in match.seats] for match in seed]
            for seed in self.seeds
        )
        wins = np.array([head_to_head(players, each) for each in rankings])

        def gap(times: Floats) -> tuple[float, float]:
            ratings = fit(players, np.tensordot(times, wins, 1), b)
            return ratings[a].value - ratings[b].value, ratings[a].margin

        evenly = np.full(len(wins), 1 / len(wins))
        truth = np.sign(gap(evenly * MAX_SEEDS)[0])

        def is_right(seeds: int) -> bool:
            lead, margin = gap(self.random.multinomial(seeds, evenly).astype(float))
            return bool(truth * lead > margin)

        return self._fewest(is_right)

    def _fewest(self, is_right: Callable[[int], bool]) -> int | None:
        """Find the fewest seeds that reach `POWER`, by bisection to within 3%."""

        def suffices(seeds: int) -> bool:
            return sum(is_right(seeds) for _ in range(self.trials)) >= POWER * self.trials

        low, high = 0, 1
        while not suffices(high):
            low, high = high, high * 2
            if high > MAX_SEEDS:
                return None
        while high - low > max(1, high * 0.03):
            middle = (low + high) // 2
            low, high = (low, middle) if suffices(middle) else (middle, high)
        return high


def _lead(scores: Floats) -> float:
    return float(np.mean(scores[:, 0] - scores[:, 1]))


def _sample(scores: Floats) -> Sample:
    """A faster equivalent of `Sample.of`."""
    first, second = scores.T
    ties = int(np.sum(abs(first - second) <= 1e-9))
    return Sample(_moments(first), _moments(second), _moments(first - second), ties)


def _moments(values: Floats) -> Moments:
    return Moments(len(values), float(values.mean()), float(values.var() * len(values)))


def _fixed_verdict(sample: Sample) -> bool:
    return sample.is_beyond(fixed_margin(sample))


def _first_verdict(scores: Floats, decided: Callable[[Sample], bool]) -> Sample | None:
    sample = Sample()
    for first, second in scores:
        sample.add(float(first), float(second))
        if decided(sample):
            return sample
    return None
