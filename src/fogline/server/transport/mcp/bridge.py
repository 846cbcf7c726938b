"""Bridges a stdio-only MCP client to a seat on a running server, through the HTTP routes."""

import asyncio
import secrets
from urllib.parse import quote, urlsplit

import httpx
from mcp.server.stdio import stdio_server

from fogline.core import Json, Refusal
from fogline.server.transport.mcp.seat import seat_server

_RETRY_AFTER_S = (0.5, 1, 2, 4, 8)
"""These delays outlast a server restart. Each call has an idempotency key, so retries are safe."""


async def bridge(url: str, token: str) -> None:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise ValueError(f"Give the server's address, like http://127.0.0.1:8420/mcp, not {url!r}.")
    origin, headers = (
        f"{parts.scheme}://{parts.netloc}",
        {"Authorization": f"Bearer {token.strip()}"},
    )
    async with httpx.AsyncClient(base_url=origin, headers=headers, timeout=60) as http:

        async def list_tools() -> Json:
            return await _reply(http, http.build_request("GET", f"/api/tools?{parts.query}"))

        async def call_tool(name: str, arguments: Json) -> Json:
            path, key = f"/api/tools/{quote(name, safe='')}", secrets.token_urlsafe(12)
            call = http.build_request(
                "POST", path, json=arguments, headers={"Idempotency-Key": key}
            )
            return await _reply(http, call)

        about = await _reply(http, http.build_request("GET", "/api/briefing"), pauses=())
        server = seat_server(about["briefing"], list_tools, call_tool)
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())


async def _reply(
    http: httpx.AsyncClient, request: httpx.Request, pauses: tuple[float, ...] = _RETRY_AFTER_S
) -> Json:
    for pause in (0, *pauses):
        await asyncio.sleep(pause)
        try:
            response = await http.send(request)
            if response.is_success:
                return response.json()
            refusal = Refusal(**response.json()["error"])
        except (httpx.TransportError, ValueError, LookupError, TypeError):
            refusal = Refusal("unreachable", f"No Fogline server answers at {http.base_url}.")
        else:
            if response.status_code not in (429, 503):
                break
    raise refusal
