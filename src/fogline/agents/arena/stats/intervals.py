"""Intervals for the mean difference between two players' scores, one pair from each seed."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

ERROR_RATE = 0.05
_PRIOR_PRECISION = 2
"""The precision of the prior on the effect size. It sets the sample size at which the sequential
interval is tightest, and does not affect the error rate."""


@dataclass
class Moments:
    """Running sums, by Welford's method."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0
    """The sum of squared distances from the mean."""

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)


@dataclass
class Sample:
    first: Moments = field(default_factory=Moments)
    second: Moments = field(default_factory=Moments)
    differences: Moments = field(default_factory=Moments)
    ties: int = 0

    @classmethod
    def of(cls, scores: Iterable[tuple[float, float]]) -> "Sample":
        sample = cls()
        for first, second in scores:
            sample.add(first, second)
        return sample

    @property
    def count(self) -> int:
        return self.differences.count

    @property
    def mean(self) -> float:
        return self.differences.mean

    def add(self, first: float, second: float) -> None:
        self.first.add(first)
        self.second.add(second)
        self.differences.add(first - second)
        self.ties += math.isclose(first, second, abs_tol=1e-9)

    def is_beyond(self, margin: float | None) -> bool:
        """Whether there is an interval, and it excludes 0."""
        return margin is not None and abs(self.mean) > margin

    def padded_squares(self, unpaired_seeds: int) -> float:
        """The differences' sum of squares, padded as if some extra seeds had been unpaired.

        Two players often score about alike, and now and then far apart. A small sample may not
        have met such a seed yet, and its own spread is then much too small.
        """
        unpaired = (self.first.squares + self.second.squares) / (self.count - 1)
        # Scores that never varied get the spread that one tie among them would give.
        return (self.differences.squares + unpaired_seeds * unpaired) or self.mean**2


def fewest_seeds(error_rate: float = ERROR_RATE) -> int:
    """The minimum number of untied seeds for a verdict. With fewer, winning all could be luck."""
    return math.ceil(math.log2(2 / error_rate))


def fixed_margin(sample: Sample) -> float | None:
    """Half the width of Student's 95% interval, for a number of seeds chosen beforehand."""
    if sample.count - sample.ties < fewest_seeds():
        return None
    n = sample.count
    return _t_quantile(n - 1) * math.sqrt(sample.padded_squares(1) / (n - 1) / n)


def sequential_margin(sample: Sample, error_rate: float = ERROR_RATE) -> float | None:
    """Half the width of an interval that holds at all sample sizes at once, so that one may look
    after every seed and stop at will. It is the confidence sequence of the t-test's scale-invariant
    likelihood ratio, mixed over a normal prior on the effect size."""
    if sample.count - sample.ties < fewest_seeds(error_rate):
        return None
    n, prior = sample.count, _PRIOR_PRECISION
    root = (error_rate**2 * prior / (n + prior)) ** (1 / n)
    room = root * (n + prior) - prior
    if room <= 0:
        return None
    # Checking after every seed favours moments when the variance is underestimated, so pad more.
    return math.sqrt(sample.padded_squares(3) / n * (n + prior) * (1 - root) / room)


def _t_quantile(freedom: int) -> float:
    """By the Cornish-Fisher expansion, which is within 0.001 from five degrees of freedom on."""
    z = NormalDist().inv_cdf(1 - ERROR_RATE / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
