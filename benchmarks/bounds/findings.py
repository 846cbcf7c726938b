"""What a trial reports."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Finding:
    measured: str
    target: str | None = None
    met: bool = True

    def __str__(self) -> str:
        if self.target is None:
            return self.measured
        return f"{self.measured}  [target: {self.target}; {'met' if self.met else 'MISSED'}]"


Trial: TypeAlias = Callable[[float], AsyncIterator[Finding]]
"""A trial takes a scale factor, where 1 is its full size."""


def scaled(count: int, size: float) -> int:
    return max(1, round(count * size))
