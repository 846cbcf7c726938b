"""Handles the requests and sockets that other nodes forward to this node's rooms."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from fogline.core import Refusal
from fogline.server.cluster import messages as m
from fogline.server.live.viewers import CLOSE_RETRY
from fogline.server.rooms.hub import Hub, Session
from fogline.storage.leases import OwnedByOtherNode

logger = logging.getLogger(__name__)

_Send = Callable[[str, m.Message], None]


@dataclass
class _RemotePeer:
    post: _Send
    node: str
    id: int

    def send(self, message: bytes) -> None:
        self.post(self.node, m.ToClient(self.id, message))

    def close(self, code: int) -> None:
        self.post(self.node, m.CloseClient(self.id, code))

    def backlog(self) -> int:
        """Always 0: the node that holds the real socket disconnects slow clients."""
        return 0


class Receiver:
    def __init__(self, hub: Hub, send: _Send) -> None:
        self._hub = hub
        self._send = send
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._waits: set[tuple[str, int]] = set()
        self._sessions: dict[tuple[str, int], Session] = {}

    def nodes(self) -> set[str]:
        return {node for node, _ in (*self._sessions, *self._tasks)}

    def receive(self, node: str, message: m.ToOwner) -> None:
        key = node, message.id
        match message:
            case m.FromClient() if session := self._sessions.get(key):
                session.receive(message.data)
            case m.ClientGone():
                self._drop(key)
            case m.Ask() | m.Open():
                if isinstance(message, m.Open) or message.request.body.get("tool") == "wait":
                    self._waits.add(key)
                self._tasks[key] = task = asyncio.create_task(self._handle(node, message))
                task.add_done_callback(lambda _: self._forget(key))

    def disconnect(self, node: str) -> None:
        for key in [key for key in self._sessions if key[0] == node]:
            self._drop(key)
            self._send(node, m.CloseClient(key[1], CLOSE_RETRY))

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _forget(self, key: tuple[str, int]) -> None:
        del self._tasks[key]
        self._waits.discard(key)

    def _drop(self, key: tuple[str, int]) -> None:
        """Cancel the request if it is only waiting. One that may change a room always finishes."""
        if key in self._waits:
            self._tasks[key].cancel()
        if session := self._sessions.pop(key, None):
            session.close()

    async def _handle(self, node: str, message: m.Ask | m.Open) -> None:
        result = None
        try:
            if isinstance(message, m.Ask):
                result = await self._hub.dispatch_local(message.request)
            else:
                peer = _RemotePeer(self._send, node, message.id)
                session = await self._hub.connect_local(
                    message.code, message.token, message.address, peer
                )
                self._sessions[node, message.id] = session
            self._send(node, m.Answer(message.id, msgspec.json.encode(result)))
        except OwnedByOtherNode:
            self._send(node, m.NotHere(message.id))
        except Refusal as refusal:
            refused = refusal.code, refusal.message
            self._send(node, m.Answer(message.id, refusal=refused, hint=refusal.hint))
        except Exception:
            logger.exception("could not answer another node")
            self._send(node, m.Answer(message.id, refusal=("internal", "The room's node failed.")))
