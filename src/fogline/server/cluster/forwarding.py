"""Forwards requests and WebSocket traffic to the node that runs their room."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from fogline.core import Json, Refusal
from fogline.server.cluster import messages as m
from fogline.server.limits import MAX_BYTES
from fogline.server.live.viewers import CLOSE_RETRY, Peer
from fogline.server.rooms.hub import Request


class NotDelivered(Exception):
    """The request did not reach its room, so it is safe to retry."""


class Unanswered(Exception):
    """No answer came, so the request may or may not have been carried out."""


@dataclass
class RemoteSession:
    forwarder: "Forwarder"
    node: str
    id: int
    peer: Peer

    def receive(self, data: bytes) -> None:
        # Truncate an oversized message. One byte over the limit is enough to get it refused.
        self.forwarder.send(self.node, m.FromClient(self.id, data[: MAX_BYTES + 1]))

    def close(self) -> None:
        if self.forwarder.sessions.pop(self.id, None):
            self.forwarder.send(self.node, m.ClientGone(self.id))


class Forwarder:
    def __init__(self, send: Callable[[str, m.Message], None]) -> None:
        self.send = send
        self.sessions: dict[int, RemoteSession] = {}
        self._pending: dict[int, tuple[str, asyncio.Future[Json]]] = {}
        self._ids = itertools.count(1)

    def nodes(self) -> set[str]:
        return {node for node, _ in self._pending.values()} | {
            k.node for k in self.sessions.values()
        }

    async def forward(self, node: str, request: Request) -> Json:
        return await self._request(node, m.Ask(next(self._ids), request))

    async def connect(
        self, node: str, code: str | None, token: str | None, address: str, peer: Peer
    ) -> RemoteSession:
        session = RemoteSession(self, node, next(self._ids), peer)
        self.sessions[session.id] = session
        try:
            await self._request(node, m.Open(session.id, code, token, address))
        except BaseException:
            session.close()
            raise
        return session

    def receive(self, message: m.ToForwarder) -> None:
        match message:
            case m.ToClient() if session := self.sessions.get(message.id):
                session.peer.send(message.data)
            case m.CloseClient() if session := self.sessions.pop(message.id, None):
                session.peer.close(message.code)
            case m.Answer():
                refusal = message.refusal and Refusal(*message.refusal, message.hint)
                self._resolve(message.id, refusal or msgspec.json.decode(message.result))
            case m.NotHere():
                self._resolve(message.id, NotDelivered())

    def undelivered(self, node: str, messages: list[m.Message]) -> None:
        for message in messages:
            if isinstance(message, m.Ask | m.Open):
                self._resolve(message.id, NotDelivered())

    def disconnect(self, node: str) -> None:
        for session in list(self.sessions.values()):
            if session.node == node and session.id not in self._pending:
                session.close()
                session.peer.close(CLOSE_RETRY)
        for request_id, (asked, _) in list(self._pending.items()):
            if asked == node:
                self._resolve(request_id, Unanswered())

    async def _request(self, node: str, message: m.Ask | m.Open) -> Json:
        answer: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
        self._pending[message.id] = node, answer
        self.send(node, message)
        try:
            result = await answer
        except asyncio.CancelledError:
            self.send(node, m.ClientGone(message.id))
            raise
        finally:
            del self._pending[message.id]
        if isinstance(result, Exception):
            raise result
        return result

    def _resolve(self, request_id: int, result: Json) -> None:
        if (pending := self._pending.get(request_id)) and not pending[1].done():
            pending[1].set_result(result)
