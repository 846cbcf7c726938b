"""Routes by which the operator lists, imports, replaces and removes maps."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from fogline.core import Refusal
from fogline.rail import library
from fogline.rail.builder import MapError
from fogline.rail.gtfs.importer import MAX_FEEDS
from fogline.rail.mapfile import describe
from fogline.server.limits import only_for_operator
from fogline.server.protocol import ListedMap, MapList
from fogline.server.transport.http.callers import Anybody, IsOperator
from fogline.server.transport.http.maps.imports import Imports
from fogline.server.transport.http.maps.upload import MAX_BYTES, receive_feeds
from fogline.server.transport.http.maps.worker import Job
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api/maps", tags=["Maps"])

_imports = Imports()


async def _until_replied() -> AsyncIterator[AsyncExitStack]:
    """Clean up when the streamed response has ended, even if the client disconnected."""
    async with AsyncExitStack() as stack:
        yield stack


_Cleanup = Annotated[AsyncExitStack, Depends(_until_replied)]
_Text = Annotated[str, Query(max_length=100, pattern=r"^[^\x00]*$")]


@router.get("")
def list_maps(operator: IsOperator) -> Response:
    """Operator: every map, and the limits of an upload."""
    if not operator:
        raise only_for_operator("manage the maps")
    maps = [_listed(name) for name in library.map_names()]
    return JsonResponse(MapList(maps=maps, max_feeds=MAX_FEEDS, max_bytes=MAX_BYTES))


@router.post("")
async def import_map(
    request: Request,
    caller: Anybody,
    operator: IsOperator,
    cleanup: _Cleanup,
    name: _Text,
    date: _Text = "",
    modes: _Text = "",
    replace: bool = False,
) -> Response:
    """Operator: the body is a GTFS zip, or a multipart form of several. Replies with lines of
    JSON: `progress`, and at last `summary` or `error`."""
    if not operator:
        raise only_for_operator("add a map")
    try:
        library.check_new_name(name, replace=replace)
    except MapError as error:
        raise Refusal("invalid_request", str(error)) from None
    paths = await receive_feeds(request, cleanup.enter_context(_imports.reserve()), name)
    job = Job([str(path) for path in paths], name, date, modes, replace)
    lines = _imports.run(job, on_stored=caller.site.hub.share_maps)
    await cleanup.enter_async_context(aclosing(lines))
    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(lines, media_type="application/x-ndjson", headers=headers)


@router.delete("/{name}")
async def remove_map(name: str, caller: Anybody, operator: IsOperator) -> Response:
    """Operator: remove an imported map. Matches under way and replays keep theirs."""
    if not operator:
        raise only_for_operator("remove a map")
    try:
        await asyncio.to_thread(library.remove_map, name)
    except library.UnknownMap as error:
        raise Refusal("not_found", str(error)) from None
    except MapError as error:
        raise Refusal("invalid_request", str(error)) from None
    except OSError as error:
        message = f"The server could not remove the map: {error.strerror}."
        raise Refusal("storage_unavailable", message) from error
    await caller.site.hub.share_maps()
    return JsonResponse({"removed": name})


def _listed(name: str) -> ListedMap:
    """A map that can't be read is listed too, so that it can be replaced or removed."""
    try:
        railmap = library.load_map(name)
    except (MapError, OSError) as error:
        return ListedMap(
            name=name,
            title=name,
            imported=True,
            stations=0,
            lines=0,
            trips=0,
            credit="",
            fault=str(error),
        )
    info = describe(railmap)
    return ListedMap(
        name=name,
        title=info.title,
        imported=info.imported,
        stations=info.stations,
        lines=info.lines,
        trips=info.runs,
        credit=railmap.credit,
        fault=None,
    )
