"""The WebSocket endpoint. uvicorn passes each upgraded connection to picows, which uses far less
CPU than an ASGI WebSocket while sharing the same port."""

import asyncio
import logging
import re
from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs, urlsplit

import msgspec
import picows
from picows import WSFrame, WSMsgType, WSTransport, WSUpgradeRequest

from fogline.core import Refusal
from fogline.server.limits import (
    MAX_BYTES,
    AddressCount,
    TokenBucket,
    not_understood,
    parse_json,
    too_large,
)
from fogline.server.live.viewers import CLOSE_FINAL, CLOSE_RETRY, encode
from fogline.server.protocol import error_message
from fogline.server.rooms.hub import Hub, Session
from fogline.server.tokens import bearer
from fogline.server.transport.addresses import Addresses

logger = logging.getLogger(__name__)

_HELLO_TIMEOUT_S = 10
_PING_AFTER_S = 12
"""An idle socket is pinged after this long, and closed if no pong comes in as long again. Until
then, the match of a player who has silently dropped out keeps running."""
_MAX_EARLY_BYTES = 4 * MAX_BYTES
_MAX_BACKLOG = 2 * 1024 * 1024
_MAX_FRAME_BYTES = 16 * MAX_BYTES
"""An oversized message up to this size gets a refusal. A larger one closes the socket."""
_FLOOD_FACTOR = 10
"""A socket is closed if its frame rate exceeds this multiple of the limit on calls."""
_CONNECTION_HEADER = re.compile(rb"\r\nconnection:[^\r]*", re.IGNORECASE)
_TEXT = WSMsgType.TEXT
_RETRYABLE_CODES = ("restarting", "storage_unavailable", "rate_limited", "too_many_sockets")


class _Hello(msgspec.Struct, tag="hello"):
    code: str | None = None
    token: str | None = None


class _Socket(picows.WSListener):
    def __init__(self, hub: Hub, address: str, token: str | None, sockets: AddressCount) -> None:
        self._hub = hub
        self._sockets = sockets
        self._counted = False
        self._address = address
        self._token = token
        self._transport: WSTransport | None = None
        self._session: Session | None = None
        self._joining: asyncio.Task[None] | None = None
        self._early: list[bytes] = []
        self._early_bytes = 0
        self._fragments = bytearray()
        self._frames = 0
        self._flood = TokenBucket.for_calls(hub.config.calls_per_second)
        self._lagging = False

    def send(self, message: bytes) -> None:
        if self._transport is None:
            return
        if self._lagging and self.backlog() > _MAX_BACKLOG:
            transport, self._transport = self._transport, None
            transport.disconnect(graceful=False)
        else:
            self._transport.send(_TEXT, message)

    def close(self, code: int) -> None:
        if transport := self._transport:
            self._transport = None
            transport.send(WSMsgType.CLOSE, code.to_bytes(2))
            transport.disconnect(graceful=not self._lagging)

    def backlog(self) -> int:
        return (
            self._transport.underlying_transport.get_write_buffer_size() if self._transport else 0
        )

    def pause_writing(self) -> None:
        self._lagging = True

    def resume_writing(self) -> None:
        self._lagging = False

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        self._counted = self._sockets.add(self._address)
        if not self._counted:
            message = "Too many pages are connected from your address. Close some, or try later."
            hint = "The server's operator can raise --sockets-per-address."
            self._refuse(Refusal("too_many_sockets", message, hint))
        elif self._token:
            self._joining = asyncio.create_task(self._join(_Hello(token=self._token)))
        else:
            asyncio.get_running_loop().call_later(_HELLO_TIMEOUT_S, self._expect_hello)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._transport = None
        if self._counted:
            self._sockets.remove(self._address)
        if self._session:
            self._session.close()
        self._session = None

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self._frames += 1
        if not self._frames % _FLOOD_FACTOR:
            try:
                self._flood.take()
            except Refusal as flood:
                self._refuse(flood)
        kind = frame.msg_type
        if self._transport is None:
            return
        if kind == WSMsgType.CLOSE:
            self.close(1000)
        elif kind == WSMsgType.PING:
            transport.send_pong(frame.get_payload_as_bytes())
        elif kind == WSMsgType.PONG:
            pass
        elif frame.fin and not self._fragments:
            self._receive(frame.get_payload_as_bytes())
        elif len(self._fragments) + frame.payload_size > _MAX_FRAME_BYTES:
            self._refuse(too_large())
        else:
            self._fragments += frame.get_payload_as_bytes()
            if frame.fin:
                whole, self._fragments = bytes(self._fragments), bytearray()
                self._receive(whole)

    def _receive(self, data: bytes) -> None:
        if self._session:
            self._session.receive(data)
        elif self._joining is None:
            try:
                hello = msgspec.convert(parse_json(data), _Hello)
                self._joining = asyncio.create_task(self._join(hello))
            except msgspec.ValidationError as error:
                self._refuse(not_understood(f"Begin with a hello message: {error}."))
            except Refusal as refusal:
                self._refuse(refusal)
        elif self._early_bytes + len(data) <= _MAX_EARLY_BYTES:
            self._early_bytes += len(data)
            self._early.append(data)
        else:
            self._refuse(
                Refusal(
                    "rate_limited", "Too much was sent at once.", "Wait until hello is answered."
                )
            )

    async def _join(self, hello: _Hello) -> None:
        try:
            session = await self._hub.connect(hello.code, hello.token, self._address, self)
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if self._transport is None:
            session.close()
            return
        self._session = session
        while self._early:
            session.receive(self._early.pop(0))

    def _expect_hello(self) -> None:
        if self._joining is None:
            self._refuse(
                Refusal(
                    "rate_limited", "Connecting took too long.", "No hello message came in time."
                )
            )

    def _refuse(self, refusal: Refusal) -> None:
        self.send(encode(error_message(None, refusal)))
        self.close(CLOSE_RETRY if refusal.code in _RETRYABLE_CODES else CLOSE_FINAL)


class _Upgrade(asyncio.Protocol):
    """Adapts uvicorn, which passes the request to `data_received`, to picows's buffered
    protocol."""

    def __init__(self, accept: Callable[[WSUpgradeRequest, str], Any]) -> None:
        self._accept = accept

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        # Older Firefox sends "Connection: keep-alive, Upgrade", and picows accepts only "Upgrade".
        # uvicorn has already checked that the header lists it.
        data = _CONNECTION_HEADER.sub(b"\r\nConnection: Upgrade", data)
        peer = (self._transport.get_extra_info("peername") or ("",))[0]
        # picows has no public way to adopt a connection, so its version is pinned.
        protocol = picows.picows.WSProtocol(  # type: ignore[attr-defined]
            None,  # the host and the path, which only a client has
            None,
            False,
            lambda request: self._accept(request, peer),
            logger,
            True,  # disconnect on an exception
            _HELLO_TIMEOUT_S,
            True,  # ping when idle
            _PING_AFTER_S,
            _PING_AFTER_S,
            picows.WSAutoPingStrategy.PING_WHEN_IDLE,
            False,  # pings are answered above, where they count against the rate
            _MAX_FRAME_BYTES,
            None,
            2048,  # the read buffer's first size
        )
        self._transport.set_protocol(protocol)
        protocol.connection_made(self._transport)
        while data and not self._transport.is_closing():
            with memoryview(protocol.get_buffer(len(data))) as buffer:
                size = min(len(buffer), len(data))
                buffer[:size] = data[:size]
            protocol.buffer_updated(size)
            data = data[size:]


def socket_protocol(hub: Hub, addresses: Addresses) -> Any:
    """Return the protocol factory for uvicorn's `ws` option."""

    sockets = AddressCount(hub.config.sockets_per_address)

    def accept(request: WSUpgradeRequest, peer: str) -> Any:
        url, headers = urlsplit(request.path.decode("latin-1")), request.headers
        if url.path != "/ws":
            return None
        try:
            addresses.check(headers.get("host"), headers.get("origin"))
        except Refusal as refusal:
            body = msgspec.json.encode({"error": refusal.to_json()})
            response = picows.WSUpgradeResponse.create_error_response(HTTPStatus.FORBIDDEN, body)
            return picows.WSUpgradeResponseWithListener(response, None)
        token = bearer(headers.get("authorization")) or parse_qs(url.query).get("token", [None])[0]
        return _Socket(hub, addresses.client(peer, headers.get("x-forwarded-for")), token, sockets)

    return lambda **uvicorn_state: _Upgrade(accept)
