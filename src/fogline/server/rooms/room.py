"""A room in memory: its record, its match's runner, and the people connected to it.

After changing the record, call `save`. If only presence has changed, `reconcile` is enough. Both
update the runner, the models and the viewers to match the record and who is online.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from fogline.core import Json, Refusal, Seat
from fogline.core.contract.game import AnyGame
from fogline.server import protocol
from fogline.server.config import Config
from fogline.server.limits import AddressLimit
from fogline.server.live.runner import Controls, MatchRunner, stopped_by_fault
from fogline.server.live.scheduling import Scheduler
from fogline.server.live.viewers import CLOSE_RETRY, Viewer, Viewers
from fogline.server.live.waits import Waits
from fogline.server.models.seats import MatchAccess, ModelSeats
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.log_pages import LiveLog
from fogline.server.persistence.outbox import Outbox
from fogline.server.persistence.room_record import RoomRecord
from fogline.server.rooms import absence, seat_changes
from fogline.server.rooms.capacity import RunningMatches
from fogline.server.rooms.description import describe
from fogline.server.rooms.presence import Presence
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

REMOVED = Refusal("removed", "You no longer have a seat in this room.")
STOPPED = Refusal("room_stopped", "The server's operator has stopped this room.")


@dataclass(frozen=True)
class Services:
    """The dependencies that all of a server's rooms share."""

    config: Config
    store: Store
    scheduler: Scheduler
    running: RunningMatches
    new_rooms: AddressLimit
    call_tool: Callable[["Room", Seat, str, Json], Awaitable[Json]]
    """How models call tools. It is injected because `calls.py` imports this module."""
    on_closed: Callable[["Room"], None]


class Room:
    def __init__(
        self, code: str, record: RoomRecord, game: AnyGame, outbox: Outbox, services: Services
    ) -> None:
        self.code = code
        self.record = record
        self.game = game
        self.outbox = outbox
        self.services = services
        self.runner: MatchRunner | None = None
        self.log: LiveLog | None = None
        self.viewers = Viewers(outbox)
        self.waits = Waits()
        self.presence = Presence(services.config)
        self.models = ModelSeats(code, record, services.config)
        self.lock = asyncio.Lock()
        """Held by any code that changes the record across an `await`."""
        self.paused: protocol.Paused | None = None
        self.address = ""
        """The latest user's IP address. A match that starts or resumes counts against its limit."""
        self.used_at = time.monotonic()
        self.closed = False
        self._erased = False
        self._paused_at = 0.0
        self._all_present = False
        self._described: protocol.Room | None = None
        self._occupants = seat_changes.occupants(record)

    @property
    def is_running(self) -> bool:
        return self.record.status == "playing" and not self.paused

    def check_open(self) -> None:
        if self._erased:
            raise Refusal("unknown_room", "That room was deleted.")
        if self.closed:
            raise Refusal("restarting", "The room is being moved. Try again in a moment.")

    def check_not_stopped(self) -> None:
        if self.record.stopped:
            raise STOPPED.copy()

    def describe(self) -> protocol.Room:
        self.reconcile()
        return describe(self.record, self.presence, self.models, self.paused)

    def count_request(self, seat: Seat, cost: float = 1) -> None:
        """Count a request against the seat's rate limit, and mark its player as back if away."""
        record = self.record.seats[seat]
        self.presence.count_call(record.token_hash, cost)
        if record.stand_in:
            record.stand_in = None
            self.save()
        elif not self._all_present:
            self.reconcile()

    def save(self) -> None:
        self.reconcile(changed=True)

    def reconcile(self, *, changed: bool = False) -> None:
        if self.closed:
            return
        changed |= absence.record_departures(self.record, self.presence)
        changed |= absence.update_host(self.record, self.presence, needed=self.paused == "key")
        changed |= self.record.status == "playing" and self.models.check_keys()
        if changed:
            self._write_record()
        self._decide_pause()
        self._broadcast_description()
        if self.runner and self.record.status == "playing":
            self._update_controls(self.runner)
        else:
            self.models.stop()

    def set_match(self, journal: Journal | None) -> None:
        """Replace the current match with this one, or with none. Viewers are sent a full view."""
        self.models.stop()
        if self.runner:
            self.runner.stop(save=False)
        self.runner = self.log = self._described = None
        self._follow_seat_changes()
        viewers = self.viewers.take_all()
        if journal:
            self.log = LiveLog(self.services.store, journal, self.outbox, private=self.record.heat)
            self.runner = MatchRunner(
                journal,
                self.outbox,
                self.viewers,
                self.waits,
                self.services.scheduler,
                lockstep=self.record.clock == "lockstep",
                on_end=self._on_match_end,
            )
            if self.record.status == "playing":
                self._occupants = seat_changes.occupants_known_to(journal.table, self.record)
        self.reconcile(changed=self._occupants != seat_changes.occupants(self.record))
        for viewer in viewers:
            self._send_initial_state(viewer)

    def admit(self, viewer: Viewer) -> None:
        self.check_not_stopped()
        self.viewers.make_space_for(viewer)
        if viewer.token_hash:
            self.presence.opened(viewer.token_hash)
        self.presence.mark_observed()
        record = self.record
        is_first_socket = not record.host_used_socket and record.is_host(viewer.token_hash)
        record.host_used_socket |= is_first_socket
        self.reconcile(changed=is_first_socket)
        self._send_initial_state(viewer)

    def release(self, viewer: Viewer, *, said_bye: bool) -> None:
        self.used_at = time.monotonic()
        self.viewers.remove(viewer)
        if viewer.token_hash:
            self.presence.closed(viewer.token_hash, said_bye=said_bye)
            if not self.record.knows(viewer.token_hash):
                self.presence.forget(viewer.token_hash)
            self.reconcile()

    def dismiss_all(self, refusal: Refusal) -> None:
        self.waits.refuse(refusal)
        for viewer in self.viewers:
            self.viewers.dismiss(viewer, refusal)

    def log_event(self, what: str) -> None:
        logger.info(what, extra={"room": self.code, "game": self.game.id})

    async def close(self) -> None:
        """Save a snapshot of the match, and unload the room."""
        # Wait for any start in progress, or its runner would be created later and never stopped.
        async with self.lock:
            self._stop(save=True)
        self.waits.refuse(Refusal("restarting", "The server is restarting. Try again in a moment."))
        try:
            await self.outbox.committed()
        except Refusal:
            logger.warning("room %s closed without a snapshot", self.code)
        self._unload()

    async def erase(self) -> None:
        """Delete the room and all its matches. It stays registered with the hub until they are
        gone, so that it cannot be loaded again meanwhile."""
        self._erased = True
        self._stop(save=False)
        self.dismiss_all(REMOVED)
        try:
            await self.outbox.committed()
            await asyncio.to_thread(self.services.store.erase_room, self.code)
        finally:
            self._unload()

    def discard(self, failure: Refusal) -> None:
        """Unload without saving, since memory may differ from the disk. The next request reloads
        it."""
        self.outbox.failure = self.outbox.failure or failure
        self._stop(save=False)
        self.waits.refuse(failure)
        self._unload()

    def _write_record(self) -> None:
        """A change of player and the snapshot that announces it go into the same commit."""
        runner, changes = self.runner, []
        # In a class's heat a seat belongs to one child throughout, even if its token changes.
        if runner and self.record.status == "playing" and not self.record.heat:
            at = runner.table.match.shown_time(None)
            changes = seat_changes.record_changes(self.record, self._occupants, at)
        self.outbox.write_record(self.record.encode())
        self._follow_seat_changes()
        if runner and changes:
            runner.checkpoint(partial(seat_changes.announce, runner.table, changes))

    def _follow_seat_changes(self) -> None:
        """After seats change, move waits and viewers to their token's new seat, or remove them."""
        before = [each.token_hash for each in self._occupants]
        self._occupants = seat_changes.occupants(self.record)
        tokens = [each.token_hash for each in self._occupants]
        if before == tokens:
            return
        seat_of = self.record.seat_of
        self.waits.reseat(lambda old: seat_of(before[old]) if before[old] else old, REMOVED)
        for person in set(before) - set(tokens):
            self.presence.forget(person)
        for viewer in self.viewers:
            had_seat, viewer.seat = viewer.seat is not None, seat_of(viewer.token_hash)
            if had_seat and viewer.seat is None:
                self.viewers.dismiss(viewer, REMOVED)

    def _decide_pause(self) -> None:
        record, running, before = self.record, self.services.running, self.paused
        if record.status != "playing":
            self.paused = None
        elif record.paused:
            self.paused = "host"
        elif record.clock == "lockstep" and self.models.awaiting_keys():
            self.paused = "key"
        elif absence.should_pause_for_absence(record, self.presence):
            self.paused = "quiet"
        else:
            self.paused = None if running.admit(self, self.address) else "full"
        if not self.is_running:
            running.release(self)
        elif before:
            self.presence.restart_silence()
        if self.paused == "quiet" and before != "quiet":
            self._paused_at = time.monotonic()
        elif before == "quiet" and self.paused != "quiet":
            self.presence.resume(self._paused_at)

    def _broadcast_description(self) -> None:
        people = self.record.people
        self._all_present = all(self.presence.connected(seat.token_hash) for seat in people)
        described = describe(self.record, self.presence, self.models, self.paused)
        if described != self._described:
            self._described = described
            for viewer in self.viewers:
                self._send_room(viewer, described)

    def _update_controls(self, runner: MatchRunner) -> None:
        seats = self.record.seats
        access = MatchAccess(runner, partial(self.services.call_tool, self), self.save)
        self.models.sync(access, paused=self.paused is not None)
        bots = {n: seat.bot for n, seat in enumerate(seats) if seat.bot}
        away = frozenset(
            n
            for n, seat in enumerate(seats)
            if not (seat.bot or seat.model or self.presence.present(seat.token_hash))
        )
        speed = 0.0 if self.paused else self.record.speed
        runner.set_controls(Controls(speed, bots, away, unattended=not self.record.people))

    def _send_initial_state(self, viewer: Viewer) -> None:
        viewer.seat = self.record.seat_of(viewer.token_hash)
        viewer.sees_all = viewer.seat is None and self.record.open_book
        self._send_room(viewer, self._described or self.describe())
        if self.runner:
            self.runner.send_view(viewer)
        else:
            self.viewers.send(viewer, protocol.ViewMessage(None, 0, 0, {}))
        self.viewers.add(viewer)

    def _send_room(self, viewer: Viewer, described: protocol.Room) -> None:
        is_host = self.record.is_host(viewer.token_hash)
        self.viewers.send(viewer, protocol.RoomMessage(described, viewer.seat, is_host))

    def _on_match_end(self, fault: Exception | None) -> None:
        record = self.record
        if fault:
            logger.error("room %s: the rules failed", self.code, exc_info=fault)
            # The exception's message could reveal a secret of the match, so it is only logged.
            record.status = "faulted"
            record.fault = f"{stopped_by_fault()} ({type(fault).__name__}: see the server's log.)"
            self.save()
            self.waits.refuse(stopped_by_fault())
        else:
            assert self.runner
            table = self.runner.table
            assert table.match.outcome
            self.log_event("match finished")
            record.finish(table.match.outcome, table.credits)
            self.save()

    def _stop(self, *, save: bool) -> None:
        if self.runner:
            self.runner.stop(save=save)
        self.models.stop()
        self.services.running.release(self)
        self.closed = True

    def _unload(self) -> None:
        self.services.on_closed(self)
        for viewer in self.viewers.take_all():
            viewer.peer.close(CLOSE_RETRY)
