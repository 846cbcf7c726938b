"""One match of the arena. Seats take turns in lockstep, so the same replies give the same match."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from functools import cached_property

import msgspec

from fogline.agents.arena.analysis import analyse
from fogline.agents.arena.demonstrations import DemonstratingBot
from fogline.agents.arena.seats import AgentSeat, MatchSetup, ModelSeat
from fogline.agents.arena.trajectories import trajectories
from fogline.agents.models.retries import GaveUp
from fogline.agents.turns import anonymous_players
from fogline.core import Bot, Json, Match, Player, Resource, Seat
from fogline.core.contract.game import AnyGame
from fogline.core.play.credits import Credits
from fogline.core.play.lockstep import Lockstep, SeatTurn
from fogline.core.play.playout import make_bot, take_turn
from fogline.core.play.stand_ins import STAND_IN, step_in
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.inputs import Input
from fogline.core.records.log import Entry, Log, read_entries
from fogline.core.records.replay import encode_replay, summarise


class ArenaMatch:
    def __init__(
        self,
        game: AnyGame,
        players: Sequence[str],
        seed: int,
        settings: Mapping[str, Json] | None,
        setup: MatchSetup,
        resource: Resource | None = None,
    ) -> None:
        """`players` are the entrants' names by seat. The match sees only anonymous names."""
        bots = [
            None
            if name in setup.connections or name in setup.agents
            else setup.bots.get(name, name)
            for name in players
        ]
        self.match = match = Match(game, anonymous_players(bots), seed, settings, resource)
        self.log = Log()
        self._start = match.copy()
        self._inputs: list[Input] = []
        self._names = players
        self._table = table = Table(match, self.log, time.time)
        self._tracker = ViewTracker(table)
        self.agents: dict[Seat, ModelSeat | AgentSeat] = {
            seat: (ModelSeat if name in setup.connections else AgentSeat)(table, seat, name, setup)
            for seat, name in enumerate(players)
            if bots[seat] is None
        }
        self._bots: dict[Seat, Bot] = {
            seat: make_bot(match, seat, name) for seat, name in enumerate(bots) if name
        }
        self._demonstrations = {
            seat: DemonstratingBot(table, seat, bot)
            for seat, bot in self._bots.items()
            if setup.record
        }
        table.credits = Credits.of(self._named_players())

    async def play(self) -> None:
        table, lockstep = self._table, Lockstep(self._table)
        while not self.match.outcome:
            if turn := lockstep.next_turn():
                await self._take_turn(turn)
            if table.changed:
                self._tracker.refresh()
                self._inputs += table.inputs
                table.inputs.clear()
                table.events.clear()
                table.changed = False
            await asyncio.sleep(0)
        for agent in self.agents.values():
            agent.leave()

    async def _take_turn(self, turn: SeatTurn) -> None:
        seat = turn.seat
        if seat in self._demonstrations:
            self._demonstrations[seat].take_turn()
        elif seat in self._bots:
            take_turn(self._table, seat, self._bots[seat])
        else:
            try:
                await self.agents[seat].take_turn(turn)
            except GaveUp as why:
                self.agents[seat].stand_in = str(why)
                step_in(self._table, seat, str(why), public=False)
                self._bots[seat] = make_bot(self.match, seat, STAND_IN)

    @cached_property
    def entries(self) -> list[Entry]:
        """The log of the finished match."""
        return list(read_entries(self.log.lines))

    def tallies(self) -> list[dict[str, float]]:
        """Return each seat's tallies: those in the outcome, plus those from the game's analyst."""
        outcome, found = self.match.outcome, analyse(self._start, self._inputs)
        assert outcome
        given = outcome.tallies or [{} for _ in found]
        return [first | second for first, second in zip(given, found, strict=True)]

    def replay(self) -> bytes:
        summary = summarise(self.match, self._table.credits)
        for standing, player in zip(summary.seats, self._named_players(), strict=True):
            standing.name, standing.player = player.name, player.kind
        return encode_replay(summary, self.entries, self.match.resource)

    def trajectories(self, number: int) -> bytes:
        """Return the trajectories as JSON lines, seat by seat. A stand-in bot's play is left
        out."""
        counts = not any(agent.stand_in for agent in self.agents.values())
        played = {seat: (each.transcript, "bot") for seat, each in self._demonstrations.items()}
        played |= {seat: (each.transcript, each.kind) for seat, each in self.agents.items()}
        encoder, lines = msgspec.json.Encoder(), bytearray()
        for seat, (transcript, kind) in sorted(played.items()):
            labels = {"match": number, "counts": counts, "player": self._names[seat], "kind": kind}
            lines += encoder.encode_lines(trajectories(self.match, seat, transcript, **labels))
        return bytes(lines)

    def _named_players(self) -> list[Player]:
        """Return the players for the replay, each with its anonymous name and its real one."""
        return [
            Player(
                f"{masked.name} ({name})",
                self.agents[seat].player if seat in self.agents else masked.kind,
            )
            for seat, (masked, name) in enumerate(zip(self.match.players, self._names, strict=True))
        ]
