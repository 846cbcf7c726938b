"""The route that reads a teacher's roster."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from fogline.core import Json, Refusal
from fogline.server.classes import roster
from fogline.server.transport.http.class_routes import OwnClass
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Classes"])

_UPLOAD_WITHIN_S = 30
_FILE: Json = {"requestBody": {"content": {"application/octet-stream": {}}}}


@router.post("/class/roster", openapi_extra=_FILE)
async def read_roster(
    request: Request, record: OwnClass, column: Annotated[int | None, Query(ge=0, le=1000)] = None
) -> Response:
    """Teacher: the names in the text or CSV file that is the body. It adds nobody."""
    data = b""
    try:
        async with asyncio.timeout(_UPLOAD_WITHIN_S):
            async for part in request.stream():
                data += part
                if len(data) > roster.MOST_BYTES:
                    break
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_request", "The file did not arrive whole.") from None
    return JsonResponse(asdict(await asyncio.to_thread(roster.read_roster, data, column)))
