"""The facts that a child learns, and the order in which they are taught."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

PairsMode = Literal["friends5", "friends10", "mixed", "friends20", "friends100"]
Mode = Literal[PairsMode, "sums20", "times", "all_facts"]
Op = Literal["+", "-", "×", "÷"]

TABLES = (2, 10, 5, 3, 4, 6, 8, 7, 9, 11, 12)
"""The times tables, in teaching order."""
USUAL_TABLES = range(2, 11)
_TOTALS = ((2, 5), (6, 10), (11, 14), (15, 20))
_LARGEST_ADDEND = 10


class Fact(NamedTuple):
    """`number op ? = target`. Its key is the left side filled in, such as "7+3" or "56÷8"."""

    key: str
    number: int
    target: int
    op: Op = "+"

    @property
    def answer(self) -> int:
        return missing(self.number, self.target, self.op)


class Stage(NamedTuple):
    """Facts that are learnt together."""

    op: Op
    """`+` or `-` for a stage of sums. A times table has `×`, and also includes its divisions."""
    size: int
    """The largest total in a stage of sums, or the number of a times table."""
    facts: tuple[Fact, ...]


Syllabus: TypeAlias = tuple[Stage, ...]


def missing(number: int, target: int, op: Op = "+") -> int:
    match op:
        case "+":
            return target - number
        case "-":
            return number - target
        case "×":
            return target // number
        case "÷":
            return number // target


def fact_of(number: int, target: int, op: Op = "+") -> Fact:
    return Fact(f"{number}{op}{missing(number, target, op)}", number, target, op)


def facts_in(stages: Iterable[Stage]) -> tuple[Fact, ...]:
    return tuple(fact for stage in stages for fact in stage.facts)


def _friends(target: int, step: int = 1) -> tuple[Fact, ...]:
    return tuple(fact_of(number, target) for number in range(step, target, step))


def _sums(least: int, most: int) -> tuple[Stage, Stage]:
    addends = range(1, _LARGEST_ADDEND + 1)
    bonds = [
        (a, total) for total in range(least, most + 1) for a in addends if total - a in addends
    ]
    return (
        Stage("+", most, tuple(fact_of(a, total) for a, total in bonds)),
        Stage("-", most, tuple(fact_of(total, a, "-") for a, total in bonds)),
    )


@cache
def table_stage(table: int, up_to: int) -> Stage:
    # Never ask for the table's own number, or every question would have the same answer.
    products = range(table, table * up_to + 1, table)
    times = tuple(fact_of(table, product, "×") for product in products)
    return Stage("×", table, times + tuple(fact_of(product, table, "÷") for product in products))


PAIRS: dict[Mode, tuple[Fact, ...]] = {
    "friends5": _friends(5),
    "friends10": _friends(10),
    "mixed": _friends(5) + _friends(10),
    "friends20": _friends(20),
    "friends100": _friends(100, step=5),
}
"""The number-pair modes. Each has so few facts that it needs no stages."""

EVERY_PAIR = PAIRS["mixed"] + PAIRS["friends20"] + PAIRS["friends100"]
SUMS: Syllabus = tuple(stage for totals in _TOTALS for stage in _sums(*totals))
EVERY_TABLE: Syllabus = tuple(table_stage(table, 12) for table in TABLES)


def syllabus(mode: Mode, tables: Iterable[int], up_to: int) -> Syllabus:
    if mode in PAIRS:
        return (Stage("+", PAIRS[mode][-1].target, PAIRS[mode]),)
    times = tuple(table_stage(table, up_to) for table in TABLES if table in tables)
    return SUMS if mode == "sums20" else times if mode == "times" else SUMS + times
