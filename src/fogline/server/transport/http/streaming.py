"""Streams large JSON responses. Building them in memory would cost their full size per download."""

import zlib
from collections.abc import AsyncIterator

import msgspec
from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from fogline.core import Json
from fogline.server.persistence.log_pages import in_reader_thread
from fogline.server.transport.http.responses import takes_gzip

_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_PIECE_BYTES = 128 * 1024


def stream_gzipped(request: Request, parts: AsyncIterator[bytes]) -> Response:
    """Stream JSON that is stored as gzip, decompressing it if the client needs that."""
    gzipped = takes_gzip(request)
    return _response(parts if gzipped else _decompressed(parts), gzipped=gzipped)


def stream_list(request: Request, pages: AsyncIterator[list[Json]], *, compress: bool) -> Response:
    """Stream the items of all the pages as one JSON list."""
    gzipped = compress and takes_gzip(request)
    return _response(_compressed(_as_list(pages)) if gzipped else _as_list(pages), gzipped=gzipped)


def _response(body: AsyncIterator[bytes], *, gzipped: bool) -> Response:
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if gzipped else {})
    return StreamingResponse(body, media_type="application/json", headers=headers)


async def _as_list(pages: AsyncIterator[list[Json]]) -> AsyncIterator[bytes]:
    opening = b"["
    async for page in pages:
        if page:
            yield opening + msgspec.json.encode(page)[1:-1]
            opening = b","
    yield b"[]" if opening == b"[" else b"]"


async def _compressed(pieces: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    compressor = zlib.compressobj(3, wbits=_GZIP_FORMAT)
    async for piece in pieces:
        yield await in_reader_thread(compressor.compress, piece)
    yield compressor.flush()


async def _decompressed(parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    decompressor = zlib.decompressobj(_GZIP_FORMAT)
    async for part in parts:
        while part:
            yield await in_reader_thread(decompressor.decompress, part, _PIECE_BYTES)
            part = decompressor.unconsumed_tail
    yield decompressor.flush()
