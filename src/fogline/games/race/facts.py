"""The pairs that a child learns."""

from typing import Literal, NamedTuple

Mode = Literal["friends5", "friends10", "mixed", "friends20", "friends100"]


class Fact(NamedTuple):
    """`number + ? = target`. Its key is the pair in that order, such as "7+3"."""

    key: str
    number: int
    target: int


def fact_of(number: int, target: int) -> Fact:
    return Fact(f"{number}+{target - number}", number, target)


def _friends(target: int, step: int = 1) -> tuple[Fact, ...]:
    return tuple(fact_of(number, target) for number in range(step, target, step))


FACTS: dict[Mode, tuple[Fact, ...]] = {
    "friends5": _friends(5),
    "friends10": _friends(10),
    "mixed": _friends(5) + _friends(10),
    "friends20": _friends(20),
    "friends100": _friends(100, step=5),
}

EVERY_FACT = FACTS["mixed"] + FACTS["friends20"] + FACTS["friends100"]
"""In the order in which they are taught."""
