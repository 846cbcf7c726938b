"""All the rooms of one server. Every transport reaches a room through `dispatch` or `connect`."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

import msgspec

from fogline.agents.models.usage import Budget
from fogline.core import Json, Refusal
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted
from fogline.core.records.formats import Unreadable
from fogline.core.registry import find_game
from fogline.server.config import Config
from fogline.server.limits import AddressLimit
from fogline.server.live.scheduling import Scheduler
from fogline.server.live.viewers import Peer
from fogline.server.models.api_keys import NO_CREDENTIALS, ApiKeys, Credentials
from fogline.server.persistence.group_commit import GroupCommit, Writer, storage_unavailable
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.outbox import Outbox
from fogline.server.persistence.room_record import FIRST_HOST, ROOM, RoomRecord
from fogline.server.protocol import ClockKind, CreatedRoom, ModelChoices
from fogline.server.rooms import housekeeping, seating
from fogline.server.rooms.calls import await_tool
from fogline.server.rooms.capacity import RunningMatches
from fogline.server.rooms.operations import OPERATIONS
from fogline.server.rooms.operations.permissions import Caller
from fogline.server.rooms.room import Room, Services
from fogline.server.timers import TimerWheel
from fogline.server.tokens import (
    CODE_LENGTH,
    bad_token,
    clean_code,
    code_of,
    new_code,
    new_token,
    token_hash,
)
from fogline.storage.database import StorageError
from fogline.storage.leases import OwnedByOtherNode
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

_HOUSEKEEPING_INTERVAL_S = 3.0
_ROOMS_BETWEEN_YIELDS = 50


class Request(msgspec.Struct, frozen=True):
    operation: str
    code: str | None
    """If None, the room code is taken from the token."""
    token: str | None
    body: dict[str, Json]
    address: str


class Session(Protocol):
    """The room's end of a WebSocket."""

    def receive(self, data: bytes) -> None: ...

    def close(self) -> None: ...


OpenSession: TypeAlias = Callable[[Room, Peer, str | None], Session]
"""Creates a session, given a token's hash. In a cluster it runs on the room's node, which may not
be the node that holds the socket."""


class Hub:
    """Loads a room from the store when it is requested, and unloads it when it is idle."""

    def __init__(self, config: Config, store: Store, open_session: OpenSession) -> None:
        timers = TimerWheel()
        self.config = config
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.commits = GroupCommit(store, timers, self._on_failed_write)
        self.running = RunningMatches(config)
        self.new_rooms = AddressLimit(config.rooms_per_minute, "new rooms")
        self.wrong_codes = AddressLimit(config.wrong_codes_per_minute, "wrong codes")
        self.closing = False
        self._open_session = open_session
        scheduler = Scheduler(config, timers)
        self._services = Services(
            config, store, scheduler, self.running, self.new_rooms, await_tool, self._forget
        )
        self._transitions: dict[str, asyncio.Task[object]] = {}
        """The tasks that are loading or unloading a room, by room code."""
        self._housekeeping = asyncio.create_task(self._housekeeping_loop())

    async def create(
        self,
        game: AnyGame,
        settings: Json,
        seats: Sequence[str] | None,
        clock: ClockKind,
        seed: int | None,
        address: str,
        credentials: Credentials = NO_CREDENTIALS,
        budget: Budget | None = None,
        models: Sequence[ModelChoices | None] | None = None,
    ) -> CreatedRoom:
        chosen = game.parse_settings(settings)
        record = RoomRecord(
            game=game.id,
            settings=chosen.model_dump(mode="json"),
            clock=clock,
            seed=None if seed is None else str(seed),
            host_token_hash=None,
            budget=budget,
            seats=seating.build_seats(
                game, chosen, game.seating.default(chosen) if seats is None else seats, [], models
            ),
        )
        ApiKeys(self.config.providers).assign_payers(record.seats, FIRST_HOST, credentials)
        self.new_rooms.take(address)
        await self.share_maps()
        await asyncio.to_thread(game.load_for, chosen)
        while True:
            token = new_token(code := new_code())
            record.host_token_hash = token_hash(token)
            if await asyncio.to_thread(self.store.add_room, code, record.encode()):
                if credentials["keys"]:
                    body = {"credentials": credentials}
                    await self.dispatch(Request("keys", code, token, body, address))
                return {"code": code, "host_token": token}

    async def share_maps(self) -> None:
        """Sync the data folder's maps with the other nodes. A single server has nothing to do."""

    def claim(self, code: str) -> int:
        """Take the lease of a room that is about to be loaded, and return its fencing token. This
        may block. A single server has no leases, and uses 0."""
        return 0

    async def unload(self, room: Room) -> None:
        await room.close()

    async def dispatch(self, request: Request) -> Json:
        return await self.dispatch_local(request)

    async def connect(
        self, code: str | None, token: str | None, address: str, peer: Peer
    ) -> Session:
        return await self.connect_local(code, token, address, peer)

    async def dispatch_local(self, request: Request) -> Json:
        room = await self._find(request.code, request.token, request.address)
        person = None if request.token is None else token_hash(request.token)
        caller = Caller(room, person, request.address)
        return await OPERATIONS[request.operation].perform(caller, request.body)

    async def connect_local(
        self, code: str | None, token: str | None, address: str, peer: Peer
    ) -> Session:
        room = await self._find(code, token, address)
        person = None if token is None else token_hash(token)
        if person and not room.record.knows(person):
            raise bad_token()
        room.check_open()
        return self._open_session(room, peer, person)

    async def close(self) -> None:
        self.closing = True
        self._housekeeping.cancel()
        await asyncio.gather(*self._transitions.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in list(self.rooms.values())))
        await self.commits.close()

    async def room(self, code: str, address: str = "") -> Room | None:
        while code in self._transitions:
            await asyncio.wait([self._transitions[code]])
        if self.closing:
            raise Refusal("restarting", "The server is restarting. Try again in a moment.")
        if code not in self.rooms and len(code) == CODE_LENGTH:
            await asyncio.shield(
                self._track_transition(code, asyncio.create_task(self._load(code, address)))
            )
        if room := self.rooms.get(code):
            room.used_at = time.monotonic()
        return room

    async def _find(self, code: str | None, token: str | None, address: str) -> Room:
        """Find a room by token or by code. Only lookups by code are rate-limited: a token for an
        unknown room gets the same error as any wrong token, so it cannot be used to find rooms."""
        if token is not None and (code is None or clean_code(code) == code_of(token)):
            room = await self.room(code_of(token), address)
            if room and room.record.knows(token_hash(token)):
                room.address = address
                return room
        if code is None:
            raise bad_token()
        self.wrong_codes.check(address)
        if room := await self.room(clean_code(code), address):
            return room
        self.wrong_codes.take(address)
        raise Refusal("unknown_room", f"There is no room {quoted(code)}. Check the code.")

    def _track_transition(self, code: str, task: "asyncio.Task[object]") -> "asyncio.Task[object]":
        self._transitions[code] = task
        task.add_done_callback(lambda _: self._transitions.pop(code))
        return task

    async def _load(self, code: str, address: str) -> None:
        try:
            fence = await asyncio.to_thread(self.claim, code)
            stored = await asyncio.to_thread(_read_room, self.store, code)
        except OwnedByOtherNode:
            raise
        except StorageError as error:
            logger.error("could not read room %s: %s", code, error)
            raise storage_unavailable(error) from error
        except Exception as error:
            known = error if isinstance(error, Unreadable | Refusal) else None
            logger.error("room %s cannot be opened: %s", code, error, exc_info=not known)
            reason = known.message if known else "The game's rules failed on it."
            message = f"Room {code} cannot be opened, and was left untouched. {reason}"
            raise Refusal("room_unreadable", message, known.hint if known else "") from error
        if stored:
            record, journal = stored
            outbox = Outbox(self.commits, code, fence)
            room = Room(code, record, find_game(record.game), outbox, self._services)
            self.rooms[code], room.address = room, address
            room.set_match(journal)

    def _on_failed_write(self, outbox: Writer) -> None:
        if (room := self.rooms.get(outbox.code)) and room.outbox.failure:
            room.discard(room.outbox.failure)

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]

    async def _housekeeping_loop(self) -> None:
        config = self.config
        shortest = min(config.quiet_seconds, config.silent_seconds, config.idle_seconds)
        while True:
            await asyncio.sleep(min(_HOUSEKEEPING_INTERVAL_S, shortest / 4))
            await self._run_housekeeping()

    async def _run_housekeeping(self) -> None:
        for room in housekeeping.idle_rooms(self.rooms.values(), self.config):
            if room.code not in self._transitions:
                self._track_transition(room.code, asyncio.create_task(self.unload(room)))
        for count, room in enumerate(list(self.rooms.values()), 1):
            try:
                housekeeping.check_timeouts(room)
            except Exception:
                logger.exception("room %s: housekeeping failed", room.code)
            if count % _ROOMS_BETWEEN_YIELDS == 0:
                await asyncio.sleep(0)


def _read_room(store: Store, code: str) -> tuple[RoomRecord, Journal | None] | None:
    if (data := store.room(code)) is None:
        return None
    record = ROOM.decode(data, RoomRecord)
    game = find_game(record.game)
    record.settings = game.parse_settings(record.settings).model_dump(mode="json")
    if record.match_id is None or record.status == "faulted":
        return record, None
    return record, Journal.load(store, record.match_id, game)
