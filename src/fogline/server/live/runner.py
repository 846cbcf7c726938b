"""A match being played in a room: every change goes catch up, change, save, tell."""

import math
import time
from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

from fogline.core import Json, Refusal, Seat, Time, View
from fogline.server.live.bot_runner import BotRunner
from fogline.server.live.clock import MatchClock
from fogline.server.live.timers import Alarm, Beat
from fogline.server.live.viewers import Audience, Viewer
from fogline.server.live.waits import Waits
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.outbox import Outbox

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_GATHER_S = 0.16
"""How long changes are gathered for one patch. With a beat and a commit on top, each still leaves
within 200 ms."""
_EARLY_S = 0.002
_NEVER = math.inf


class Venue(Protocol):
    """The room, as its match needs it."""

    outbox: Outbox
    audience: Audience
    waits: Waits

    def match_finished(self) -> None: ...

    def match_faulted(self, fault: Exception) -> None: ...


def stopped_by_fault() -> Refusal:
    message = "A fault in the game's rules stopped this match. The host can start another."
    return Refusal("room_faulted", message)


class Play:
    def __init__(self, venue: Venue, journal: Journal, lockstep: bool, beat: Beat) -> None:
        self.journal = journal
        self.table = journal.table
        self.clock = MatchClock(self.table, lockstep, self._publish)
        self.bots = BotRunner(self, self._fault)
        self._venue = venue
        self._beat = beat
        self._lockstep = lockstep
        self._over = self.table.match.outcome is not None
        self._stopped = False
        self._alarm = Alarm(beat, self._on_alarm)
        self._published_at = 0.0
        self._publish_at = _NEVER
        self._published_clock = self.clock.speed

    def run(self, change: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Do something at the table, now. Any error but a refusal stops this match."""
        if self._stopped:
            raise stopped_by_fault()
        try:
            now = self._catch_up()
            try:
                result = change(*arguments)
            except Refusal:
                self._settle(now)
                raise
            self._settle(now)
        except Refusal:
            raise
        except Exception as fault:
            self._fault(fault)
            raise stopped_by_fault() from fault
        return result

    def act(self, seat: Seat, tool: str, arguments: Json, key: str | None = None) -> Json:
        return self.run(self.table.call, seat, tool, arguments, key)

    def look(self, seat: Seat) -> View:
        def look() -> View:
            self.table.wakeups.take_events(seat)
            return self.table.match.view(seat)

        return self.run(look)

    def rest(self, seat: Seat, until: Time | None) -> None:
        self.run(self.table.wakeups.sleep, seat, until)

    def direct(self, multiplier: float, bots: dict[Seat, str], away: frozenset[Seat]) -> None:
        """Take the room's word on its speed, its bots and who is away."""

        def direct() -> None:
            self.clock.multiplier = multiplier
            self.clock.bots, self.clock.away = frozenset(bots), away
            pause_s = 0.0 if self._lockstep else self.table.match.game.clock.bot_pause_s
            self.bots.assign(bots if multiplier else {}, pause_s)
            self._publish_soon(time.monotonic())

        self._run_quietly(direct)

    def show(self, viewer: Viewer) -> None:
        """Send the whole view to a viewer who is not in the audience yet."""
        self._run_quietly(self._publish)
        self._venue.audience.show_view(viewer, self.journal.broadcast, self.clock)

    def save_log(self) -> None:
        """For entries that could not be rebuilt from the inputs after a crash."""
        self._run_quietly(self._checkpoint)

    def stop(self, *, keep: bool) -> None:
        """Stop for good. With `keep`, the present state is saved as a snapshot."""
        if keep and not self._stopped and (not self._over or self.journal.log.lines):
            self._run_quietly(self._checkpoint)
        self._stopped = True
        self.clock.speed = 0.0
        self._alarm.cancel()
        self.bots.assign({}, 0)

    def _run_quietly(self, change: Callable[[], None]) -> None:
        try:
            self.run(change)
        except Refusal:
            assert self._stopped

    def _on_alarm(self) -> None:
        try:
            self._settle(self._catch_up(), may_publish=True)
        except Exception as fault:
            self._fault(fault)

    def _catch_up(self) -> float:
        now, due_at = time.monotonic(), self.clock.stop_wall
        self.clock.catch_up(now)
        if due_at <= now and self.table.changed:
            self._publish_soon(due_at)
        return now

    def _settle(self, now: float, may_publish: bool = False) -> None:
        if self._stopped:
            return
        table, venue, clock = self.table, self._venue, self.clock
        clock.plan()
        if self._lockstep:
            # Every change is sent by itself, so that what a seat receives never depends on timing.
            self._publish()
            clock.catch_up(time.monotonic())
            clock.plan()
        elif self._publish_at == _NEVER and (table.changed or clock.speed != self._published_clock):
            self._publish_soon(now)
        if table.inputs:
            venue.outbox.changed()
        # The clock of a finished match always stands.
        if not clock.speed and not self._over and table.match.outcome:
            self._over = True
            self._checkpoint()
            venue.match_finished()
        elif may_publish and self._publish_at <= now + _EARLY_S:
            self._publish()
        if self.journal.checkpoint_due:
            self._checkpoint()
        wake_at = clock.stop_wall
        if venue.waits.blocking or clock.bots:
            venue.waits.release(table)
            self.bots.nudge()
        elif clock.steady and self._beat.busy:
            # Only the next patch will tell of it, so it can be carried out together with that.
            wake_at += _GATHER_S
        # An alarm that rings too early is harmless, and cheaper than setting it anew each time.
        wake_at = min(wake_at, clock.limit_wall, self._publish_at)
        if wake_at < self._alarm.at and not self._stopped:
            self._alarm.set(wake_at)

    def _checkpoint(self) -> None:
        self._venue.outbox.changed()
        self._publish()
        self.journal.checkpoint()

    def _publish_soon(self, changed_at: float) -> None:
        """After a calm that is at once, unless the server is busy and had better gather more."""
        if self._publish_at == _NEVER:
            self._publish_at = (changed_at if self._beat.busy else self._published_at) + _GATHER_S

    def _publish(self) -> None:
        table, broadcast = self.table, self.journal.broadcast
        self._publish_at, self._published_at = _NEVER, time.monotonic()
        self._published_clock, table.changed = self.clock.speed, False
        # A busy server sends all of a beat's messages together, which costs less.
        if table.inputs or self._beat.busy:
            self._venue.outbox.changed()
        events, table.events = table.events, []
        self._venue.audience.show_changes(broadcast.refresh(), events, broadcast, self.clock)

    def _fault(self, fault: Exception) -> None:
        if not self._stopped:
            self.stop(keep=False)
            self._venue.match_faulted(fault)
