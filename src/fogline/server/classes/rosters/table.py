"""A file's rows, whatever kind of file it was."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fogline.server.classes.export import NOT_PLAIN_TEXT
from fogline.server.classes.rosters.limits import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS
from fogline.server.classes.rosters.refusals import InvalidRoster

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Table(NamedTuple):
    rows: list[Row]
    """No row is empty."""
    typed: bool = False
    """Whether a space follows each comma, which suggests that a person typed the text."""

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in self.rows)


def tidy_rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Cleans each cell, and drops empty rows and the empty cells at a row's end."""
    rows: list[Row] = []
    for line, raw in lines:
        cells = [cell and _cleaned(cell) for cell in raw[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
        if len(rows) > MOST_ROWS:
            raise InvalidRoster("too_many_rows")
    return rows


def _cleaned(cell: str) -> str:
    plain = " ".join(_CONTROL.sub(" ", _INVISIBLE.sub("", cell)).split())[:LONGEST_CELL]
    plain = unicodedata.normalize("NFC", plain)
    # Our own export guards some names with an apostrophe.
    return plain[1:] if plain.startswith("'") and NOT_PLAIN_TEXT.match(plain[1:]) else plain
