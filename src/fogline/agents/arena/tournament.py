"""Plays the matches that a folder still lacks, several at once, until the cap on spending."""

import asyncio
import gzip
from collections.abc import Callable, Iterator, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import islice

import msgspec

from fogline.agents.arena.bout import Bout, Terms, named
from fogline.agents.arena.folder import Folder, MatchResult, SeatResult
from fogline.agents.arena.schedule import Fixture, fixtures
from fogline.agents.models.exchange import connect
from fogline.agents.models.providers import Model
from fogline.agents.models.retries import Patience
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Match
from fogline.core.game import AnyGame
from fogline.core.log import read_entries
from fogline.core.replay import encode_replay, summarise


class _CapReached(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Tournament:
    game: AnyGame
    folder: Folder
    models: Mapping[str, Model]
    matches: int
    at_once: int
    cap: Budget
    """For all seats and matches together, over every run in this folder."""
    seat_budget: Budget
    patience: Patience

    def unplayed(self) -> list[Fixture]:
        planned = islice(fixtures(self.folder.plan), self.matches)
        return [fixture for fixture in planned if fixture.number not in self.folder.results]

    def cap_reached(self) -> str | None:
        return self.cap.spent_by(sum(self.folder.spent.values(), Usage()))

    async def run(self, on_result: Callable[[MatchResult], None]) -> None:
        """A match that the cap breaks off is left unplayed."""
        unplayed = self.unplayed()
        if not unplayed or self.cap_reached():
            return
        async with AsyncExitStack() as stack:
            connections = {
                player: await stack.enter_async_context(connect(model, model.provider.key))
                for player, model in self.models.items()
            }
            terms = Terms(
                connections, self.seat_budget, self.patience, self._check_cap, self.folder.spend
            )
            queue = iter(unplayed)
            try:
                async with asyncio.TaskGroup() as group:
                    for _ in range(self.at_once if connections else 1):
                        group.create_task(self._work(queue, terms, on_result))
            except ExceptionGroup as faults:
                raise faults.exceptions[0] from None

    def _check_cap(self) -> None:
        if self.cap_reached():
            raise _CapReached

    async def _work(
        self, queue: Iterator[Fixture], terms: Terms, on_result: Callable[[MatchResult], None]
    ) -> None:
        for fixture in queue:
            players, settings = named(fixture.players), self.folder.plan.settings
            bout = Bout(Match(self.game, players, fixture.seed, settings), terms)
            try:
                await bout.play()
            except _CapReached:
                return
            on_result(self._keep(fixture, bout))

    def _keep(self, fixture: Fixture, bout: Bout) -> MatchResult:
        outcome = bout.match.outcome
        assert outcome
        entries = list(read_entries(bout.log.lines))
        replay, log = f"replays/{fixture.number:04}.json", None
        self.folder.write(replay, encode_replay(summarise(bout.match), entries))
        if bout.models:
            log = f"logs/{fixture.number:04}.json.gz"
            told = [entry.to_json() for entry in entries if entry.type != "state_filter"]
            self.folder.write(log, gzip.compress(msgspec.json.encode(told), 3))
        seats = []
        for seat, player in enumerate(fixture.players):
            model = bout.models.get(seat)
            seats.append(
                SeatResult(
                    player=player,
                    score=outcome.scores[seat],
                    rank=outcome.ranks[seat],
                    tallies=outcome.tallies[seat] if outcome.tallies else {},
                    usage=model.usage if model else None,
                    stand_in=model.stand_in if model else None,
                )
            )
        result = MatchResult(
            number=fixture.number,
            seed=fixture.seed,
            seats=seats,
            details=outcome.details,
            replay=replay,
            log=log,
        )
        self.folder.add(result)
        return result
