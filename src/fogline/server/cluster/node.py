"""The hub of a server that is one node in a cluster."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from fogline.core import Json, Refusal
from fogline.server.cluster import messages as m
from fogline.server.cluster.bus import Bus
from fogline.server.cluster.forwarding import Forwarder, NotDelivered, Unanswered
from fogline.server.cluster.receiving import Receiver
from fogline.server.cluster.shared_maps import SharedMaps
from fogline.server.config import Config
from fogline.server.live.viewers import Peer
from fogline.server.persistence.group_commit import storage_unavailable
from fogline.server.rooms.hub import Hub, OpenSession, Request, Session
from fogline.server.rooms.operations import OPERATIONS
from fogline.server.rooms.room import Room
from fogline.server.tokens import clean_code, code_of
from fogline.storage.database import StorageError
from fogline.storage.leases import LIFETIME_S, Leases, OwnedByOtherNode
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

_RENEW_EVERY_S = 1.0
_RETRY_S = 0.2
_RETRY_FOR_S = 12.0
_ADOPTED_AT_ONCE = 50
_MAX_CACHED_OWNERS = 100_000


class Node(Hub):
    """Without Redis it cannot forward, but it still takes leases, so that a second server on the
    same database cannot corrupt its rooms."""

    def __init__(self, config: Config, store: Store, open_session: OpenSession) -> None:
        super().__init__(config, store, open_session)
        self._leases = Leases(store.database)
        self._maps = SharedMaps(store, config.data)
        self._leased_until = 0.0
        self._owners: dict[str, str] = {}
        self._forwarder = Forwarder(self._send)
        self._receiver = Receiver(self, self._send)
        self._bus: Bus | None = None
        self._jobs: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        if self.config.redis:
            node, undelivered = self._leases.node, self._forwarder.undelivered
            self._bus = Bus(self.config.redis, node, self._receive, undelivered, self._disconnect)
            await self._bus.open()
        await self._renew()
        await self.share_maps()
        jobs = self._renew, self._adopt_orphans, self.share_maps
        self._jobs = [asyncio.create_task(_every_second(job)) for job in jobs]

    async def close(self) -> None:
        """Save every room, then deregister, so that other nodes take the rooms over at once."""
        await super().close()
        for job in self._jobs:
            job.cancel()
        await self._receiver.finish()
        with suppress(StorageError):
            await asyncio.to_thread(self._leases.deregister)
        for node in self._forwarder.nodes():
            self._forwarder.disconnect(node)
        if self._bus:
            await self._bus.close()

    async def share_maps(self) -> None:
        await asyncio.to_thread(self._maps.sync)

    async def dispatch(self, request: Request) -> Json:
        if request.operation == "call" and not request.body.get("key"):
            request.body["key"] = secrets.token_urlsafe(9)
        return await self._run_on_owner(
            _room_code(request.code, request.token),
            lambda: self.dispatch_local(request),
            lambda node: self._forwarder.forward(node, request),
            repeatable=not OPERATIONS[request.operation].changes_room,
        )

    async def connect(
        self, code: str | None, token: str | None, address: str, peer: Peer
    ) -> Session:
        async def remote(node: str) -> Session:
            return await self._forwarder.connect(node, code, token, address, peer)

        return await self._run_on_owner(
            _room_code(code, token),
            lambda: self.connect_local(code, token, address, peer),
            remote,
            repeatable=True,
        )

    def claim(self, code: str) -> int:
        fence = self._leases.claim(code)
        if fence:
            self._maps.sync()
        return fence

    async def unload(self, room: Room) -> None:
        await super().unload(room)
        with suppress(StorageError):
            await asyncio.to_thread(self._leases.release, room.code, room.outbox.fence)

    async def room(self, code: str, address: str = "") -> Room | None:
        if self._drop_rooms_if_lease_expired():
            raise storage_unavailable()
        return await super().room(code, address)

    async def _run_on_owner(
        self,
        code: str,
        local: Callable[[], Awaitable[T]],
        remote: Callable[[str], Awaitable[T]],
        *,
        repeatable: bool,
    ) -> T:
        """Call `local` or `remote`, depending on which node runs the room. While the room is moving
        between nodes, retry for longer than a dead node's lease can last."""
        give_up_at = None
        while True:
            node = None if code in self.rooms else self._owners.get(code)
            try:
                return await (remote(node) if node and self._bus else local())
            except OwnedByOtherNode as owned:
                if len(self._owners) > _MAX_CACHED_OWNERS:
                    self._owners.clear()
                self._owners[code] = owned.node
                if self._bus:
                    continue
            except NotDelivered:
                pass
            except Unanswered:
                if not repeatable:
                    message = "The room's server went away. Look at the room before asking again."
                    raise Refusal("restarting", message) from None
            except Refusal as refusal:
                if refusal.code != "restarting" or self.closing:
                    raise
            self._owners.pop(code, None)
            give_up_at = give_up_at or time.monotonic() + _RETRY_FOR_S
            if self.closing or time.monotonic() > give_up_at:
                message = "The room's server cannot be reached. Try again in a moment."
                hint = "" if self._bus else "Several nodes need --redis."
                raise Refusal("restarting", message, hint)
            await asyncio.sleep(_RETRY_S)

    def _send(self, node: str, message: m.Message) -> None:
        if self._bus:
            self._bus.send(node, message)

    def _receive(self, node: str, message: m.Message) -> None:
        if isinstance(message, m.ToOwner):
            self._receiver.receive(node, message)
        else:
            self._forwarder.receive(message)

    def _disconnect(self, node: str) -> None:
        self._forwarder.disconnect(node)
        self._receiver.disconnect(node)

    def _drop_rooms_if_lease_expired(self) -> bool:
        """After a freeze or an outage, other nodes may have taken over this node's rooms, so the
        copies in memory cannot be trusted. Returns whether the lease had expired."""
        expired = time.monotonic() > self._leased_until
        if expired:
            for room in list(self.rooms.values()):
                room.discard(storage_unavailable())
        return expired

    async def _renew(self) -> None:
        asked_at = time.monotonic()
        try:
            alive = await asyncio.to_thread(self._leases.renew)
        finally:
            self._drop_rooms_if_lease_expired()
        self._leased_until = asked_at + LIFETIME_S
        for node in self._forwarder.nodes() | self._receiver.nodes():
            if node not in alive:
                self._disconnect(node)
            elif self._bus:
                self._bus.send(node)

    async def _adopt_orphans(self) -> None:
        """Load the rooms of dead nodes, so that their matches continue without waiting for a
        request."""
        orphans = await asyncio.to_thread(self._leases.orphans, _ADOPTED_AT_ONCE)
        for code in orphans:
            with suppress(OwnedByOtherNode, Refusal):
                await self.room(code, f"adopted {code}")


def _room_code(code: str | None, token: str | None) -> str:
    return code_of(token or "") if code is None else clean_code(code)


async def _every_second(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(_RENEW_EVERY_S)
        try:
            await job()
        except Exception as error:
            logger.error(
                "%s failed: %s", job.__name__, error, exc_info=not isinstance(error, OSError)
            )
