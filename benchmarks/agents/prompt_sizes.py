"""What a model's seat costs in a whole match: its decisions, requests and tokens.

python3 run.py python -m benchmarks.agents.prompt_sizes [CASE ...] [--matches 10] [--tokenizer FILE]

Every seat uses the real `ModelPlayer`, with a bot in place of the model. Each request counts in
full: the system prompt, the tools, the conversation so far and the reply. With a Hugging Face
tokenizer file and the package `tokenizers<1` it counts tokens, and otherwise characters.
"""

import argparse
import asyncio
import importlib
from collections.abc import Callable, Mapping
from functools import lru_cache
from statistics import mean
from typing import Any

from benchmarks.agents.bot_as_model import BotAsModel
from fogline.agents.models.player import ModelPlayer
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Usage
from fogline.agents.turns import is_stuck, look_at
from fogline.core import Json, Match, Seat
from fogline.core.play.playout import bot_match
from fogline.core.play.table import Table
from fogline.core.registry import find_game

CASES: dict[str, tuple[str, str, Mapping[str, Json]]] = {
    "simple": ("hideseek", "bot", {"ruleset": "simple"}),
    "full": ("hideseek", "bot", {"ruleset": "full"}),
    "statecraft": ("statecraft", "bot", {}),
    "standing-orders": ("statecraft", "bot:delegate", {}),
}
"""The game, the bot that thinks for each of three seats, and the settings."""


class CountedSeat:
    def __init__(self, table: Table, seat: Seat, count: Callable[[str], int]) -> None:
        self.usage = Usage()
        self.model = BotAsModel(table.match, seat, count)
        self._table, self._seat = table, seat
        self._player = ModelPlayer(table.match, self, self.model, RetryPolicy())

    async def take_turn(self, *, stalled: bool) -> None:
        self._table.wakeups.stop_waiting(self._seat)
        stuck = stalled and is_stuck(self._table, self._seat)
        until = await self._player.take_turn(self.look(), stuck=stuck)
        self._table.wakeups.sleep(self._seat, until)

    async def call(self, tool: str, arguments: Json) -> Json:
        return self._table.call(self._seat, tool, arguments)

    def look(self) -> Json:
        return look_at(self._table, self._seat)

    def spend(self, usage: Usage) -> None:
        self.usage += usage

    def check_budget(self) -> None:
        """There is no budget, since the cost is what is measured."""

    def note(self, kind: str, data: Json) -> None:
        """No log is kept."""


async def play(match: Match[Any], count: Callable[[str], int]) -> list[CountedSeat]:
    """Play the match. The turn order differs from `Lockstep`'s; the published figures use this
    one."""
    table, turns = Table(match), 0
    seats = [CountedSeat(table, seat, count) for seat in match.seats]
    while not match.outcome:
        awake = [seat for seat in match.seats if seat not in table.wakeups.waiting]
        if not awake and (stop := table.wakeups.next_stop()) is not None:
            table.advance(stop)
            continue
        turns += 1
        choices = awake or match.seats
        await seats[choices[turns % len(choices)]].take_turn(stalled=not awake)
    return seats


def _counter(tokenizer_file: str | None) -> Callable[[str], int]:
    if tokenizer_file is None:
        return len
    tokenizer = importlib.import_module("tokenizers").Tokenizer.from_file(tokenizer_file)
    return lru_cache(64)(lambda text: len(tokenizer.encode(text).ids))


def _report(case: str, matches: int, count: Callable[[str], int]) -> None:
    game, bot, settings = CASES[case]
    seats: list[CountedSeat] = []
    scores: list[float] = []
    for seed in range(1, matches + 1):
        match = bot_match(find_game(game), [bot] * 3, seed, settings)
        seats += asyncio.run(play(match, count))
        scores += match.outcome.scores if match.outcome else []
    decisions = [seat.model.decisions for seat in seats]
    print(
        f"{case}, a seat in {matches} matches:",
        f"{mean(decisions):.0f} decisions (most {max(decisions)}),",
        f"{mean(seat.usage.requests for seat in seats):.0f} requests,",
        f"{mean(seat.usage.tokens for seat in seats):,.0f} tokens",
        f"(most {max(seat.usage.tokens for seat in seats):,}),",
        f"score {mean(scores):.0f}; system prompt and tools {seats[0].model.prefixes}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of: {', '.join(CASES)}")
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--tokenizer")
    options = parser.parse_args()
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"there is no case {min(unknown)}")
    count = _counter(options.tokenizer)
    for case in options.cases or CASES:
        _report(case, options.matches, count)


if __name__ == "__main__":
    main()
