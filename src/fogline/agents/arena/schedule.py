"""Who plays whom, in which seats and on which seed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count

import msgspec

from fogline.core import Json

ANCHORS = ("bot", "bot:random")


class Plan(msgspec.Struct, frozen=True):
    """All that decides which matches are played. A longer tournament only adds to a shorter."""

    game: str
    settings: dict[str, Json]
    players: list[str]
    seats: int
    seed: int


@dataclass(frozen=True)
class Fixture:
    number: int
    seed: int
    players: tuple[str, ...]


def fixtures(plan: Plan) -> Iterator[Fixture]:
    """Without end. On each seed every group plays once in every rotation of its seats."""
    numbers = count(1)
    for seed in count(plan.seed):
        for group in _groups(plan.players, plan.seats):
            for turn in range(plan.seats):
                yield Fixture(next(numbers), seed, group[turn:] + group[:turn])


def _groups(players: Sequence[str], seats: int) -> Iterator[tuple[str, ...]]:
    """Those who have played least come first, so a tournament cut short is still about even."""
    if len(players) < seats:
        for first in range(len(players)):
            yield tuple(players[(first + seat) % len(players)] for seat in range(seats))
        return
    left, played = list(combinations(players, seats)), Counter[str]()
    while left:
        group = min(left, key=lambda group: sum(played[player] for player in group))
        left.remove(group)
        played.update(group)
        yield group
