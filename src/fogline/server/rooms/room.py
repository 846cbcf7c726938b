"""A room in memory: its record, its match, and the people connected to it."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from fogline.core import Json, Refusal, Seat
from fogline.core.game import AnyGame
from fogline.server.config import Config
from fogline.server.live.runner import Play, stopped_by_fault
from fogline.server.live.viewers import COME_BACK, Audience, Viewer
from fogline.server.live.waits import Wait, Waits
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.outbox import Outbox, Saver, storage_unavailable
from fogline.server.persistence.room_record import OPEN, RoomRecord, is_bot
from fogline.server.rooms.presence import Presence
from fogline.storage.store import RoomWrite, Store

if TYPE_CHECKING:
    from fogline.server.models.seats import ModelSeats

logger = logging.getLogger(__name__)

_REMOVED = Refusal("removed", "You no longer have a seat in this room.")
_MOST_SPECTATORS = 200
_MOST_TABS = 10
_DISPLACED = Refusal(
    "too_many_tabs", f"This room is open in {_MOST_TABS} newer tabs. Reload to go on in this one."
)


@dataclass(frozen=True)
class Services:
    """What all the rooms of a server share."""

    config: Config
    store: Store
    saver: Saver
    forget: Callable[["Room"], None]
    model_seats: Callable[["Room"], "ModelSeats"]


class Room:
    def __init__(self, code: str, record: RoomRecord, game: AnyGame, services: Services) -> None:
        self.code = code
        self.record = record
        self.game = game
        self.services = services
        self.fence = 0
        """That of its lease, where there are several nodes."""
        self.play: Play | None = None
        self.outbox = Outbox(services.saver, self._take_write, self._lost)
        self.audience = Audience(self.outbox)
        self.presence = Presence(services.config)
        self.waits = Waits(self._wait_timed_out)
        self.models = services.model_seats(self)
        self.lock = asyncio.Lock()
        """Held by whatever changes the record across an `await`."""
        self.used_at = time.monotonic()
        self.closed = False
        self.attentive = False
        """Whether every person is known to be present, so that a call changes nothing here."""
        self._record_changed = False
        self._described: Json = None
        self._people = [seat.token_hash for seat in record.seats]

    def check_open(self) -> None:
        if self.closed:
            raise Refusal("restarting", "The room is being moved. Try again in a moment.")

    def describe(self) -> Json:
        record = self.record
        return {
            "game": record.game,
            "status": record.status,
            "settings": record.settings,
            "clock": record.clock,
            "seed_chosen": record.seed is not None,
            "paused": self._paused(),
            "speed": record.speed,
            "host_seat": next((n for n, seat in enumerate(record.seats) if seat.host), None),
            "seats": [
                {
                    "player": seat.player,
                    "name": seat.name,
                    "ready": seat.ready,
                    "present": seat.player != OPEN or self.presence.present(seat.token_hash),
                    "options": seat.options,
                    "note": seat.stand_in,
                    **({"needs_key": self.models.needs_key(seat)} if seat.model else {}),
                }
                for seat in record.seats
            ],
            "outcome": record.outcome,
            "replay": record.match_id if record.status == "finished" and not record.heat else None,
            "fault": record.fault,
        }

    def save(self) -> None:
        """The record has changed: save it, then tell everybody."""
        self._record_changed = True
        self.outbox.changed()
        self._follow_seats()
        self.review()

    def review(self) -> None:
        """Bring the match and the viewers in line with the record, and with who is here."""
        self.models.follow()
        described = self.describe()
        if self.closed or described == self._described:
            return
        self._described = described
        seats = described["seats"]
        self.attentive = described["paused"] != "quiet" and all(
            shown["present"] or seat.token_hash is None
            for shown, seat in zip(seats, self.record.seats, strict=True)
        )
        for viewer in self.audience.viewers:
            self._show_room(viewer)
        if self.play and self.record.status == "playing":
            bots = {n: seat.bot for n, seat in enumerate(self.record.seats) if seat.bot}
            away = frozenset(n for n, s in enumerate(seats) if not s["present"] and n not in bots)
            self.play.direct(0.0 if described["paused"] else self.record.speed, bots, away)

    def seat_match(self, journal: Journal | None) -> None:
        """Put this match on the table, or clear it. What the last one wrote must be saved."""
        if self.play:
            self.play.stop(keep=False)
        lockstep = self.record.clock == "lockstep"
        self.play = Play(self, journal, lockstep, self.services.saver.beat) if journal else None
        self._described = None
        self._follow_seats()
        viewers, self.audience.viewers = self.audience.viewers, []
        self.review()
        for viewer in viewers:
            self._welcome(viewer)

    def admit(self, viewer: Viewer) -> None:
        """Each viewer costs the room a write for every change, so their number is bounded."""
        alike = [other for other in self.audience.viewers if other.token_hash == viewer.token_hash]
        if not viewer.token_hash and len(alike) >= _MOST_SPECTATORS:
            raise Refusal("room_full", f"{_MOST_SPECTATORS} are watching already. Try again later.")
        if viewer.token_hash and len(alike) >= _MOST_TABS:
            self.audience.dismiss(alike[0], _DISPLACED)
        if viewer.token_hash:
            self.presence.opened(viewer.token_hash)
            self.review()
        self._welcome(viewer)

    def release(self, viewer: Viewer) -> None:
        self.used_at = time.monotonic()
        if viewer.token_hash:
            self.presence.closed(viewer.token_hash)
        if viewer in self.audience.viewers:
            self.audience.viewers.remove(viewer)

    def log_event(self, what: str) -> None:
        logger.info(what, extra={"room": self.code, "game": self.game.id})

    def match_finished(self) -> None:
        assert self.play
        outcome = self.play.table.match.outcome
        assert outcome
        shown = {"scores": outcome.scores, "ranks": outcome.ranks, "details": outcome.details}
        self.log_event("match finished")
        self.record.status, self.record.paused = "finished", False
        self.record.outcome = msgspec.json.decode(msgspec.json.encode(shown))
        self.save()

    def match_faulted(self, fault: Exception) -> None:
        logger.error("room %s: the rules failed", self.code, exc_info=fault)
        # The error's own words could hold a secret of the match, so they go to the operator alone.
        self.record.status = "faulted"
        self.record.fault = f"{stopped_by_fault()} ({type(fault).__name__}: see the server's log.)"
        self.save()
        self.waits.refuse(stopped_by_fault())

    async def close(self) -> None:
        """Save the match as a snapshot, and leave memory."""
        # A match that is being set up must be on the table first, or nothing would stop it.
        async with self.lock:
            if self.play:
                self.play.stop(keep=self.record.status in ("playing", "finished"))
            self.models.stop()
            self.closed = True
        self.waits.refuse(Refusal("restarting", "The server is restarting. Try again in a moment."))
        try:
            await self.outbox.saved()
        except Refusal:
            logger.warning("room %s closed without a snapshot", self.code)
        self._disperse()
        if self.play:
            await self.play.bots.stopped()

    async def erase(self) -> None:
        """Leave memory and the store, with every match. Until then it cannot be read in again."""
        if self.play:
            self.play.stop(keep=False)
        self.closed = True
        self.waits.refuse(_REMOVED)
        for viewer in list(self.audience.viewers):
            self.audience.dismiss(viewer, _REMOVED)
        try:
            await self.outbox.saved()
            await asyncio.to_thread(self.services.store.erase_room, self.code)
        finally:
            self._disperse()

    def _paused(self) -> str | None:
        if self.record.status != "playing":
            return None
        if self.record.paused:
            return "host"
        seats = self.record.seats
        if self.record.open_book or all(is_bot(seat.player) for seat in seats):
            return None
        # A model costs money, so with no person seated it plays only while the host is there.
        people = [seat.token_hash for seat in seats if seat.token_hash] or [
            self.record.host_token_hash or ""
        ]
        quiet_s = self.services.config.quiet_seconds
        return "quiet" if all(self.presence.unheard_for(who) > quiet_s for who in people) else None

    def _place(self, viewer: Viewer) -> None:
        viewer.seat = self.record.seat_of(viewer.token_hash)
        viewer.sees_all = viewer.seat is None and self.record.open_book

    def _welcome(self, viewer: Viewer) -> None:
        self._place(viewer)
        self._show_room(viewer)
        if self.play:
            self.play.show(viewer)
        else:
            self.audience.show_lobby(viewer)
        self.audience.viewers.append(viewer)

    def _show_room(self, viewer: Viewer) -> None:
        you = {"seat": viewer.seat, "host": self.record.is_host(viewer.token_hash)}
        self.audience.send(viewer, {"type": "room", "room": self._described, **you})

    def _follow_seats(self) -> None:
        """Seats move and change hands, and people follow their tokens."""
        before, self._people = self._people, [seat.token_hash for seat in self.record.seats]
        if before == self._people:
            return

        def new_seat(old: Seat) -> Seat | None:
            return self.record.seat_of(before[old]) if before[old] else old

        self.waits.reseat(new_seat, _REMOVED)
        for person in set(before) - set(self._people):
            self.presence.forget(person)
        for viewer in list(self.audience.viewers):
            had_seat = viewer.seat is not None
            self._place(viewer)
            if had_seat and viewer.seat is None:
                self.audience.dismiss(viewer, _REMOVED)

    def _wait_timed_out(self, wait: Wait) -> None:
        if self.play is None:
            wait.reply({"woken": "timeout", "events": [], "view": lobby_view(wait.seat)})
            return
        try:
            wait.reply(self.play.run(self.play.table.end_wait, wait.seat, wait.parsed))
        except Refusal as refusal:
            wait.reply(refusal)

    def _take_write(self) -> RoomWrite:
        write = RoomWrite(self.code, self.fence)
        if self._record_changed:
            write.record, self._record_changed = msgspec.json.encode(self.record), False
        if self.play:
            self.play.journal.fill(write)
        return write

    def _lost(self) -> None:
        self.closed = True
        if self.play:
            self.play.stop(keep=False)
        self.waits.refuse(storage_unavailable())
        self._disperse()

    def _disperse(self) -> None:
        self.services.forget(self)
        self.models.stop()
        viewers, self.audience.viewers = self.audience.viewers, []
        for viewer in viewers:
            viewer.peer.close(COME_BACK)


def lobby_view(seat: Seat) -> Json:
    return {"phase": "lobby", "seat": seat, "role": None}
