"""A match in play: the one call path of every kind of player, with its inputs and its log."""

from collections.abc import Callable
from typing import Any

import msgspec

from fogline.core.builtin_tools import BUILTIN_TOOLS
from fogline.core.idempotency import IdempotencyCache
from fogline.core.inputs import Called, Expired, Input, Ticked
from fogline.core.log import EntryType, Log, Row, encode_rows
from fogline.core.match import Match
from fogline.core.refusal import Refusal
from fogline.core.turn import WAKE_ONLY, Call, Event
from fogline.core.values import Json, Seat, Time
from fogline.core.wakeups import Wakeups

_LONGEST_LOGGED_CALL = 4096


def _loggable(arguments: Json) -> Json:
    """Refused calls are logged too, so a seat could otherwise fill the disk with junk."""
    fits = len(msgspec.json.encode(arguments)) <= _LONGEST_LOGGED_CALL
    return arguments if fits else {"…": "too long to log"}


class Table:
    """Like the match it does no I/O. Its owner saves `inputs` and `log`, and sends `events`."""

    def __init__(
        self,
        match: Match[Any],
        log: Log | None = None,
        wall_clock: Callable[[], float] = lambda: 0.0,
    ) -> None:
        self.match = match
        self.log = log
        self.wall_clock = wall_clock
        self.wakeups = Wakeups(match)
        self.inputs: list[Input] = []
        self.events: list[Event] = []
        self.replies = [IdempotencyCache() for _ in match.seats]
        self.clock_resets = 0
        self.changed = False
        """Whether there has been an input since the owner last cleared this."""
        self._announce(None)

    def call(self, seat: Seat, name: str, arguments: Json, key: str | None = None) -> Json:
        """Any tool. `wait` does not block here: see `begin_wait`."""
        if name in BUILTIN_TOOLS:
            if name == "wait":
                return self.end_wait(seat, self.begin_wait(seat, arguments))
            self._note_call(seat, name, arguments)
            return self._look(seat, name, self._parse_look(seat, name, arguments))
        if key is not None and (reply := self.replies[seat].find(name, key)):
            return msgspec.json.decode(reply)
        match = self.match
        at, time, wall_time = match.now, match.shown_time(seat), self.wall_clock()
        try:
            result = match.call(seat, name, arguments)
        except Refusal as refusal:
            self._note_call(seat, name, arguments)
            self._note_refusal(seat, name, refusal)
            raise
        if self.log is not None:
            elapsed, readers = match.elapsed, (seat,)
            asked, given = {"tool": name, "arguments": arguments}, {"tool": name, "result": result}
            rows: tuple[Row, Row] = (
                (elapsed, time, wall_time, seat, "tool_call", asked, readers),
                (elapsed, time, wall_time, seat, "tool_result", given, readers),
            )
            if len(lines := encode_rows(rows)) > _LONGEST_LOGGED_CALL:
                asked["arguments"] = _loggable(arguments)
                lines = encode_rows(rows)
            self.log.lines += lines
        if not match.game.tools_by_name[name].reads:
            self.inputs.append(Called(at, wall_time, seat, name, arguments, key))
            if key is not None:
                self.replies[seat].add(name, key, result)
            self.wakeups.stop_waiting(seat)
            self._after_input(at, seat)
        return result

    def has_reply(self, seat: Seat, name: str, key: str | None) -> bool:
        return key is not None and self.replies[seat].find(name, key) is not None

    def begin_wait(self, seat: Seat, arguments: Json) -> dict[str, Any]:
        """Mark the seat as waiting. The caller blocks until `wakeups.woken` or the returned
        `timeout_s`, and then hands what was returned to `end_wait`."""
        self._note_call(seat, "wait", arguments)
        parsed = self._parse_look(seat, "wait", arguments)
        self.wakeups.sleep(seat, parsed["until"])
        return parsed

    def end_wait(self, seat: Seat, parsed: dict[str, Any]) -> Json:
        return self._look(seat, "wait", parsed)

    def advance(self, to: Time, *, record: bool = False) -> None:
        """With `record`, the new time is an input even if nothing fell due."""
        if self.match.advance(to) or record:
            self.inputs.append(Ticked(self.match.now, self.wall_clock()))
            self.changed = True
            if self.match.events:
                self._announce(None)
        if self.wakeups.waiting:
            self.wakeups.wake_due()

    def expire(self, limit: str) -> None:
        at = self.match.now
        self.match.expire(limit)
        self.inputs.append(Expired(at, self.wall_clock(), limit))
        self._after_input(at, None)

    def replay(self, recorded: Input) -> None:
        """Take a recorded input again."""
        live_clock, self.wall_clock = self.wall_clock, lambda: recorded.wall_time
        try:
            self.advance(recorded.at)
            if isinstance(recorded, Called):
                self.call(recorded.seat, recorded.tool, recorded.arguments, recorded.key)
            elif isinstance(recorded, Expired):
                self.expire(recorded.limit)
        finally:
            self.wall_clock = live_clock

    def note(self, seat: Seat, kind: EntryType, data: Json) -> None:
        """Log something that only this seat may read."""
        self._note_for((seat,), seat, self.match.shown_time(seat), kind, data)

    def _note_for(
        self,
        readers: tuple[Seat, ...] | None,
        seat: Seat | None,
        time: Time,
        kind: EntryType,
        data: Json,
    ) -> None:
        if self.log is not None:
            row = self.match.elapsed, time, self.wall_clock(), seat, kind, data, readers
            self.log.lines += encode_rows((row,))

    def _note_call(self, seat: Seat, name: str, arguments: Json) -> None:
        if self.log is not None:
            self.note(seat, "tool_call", {"tool": name, "arguments": _loggable(arguments)})

    def _parse_look(self, seat: Seat, name: str, arguments: Json) -> dict[str, Any]:
        try:
            return BUILTIN_TOOLS[name].parse(arguments)
        except Refusal as refusal:
            self._note_refusal(seat, name, refusal)
            raise

    def _look(self, seat: Seat, name: str, parsed: dict[str, Any]) -> Json:
        call = Call(self.match.now, "", {}, [])
        call.seat = seat
        result = BUILTIN_TOOLS[name].run(self.wakeups, call, **parsed)
        # The view itself is in the log already, as the changes that built it.
        summary = {"woken": result["woken"]} if name == "wait" else {"now": result["now"]}
        self.note(seat, "tool_result", {"tool": name, "result": summary})
        return result

    def _note_refusal(self, seat: Seat, name: str, refusal: Refusal) -> None:
        self.note(seat, "tool_result", {"tool": name, "error": refusal.to_json()})

    def _after_input(self, at: Time, seat: Seat | None) -> None:
        self.changed = True
        self._announce(seat)
        if self.match.now != at:
            self.clock_resets += 1
            # Times asked for on the old clock mean nothing on the new one.
            for waiter in list(self.wakeups.waiting):
                self.wakeups.wake(waiter, "time")
        if self.wakeups.waiting:
            self.wakeups.wake_due()

    def _announce(self, caller: Seat | None) -> None:
        for event in self.match.events:
            if event.kind == WAKE_ONLY:
                for seat in event.to or ():
                    self.wakeups.wake(seat)
                continue
            self.wakeups.deliver(event)
            self.events.append(event)
            if self.log is not None:
                # Only talk names its seat: who caused any other event may be a secret.
                talk = event.kind == "message"
                kind: EntryType = "message" if talk else "game_event"
                self._note_for(event.to, caller if talk else None, event.at, kind, event.to_json())
        self.match.events.clear()
