"""Records a bot's play as the transcript of a model that made the same calls, for training."""

from contextlib import suppress
from functools import partial
from itertools import count

from fogline.agents.models.conversation import ToolCall
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.transcript import MAX_REQUESTS, Decision, Exchange, Transcript
from fogline.agents.steps import as_json
from fogline.agents.turns import WAITING, is_action
from fogline.core import Bot, CallTool, Json, Refusal, Seat, Time, View
from fogline.core.play.builtin_tools import shown
from fogline.core.play.playout import take_turn
from fogline.core.play.table import Table


class DemonstratingBot:
    """Recording does not affect how the bot plays. Refused calls are left out. So is a turn in
    which the bot only read, and a model would not have been asked."""

    def __init__(self, table: Table, seat: Seat, bot: Bot) -> None:
        self.transcript = Transcript(table.match, ModelOptions(), record=True)
        self._table = table
        self._seat = seat
        self._bot = bot
        self._ids = (f"call_{n}" for n in count(1))
        self._decision: Decision | None = None
        self._is_asked = False
        """Whether a model would be asked now."""
        self._reads: list[tuple[str, Json, Json]] = []
        """Read-only calls, which are recorded only if an action or a recorded `wait` follows."""

    def take_turn(self) -> None:
        events = [event.to_json() for event in self._table.wakeups.take_events(self._seat)]
        take_turn(self._table, self._seat, partial(self._play, events))

    def _play(self, events: list[Json], view: View, call: CallTool) -> Time | None:
        self._observe(view, events)
        self._decision, self._reads, self._is_asked = None, [], self.transcript.has_decision()
        until = None
        with suppress(Refusal):
            until = self._bot(view, partial(self._call, call))
        if self._is_asked and not self._table.match.outcome:
            self._write_wait(until)
        return until

    def _observe(self, view: View, events: list[Json]) -> None:
        self.transcript.observe({"events": events, "view": shown(view, scene=False)})

    def _call(self, call: CallTool, tool: str, /, **arguments: Json) -> Json:
        result = call(tool, **arguments)
        # Copy them, because the bot may later mutate its arguments or the result.
        given, taken = as_json((arguments, result))
        if not is_action(self.transcript.game, tool):
            self._reads.append((tool, given, taken))
            return result
        self._write_reads()
        self.transcript.remember_move(self._write(tool, given, taken), taken)
        self._observe(self._table.match.view(self._seat), [])
        self._is_asked = self.transcript.has_decision()
        if not self._is_asked:
            self._decision = None
        return result

    def _write_wait(self, until: Time | None) -> None:
        self._write_reads()
        later = until if until is not None and until > self.transcript.view["now"] else None
        self._write("wait", {} if later is None else {"until": later}, WAITING)

    def _write_reads(self) -> None:
        reads, self._reads = self._reads, []
        for read in reads:
            self._write(*read)

    def _write(self, tool: str, arguments: Json, result: Json) -> ToolCall:
        decision = self._decision
        if decision and len(decision.exchanges) < MAX_REQUESTS:
            self.transcript.continue_decision(decision)
        else:
            decision = self._decision = self.transcript.begin()
        call = ToolCall(next(self._ids), tool, arguments)
        decision.exchanges.append(Exchange((call,), (result,)))
        return call
