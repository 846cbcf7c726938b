"""Ordered messages between nodes, over Redis's publish and subscribe.

Redis may drop messages, so each batch is numbered. The receiver reports any gap in the numbers.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable

import msgspec
from redis import RedisError
from redis.asyncio import Redis

from fogline.server.cluster.messages import Message

logger = logging.getLogger(__name__)

_TIMEOUT_S = 4
_RETRY_S = 0.5


class _Batch(msgspec.Struct, array_like=True):
    sender: str
    number: int
    messages: list[Message]


_decode = msgspec.json.Decoder(_Batch).decode


class Bus:
    def __init__(
        self,
        url: str,
        node: str,
        on_message: Callable[[str, Message], None],
        on_undelivered: Callable[[str, list[Message]], None],
        on_gap: Callable[[str], None],
    ) -> None:
        """`on_undelivered` is called with messages that certainly did not arrive. `on_gap` is
        called with a node when messages to or from it may have been lost."""
        self._redis = Redis.from_url(url, socket_connect_timeout=_TIMEOUT_S, socket_keepalive=True)
        self._node = node
        self._on_message = on_message
        self._on_undelivered = on_undelivered
        self._on_gap = on_gap
        self._outgoing: dict[str, list[Message]] = {}
        self._sent: Counter[str] = Counter()
        self._last_received: dict[str, int] = {}
        self._sending: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[None] | None = None
        self._subscribed = asyncio.Event()

    async def open(self) -> None:
        try:
            await self._redis.ping()
        except (RedisError, OSError) as error:
            raise OSError(f"Cannot reach Redis: {error}") from None
        self._listening = asyncio.create_task(self._listen())
        await self._subscribed.wait()

    async def close(self) -> None:
        if self._sending:
            await self._sending
        if self._listening:
            self._listening.cancel()
        await self._redis.aclose()

    def send(self, node: str, *messages: Message) -> None:
        """With no messages this sends an empty batch, which lets the other node detect a gap."""
        self._outgoing.setdefault(node, []).extend(messages)
        if self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        while self._outgoing:
            batches, self._outgoing = self._outgoing, {}
            pipeline = self._redis.pipeline(transaction=False)
            for node, messages in batches.items():
                self._sent[node] += 1
                batch = _Batch(self._node, self._sent[node], messages)
                pipeline.publish(_channel(node), msgspec.json.encode(batch))
            try:
                listeners = await asyncio.wait_for(pipeline.execute(), _TIMEOUT_S)
            except (RedisError, OSError) as error:
                logger.error("could not send through Redis: %s", error)
                listeners = [None] * len(batches)
            for (node, messages), receivers in zip(batches.items(), listeners, strict=True):
                if receivers == 0:
                    self._on_undelivered(node, messages)
                if not receivers:
                    self._on_gap(node)
        self._sending = None

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(_channel(self._node))
                    while True:
                        delivery = await subscription.get_message(timeout=1)
                        self._subscribed.set()
                        if delivery and delivery["type"] == "message":
                            self._receive(_decode(delivery["data"]))
            except Exception as error:
                logger.error("could not listen to Redis: %r", error)
            await asyncio.sleep(_RETRY_S)

    def _receive(self, batch: _Batch) -> None:
        last = self._last_received.get(batch.sender, 0)
        if batch.number <= last:
            return
        self._last_received[batch.sender] = batch.number
        if batch.number != last + 1:
            self._on_gap(batch.sender)
        for message in batch.messages:
            self._on_message(batch.sender, message)


def _channel(node: str) -> str:
    return f"fogline:1:{node}"
