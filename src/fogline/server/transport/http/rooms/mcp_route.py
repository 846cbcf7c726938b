"""`/mcp`, as an ASGI application, and the command that bridges it to standard input."""

import asyncio
import importlib
import sys

from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from fogline.core import Json
from fogline.server.tokens import bad_token, bearer
from fogline.server.transport.http.callers import Caller, caller_of

_THIS_MACHINE = ("127.0.0.1", "::/64")
"""Loopback, as `Caller.address` reports it. An IPv6 address is widened to its /64 network."""


def bridge_command(caller: Caller, operator: bool) -> list[str] | None:
    """Return a command that runs `fogline mcp` even when `fogline` is not on the PATH.

    The path works only on this machine, and is revealed only to the operator.
    """
    local = caller.address in _THIS_MACHINE
    return [sys.executable, "-m", "fogline", "mcp"] if operator and local else None


class McpRoute:
    def __init__(self) -> None:
        self._imported = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        caller = caller_of(request, bearer(request.headers.get("authorization")))
        if caller.token is None:
            raise bad_token()
        briefing = await caller.dispatch("briefing", None)
        every_role = request.query_params.get("tools") == "all"

        async def list_tools() -> Json:
            return await caller.dispatch("tools", None, every_role=every_role)

        async def call_tool(name: str, arguments: Json) -> Json:
            return await caller.dispatch("call", None, tool=name, arguments=arguments)

        if not self._imported:
            await asyncio.to_thread(importlib.import_module, "fogline.server.transport.mcp.seat")
            self._imported = True
        from fogline.server.transport.mcp.seat import answer_request, seat_server

        server = seat_server(briefing["briefing"], list_tools, call_tool)
        await answer_request(server, scope, receive, send)
