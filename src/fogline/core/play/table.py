"""Wraps a match with its inputs, its log and its waiting seats. Every player's calls go through
it."""

from collections.abc import Callable
from typing import Any

import msgspec

from fogline.core.contract.refusal import Refusal
from fogline.core.contract.turn import WAKE_ONLY, Call, Event
from fogline.core.contract.values import Json, Seat, Time
from fogline.core.play.builtin_tools import BUILTIN_TOOLS
from fogline.core.play.credits import Credits
from fogline.core.play.idempotency import IdempotencyCache
from fogline.core.play.match import Match
from fogline.core.play.wakeups import Wakeups
from fogline.core.records.inputs import Called, Expired, Input, Ticked
from fogline.core.records.log import EntryType, Log, Row, encode_rows

READS_LOGGED_BYTES = 4 * 1024 * 1024
"""Once a seat's calls have added this much to the log, only calls that change the match are
logged."""
ACTIONS_LOGGED_BYTES = 32 * 1024 * 1024
"""Once a seat's calls have added this much, its actions are refused, since every action must be
logged."""
_LONGEST_LOGGED_CALL = 4096


def _loggable(arguments: Json) -> Json:
    """Replace oversized arguments. Refused calls are logged too, so a seat could otherwise fill the
    disk."""
    fits = len(msgspec.json.encode(arguments)) <= _LONGEST_LOGGED_CALL
    return arguments if fits else {"…": "too long to log"}


class Table:
    """A match in play. It does no I/O: the caller saves `inputs` and `log`, and sends `events`."""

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
        self.idempotency = [IdempotencyCache() for _ in match.seats]
        self.logged = [0 for _ in match.seats]
        """The bytes that each seat's calls have added to the log."""
        self.credits = Credits.of(match.players)
        self.clock_resets = 0
        self.changed = False
        """Set by every input. The caller clears it."""
        self._dispatch_events(None)

    def call(self, seat: Seat, name: str, arguments: Json, key: str | None = None) -> Json:
        """Call a built-in tool or one of the game's. `wait` does not block here: see
        `begin_wait`."""
        if name in BUILTIN_TOOLS:
            if name == "wait":
                return self.end_wait(seat, self.begin_wait(seat, arguments))
            self._log_call(seat, name, arguments)
            return self._run_builtin(seat, name, self._parse_builtin(seat, name, arguments))
        if key is not None and (earlier := self.idempotency[seat].find(name, key)):
            return msgspec.json.decode(earlier)
        tool = self.match.game.tools_by_name.get(name)
        try:
            if tool and not tool.reads:
                return self._act(seat, name, arguments, key)
            result = self.match.call(seat, name, arguments)
        except Refusal as refusal:
            self._log_call(seat, name, arguments)
            self._log_refusal(seat, name, refusal)
            raise
        self._log_call(seat, name, arguments)
        self._log_read(seat, "tool_result", {"tool": name, "result": result})
        return result

    def is_retry(self, seat: Seat, name: str, key: str | None) -> bool:
        return key is not None and self.idempotency[seat].find(name, key) is not None

    def begin_wait(self, seat: Seat, arguments: Json) -> dict[str, Any]:
        """Mark the seat as waiting, and return the parsed arguments. The caller blocks until
        `wakeups.woken` or for their `timeout_s`, and then passes them to `end_wait`."""
        self._log_call(seat, "wait", arguments)
        parsed = self._parse_builtin(seat, "wait", arguments)
        self.wakeups.sleep(seat, parsed["until"])
        return parsed

    def end_wait(self, seat: Seat, parsed: dict[str, Any]) -> Json:
        return self._run_builtin(seat, "wait", parsed)

    def advance(self, to: Time, *, record: bool = False) -> None:
        """Move the clock. With `record`, the new time is saved as an input even if nothing fell
        due."""
        if self.match.advance(to) or record:
            self.inputs.append(Ticked(self.match.now, self.wall_clock()))
            self.changed = True
            if self.match.events:
                self._dispatch_events(None)
        if self.wakeups.waiting:
            self.wakeups.wake_due()

    def expire(self, limit: str) -> None:
        at = self.match.now
        self.match.expire(limit)
        self.inputs.append(Expired(at, self.wall_clock(), limit))
        self._after_input(at, None)

    def replay(self, recorded: Input) -> None:
        """Apply a recorded input again."""
        live_clock, self.wall_clock = self.wall_clock, lambda: recorded.wall_time
        try:
            self.advance(recorded.at)
            if isinstance(recorded, Called):
                self.call(recorded.seat, recorded.tool, recorded.arguments, recorded.key)
            elif isinstance(recorded, Expired):
                self.expire(recorded.limit)
        finally:
            self.wall_clock = live_clock

    def tell(self, event: Event) -> None:
        """Emit an event that does not come from the rules. It is not recorded as an input."""
        self.match.events.append(event)
        self._dispatch_events(None)

    def hand_over(self, seat: Seat, name: str | None, kind: str) -> None:
        """Give the seat to a new player, and clear its idempotency keys. This is not recorded as an
        input."""
        if name is not None:
            self.match.replace_player(seat, name, kind)
            self.credits.switch(seat, name, kind)
        self.idempotency[seat] = IdempotencyCache()
        self.changed = True

    def note(self, seat: Seat, kind: EntryType, data: Json) -> None:
        """Log something that only this seat may read."""
        self._log((seat,), seat, self.match.shown_time(seat), kind, data)

    def _act(self, seat: Seat, name: str, arguments: Json, key: str | None) -> Json:
        if self.logged[seat] > ACTIONS_LOGGED_BYTES:
            message = "This seat has made more moves than a match can record."
            raise Refusal("log_full", message)
        match, log = self.match, self.log
        at, time, wall_time = match.now, match.shown_time(seat), self.wall_clock()
        result = match.call(seat, name, arguments)
        self.inputs.append(Called(at, wall_time, seat, name, arguments, key))
        playing = self.credits.playing(seat)
        playing.moves += 1
        if key is not None:
            self.idempotency[seat].add(name, key, result)
        if log is not None:
            elapsed, readers = match.elapsed, (seat,)
            asked, given = {"tool": name, "arguments": arguments}, {"tool": name, "result": result}
            if playing.stand_in:
                asked["stand_in"] = given["stand_in"] = True
            rows: tuple[Row, Row] = (
                (elapsed, time, wall_time, seat, "tool_call", asked, readers),
                (elapsed, time, wall_time, seat, "tool_result", given, readers),
            )
            if len(lines := encode_rows(rows)) > _LONGEST_LOGGED_CALL:
                asked["arguments"] = _loggable(arguments)
                lines = encode_rows(rows)
            log.lines += lines
            self._count_logged(seat, len(lines))
        self.wakeups.stop_waiting(seat)
        self._after_input(at, seat)
        return result

    def _parse_builtin(self, seat: Seat, name: str, arguments: Json) -> dict[str, Any]:
        try:
            return BUILTIN_TOOLS[name].parse(arguments)
        except Refusal as refusal:
            self._log_refusal(seat, name, refusal)
            raise

    def _run_builtin(self, seat: Seat, name: str, parsed: dict[str, Any]) -> Json:
        call = Call(self.match.now, "", {}, [])
        call.seat = seat
        result = BUILTIN_TOOLS[name].run(self.wakeups, call, **parsed)
        # Log only a summary. The view itself is in the log already, as patches.
        summary = {"woken": result["woken"]} if name == "wait" else {"now": result["now"]}
        self._log_read(seat, "tool_result", {"tool": name, "result": summary})
        return result

    def _log_call(self, seat: Seat, name: str, arguments: Json) -> None:
        if self.log is not None:
            self._log_read(seat, "tool_call", {"tool": name, "arguments": _loggable(arguments)})

    def _log_refusal(self, seat: Seat, name: str, refusal: Refusal) -> None:
        self._log_read(seat, "tool_result", {"tool": name, "error": refusal.to_json()})

    def _log_read(self, seat: Seat, kind: EntryType, data: Json) -> None:
        """Log the request or the result of a call that changed nothing, unless the seat's log is
        full."""
        if self.log is None or self.logged[seat] > READS_LOGGED_BYTES:
            return
        if self.credits.playing(seat).stand_in:
            data |= {"stand_in": True}
        before = len(self.log.lines)
        self.note(seat, kind, data)
        self._count_logged(seat, len(self.log.lines) - before)

    def _count_logged(self, seat: Seat, size: int) -> None:
        before = self.logged[seat]
        self.logged[seat] += size
        if before <= READS_LOGGED_BYTES < self.logged[seat]:
            text = "This seat's log is full. From here on it has only the calls that act."
            event = Event(self.match.shown_time(seat), "log_capped", text, {}, (seat,), ())
            self.note(seat, "game_event", event.to_json())

    def _log(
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

    def _after_input(self, at: Time, seat: Seat | None) -> None:
        self.changed = True
        self._dispatch_events(seat)
        if self.match.now != at:
            self.clock_resets += 1
            # The game reset its clock, so the wake-up times that seats asked for no longer apply.
            for waiter in list(self.wakeups.waiting):
                self.wakeups.wake(waiter, "time")
        if self.wakeups.waiting:
            self.wakeups.wake_due()

    def _dispatch_events(self, caller: Seat | None) -> None:
        for event in self.match.events:
            if event.kind == WAKE_ONLY:
                for seat in event.to or ():
                    self.wakeups.wake(seat)
                continue
            is_chat = event.kind == "message"
            if is_chat and caller is not None and self.credits.playing(caller).stand_in:
                event = msgspec.structs.replace(event, data={**event.data, "stand_in": True})
            self.wakeups.deliver(event)
            self.events.append(event)
            if self.log is not None:
                # Only a chat message names its seat, because who caused any other event may be a
                # secret.
                kind: EntryType = "message" if is_chat else "game_event"
                self._log(event.to, caller if is_chat else None, event.at, kind, event.to_json())
        self.match.events.clear()
