"""Intervals for the mean of independent differences, one from each seed."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

ERROR_RATE = 0.05
_PRIOR_PRECISION = 2
"""Of the effect size. It decides at which sample size the sequential interval is tightest, and
has no bearing on its error rate."""


@dataclass
class Sample:
    """Running sums, by Welford's method."""

    count: int = 0
    nonzero: int = 0
    mean: float = 0.0
    squares: float = 0.0
    """The sum of squared distances from the mean."""

    @classmethod
    def of(cls, values: Iterable[float]) -> "Sample":
        sample = cls()
        for value in values:
            sample.add(value)
        return sample

    def add(self, value: float) -> None:
        self.count += 1
        self.nonzero += abs(value) > 1e-9
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    def spread(self) -> float:
        """`squares`, but equal values do not prove that there is no chance at work: they get the
        spread that one tie among them would give."""
        return self.squares if self.squares > 1e-12 else self.mean**2


def fewest_seeds(error_rate: float = ERROR_RATE) -> int:
    """With fewer seeds that tell two players apart, even winning them all could be luck."""
    return math.ceil(math.log2(2 / error_rate))


def fixed_margin(sample: Sample) -> float | None:
    """Half the width of Student's 95% interval, for a number of seeds chosen beforehand."""
    if sample.nonzero < fewest_seeds():
        return None
    n = sample.count
    return _t_quantile(n - 1) * math.sqrt(sample.spread() / (n - 1) / n)


def sequential_margin(sample: Sample, error_rate: float = ERROR_RATE) -> float | None:
    """Half the width of an interval that holds at all sample sizes at once, so that one may look
    after every seed and stop at will. It is the confidence sequence of the t-test's scale-invariant
    likelihood ratio, mixed over a normal prior on the effect size."""
    if sample.nonzero < fewest_seeds(error_rate):
        return None
    n, prior = sample.count, _PRIOR_PRECISION
    root = (error_rate**2 * prior / (n + prior)) ** (1 / n)
    room = root * (n + prior) - prior
    if room <= 0:
        return None
    return math.sqrt(sample.spread() / n * (n + prior) * (1 - root) / room)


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
