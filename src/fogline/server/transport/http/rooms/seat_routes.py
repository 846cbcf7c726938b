"""Routes by which a seat plays."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Request, Response

from fogline.core import Json, Refusal
from fogline.server.transport.http.callers import IdempotencyKey, WithToken
from fogline.server.transport.http.responses import JsonResponse
from fogline.server.transport.http.streaming import stream_list

router = APIRouter(prefix="/api", tags=["Playing"])


@router.get("/briefing")
async def read_briefing(caller: WithToken) -> Response:
    """Your seat's `game`, and its `briefing` for agents."""
    return JsonResponse(await caller.dispatch("briefing", None))


@router.get("/tools")
async def list_tools(caller: WithToken, tools: Literal["own", "all"] = "own") -> Response:
    """The tools of your seat's role, or of `all`: `name`, `description` and `input_schema`."""
    return JsonResponse(await caller.dispatch("tools", None, every_role=tools == "all"))


@router.post("/tools/{name}")
async def call_tool(
    name: str,
    request: Request,
    caller: WithToken,
    arguments: Annotated[dict[str, Json], Body(default_factory=dict)],
    idempotency_key: IdempotencyKey = "",
) -> Response:
    """Post a tool's arguments to get its result. A retry with the same key acts only once."""
    call = caller.dispatch(
        "call", None, tool=name, arguments=arguments, key=idempotency_key or None
    )
    return JsonResponse(await (_while_connected(request, call) if name == "wait" else call))


@router.get("/log")
async def read_log(
    request: Request, caller: WithToken, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The log entries that your seat may read, skipping the first `after`."""
    first = await caller.dispatch("log", None, after=after)
    if not first["more"]:
        return JsonResponse(first["entries"])

    async def pages(page: Json, sent: int) -> AsyncIterator[list[Json]]:
        yield page["entries"]
        while page["more"]:
            sent += len(page["entries"])
            page = await caller.dispatch("more_log", None, after=sent, match=page["match"])
            yield page["entries"]

    return stream_list(request, pages(first, after), compress=False)


async def _while_connected(request: Request, call: Coroutine[None, None, Json]) -> Json:
    """Cancel the call if the client disconnects, or it would consume events that nobody reads."""
    answer, hung_up = asyncio.ensure_future(call), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([answer, hung_up], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise Refusal("bad_request", "The client hung up.")
        return answer.result()
    finally:
        answer.cancel()
        hung_up.cancel()
