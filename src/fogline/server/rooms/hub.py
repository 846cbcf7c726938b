"""All the rooms of one server. Every transport reaches a room through `ask` or `connect`."""

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import Protocol

import msgspec

from fogline.agents.models.usage import Budget
from fogline.core import Json, Refusal
from fogline.core.formats import Unreadable
from fogline.core.game import AnyGame
from fogline.core.refusal import quoted
from fogline.core.registry import find_game
from fogline.server.config import Config
from fogline.server.limits import AddressLimit
from fogline.server.live.viewers import Peer
from fogline.server.models.api_keys import NO_OFFER, Funding, Offer
from fogline.server.models.seats import ModelSeats
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.outbox import Saver, storage_unavailable
from fogline.server.persistence.room_record import ROOM, ClockKind, RoomRecord
from fogline.server.rooms import seating, upkeep
from fogline.server.rooms.operations.lobby import perform
from fogline.server.rooms.room import Room, Services
from fogline.server.tokens import (
    CODE_LENGTH,
    bad_token,
    clean_code,
    code_of,
    new_code,
    new_token,
    token_hash,
)
from fogline.server.transport.socket_session import RoomLink
from fogline.storage.database import StorageError
from fogline.storage.leases import Elsewhere
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

_UPKEEP_EVERY_S = 3.0
_ROOMS_AT_A_STRETCH = 100


class Request(msgspec.Struct, frozen=True):
    operation: str
    code: str | None
    """None for the room that the token names."""
    token: str | None
    body: dict[str, Json]
    address: str


class Link(Protocol):
    def receive(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Hub:
    """A room is read from the store when somebody asks for it, and leaves memory when idle."""

    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.saver = Saver(store)
        self.rooms: dict[str, Room] = {}
        self._services = Services(config, store, self.saver, self._forget, ModelSeats)
        self._moving: dict[str, asyncio.Task[object]] = {}
        """Rooms on their way into or out of memory."""
        self.new_rooms = AddressLimit(config.rooms_per_minute, "new rooms")
        self.wrong_codes = AddressLimit(config.wrong_codes_per_minute, "wrong codes")
        self._upkeep = asyncio.create_task(self._look_after_rooms())
        self.closing = False

    async def create(
        self,
        game: AnyGame,
        settings: Json,
        seats: Sequence[str] | None,
        clock: ClockKind,
        seed: int | None,
        address: str,
        offer: Offer = NO_OFFER,
        budget: Budget | None = None,
    ) -> Json:
        chosen = game.parse_settings(settings)
        record = RoomRecord(
            game=game.id,
            settings=chosen.model_dump(mode="json"),
            clock=clock,
            seed=None if seed is None else str(seed),
            host_token_hash=None,
            budget=budget,
            seats=seating.seated(
                game, chosen, game.seating.default(chosen) if seats is None else seats, []
            ),
        )
        Funding(self.config.providers).fund(record.seats, None, offer)
        self.new_rooms.take(address)
        await self.share_maps()
        await asyncio.to_thread(game.prepare, chosen)
        while True:
            token = new_token(code := new_code())
            record.host_token_hash = token_hash(token)
            if await asyncio.to_thread(self.store.add_room, code, msgspec.json.encode(record)):
                if offer["keys"]:
                    await self.ask(Request("keys", code, token, {"offer": offer}, address))
                return {"code": code, "host_token": token}

    async def share_maps(self) -> None:
        """Make the data folder's maps known to all nodes."""

    def claim(self, code: str) -> int:
        """The fence for writes to a room that is about to be read. It may block."""
        return 0

    async def put_away(self, room: Room) -> None:
        await room.close()

    async def ask(self, request: Request) -> Json:
        return await self.ask_here(request)

    async def connect(self, code: str | None, token: str | None, address: str, peer: Peer) -> Link:
        return await self.connect_here(code, token, address, peer)

    async def ask_here(self, request: Request) -> Json:
        room = await self._find(request.code, request.token, request.address)
        return await perform(room, request.operation, request.token, request.body)

    async def connect_here(
        self, code: str | None, token: str | None, address: str, peer: Peer
    ) -> Link:
        room = await self._find(code, token, address)
        person = None if token is None else token_hash(token)
        if person and room.record.seat_of(person) is None and not room.record.is_host(person):
            raise bad_token()
        return RoomLink(room, peer, person)

    async def close(self) -> None:
        self.closing = True
        self._upkeep.cancel()
        await asyncio.gather(*self._moving.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in list(self.rooms.values())))
        self.saver.close()

    async def _find(self, code: str | None, token: str | None, address: str) -> Room:
        """A token that names no room gets the same answer as any wrong one, so only a bare code
        can be used to search for rooms, and only that is limited."""
        if token is not None and (code is None or clean_code(code) == code_of(token)):
            room = await self.room(code_of(token))
            person = token_hash(token)
            if room and (room.record.seat_of(person) is not None or room.record.is_host(person)):
                return room
        if code is None:
            raise bad_token()
        self.wrong_codes.check(address)
        if room := await self.room(clean_code(code)):
            return room
        self.wrong_codes.take(address)
        raise Refusal("unknown_room", f"There is no room {quoted(code)}. Check the code.")

    async def room(self, code: str) -> Room | None:
        while code in self._moving:
            await asyncio.wait([self._moving[code]])
        if self.closing:
            raise Refusal("restarting", "The server is restarting. Try again in a moment.")
        if code not in self.rooms and len(code) == CODE_LENGTH:
            await asyncio.shield(self._move(code, asyncio.create_task(self._load(code))))
        if room := self.rooms.get(code):
            room.used_at = time.monotonic()
        return room

    def _move(self, code: str, task: "asyncio.Task[object]") -> "asyncio.Task[object]":
        self._moving[code] = task
        task.add_done_callback(lambda _: self._moving.pop(code))
        return task

    async def _load(self, code: str) -> None:
        try:
            fence = await asyncio.to_thread(self.claim, code)
            stored = await asyncio.to_thread(self._read, code)
        except Elsewhere:
            raise
        except StorageError as error:
            logger.error("could not read room %s: %s", code, error)
            raise storage_unavailable() from error
        except Exception as error:
            known = error if isinstance(error, Unreadable | Refusal) else None
            logger.error("room %s cannot be opened: %s", code, error, exc_info=not known)
            reason = known.message if known else "The game's rules failed on it."
            message = f"Room {code} cannot be opened, and was left untouched. {reason}"
            raise Refusal("room_unreadable", message, known.hint if known else "") from error
        if stored:
            record, journal = stored
            self.rooms[code] = room = Room(code, record, find_game(record.game), self._services)
            room.fence = fence
            room.seat_match(journal)

    def _read(self, code: str) -> tuple[RoomRecord, Journal | None] | None:
        if (data := self.store.room(code)) is None:
            return None
        record = ROOM.decode(data, RoomRecord)
        game = find_game(record.game)
        record.settings = game.parse_settings(record.settings).model_dump(mode="json")
        if record.match_id is None or record.status == "faulted":
            return record, None
        return record, Journal.load(self.store, record.match_id, game)

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]

    async def _look_after_rooms(self) -> None:
        config = self.config
        shortest = min(config.quiet_seconds, config.silent_seconds, config.idle_seconds)
        while True:
            await asyncio.sleep(min(_UPKEEP_EVERY_S, shortest / 4))
            for count, room in enumerate(list(self.rooms.values()), 1):
                if room.closed or room.code in self._moving:
                    continue
                try:
                    if upkeep.is_idle(room):
                        self._move(room.code, asyncio.create_task(self.put_away(room)))
                    else:
                        upkeep.look_after(room)
                except Exception:
                    logger.exception("room %s: its upkeep failed", room.code)
                if count % _ROOMS_AT_A_STRETCH == 0:
                    await asyncio.sleep(0.005)
