"""The checks that run on every HTTP request before it reaches a route."""

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fogline.core import Refusal
from fogline.server.limits import MAX_BYTES, parse_json, too_large
from fogline.server.transport.addresses import Addresses
from fogline.server.transport.http.responses import refused

_BODY_TIMEOUT_S = 30
_SECURITY_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]


class RequestChecks:
    """Checks `Host` and `Origin`, and that a body is small, shallow JSON. An empty body counts
    as `{}`, and the content type is ignored. The routes in `uploads` read and limit their own
    bodies."""

    def __init__(self, app: ASGIApp, addresses: Addresses, uploads: frozenset[str]) -> None:
        self._app = app
        self._addresses = addresses
        self._uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_SECURITY_HEADERS]
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._addresses.check(headers.get("host"), headers.get("origin"))
            if scope["method"] == "POST" and scope["path"] not in self._uploads:
                receive = _replaying(await _json_body(headers, receive), receive)
                others = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
                scope["headers"] = [*others, (b"content-type", b"application/json")]
        except Refusal as refusal:
            await refused(refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)


async def _json_body(headers: Headers, receive: Receive) -> bytes:
    if int(headers.get("content-length", 0)) > MAX_BYTES:
        raise too_large()
    body, more = b"", True
    try:
        async with asyncio.timeout(_BODY_TIMEOUT_S):
            while more and len(body) <= MAX_BYTES:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise TimeoutError
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        raise Refusal("bad_request", "The request's body was incomplete.") from None
    if len(body) > MAX_BYTES:
        raise too_large()
    body = body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"
    return b"{}" if parse_json(body) is None else body


def _replaying(body: bytes, receive: Receive) -> Receive:
    """Let the route receive the body, which the checks have already consumed."""
    unread = [body]

    async def replay() -> Message:
        return {"type": "http.request", "body": unread.pop()} if unread else await receive()

    return replay
