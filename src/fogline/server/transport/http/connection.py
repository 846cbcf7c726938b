"""uvicorn's HTTP, which by itself would gather a request's address and headers without end."""

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fogline.server.limits import MOST_BYTES, too_large

_BODY = msgspec.json.encode({"error": too_large().to_json()})
_TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\ncontent-type: application/json\r\n"
    b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(_BODY), _BODY)
)


class BoundedHttp(HttpToolsProtocol):
    _head_bytes: int | None = None
    """How much has come of a head that is not complete yet."""

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > MOST_BYTES and not self.transport.is_closing():
                self.transport.write(_TOO_LARGE)
                self.transport.close()
