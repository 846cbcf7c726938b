"""Real matches between bots, which the simulation draws its seeds from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from fogline.agents.arena.folder import MatchResult, SeatResult
from fogline.agents.arena.schedule import Plan, line_ups, make_plan
from fogline.core.contract.game import AnyGame
from fogline.core.play.playout import bot_match, play_out


@dataclass(frozen=True)
class Design:
    """One way to run the arena."""

    players: tuple[str, ...]
    suite: str | None = None

    def __str__(self) -> str:
        return ",".join(self.players) + (f" --suite {self.suite}" if self.suite else "")

    def plan(self, game: AnyGame) -> Plan:
        return make_plan(game, {}, self.players, suite=self.suite)


class _Line(msgspec.Struct):
    design: str
    matches: list[MatchResult]


def play_seed(game: AnyGame, plan: Plan, seed: int) -> list[MatchResult]:
    """The arena's matches on one seed, with no log and no replay."""
    results = []
    for number, players in enumerate(line_ups(plan), 1):
        match = bot_match(game, players, seed, plan.settings)
        play_out(match)
        outcome = match.outcome
        assert outcome
        tallies = outcome.tallies or [{}] * len(players)
        seats = [
            SeatResult(*each, usage=None, stand_in=None)
            for each in zip(players, outcome.scores, outcome.ranks, tallies, strict=True)
        ]
        results.append(
            MatchResult(number=number, seed=seed, seats=seats, details={}, replay="", log=None)
        )
    return results


def fill(
    path: Path, game: AnyGame, designs: Sequence[Design], seeds: int
) -> dict[Design, list[list[MatchResult]]]:
    """Each design's matches by seed. Those that the file lacks are played and added to it."""
    pool = defaultdict(list)
    for text in path.read_bytes().splitlines() if path.exists() else ():
        line = msgspec.json.decode(text, type=_Line)
        pool[line.design].append(line.matches)
    for seed in range(1, seeds + 1):
        for design in designs:
            if len(pool[str(design)]) < seed:
                matches = play_seed(game, design.plan(game), seed)
                pool[str(design)].append(matches)
                with path.open("ab") as file:
                    file.write(msgspec.json.encode(_Line(str(design), matches)) + b"\n")
    return {design: pool[str(design)][:seeds] for design in designs}
