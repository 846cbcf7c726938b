"""Remembers one seat's latest results by tool and idempotency key, so that a retry is not run
twice."""

import msgspec

from fogline.core.contract.values import Json

_KEPT = 256

_encode = msgspec.json.Encoder().encode


class IdempotencyCache:
    """Stores each result as a line of JSON, `[tool, key, result]`, in one buffer. A browser gives
    every call a key, and 256 of a racer's results take 23 KB this way, against 82 KB in a dict."""

    __slots__ = ("_count", "_lines")

    def __init__(self, stored: msgspec.Raw | None = None) -> None:
        lines = msgspec.json.decode(stored, type=list[msgspec.Raw]) if stored else []
        self._lines = bytearray(b"\n".join([b"", *map(bytes, lines), b""]))
        self._count = len(lines)

    def find(self, tool: str, key: str) -> bytearray | None:
        """Return the cached result as JSON, or None."""
        opening = b"\n%b," % _encode((tool, key))[:-1]
        if (start := self._lines.find(opening)) < 0:
            return None
        start += len(opening)
        return self._lines[start : self._lines.index(b"\n", start) - 1]

    def add(self, tool: str, key: str, result: Json) -> None:
        self._lines += _encode((tool, key, result)) + b"\n"
        if self._count < _KEPT:
            self._count += 1
        else:
            del self._lines[: self._lines.index(b"\n", 1)]

    def stored(self) -> msgspec.Raw:
        """Serialize the cache as a JSON list, which `__init__` accepts."""
        return msgspec.Raw(b"[" + self._lines[1:-1].replace(b"\n", b",") + b"]")
