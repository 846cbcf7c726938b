"""A match: a pure function of its settings, its seed and its ordered inputs."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

import msgspec

from fogline.core.arguments.validation import plain_words
from fogline.core.contract.game import Game, Outcome, Player, Setup
from fogline.core.contract.refusal import Refusal, quoted
from fogline.core.contract.resources import Resource
from fogline.core.contract.tools import Tool
from fogline.core.contract.turn import Call, Event
from fogline.core.contract.values import Json, Seat, Time, View
from fogline.core.records.formats import Format

S = TypeVar("S")

SNAPSHOT = Format("match snapshot", version=1)
_MAX_STEPS_AT_ONE_TIME = 10_000
_OVER = "The match is over."
_NOT_FOR_A_MATCH = {
    "get_visible_state": "Use match.view(seat), or play through fogline.env.",
    "wait": "Move the clock with match.advance(time), or play through fogline.env.",
}
"""Hints for the built-in tools. They need to track who is waiting, so only a `Table` runs them."""


class RulesFault(Exception):
    """A game's code broke the contract, for example by never finishing."""


class _Snapshot(msgspec.Struct):
    version: int
    game: str
    state_version: int
    settings: dict[str, Json]
    seed: str
    players: list[Player]
    now: Time
    elapsed: Time
    draws: dict[str, int]
    state: msgspec.Raw


def _state_in(saved: _Snapshot, game: Game[S, Any]) -> S:
    state = Format(f"{game.title} match", game.version, game.migrations)
    return state.decode(bytes(saved.state), game.state, saved.state_version)


class Match(Generic[S]):
    """One match of a game. Only `call`, `advance` and `expire` change how it plays out."""

    def __init__(
        self,
        game: Game[S, Any],
        players: Sequence[Player],
        seed: int | str,
        settings: Mapping[str, Json] | None = None,
        resource: Resource | None = None,
    ) -> None:
        """Pass `resource` to reuse one that was chosen earlier for the same settings."""
        game.check_seat_count(len(players), game.parse_settings(settings or {}))
        self._begin(game, players, str(seed), settings or {})
        self.resource = resource or game.load_for(self.settings)
        self.state: S = game.setup(Setup(self.settings, self.players, self.resource), self._turn)
        self.now: Time = float(self._turn.now)
        self._elapsed_at_zero: Time = -self.now
        self.due = self.next_due()
        """The value of `next_due()` after the last change."""

    def _begin(
        self, game: Game[S, Any], players: Sequence[Player], seed: str, settings: Json
    ) -> None:
        self.game = game
        self.players = list(players)
        self.seats = range(len(players))
        self.seed = seed
        self.settings = game.parse_settings(settings)
        self.now = float(game.clock.start)
        self.events: list[Event] = []
        """The events that the rules have emitted since this list was last cleared."""
        self._elapsed_at_zero = -self.now
        self._draws: dict[str, int] = {}
        self._turn = Call(self.now, seed, self._draws, self.events)

    @property
    def elapsed(self) -> Time:
        """Game time since the start, which unlike `now` never goes back."""
        return self._elapsed_at_zero + self.now

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def next_due(self) -> Time | None:
        game = self.game
        return None if game.outcome(self.state) else game.next_due(self.state)

    def call(self, seat: Seat, name: str, arguments: Mapping[str, Json] | None = None) -> Json:
        """Call one of the game's tools. Return its result, or raise `Refusal`."""
        tool = self._usable_tool(seat, name)
        call = self._turn
        call.now, call.seat = self.now, seat
        result = tool.run(self.state, call, **tool.parse({} if arguments is None else arguments))
        if not tool.reads:
            self._after_input()
        return {"ok": True} if result is None else result

    def expire(self, key: str) -> None:
        """Tell the game that the real-time limit with this key ran out."""
        self._turn.now = self.now
        self.game.clock.on_limit(self.state, self._turn, key)
        self._after_input()

    def advance(self, to: Time) -> bool:
        """Move the clock to `to`, running everything that falls due. Return whether anything
        did."""
        game, state, turn, steps = self.game, self.state, self._turn, 0
        while not game.outcome(state):
            self.due = due = game.next_due(state)
            if due is None or due > to:
                if to > self.now:
                    self.now = turn.now = float(to)
                    game.advance(state, turn)
                break
            steps = 1 if due > self.now else steps + 1
            if steps > _MAX_STEPS_AT_ONE_TIME:
                raise RulesFault(f"advance leaves what is due at {due} undone")
            self.now = turn.now = max(self.now, float(due))
            game.advance(state, turn)
        else:
            self.due = None
        return steps > 0

    def replace_player(self, seat: Seat, name: str, kind: str) -> None:
        """Put a new player in the seat. Only the name and the kind of player change."""
        self.players[seat] = msgspec.structs.replace(self.players[seat], name=name, kind=kind)
        self.game.rename(self.state, seat, name)

    def role(self, seat: Seat) -> str:
        return self.game.role(self.state, seat)

    def frozen_at(self, seat: Seat | None) -> Time | None:
        rule = self.game.clock.frozen_at
        return rule(self.state, seat) if rule else None

    def shown_time(self, seat: Seat | None) -> Time:
        if self.game.clock.frozen_at and (frozen := self.frozen_at(seat)) is not None:
            return frozen
        return self.now

    def shared_view(self) -> View:
        return {"phase": self.game.phase(self.state), **self.game.shared_view(self.state)}

    def seat_view(self, seat: Seat) -> View:
        game, state = self.game, self.state
        return {"seat": seat, "role": game.role(state, seat), **game.seat_view(state, seat)}

    def view(self, seat: Seat) -> dict[str, Any]:
        """All that the seat sees."""
        return {"now": self.shown_time(seat), **self.shared_view(), **self.seat_view(seat)}

    def snapshot(self) -> bytes:
        return msgspec.json.encode(
            _Snapshot(
                version=SNAPSHOT.version,
                game=self.game.id,
                state_version=self.game.version,
                settings=self.settings.model_dump(mode="json"),
                seed=self.seed,
                players=self.players,
                now=self.now,
                elapsed=self.elapsed,
                draws=self._draws,
                state=msgspec.Raw(msgspec.json.encode(self.state)),
            )
        )

    @classmethod
    def restore(cls, game: Game[S, Any], snapshot: bytes, resource: Resource | None = None) -> Self:
        """Load a match from a snapshot. If `resource` is not given, the game's `Resources.recover`
        looks for it."""
        saved = SNAPSHOT.decode(snapshot, _Snapshot)
        match = cls.__new__(cls)
        match._begin(game, saved.players, saved.seed, saved.settings)
        match.now = saved.now
        match._elapsed_at_zero = saved.elapsed - saved.now
        match._draws.update(saved.draws)
        match.state, match.resource = _state_in(saved, game), resource
        if game.resources:
            match.resource = resource or game.resources.recover(match.state, match.settings)
            game.resources.attach(match.state, match.resource)
        else:
            game.prepare(match.settings)
        match.due = match.next_due()
        return match

    @staticmethod
    def recover_resource(game: Game[Any, Any], snapshot: bytes) -> Resource:
        """Find the resource that `restore` would, without the cost of preparing the match for
        play."""
        assert game.resources
        saved = SNAPSHOT.decode(snapshot, _Snapshot)
        return game.resources.recover(_state_in(saved, game), game.parse_settings(saved.settings))

    def copy(self) -> Self:
        return self.restore(self.game, self.snapshot(), self.resource)

    def digest(self) -> str:
        """A hash of the state, the same before and after a save."""
        state = msgspec.json.decode(msgspec.json.encode(self.state), type=self.game.state)
        # Only string keys can be sorted, and a state may have numbers for keys.
        plain = msgspec.to_builtins([state, self._draws], str_keys=True)
        encoded = msgspec.json.encode(plain, order="deterministic")
        return hashlib.sha256(encoded).hexdigest()

    def _after_input(self) -> None:
        if (now := self._turn.now) != self.now:
            self._elapsed_at_zero += self.now - now
            self.now = float(now)
        self.advance(self.now)

    def _usable_tool(self, seat: Seat, name: str) -> Tool[S]:
        game, state = self.game, self.state
        tool, role = game.tools_by_name.get(name), game.role(state, seat)
        if tool is None or not tool.serves(role):
            yours = ", ".join(other.name for other in game.tools if other.serves(role))
            advice = f"As {role} you have these tools of the game: {yours}."
            if tool is None and name in _NOT_FOR_A_MATCH:
                message = "A match by itself runs only the game's own tools."
                raise Refusal("unknown_tool", message, _NOT_FOR_A_MATCH[name])
            if tool is None:
                hint = f"There is no tool {quoted(name)}. {advice}"
                raise Refusal("unknown_tool", "This game has no such move.", hint)
            message = f"You cannot do that in your role as {plain_words(role)}."
            raise Refusal("wrong_role", message, f"{name} is not for your role. {advice}")
        if tool.phases is not None and (phase := game.phase(state)) not in tool.phases:
            allowed = " or ".join(tool.phases)
            hint = f"{name} works only in the phase {allowed}, and this is {phase}."
            early = "That cannot be done at this point of the match."
            raise Refusal("wrong_phase", _OVER if game.outcome(state) else early, hint)
        if not tool.reads and game.outcome(state):
            raise Refusal("match_over", _OVER, "get_visible_state shows how it ended.")
        return tool
