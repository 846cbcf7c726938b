"""The official MCP client, connected to a player's seat."""

import json
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.support.server import auth_header


@asynccontextmanager
async def connected(player, path="/mcp", **options):
    async with (
        httpx2.AsyncClient(headers=auth_header(player.token), timeout=60) as http,
        Client(
            streamable_http_client(player.room.server.url + path, http_client=http), **options
        ) as client,
    ):
        yield client


async def call(client, tool, **arguments):
    return json.loads((await client.call_tool(tool, arguments)).content[0].text)
