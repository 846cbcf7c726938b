"""A model's usage of tokens and money, and its budget."""

import msgspec


class Usage(msgspec.Struct, frozen=True):
    requests: int = 0
    """Requests that were answered."""
    failures: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    """The part of the input that the provider read from its cache."""
    output_tokens: int = 0
    dollars: float = 0.0
    unpriced: int = 0
    """Requests to a model with no known price, which `dollars` leaves out."""
    seconds: float = 0.0
    """The total latency of the answered requests."""
    calls: int = 0
    refused: int = 0
    """Calls that were refused or malformed, and replies with no call where one was due."""
    cut_off: int = 0
    """Answered requests whose reply reached the cap on its length, and so was not played."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        pairs = zip(msgspec.structs.astuple(self), msgspec.structs.astuple(other), strict=True)
        return Usage(*(mine + theirs for mine, theirs in pairs))


class Budget(msgspec.Struct, frozen=True):
    """Checked before each request, so the last one may overshoot it."""

    tokens: int = 5_000_000
    dollars: float = 5.0

    def spent_by(self, usage: Usage) -> str | None:
        """Describe the limit that this usage has reached, or return None."""
        if usage.tokens >= self.tokens:
            return f"{self.tokens:,} tokens"
        return f"${self.dollars:g}" if usage.dollars >= self.dollars else None
