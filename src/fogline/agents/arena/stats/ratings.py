"""Ratings on the Elo scale, by a Bradley-Terry fit to all the matches at once.

Systems that update after each match, such as OpenSkill, depend on the order of the matches and
cannot seat a player twice in one. A fit has neither fault, and says how sure each gap is.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

ANCHOR_RATING = 1000.0
_POINTS = 400 / math.log(10)
"""A lead of 400 points is odds of ten to one."""
_PRIOR_SPREAD = 400 / _POINTS
"""The prior's standard deviation. It keeps an unbeaten player's rating finite."""
_NINETY_FIVE = 1.96

Ranking: TypeAlias = Sequence[tuple[str, int]]
"""Each seat's player and rank in one match."""


class Rating(msgspec.Struct, frozen=True):
    value: float
    margin: float
    """Half the width of the 95% interval of the gap to the anchor."""


def head_to_head(players: Sequence[str], rankings: Iterable[Ranking]) -> NDArray[np.float64]:
    """`[a, b]` is how often a came ahead of b. A tie is half each, and since the comparisons of
    one match are not independent, those of each seat add up to one."""
    index = {player: n for n, player in enumerate(players)}
    wins = np.zeros((len(players), len(players)))
    for ranking in rankings:
        for (a, rank_a), (b, rank_b) in permutations(ranking, 2):
            if a != b:
                share = (rank_a < rank_b) + (rank_a == rank_b) / 2
                wins[index[a], index[b]] += share / (len(ranking) - 1)
    return wins


def rate(players: Sequence[str], rankings: Iterable[Ranking], anchor: str) -> dict[str, Rating]:
    """Players who have met nobody get no rating."""
    return fit(players, head_to_head(players, rankings), anchor)


def fit(players: Sequence[str], wins: NDArray[np.float64], anchor: str) -> dict[str, Rating]:
    """Fit ratings to the matrix from `head_to_head`, by Newton's method."""
    met = wins + wins.T
    strength = np.zeros(len(players))
    prior = np.eye(len(players)) / _PRIOR_SPREAD**2
    for _ in range(200):
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        weight = met * chance * (1 - chance)
        curvature = np.diag(weight.sum(axis=1)) - weight + prior
        step = np.linalg.solve(curvature, (wins - met * chance).sum(axis=1) - prior @ strength)
        longest = np.abs(step).max()
        strength += step / max(longest, 1)
        if longest < 1e-9:
            break
    covariance, base = np.linalg.inv(curvature), players.index(anchor)
    variances = covariance.diagonal() + covariance[base, base] - 2 * covariance[base]
    return {
        player: Rating(
            round(ANCHOR_RATING + _POINTS * float(strength[n] - strength[base]), 1),
            round(_NINETY_FIVE * _POINTS * math.sqrt(max(variances[n], 0)), 1),
        )
        for n, player in enumerate(players)
        if met[n].any()
    }
