"""Guesses which columns of a table hold the names."""

from collections.abc import Set
from typing import NamedTuple

from fogline.core.arguments.text import appearance
from fogline.server.classes.rosters.table import Row, Table
from fogline.server.classes.rosters.words import (
    could_be_name,
    heading_kind,
    mentions_first_name,
)


class Columns(NamedTuple):
    first: int
    last: int | None = None
    fallback: int | None = None
    """The column to use when `first` is blank, as a column of preferred names often is."""
    last_name_first: bool = False
    """Whether the lines were typed as "Last, First"."""
    sure: bool = False

    def with_first(self, column: int) -> "Columns":
        if column == self.first:
            return self
        return Columns(column, self.first if column == self.last else self.last)


def find_columns(table: Table, heading: Row | None, known: Set[str]) -> Columns:
    """`table` holds the rows under the heading. `known` holds the class's existing names,
    normalized by `appearance`."""
    likely = _name_like(table)
    if table.typed and not (heading and heading.filled > 1) and _is_last_comma_first(table):
        guess = Columns(1, last=0, fallback=0, last_name_first=True)
    elif heading and (headed := _by_heading(table, heading, likely)):
        guess = headed
    else:
        first, *others = likely or [next(n for n, cell in enumerate(table.rows[0].cells) if cell)]
        guess = Columns(first, others[0] if others else None, sure=not others)
    if not guess.sure:
        for column in dict.fromkeys([guess.first, *likely]):
            met = {appearance(row.cell(column)) for row in table.rows} & known
            if len(met) > 1 and len(met) * 2 >= len(table.rows):
                return guess.with_first(column)._replace(sure=True)
    return guess


def is_all_names(table: Table) -> bool:
    """Whether each line seems to list several children, rather than the details of one."""
    rows = table.rows
    if len(rows) == 1:
        return (
            rows[0].filled > 1 and sum(map(could_be_name, rows[0].cells)) * 3 > rows[0].filled * 2
        )
    cells = [cell.rpartition(":")[2] for row in rows for cell in row.cells if cell]
    if not all(map(could_be_name, cells)) or len(set(cells)) * 5 < len(cells) * 4:
        return False
    if table.typed:
        return sum(row.filled > 2 for row in rows) * 3 >= len(rows)
    return sum(row.filled > max(3, len(rows)) for row in rows) * 2 >= len(rows)


def _name_like(table: Table) -> list[int]:
    """The columns that may hold names, likeliest first: those with words that mostly differ, unlike
    a column for the class or the sex.

    Upper-case columns (often last names) and lower-case columns (often logins) are ranked last.
    """
    one_case = {}
    for column in range(table.width):
        words = [cell for row in table.rows if could_be_name(cell := row.cell(column))]
        if len(words) * 2 >= len(table.rows) and len(set(words)) * 2 > len(words):
            text = "".join(words)
            one_case[column] = text.isupper() + 2 * text.islower()
    return sorted(one_case, key=one_case.__getitem__)


def _is_last_comma_first(table: Table) -> bool:
    split = [row for row in table.rows if row.filled > 1]
    pairs = [row.cells[1] for row in split if len(row.cells) == 2 and could_be_name(row.cells[1])]
    return len(pairs) * 2 > len(split) and len(set(pairs)) * 2 > len(pairs)


def _by_heading(table: Table, heading: Row, likely: list[int]) -> Columns | None:
    found: dict[str | None, int] = {}
    for column, cell in enumerate(heading.cells):
        if any(row.cell(column) for row in table.rows):
            found.setdefault(heading_kind(cell), column)
    preferred, first, whole, last = map(found.get, ("preferred", "first", "whole", "last"))
    if first is None and whole is not None:
        # Beside "Vorname" a plain "Name" is the last name, and beside "Surname" the first.
        full = sum(" " in row.cell(whole) for row in table.rows) * 2 > len(table.rows)
        if full or last is not None or set(likely) <= {whole, preferred}:
            first, whole = whole, None
    sure = first is not None
    if first is None:
        others = [n for n in likely if n not in (last, preferred)]
        mentioned = [n for n in others if mentions_first_name(heading.cell(n))]
        if not mentioned and found.keys() <= {None}:
            return None
        first = next(n for n in (*mentioned, whole, *others, preferred, last) if n is not None)
    last = next((n for n in (last, whole) if n not in (None, first)), None)
    if preferred is None:
        return Columns(first, last, sure=sure)
    return Columns(preferred, last, fallback=first, sure=True)
