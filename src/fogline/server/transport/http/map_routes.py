"""The operator's upload of a GTFS feed. It is imported in a process of its own, so that no room
waits for it and its memory is given back."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from fogline.core import Json, Refusal
from fogline.rail.builder import MapError
from fogline.rail.gtfs import Summary
from fogline.rail.library import check_new_name
from fogline.server.limits import only_for_operator
from fogline.server.transport.http.callers import Anybody, IsOperator

router = APIRouter(prefix="/api/maps", tags=["Maps"])

_MOST_BYTES = 1 << 30
_Text = Annotated[str, Query(max_length=100, pattern=r"^[^\x00]*$")]


@router.post("")
async def import_map(
    request: Request,
    caller: Anybody,
    operator: IsOperator,
    name: _Text,
    date: _Text = "",
    modes: _Text = "",
) -> Response:
    """Operator: the body is a GTFS zip. Replies with lines of JSON: `progress`, and at last
    `summary` or `error`."""
    if not operator:
        raise only_for_operator("add a map")
    try:
        check_new_name(name)
    except MapError as error:
        raise Refusal("invalid_request", str(error)) from None
    folder = TemporaryDirectory(prefix="fogline-", ignore_cleanup_errors=True)
    feed = Path(folder.name) / f"{name}.zip"
    try:
        await _receive(request, feed)
    except BaseException:
        folder.cleanup()
        raise
    given = {"name": name, "date": date, "modes": modes}
    options = [f"--{option}={value}" for option, value in given.items() if value]
    options += ["--json", "--json-errors"]

    async def lines() -> AsyncIterator[bytes]:
        with folder:
            async for line in _imported(feed, options):
                if "summary" in line:
                    await caller.site.hub.share_maps()
                yield msgspec.json.encode(line) + b"\n"

    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers=headers)


async def _receive(request: Request, feed: Path) -> None:
    try:
        with feed.open("wb") as file:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > _MOST_BYTES:
                    message = "A feed over 1 GB must be imported on the server's command line."
                    raise Refusal("too_large", message, "Use `fogline maps import`.")
                await asyncio.to_thread(file.write, chunk)
    except ClientDisconnect:
        raise Refusal("bad_request", "The upload did not arrive whole.") from None
    except OSError as error:
        message = "The server could not keep the upload. Its disk may be full."
        raise Refusal("storage_unavailable", message, f"{error}.") from error


async def _imported(feed: Path, options: list[str]) -> AsyncIterator[Json]:
    command = ["-X", "utf8", "-m", "fogline", "maps", "import", str(feed), *options]
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=PIPE, stderr=PIPE
    )
    assert process.stdout
    assert process.stderr
    refused = {"message": "The import stopped for no known reason. Memory may have run out."}
    try:
        async for raw in process.stderr:
            line = raw.decode(errors="replace").strip().replace(str(feed), "The upload")
            if line.startswith("fogline: "):
                refused = {"message": line.removeprefix("fogline: ")}
            elif line:
                yield {"progress": line}
        printed = await process.stdout.read()
        if await process.wait() == 0:
            summary = "\n".join(msgspec.json.decode(printed, type=Summary).lines())
            # The upload form has a choice of vehicles where the command has an option.
            yield {"summary": summary.replace("--modes all", "a wider choice of vehicles")}
        else:
            if printed.rstrip().endswith(b"}"):
                refused = msgspec.json.decode(printed)
            yield {"error": Refusal("invalid_feed", **refused).to_json()}
    finally:
        if process.returncode is None:
            process.kill()
