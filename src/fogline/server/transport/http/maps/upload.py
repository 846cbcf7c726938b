"""Saves the feeds in a request's body to disk: one zip, or a multipart form of several."""

import asyncio
import shutil
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import IO

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request

from fogline.core import Refusal
from fogline.rail.gtfs.importer import MAX_FEEDS
from fogline.rail.gtfs.user_input import feed_path

MAX_BYTES = 1 << 30
"""The limit for the whole request body."""

_STALL_TIMEOUT_S = 60


class _FormParser(MultiPartParser):
    """Detects a truncated form. Starlette's parser would silently drop its last file."""

    complete = False

    def on_end(self) -> None:
        self.complete = True


async def receive_feeds(request: Request, folder: Path, map_name: str) -> list[Path]:
    """Save the feeds and return their paths. A bare zip has no file name, so it gets the map's."""
    _check_size(int(request.headers.get("content-length", 0)))
    try:
        if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
            return await _save_form(request, folder)
        path = feed_path(folder, f"{map_name}.zip")
        with path.open("wb") as file:
            async for chunk in _limited_body(request):
                await asyncio.to_thread(file.write, chunk)
    except OSError as error:
        message = "The server could not keep the upload. Its disk may be full."
        raise Refusal("storage_unavailable", message, f"{error.strerror}.") from error
    return [path]


async def _save_form(request: Request, folder: Path) -> list[Path]:
    parser = _FormParser(
        request.headers, _limited_body(request), max_files=MAX_FEEDS, max_fields=MAX_FEEDS
    )
    try:
        form = await parser.parse()
    except MultiPartException as error:
        raise Refusal("invalid_request", f"The upload can't be read. {error.message}") from None
    try:
        if not parser.complete:
            raise _cut_short()
        parts = [part for _, part in form.multi_items()]
        files = [part for part in parts if isinstance(part, UploadFile)]
        if not files or len(files) < len(parts):
            message = "An upload holds one or more files, and nothing else."
            hint = "Options go in the query. Only the `maps import` command fetches a URL."
            raise Refusal("invalid_request", message, hint)
        return [
            await asyncio.to_thread(_move, part.file, folder, part.filename or "") for part in files
        ]
    finally:
        await form.close()


def _move(spooled: IO[bytes], folder: Path, given_name: str) -> Path:
    path = feed_path(folder, given_name)
    with spooled, path.open("wb") as file:
        shutil.copyfileobj(spooled, file)
    return path


async def _limited_body(request: Request) -> AsyncGenerator[bytes]:
    """A stalled upload times out, since it holds one of the few upload slots."""
    chunks, size = request.stream(), 0
    try:
        while chunk := await asyncio.wait_for(anext(chunks), _STALL_TIMEOUT_S):
            size += len(chunk)
            _check_size(size)
            yield chunk
    except (ClientDisconnect, TimeoutError):
        raise _cut_short() from None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        message = "Feeds of over 1 GB together must be imported on the server's command line."
        raise Refusal("too_large", message, "Use `python3 run.py maps import`.")


def _cut_short() -> Refusal:
    return Refusal("bad_request", "The upload did not arrive whole.")
