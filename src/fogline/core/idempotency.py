"""One seat's latest results by tool and idempotency key."""

import msgspec

from fogline.core.values import Json

_KEPT = 256

_encode = msgspec.json.Encoder().encode


class IdempotencyCache:
    """Each is a line of JSON, `[tool, key, result]`, in one buffer. A browser gives every call a
    key, and a racer's 256 take 23 KB this way against 82 KB as a dict of results."""

    __slots__ = ("_count", "_lines")

    def __init__(self, stored: msgspec.Raw | None = None) -> None:
        lines = msgspec.json.decode(stored, type=list[msgspec.Raw]) if stored else []
        self._lines = bytearray(b"\n".join([b"", *map(bytes, lines), b""]))
        self._count = len(lines)

    def find(self, tool: str, key: str) -> bytearray | None:
        """The result, as JSON."""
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
        """A list of the lines."""
        return msgspec.Raw(b"[" + self._lines[1:-1].replace(b"\n", b",") + b"]")
