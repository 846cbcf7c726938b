"""`fogline mcp`."""

import asyncio
from typing import Annotated

import typer


def mcp(
    url: Annotated[str, typer.Argument(help="Such as http://127.0.0.1:8420/mcp?tools=all.")],
    token: Annotated[str, typer.Option(envvar="FOGLINE_TOKEN", help="The seat's token.")],
) -> None:
    """Connect an MCP client that supports only stdio to a seat on a running server."""
    from fogline.server.transport.mcp.bridge import bridge

    asyncio.run(bridge(url, token))
