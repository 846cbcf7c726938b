"""Limits on the size and the rate of what clients send."""

import math
import time

import msgspec

from fogline.core import Json, Refusal

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16
_BURST_SECONDS = 5
_BURST_MINUTES = 5
_MAX_ADDRESSES = 50_000
_ROUNDING_S = 1e-6

_decode = msgspec.json.Decoder().decode


def not_understood(hint: str) -> Refusal:
    return Refusal("invalid_message", "The server did not understand that message.", hint)


def only_for_operator(action: str) -> Refusal:
    message = f"Only the operator may {action}. Open the link that the server printed at its start."
    return Refusal("not_operator", message, "Send that link's key as the X-Operator-Key header.")


def too_large() -> Refusal:
    return Refusal("too_large", f"A message may be {MAX_BYTES // 1024} KB at most.")


def is_surely_small(data: bytes) -> bool:
    """Return True if the message is certainly within the limits, judged without parsing it."""
    return len(data) <= MAX_BYTES and data.count(b"{") + data.count(b"[") <= MAX_DEPTH


def parse_json(data: bytes) -> Json:
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        value = _decode(data)
        shallow = is_surely_small(data) or _depth(value) <= MAX_DEPTH
    except RecursionError:
        shallow = False
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("malformed_json", "That is not valid JSON.", f"{error}.") from None
    if not shallow:
        raise Refusal("too_deep", f"JSON may be nested {MAX_DEPTH} deep at most.")
    return value


def _depth(value: Json) -> int:
    depth, level = 0, [value]
    while level := [node for node in level if isinstance(node, dict | list)]:
        depth += 1
        level = [c for node in level for c in (node.values() if isinstance(node, dict) else node)]
    return depth


class TokenBucket:
    """A rate limiter that allows `rate` tokens a second on average, and `burst` at once."""

    __slots__ = ("_burst_s", "_full_at", "_rate", "_what")

    def __init__(self, rate: float, burst: float, what: str) -> None:
        self._rate, self._burst_s, self._what = rate, burst / rate, what
        self._full_at = 0.0

    @classmethod
    def for_calls(cls, per_second: float) -> "TokenBucket":
        return cls(per_second, per_second * _BURST_SECONDS, "calls")

    def check(self) -> None:
        """Raise the refusal that `take` would raise, but consume no tokens."""
        full_at = self._full_at
        self.take()
        self._full_at = full_at

    def take(self, cost: float = 1.0) -> float:
        """Consume tokens or raise `rate_limited`. Returns the current `time.monotonic()`."""
        now = time.monotonic()
        full_at = (self._full_at if self._full_at > now else now) + cost / self._rate
        if (short_s := full_at - now - self._burst_s) > _ROUNDING_S:
            wait = math.ceil(short_s * 10) / 10
            raise Refusal("rate_limited", f"Too many {self._what}. Try again in {wait:g} s.")
        self._full_at = full_at
        return now

    def charge(self, cost: float) -> None:
        """Consume tokens for work that is already done. This never refuses, and may overdraw."""
        self._full_at += cost / self._rate


class AddressLimit:
    """A rate limit per IP address. The burst is large, since a school shares one address."""

    def __init__(self, per_minute: float, what: str) -> None:
        self._bucket = per_minute / 60, per_minute * _BURST_MINUTES, f"{what} from your address"
        self._buckets: dict[str, TokenBucket] = {}

    def check(self, address: str) -> None:
        if address in self._buckets:
            self._buckets[address].check()

    def take(self, address: str) -> None:
        self._buckets[address] = bucket = self._buckets.pop(address, None) or TokenBucket(
            *self._bucket
        )
        if len(self._buckets) > _MAX_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        bucket.take()

    def charge(self, address: str, cost: float) -> None:
        """Charge the address extra for its last request."""
        if address in self._buckets:
            self._buckets[address].charge(cost)


class AddressCount:
    """Counts how many of something, such as sockets, each IP address has open."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._counts: dict[str, int] = {}

    def is_full(self, address: str) -> bool:
        return self._counts.get(address, 0) >= self._limit

    def add(self, address: str) -> bool:
        """Count one more. Returns False, and counts nothing, if the address is at its limit."""
        if self.is_full(address):
            return False
        self._counts[address] = self._counts.get(address, 0) + 1
        return True

    def remove(self, address: str) -> None:
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]
