"""Plays a folder's remaining matches concurrently, until the spending cap or a verdict."""

import asyncio
import gzip
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import islice

import msgspec

from fogline.agents.arena.arena_match import ArenaMatch
from fogline.agents.arena.custom_agents import AgentPool
from fogline.agents.arena.entrants import Entrants
from fogline.agents.arena.folder import Folder, MatchResult, SeatResult, trajectories_of
from fogline.agents.arena.schedule import ScheduledMatch, scheduled_matches
from fogline.agents.arena.seats import MatchSetup
from fogline.agents.arena.stats.stopping import StoppingRule
from fogline.agents.models.conversation import connect
from fogline.agents.models.retries import RetryPolicy
from fogline.agents.models.usage import Budget
from fogline.core.contract.game import AnyGame


class _Interrupted(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Tournament:
    game: AnyGame
    folder: Folder
    entrants: Entrants
    matches: int
    at_once: int
    cap: Budget
    """The spending limit for all seats and matches together, over every run in this folder."""
    seat_budget: Budget
    retry_policy: RetryPolicy
    rule: StoppingRule | None
    record: bool
    """Whether to keep trajectories."""

    def unplayed(self) -> list[ScheduledMatch]:
        """Return the matches left to play. After a verdict there are none."""
        if self.is_decided():
            return []
        planned = islice(scheduled_matches(self.folder.plan), self.matches)
        return [scheduled for scheduled in planned if scheduled.number not in self.folder.results]

    def cap_reached(self) -> str | None:
        return self.cap.spent_by(self.folder.total_spent)

    def cap_left(self) -> Budget:
        spent = self.folder.total_spent
        return Budget(self.cap.tokens - spent.tokens, self.cap.dollars - spent.dollars)

    def is_decided(self) -> bool:
        if self.rule:
            self.rule.read(self.folder.results)
        return bool(self.rule and self.rule.decided)

    async def run(self, on_result: Callable[[MatchResult], None]) -> None:
        """Play the remaining matches. One that the cap or a verdict interrupts is left unplayed."""
        unplayed, entrants = self.unplayed(), self.entrants
        if not unplayed or self.cap_reached():
            return
        async with AsyncExitStack() as stack:
            pool = await stack.enter_async_context(AgentPool(self.retry_policy.timeout_s))
            connections = {
                player: await stack.enter_async_context(connect(model, model.provider.key))
                for player, model in entrants.models.items()
            }
            setup = MatchSetup(
                connections,
                self.seat_budget,
                self.retry_policy,
                self._raise_if_stopped,
                self.folder.spend,
                agents={name: pool.agent(player) for name, player in entrants.agents.items()},
                bots=entrants.bots,
                record=self.record,
            )
            queue = iter(unplayed)
            try:
                async with asyncio.TaskGroup() as group:
                    for _ in range(self.at_once if connections or entrants.agents else 1):
                        group.create_task(self._work(queue, setup, on_result))
            except ExceptionGroup as faults:
                raise faults.exceptions[0] from None

    def _raise_if_stopped(self) -> None:
        if self.cap_reached() or self.is_decided():
            raise _Interrupted

    async def _work(
        self,
        queue: Iterator[ScheduledMatch],
        setup: MatchSetup,
        on_result: Callable[[MatchResult], None],
    ) -> None:
        for scheduled in queue:
            if self.is_decided():
                return
            settings, resource = self.folder.plan.settings, self.folder.resource
            arena_match = ArenaMatch(
                self.game, scheduled.players, scheduled.seed, settings, setup, resource
            )
            try:
                await arena_match.play()
            except _Interrupted:
                return
            on_result(self._save_match(scheduled, arena_match))

    def _save_match(self, scheduled: ScheduledMatch, arena_match: ArenaMatch) -> MatchResult:
        outcome, folder, number = arena_match.match.outcome, self.folder, scheduled.number
        assert outcome
        replay, log = f"replays/{number:04}.json", None
        folder.write(replay, arena_match.replay())
        if arena_match.agents:
            log = f"logs/{number:04}.json.gz"
            told = [
                entry.to_json() for entry in arena_match.entries if entry.type != "state_filter"
            ]
            folder.write(log, gzip.compress(msgspec.json.encode(told), 3))
        if self.record:
            folder.write(
                trajectories_of(number), gzip.compress(arena_match.trajectories(number), 3)
            )
        else:
            # Delete any stale trajectories from an earlier run of the match with this number.
            (folder.path / trajectories_of(number)).unlink(missing_ok=True)
        seats, tallies = [], arena_match.tallies()
        for seat, player in enumerate(scheduled.players):
            agent = arena_match.agents.get(seat)
            seats.append(
                SeatResult(
                    player=player,
                    score=outcome.scores[seat],
                    rank=outcome.ranks[seat],
                    tallies=tallies[seat],
                    usage=agent.usage if agent else None,
                    stand_in=agent.stand_in if agent else None,
                )
            )
        result = MatchResult(
            number=number,
            seed=scheduled.seed,
            seats=seats,
            details=outcome.details,
            replay=replay,
            log=log,
        )
        folder.add(result)
        return result
