"""Who plays whom, in which seats and on which seed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, count

import msgspec

from fogline.agents.models.options import ModelOptions
from fogline.core import Json, Seat, Suite
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted

ANCHORS = ("bot", "bot:random")


class Configuration(msgspec.Struct, frozen=True):
    """The player and options that a `--config` file defines under one name."""

    player: str
    """The player, in the syntax of `--players`."""
    options: ModelOptions = msgspec.field(default_factory=ModelOptions)


class PlannedSuite(msgspec.Struct, frozen=True):
    name: str
    seats: list[str]
    """`open` for the player under test, and otherwise a bot."""


class Plan(msgspec.Struct, frozen=True):
    """Everything that determines the matches. A longer tournament begins with the same matches."""

    game: str
    settings: dict[str, Json]
    players: list[str]
    seats: int
    seed: int
    configurations: dict[str, Configuration] = {}
    suite: PlannedSuite | None = None

    def is_tested(self, seat: Seat) -> bool:
        """Whether the seat's results are a player's, and not those of a suite's fixed bot."""
        return self.suite is None or self.suite.seats[seat] == "open"


def make_plan(
    game: AnyGame,
    settings: Mapping[str, Json],
    players: Sequence[str],
    seats: int | None = None,
    seed: int = 1,
    configurations: Mapping[str, Configuration] | None = None,
    suite: str | None = None,
) -> Plan:
    """`settings` and `seats` are those that the user gave, which a suite must agree with."""
    planned = None
    if suite is not None:
        found = _suite_named(game, suite)
        for key, value in found.settings.items():
            if settings.get(key, value) != value:
                raise ValueError(f"The suite {suite} needs {key}={value}. Leave out that --set.")
        if seats not in (None, len(found.seats)):
            raise ValueError(f"The suite {suite} has {len(found.seats)} seats. Leave out --seats.")
        settings, seats = {**settings, **found.settings}, len(found.seats)
        planned = PlannedSuite(suite, list(found.seats))
    parsed = game.parse_settings(settings)
    seats = len(game.seating.default(parsed)) if seats is None else seats
    game.check_seat_count(seats, parsed)
    in_full = parsed.model_dump(mode="json")
    return Plan(game.id, in_full, list(players), seats, seed, dict(configurations or {}), planned)


def _suite_named(game: AnyGame, name: str) -> Suite:
    if name not in game.suites:
        choices = f"Choose from: {', '.join(game.suites)}." if game.suites else "It has none."
        raise ValueError(f"{game.title} has no suite {quoted(name)}. {choices}")
    return game.suites[name]


@dataclass(frozen=True)
class ScheduledMatch:
    number: int
    seed: int
    players: tuple[str, ...]


def scheduled_matches(plan: Plan) -> Iterator[ScheduledMatch]:
    """Yield matches endlessly. Every seed has the same line-ups, in the same order."""
    numbers, each_seed = count(1), line_ups(plan)
    for seed in count(plan.seed):
        for players in each_seed:
            yield ScheduledMatch(next(numbers), seed, players)


def line_ups(plan: Plan) -> list[tuple[str, ...]]:
    """In a suite each player plays once. Otherwise every group plays in every rotation."""
    if suite := plan.suite:
        return [
            tuple(player if seat == "open" else seat for seat in suite.seats)
            for player in plan.players
        ]
    groups = _groups(plan.players, plan.seats)
    return [group[turn:] + group[:turn] for group in groups for turn in range(plan.seats)]


def _groups(players: Sequence[str], seats: int) -> Iterator[tuple[str, ...]]:
    """Yield groups of players, least played first, so that a shortened tournament stays
    balanced."""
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
