"""The environment: a lockstep match that stops whenever an open seat must decide."""

import copy
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Self

from fogline.agents.steps import Step, SteppedSeat, as_json, read_arguments, rewards_of
from fogline.agents.turns import anonymous_players
from fogline.core import Bot, Game, Json, Match, Refusal, Resource, Seat
from fogline.core.contract.game import AnyGame
from fogline.core.play.lockstep import Lockstep
from fogline.core.play.playout import make_bot, take_turn
from fogline.core.play.table import Table
from fogline.core.registry import find_game

MAX_STEPS = 10_000


def make(
    game: str | AnyGame,
    seats: Sequence[str] | None = None,
    settings: Mapping[str, Json] | None = None,
    *,
    max_steps: int = MAX_STEPS,
    auto_wait: bool = False,
) -> "Env":
    """An environment for a registered game's id, or for a `Game`.

    Each of the `seats` is `open`, `bot` or `bot:NAME`. The match is truncated after `max_steps`
    calls. With `auto_wait`, a turn ends as a model's does: also after an action that leaves
    nothing to decide. A game, seat or setting that does not exist raises `Refusal`.
    """
    found = game if isinstance(game, Game) else find_game(game)
    parsed = found.parse_settings(dict(settings or {}))
    if isinstance(seats, str):
        raise TypeError(f"seats takes a list, such as {seats.split(',')}.")
    if max_steps < 1:
        raise ValueError(f"max_steps must be 1 or more, not {max_steps}.")
    seats = list(found.seating.default(parsed) if seats is None else seats)
    found.check_seat_count(len(seats), parsed)
    for player in seats:
        if player != "open":
            found.bot_named(player)
    resource = found.load_for(parsed)
    return Env(found, seats, parsed.model_dump(mode="json"), max_steps, auto_wait, resource)


class Env:
    """Made by `make`."""

    def __init__(
        self,
        game: AnyGame,
        seats: Sequence[str],
        settings: Mapping[str, Json],
        max_steps: int,
        auto_wait: bool,
        resource: Resource | None = None,
    ) -> None:
        self.game = game
        self.seats = list(seats)
        self.open_seats = [seat for seat, player in enumerate(seats) if player == "open"]
        self.settings = settings
        self.resource = resource
        """The resource, such as the map, that every episode uses."""
        self.max_steps = max_steps
        self.auto_wait = auto_wait
        self.seed: int | None = None
        """The seed of the current match."""
        self._episode: _Episode | None = None

    def reset(self, seed: int | None = None) -> Step:
        """Start a match. The default seed is the previous one plus 1, or random the first time."""
        if seed is None:
            seed = secrets.randbits(48) if self.seed is None else self.seed + 1
        self.seed = seed
        self._episode = _Episode(self, seed)
        return self._episode.start()

    def step(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Step:
        """Call a tool for the seat of the last step. `arguments` may also be JSON text."""
        return self._started().call(tool, arguments)

    def prompt(self) -> dict[str, list[Json]]:
        """The `messages` and `tools` that a model in the deciding seat would be sent now."""
        if not (seat := self._started().current):
            raise RuntimeError("There is no prompt, since no open seat has had a turn.")
        return seat.prompt()

    def fork(self) -> Self:
        """Return an independent copy. Given the same calls, it plays out identically."""
        twin = copy.copy(self)
        twin._episode = self._episode and self._episode.fork(twin)
        return twin

    def _started(self) -> "_Episode":
        if self._episode is None:
            raise RuntimeError("Call reset() to start a match first.")
        return self._episode


class _Episode:
    """One match of an environment."""

    def __init__(self, env: Env, seed: int) -> None:
        bots = [None if player == "open" else player for player in env.seats]
        self._seed = seed
        self._max_steps = env.max_steps
        self._match = match = Match(
            env.game, anonymous_players(bots), seed, env.settings, env.resource
        )
        self._table = Table(match)
        self._lockstep = Lockstep(self._table)
        self._bots: dict[Seat, Bot] = {
            seat: make_bot(match, seat, name) for seat, name in enumerate(bots) if name
        }
        self._open = {
            seat: SteppedSeat(self._table, seat, auto_wait=env.auto_wait) for seat in env.open_seats
        }
        self._calls: list[tuple[str, Any]] = []
        self.current: SteppedSeat | None = None

    def start(self) -> Step:
        self._play_to_next_decision()
        return self._step()

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None) -> Step:
        if self._is_done() or not self.current:
            step = self._step()
            over = Refusal("match_over", "The match is over.", "Call reset() to start another.")
            step.result, step.error = None, over.to_json()
            return step
        arguments = read_arguments(arguments)
        self._calls.append((tool, arguments))
        if self.current.call(tool, arguments):
            self._play_to_next_decision()
        return self._step()

    def fork(self, env: Env) -> "_Episode":
        if self._bots:
            # A bot is an arbitrary function whose state cannot be copied, so replay the calls.
            twin = _Episode(env, self._seed)
            twin.start()
            for tool, arguments in self._calls:
                twin.call(tool, arguments)
            return twin
        match = self._match.copy()
        return copy.deepcopy(
            self,
            {id(self._match): match, id(match.game): match.game, id(self._calls): self._calls[:]},
        )

    def _is_done(self) -> bool:
        return self._match.outcome is not None or len(self._calls) >= self._max_steps

    def _play_to_next_decision(self) -> None:
        table = self._table
        self._lockstep.allow_more_turns()
        while not self._match.outcome:
            if (turn := self._lockstep.next_turn()) is None:
                continue
            if turn.seat in self._bots:
                take_turn(table, turn.seat, self._bots[turn.seat])
            elif self._open[turn.seat].begin_turn(turn):
                self.current = self._open[turn.seat]
                break
        table.inputs.clear()
        table.events.clear()

    def _step(self) -> Step:
        if self.current and not self._is_done():
            return self.current.step()
        match, seat = self._match, self.current or next(iter(self._open.values()), None)
        if seat:
            seat.look()
            step = seat.step()
        else:
            view = as_json(match.shared_view())
            step = Step(seat=None, view=view, events=[], tools=[], rewards={})
        outcome = match.outcome
        step.seat, step.done, step.truncated = None, True, outcome is None
        step.rewards = rewards_of(match)
        step.scores = dict(enumerate(outcome.scores)) if outcome else {}
        return step
