"""Stops a tournament once it has told its players apart."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

from fogline.agents.arena.folder import MatchResult
from fogline.agents.arena.schedule import line_ups
from fogline.agents.arena.stats.intervals import ERROR_RATE, Sample, sequential_margin
from fogline.agents.arena.stats.pairs import Scoring


def error_rate_for(players: Sequence[str]) -> float:
    """Return the error rate per pair that keeps the chance of any wrong verdict within 5%."""
    return ERROR_RATE / math.comb(len(players), 2)


def is_decided(sample: Sample, error_rate: float) -> bool:
    return sample.is_beyond(sequential_margin(sample, error_rate))


class StoppingRule:
    """Reads complete seeds in order, and never skips an unfinished one. So the stopping point does
    not depend on which match finishes first, or on interruptions. The first matches to finish are a
    biased sample: a hider who is found at once also ends the match early."""

    def __init__(self, scoring: Scoring, players: Sequence[str]) -> None:
        self.matches_read = 0
        self.decided = False
        self._scoring = scoring
        self._matches_per_seed = len(line_ups(scoring.plan))
        self._error_rate = error_rate_for(players)
        self._samples = {pair: Sample() for pair in combinations(players, 2)}

    def read(self, results: Mapping[int, MatchResult]) -> None:
        """Process the seeds that have finished since the last call. `results` is keyed by match
        number."""
        while not self.decided:
            numbers = range(self.matches_read + 1, self.matches_read + self._matches_per_seed + 1)
            if any(number not in results for number in numbers):
                return
            self._read_seed([results[number] for number in numbers])

    def _read_seed(self, matches: Sequence[MatchResult]) -> None:
        self.matches_read += len(matches)
        for (a, b), sample in self._samples.items():
            if scores := self._scoring.scores(a, b, matches):
                sample.add(*scores)
        self.decided = all(is_decided(each, self._error_rate) for each in self._samples.values())
