"""A bot match with its recorded inputs, which the conformance checks replay in different ways."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fogline.core.checks.fuzz import ArgumentFuzzer
from fogline.core.contract.game import AnyGame
from fogline.core.contract.values import Json, Seat
from fogline.core.play.match import Match
from fogline.core.play.playout import bot_match, play_out
from fogline.core.play.table import Table
from fogline.core.records.inputs import Called, Input

_CHECKPOINTS = 10
_FORTHCOMING_CALLS = 3


class RecordedMatch:
    def __init__(
        self, game: AnyGame, bots: Sequence[str], seed: int, settings: Mapping[str, Json]
    ) -> None:
        self.game = game
        self.bots, self.seed, self.settings = bots, seed, settings
        self.rng = random.Random(seed)
        self.played = play_out(self.fresh())

    def __str__(self) -> str:
        return f"seed {self.seed}, seats {','.join(self.bots)}, settings {dict(self.settings)}"

    def fresh(self) -> Match[Any]:
        return bot_match(self.game, self.bots, self.seed, self.settings)

    def checkpoints(self, table: Table | None = None) -> Iterator[tuple[Table, Sequence[Input]]]:
        """Replay the match, yielding the table and the remaining inputs in every phase and at
        regular intervals.

        The caller may replace the table's match with an equal one.
        """
        table = table or Table(self.fresh())
        inputs = self.played.inputs
        stride = max(1, len(inputs) // _CHECKPOINTS)
        phases = set()
        for index, recorded in enumerate(inputs):
            phase = self.game.phase(table.match.state)
            if index % stride == 0 or phase not in phases:
                phases.add(phase)
                yield table, inputs[index:]
            table.replay(recorded)
        yield table, ()

    def probes(
        self, match: Match[Any], seat: Seat, to_come: Sequence[Input]
    ) -> list[tuple[str, Json]]:
        """List calls to try for a seat: fuzzed arguments for each tool, and its next few real
        calls."""
        calls = [(i.tool, i.arguments) for i in to_come if isinstance(i, Called) and i.seat == seat]
        guesser = ArgumentFuzzer(match.view(seat), self.rng)
        guesses = [(t.name, guesser.guess(t.listing["input_schema"])) for t in self.game.tools]
        return guesses + calls[:_FORTHCOMING_CALLS]
