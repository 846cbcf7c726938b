"""What the matches add up to. The page, the JSON and the CSV files all show this."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Self

import msgspec

from fogline.agents.arena.folder import Folder, MatchResult
from fogline.agents.arena.ratings import Rating, head_to_head, rate
from fogline.agents.arena.schedule import ANCHORS, Plan
from fogline.agents.models.providers import is_model
from fogline.agents.models.usage import Usage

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
    """Seats held in matches that count. So are `wins` and `means`."""
    wins: int
    stand_ins: int
    means: dict[str, Mean]
    """`score`, and the game's tallies."""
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

    @property
    def figures(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.players for name in each.means))


def summarise(title: str, folder: Folder) -> Report:
    players = folder.plan.players
    matches = [folder.results[number] for number in sorted(folder.results)]
    counted = [match for match in matches if match.counts]
    rankings = [[(seat.player, seat.rank) for seat in match.seats] for match in counted]
    anchor = next((name for name in ANCHORS if name in players), players[0])
    ratings, wins = rate(players, rankings, anchor), head_to_head(players, rankings)
    standings = []
    for n, player in enumerate(players):
        seats = [seat for match in counted for seat in match.seats if seat.player == player]
        values = defaultdict(list)
        for seat in seats:
            for name, value in {"score": seat.score, **seat.tallies}.items():
                values[name].append(value)
        met = wins[n] + wins[:, n]
        standings.append(
            Standing(
                player=player,
                rating=ratings.get(player),
                seats=len(seats),
                wins=sum(seat.rank == 1 for seat in seats),
                stand_ins=sum(
                    seat.player == player and seat.stand_in is not None
                    for match in matches
                    for seat in match.seats
                ),
                means={name: Mean.of(each) for name, each in values.items()},
                ahead_of={
                    other: round(float(wins[n, m] / met[m]), 4)
                    for m, other in enumerate(players)
                    if met[m]
                },
                usage=folder.spent.get(player, Usage()) if is_model(player) else None,
            )
        )
    standings.sort(key=lambda each: -each.rating.value if each.rating else math.inf)
    uncounted = [match.number for match in matches if not match.counts]
    return Report(
        title=title,
        plan=folder.plan,
        anchor=anchor,
        players=standings,
        matches=matches,
        uncounted=uncounted,
    )
