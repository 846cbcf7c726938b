"""Runs one match. Every change to it goes through `run`, in these steps:

1. The clock catches up with the present.
2. The change is applied to the table.
3. Its inputs go to the outbox, followed by any patches that are due.
4. Woken seats get the result of their `wait`, and the timer is set for the next event.

Inputs reach the outbox before any message that depends on them, and the outbox holds each message
until they are on disk. Any exception other than `Refusal` stops this match, but no other.
"""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple

from fogline.core import Json, Refusal, Seat, Time, View
from fogline.core.play.views import Changes
from fogline.server.live.bot_runner import BotRunner
from fogline.server.live.clock import MatchClock
from fogline.server.live.scheduling import Scheduler, TurnQueue
from fogline.server.live.viewers import Viewer, Viewers
from fogline.server.live.waits import Waits
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.outbox import Outbox
from fogline.server.timers import Timer

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_BATCH_S = 0.15
"""How long changes are batched into one patch. Even with a timer tick and a commit added, a change
is sent within 200 ms."""
_IDLE_S = 0.5
"""A change is sent at once, without batching, if no patch was sent for this long. So is a player's
action, if no player but a bot has acted for this long."""
_NEVER = math.inf


def stopped_by_fault() -> Refusal:
    message = "A fault in the game's rules stopped this match. The host can start another."
    return Refusal("room_faulted", message)


@dataclass(frozen=True)
class Controls:
    """The settings by which a room controls its match."""

    speed: float = 0.0
    """The host's multiplier, or 0 while the match is paused."""
    bots: dict[Seat, str] = field(default_factory=dict)
    away: frozenset[Seat] = frozenset()
    unattended: bool = False
    """True if no person has a seat. The match then runs within the shared CPU budget."""


class MatchRunner:
    def __init__(
        self,
        journal: Journal,
        outbox: Outbox,
        viewers: Viewers,
        waits: Waits,
        scheduler: Scheduler,
        *,
        lockstep: bool,
        on_end: Callable[[Exception | None], None],
    ) -> None:
        """`on_end` is called at most once: when the match finishes, or with the fault."""
        self.journal = journal
        self.table = journal.table
        self._outbox = outbox
        self._viewers = viewers
        self._waits = waits
        self._scheduler = scheduler
        self._lockstep = lockstep
        self._on_end: Callable[[Exception | None], None] | None = on_end
        self._clock = MatchClock(self.table, lockstep)
        self._bots = BotRunner(scheduler.bot_seconds)
        self._timer = Timer(scheduler.timers)
        self._queued_tick: asyncio.Task[None] | None = None
        self._controls = Controls()
        self._finished = self.table.match.outcome is not None
        self._stopped = False
        self._publish_at = _NEVER
        self._published_at = self._called_at = -_NEVER
        self._published_speed = 0.0

    def run(self, change: Callable[[*Ts], T], *arguments: *Ts) -> T:
        if self._stopped:
            raise stopped_by_fault()
        try:
            now = self._catch_up()
            try:
                result = change(*arguments)
            except Refusal:
                self._after_change(now)
                raise
            self._after_change(now)
        except Refusal:
            raise
        except Exception as fault:
            self.fail(fault)
            raise stopped_by_fault() from fault
        return result

    def call(self, seat: Seat, tool: str, arguments: Json, key: str | None = None) -> Json:
        return self.run(self._call, seat, tool, arguments, key)

    def look(self, seat: Seat) -> View:
        def look() -> View:
            self.table.wakeups.take_events(seat)
            return self.table.match.view(seat)

        return self.run(look)

    def sleep(self, seat: Seat, until: Time | None) -> None:
        self.run(self.table.wakeups.sleep, seat, until)

    @property
    def turns(self) -> TurnQueue:
        return self._scheduler.unattended if self._controls.unattended else self._scheduler.bots

    def set_controls(self, controls: Controls) -> None:
        def apply() -> None:
            self._controls = controls
            self._clock.set_controls(controls.speed, frozenset(controls.bots), controls.away)
            pause_s = 0.0 if self._lockstep else self.table.match.game.clock.bot_pause_s
            self._bots.assign(controls.bots, pause_s, stopped=not controls.speed)
            self._publish_at = 0.0

        if controls != self._controls:
            self._run_unless_stopped(apply)

    def send_view(self, viewer: Viewer) -> None:
        """Send the full view. Call this before adding the viewer to `Viewers`, or it would also get
        a patch with the same changes."""
        self._run_unless_stopped(self._publish)
        self._viewers.send_view(viewer, self.journal.views, self._clock)

    def checkpoint(self, change: Callable[[], None] = lambda: None) -> None:
        """Apply a change that is not recorded as an input, and save a snapshot that includes it."""

        def change_and_save() -> None:
            change()
            self._checkpoint()

        self._run_unless_stopped(change_and_save)

    def stop(self, *, save: bool) -> None:
        """Stop permanently, and release all references to the room so that it is freed at once."""
        if save and (not self._finished or self.journal.log.lines):
            self.checkpoint()
        self._stopped, self._on_end = True, None
        self._clock.speed = 0.0
        self._timer.cancel()
        self._bots.assign({}, 0)
        if self._queued_tick:
            self._queued_tick.cancel()
            self._queued_tick = None

    def fail(self, fault: Exception) -> None:
        on_end = self._on_end
        self.stop(save=False)
        if on_end:
            on_end(fault)

    def _run_unless_stopped(self, change: Callable[[], None]) -> None:
        with suppress(Refusal):
            self.run(change)

    def _call(self, seat: Seat, tool: str, arguments: Json, key: str | None) -> Json:
        result = self.table.call(seat, tool, arguments, key)
        if self.table.changed and seat not in self._controls.bots:
            now = time.monotonic()
            if now - self._called_at > _IDLE_S:
                self._publish_at = 0.0
            self._called_at = now
        return result

    def _catch_up(self) -> float:
        now = time.monotonic()
        self._clock.catch_up(now, self._publish)
        return now

    def _after_change(self, now: float) -> None:
        if self._stopped:
            return
        self._clock.plan()
        if self._lockstep:
            # Each change is sent by itself, so that what a seat receives never depends on timing.
            self._publish()
            self._catch_up()
            self._clock.plan()
        self._save_inputs()
        # Check the speed first: it is always zero in a finished match, and is cheaper to read.
        if not self._clock.speed and not self._finished and self.table.match.outcome:
            self._finish()
        elif self.journal.checkpoint_due:
            self._checkpoint()
        elif not self._lockstep and self._publish_at == _NEVER and self._has_unsent_changes():
            self._publish_at = now if now - self._published_at > _IDLE_S else now + _BATCH_S
        if self._waits.blocking:
            self._waits.release(self.table)
        self._bots.play_if_awake(self)
        # Only move the timer earlier. Firing early is harmless, and cheaper than resetting it.
        due = min(self._clock.next_due, self._publish_at)
        if due < self._timer.at and not self._stopped:
            self._timer.set(due, self._on_timer)

    def _save_inputs(self) -> None:
        if self.table.inputs:
            self._outbox.write_match(self.journal.match_id, None, self.journal.take_inputs())

    def _checkpoint(self) -> None:
        changes = self._refresh_views()
        self._outbox.write_match(self.journal.match_id, self.journal.take_checkpoint(), b"")
        self._send_patches(changes)

    def _finish(self) -> None:
        self._finished = True
        self._checkpoint()
        if self._on_end:
            self._on_end(None)

    def _has_unsent_changes(self) -> bool:
        return self.table.changed or self._clock.speed != self._published_speed

    def _publish(self) -> None:
        self._save_inputs()
        self._send_patches(self._refresh_views())

    def _refresh_views(self) -> Changes:
        if not self.table.changed:
            return Changes([], [[] for _ in self.table.match.seats])
        self.table.changed = False
        return self.journal.views.refresh()

    def _send_patches(self, changes: Changes) -> None:
        self._publish_at, self._published_at = _NEVER, time.monotonic()
        self._published_speed = self._clock.speed
        events, self.table.events = self.table.events, []
        if self._viewers:
            self._viewers.send_patches(changes, events, self.journal.views, self._clock)

    def _on_timer(self) -> None:
        if not self._controls.unattended:
            self._tick()
        elif self._queued_tick is None:
            self._queued_tick = asyncio.create_task(self._tick_within_budget())

    async def _tick_within_budget(self) -> None:
        async with self.turns.turn():
            self._queued_tick = None
            self._tick()

    def _tick(self) -> None:
        try:
            now = self._catch_up()
            if self._publish_at <= now:
                self._clock.plan()
                self._publish()
            self._after_change(now)
        except Exception as fault:
            self.fail(fault)
