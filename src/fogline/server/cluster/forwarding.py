"""This node's requests and sockets for rooms that run elsewhere."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from fogline.core import Json, Refusal
from fogline.server.cluster import messages as m
from fogline.server.limits import MOST_BYTES
from fogline.server.live.viewers import COME_BACK, Peer
from fogline.server.rooms.hub import Request


class Undone(Exception):
    """The other node certainly did nothing."""


class Unanswered(Exception):
    """The other node may or may not have done it."""


@dataclass
class RemoteLink:
    asker: "Asker"
    node: str
    id: int
    peer: Peer

    def receive(self, data: bytes) -> None:
        # One byte too many is enough to have it refused.
        self.asker.send(self.node, m.FromClient(self.id, data[: MOST_BYTES + 1]))

    def close(self) -> None:
        if self.asker.links.pop(self.id, None):
            self.asker.send(self.node, m.ClientGone(self.id))


class Asker:
    def __init__(self, send: Callable[[str, m.Message], None]) -> None:
        self.send = send
        self.links: dict[int, RemoteLink] = {}
        self._pending: dict[int, tuple[str, asyncio.Future[Json]]] = {}
        self._ids = itertools.count(1)

    def nodes(self) -> set[str]:
        return {node for node, _ in self._pending.values()} | {k.node for k in self.links.values()}

    async def ask(self, node: str, request: Request) -> Json:
        return await self._answer(node, m.Ask(next(self._ids), request))

    async def connect(
        self, node: str, code: str | None, token: str | None, address: str, peer: Peer
    ) -> RemoteLink:
        link = RemoteLink(self, node, next(self._ids), peer)
        self.links[link.id] = link
        try:
            await self._answer(node, m.Open(link.id, code, token, address))
        except BaseException:
            link.close()
            raise
        return link

    def receive(self, message: m.ToAsker) -> None:
        match message:
            case m.ToClient() if link := self.links.get(message.id):
                link.peer.send(message.data)
            case m.CloseClient() if link := self.links.pop(message.id, None):
                link.peer.close(message.code)
            case m.Answer():
                refusal = message.refusal and Refusal(*message.refusal, message.hint)
                self._settle(message.id, refusal or msgspec.json.decode(message.result))
            case m.NotHere():
                self._settle(message.id, Undone())

    def undelivered(self, node: str, messages: list[m.Message]) -> None:
        for message in messages:
            if isinstance(message, m.Ask | m.Open):
                self._settle(message.id, Undone())

    def give_up_on(self, node: str) -> None:
        for link in list(self.links.values()):
            if link.node == node and link.id not in self._pending:
                link.close()
                link.peer.close(COME_BACK)
        for request_id, (asked, _) in list(self._pending.items()):
            if asked == node:
                self._settle(request_id, Unanswered())

    async def _answer(self, node: str, message: m.Ask | m.Open) -> Json:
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

    def _settle(self, request_id: int, result: Json) -> None:
        if (pending := self._pending.get(request_id)) and not pending[1].done():
            pending[1].set_result(result)
