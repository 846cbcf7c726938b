"""The route that reads a teacher's roster."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from starlette.requests import ClientDisconnect

from fogline.core import Json, Refusal
from fogline.server.classes.rosters.limits import MOST_BYTES
from fogline.server.classes.rosters.reading import read_roster
from fogline.server.classes.rosters.roster import Choices
from fogline.server.limits import AddressCount
from fogline.server.transport.http.callers import WithToken
from fogline.server.transport.http.classes.class_routes import OwnClass
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Classes"])

_UPLOAD_TIMEOUT_S = 30
_FILE: Json = {"requestBody": {"content": {"application/octet-stream": {}}}}
_Index = Annotated[int, Field(ge=0, le=1000)]

# Anybody can open a class, so these bound the memory and the processes that rosters can take.
_readers = ThreadPoolExecutor(2, thread_name_prefix="roster")
_uploads = AddressCount(limit=8)


@router.post("/class/roster", openapi_extra=_FILE)
async def preview_roster(
    request: Request,
    caller: WithToken,
    record: OwnClass,
    column: _Index | Literal["all"] | None = None,
    header: bool | None = None,
    encoding: Annotated[str | None, Query(max_length=40)] = None,
    sheet: _Index | None = None,
) -> Response:
    """Teacher: the names in the text, CSV or workbook that is the body. It adds nobody."""
    if not _uploads.add(caller.address):
        raise Refusal("rate_limited", "Too many rosters at once from your address. Try again.")
    try:
        data, choices = await _upload(request), Choices(column, header, encoding, sheet)
        names = [child.name for child in record.children]
        loop = asyncio.get_running_loop()
        return JsonResponse(await loop.run_in_executor(_readers, read_roster, data, choices, names))
    finally:
        _uploads.remove(caller.address)


async def _upload(request: Request) -> bytes:
    """Read the body, but stop just past the size limit: that is enough to get it refused."""
    data = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_TIMEOUT_S):
            async for part in request.stream():
                data += part
                if len(data) > MOST_BYTES:
                    break
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_request", "The file did not arrive whole.") from None
    return bytes(data)
