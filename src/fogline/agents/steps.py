"""A seat that is played one call at a time: by the environment's caller, or by a custom agent."""

from collections.abc import Mapping
from typing import Any

import msgspec

from fogline.agents.models import prompts
from fogline.agents.models.conversation import ToolCall
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.transcript import MAX_REQUESTS, Decision, Exchange, Transcript
from fogline.agents.turns import (
    WAITING,
    arguments_of,
    is_action,
    is_stuck,
    look_at,
    wake_time,
    warning_before_wait,
)
from fogline.core import Json, Match, Refusal, Seat, Time
from fogline.core.play.builtin_tools import BUILTIN_TOOLS, tools_for
from fogline.core.play.lockstep import SeatTurn
from fogline.core.play.table import Table


class Step(msgspec.Struct, kw_only=True):
    """What one seat knows when it must decide. All of it is plain JSON data."""

    seat: Seat | None
    """Who must decide. None once the match is done."""
    view: dict[str, Any]
    events: list[dict[str, Any]]
    """What the seat has been told since its last step."""
    tools: list[dict[str, Any]]
    """The `name`, `description` and `input_schema` of each tool of its role."""
    result: Any = None
    """What this seat's last call gave, never another seat's."""
    error: dict[str, str] | None = None
    """If that call was refused: the `code`, a `message` and perhaps a `hint`."""
    done: bool = False
    truncated: bool = False
    """The step limit ended the match, which then has no winner."""
    rewards: dict[Seat, float]
    """0 until the match is finished. Then from 1 for first place to -1 for last."""
    scores: dict[Seat, float] = {}
    """The game's own scores, once the match is finished."""

    def to_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.to_builtins(self, str_keys=True)
        return plain


def rewards_of(match: Match[Any]) -> dict[Seat, float]:
    """A seat's reward is the fraction of other seats that it beat, minus the fraction that beat
    it."""
    if not (outcome := match.outcome):
        return dict.fromkeys(match.seats, 0.0)
    ranks, others = outcome.ranks, max(len(match.seats) - 1, 1)
    return {
        seat: sum((rank < other) - (rank > other) for other in ranks) / others
        for seat, rank in enumerate(ranks)
    }


def _unwrap_number(value: Any) -> Json:
    if hasattr(value, "tolist"):  # NumPy's and PyTorch's numbers and arrays
        return value.tolist()
    raise TypeError(f"{type(value).__name__} is not JSON")


_encode = msgspec.json.Encoder(enc_hook=_unwrap_number).encode
_decode_object = msgspec.json.Decoder(dict[str, Any]).decode


def as_json(value: Json) -> Json:
    """A copy that shares nothing with the match, as it would arrive over a network."""
    return msgspec.json.decode(_encode(value))


def read_arguments(arguments: Mapping[str, Any] | str | None) -> dict[str, Json] | str:
    """Copy the arguments as a JSON object. Invalid ones become text, which `arguments_of`
    refuses."""
    if arguments is None or (isinstance(arguments, str) and not arguments.strip()):
        return {}
    try:
        if isinstance(arguments, str):
            return _decode_object(_printable(arguments))
        return _decode_object(
            _encode(dict(arguments) if isinstance(arguments, Mapping) else arguments)
        )
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError):
        return _printable(arguments) if isinstance(arguments, str) else type(arguments).__name__


def _printable(text: object) -> str:
    return str(text).encode(errors="replace").decode()


class SteppedSeat:
    """Keeps the same transcript as a model that makes the same calls, one per reply."""

    def __init__(
        self, table: Table, seat: Seat, *, auto_wait: bool = False, record: bool = False
    ) -> None:
        self.transcript = Transcript(table.match, ModelOptions(), record=record)
        self.seat = seat
        self.stuck = False
        """Whether this turn came because the whole match is waiting for the seat."""
        self.acted = False
        """Whether the last call was an action that was carried out."""
        self.error: dict[str, str] | None = None
        self._table = table
        self._auto_wait = auto_wait
        self._decision: Decision | None = None
        self._warned = False
        self._calls = 0
        self._result: Json = None
        self._events: list[Json] = []
        self._tools: dict[str, list[Json]] = {}

    def begin_turn(self, turn: SeatTurn) -> bool:
        """Return whether the seat has something to decide. If not, it goes back to waiting."""
        table, transcript = self._table, self.transcript
        unprompted = turn.stalled or table.wakeups.woken(self.seat) == "time"
        self.stuck = unprompted and is_stuck(table, self.seat)
        table.wakeups.stop_waiting(self.seat)
        self.look()
        if not transcript.is_due():
            self.end_turn(transcript.wake_at)
            return False
        transcript.wake_at = None
        return True

    def end_turn(self, until: Time | None) -> None:
        self._decision, self.transcript.wake_at = None, until
        self._table.wakeups.sleep(self.seat, until)

    def look(self) -> None:
        news = look_at(self._table, self.seat)
        self.transcript.observe(news)
        self._events += news["events"]

    def step(self) -> Step:
        match, role = self._table.match, self.transcript.view["role"]
        if role not in self._tools:
            self._tools[role] = as_json([tool.listing for tool in tools_for(match.game, role)])
        view, events, result = as_json((self.transcript.view, self._events, self._result))
        self._events = []
        return Step(
            seat=self.seat,
            view=view,
            events=events,
            tools=self._tools[role],
            result=result,
            error=self.error and dict(self.error),
            rewards=dict.fromkeys(match.seats, 0.0),
        )

    def prompt(self) -> dict[str, list[Json]]:
        return (self._decision or self.transcript.preview(self._reminder())).chat()

    def call(self, tool: str, arguments: dict[str, Json] | str) -> bool:
        """Make one call, with arguments from `read_arguments`. Returns whether it ended the
        turn."""
        self._calls += 1
        call = ToolCall(f"call_{self._calls}", _printable(tool), arguments)
        needless_wait = call.tool == "wait" and arguments == {} and self._would_be_waiting()
        self._result, self.error, self.acted = None, None, False
        if needless_wait:
            self.end_turn(None)
            return True
        if self._decision is None:
            self._decision, self._warned = self.transcript.begin(self._reminder()), False
        decision = self._decision
        try:
            result = self._wait(call) if call.tool == "wait" else self._use(call)
        except Refusal as refusal:
            self.error = refusal.to_json()
            result = {"error": self.error}
        decision.exchanges.append(Exchange((call,), (result,)))
        return result is WAITING or self._after_call(decision)

    def _would_be_waiting(self) -> bool:
        """Whether a model's turn would have ended by now, without its calling `wait`."""
        return self.acted and self._decision is None and not self.transcript.has_decision()

    def _reminder(self) -> str:
        return prompts.STUCK if self.stuck else ""

    def _wait(self, call: ToolCall) -> Json:
        view = self.transcript.view
        until = wake_time(arguments_of(call), view["now"])
        may_warn = self._auto_wait and not self._warned
        if may_warn and (warning := warning_before_wait(self.transcript.game, view)):
            self._warned, self._result = True, str(warning)
            return warning
        self.end_turn(until)
        return WAITING

    def _use(self, call: ToolCall) -> Json:
        if call.tool in BUILTIN_TOOLS:
            self.look()  # The built-in tool would consume the events.
        self._result = self._table.call(self.seat, call.tool, arguments_of(call))
        if is_action(self.transcript.game, call.tool):
            self.acted = True
            self.transcript.remember_move(call, self._result)
        return self._result

    def _after_call(self, decision: Decision) -> bool:
        transcript = self.transcript
        if self.acted:
            self.look()
            if not transcript.has_decision():
                self._decision = None
                if self._auto_wait:
                    self.end_turn(None)
                return self._auto_wait
        new_role = transcript.view["role"] != decision.view["role"]
        if new_role or len(decision.exchanges) == MAX_REQUESTS:
            self._decision = None
        else:
            transcript.continue_decision(decision)
        return False
