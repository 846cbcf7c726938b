"""`fogline mcp`."""

import asyncio
from typing import Annotated

import typer


def mcp(
    url: Annotated[str, typer.Argument(help="Such as http://127.0.0.1:8420/mcp?tools=all.")],
    token: Annotated[str, typer.Option(envvar="FOGLINE_TOKEN", help="The seat's token.")],
) -> None:
    """Bridge a seat to an MCP client that only speaks standard input and output."""
    from fogline.server.transport.mcp.bridge import bridge

    asyncio.run(bridge(url, token))
