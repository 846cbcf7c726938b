"""Reads one file as rows of the columns asked for, in any common dialect of CSV."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import TypeVar

from fogline.rail.gtfs.problems import BadRow, FaultLog, FeedError, shown

_Record = TypeVar("_Record")

_LINES_ABOVE_HEADER = 20
_MAX_LINES_IN_A_ROW = 20
_MAX_EMPTY_ROWS = 2**21  # a spreadsheet may save its whole grid


class BadHeader(FeedError):
    """The file lacks a column that is needed, or has one twice."""


class Table:
    def __init__(
        self, name: str, lines: Iterator[str], dropped: FaultLog, mended: FaultLog
    ) -> None:
        self.name, self.line = name, 0
        self._lines, self._dropped, self._mended = lines, dropped, mended
        self._ahead = deque(islice(lines, _LINES_ABOVE_HEADER))  # read, but not yet used

    @property
    def place(self) -> str:
        return f"{self.name}, line {self.line}"

    def read(
        self, needs: Sequence[str], also: Sequence[str], on_row: Callable[..., object]
    ) -> None:
        """Call `on_row` with each row's stripped values: the columns `needs`, then those in
        `also`.

        A missing column of `also` reads as empty. If `on_row` raises `BadRow`, the row is counted
        as dropped and reading continues.
        """
        if not any(map(str.strip, self._ahead)):
            return
        columns = [*needs, *also]
        delimiter, header = self._find_header(needs, columns)
        width, empty = len(header), 0
        first, *rest = (header.index(c) if c in header else width for c in columns)
        # Given one position, itemgetter would return the bare value.
        pick = itemgetter(first, *rest) if rest else itemgetter(slice(first, first + 1))
        while text := self._ahead.popleft() if self._ahead else next(self._lines, ""):
            self.line += 1
            more_lines = 0
            try:
                if '"' in text:
                    row, more_lines = self._quoted(text, delimiter, width)
                else:
                    row = text.split(delimiter)
                if len(row) != width:
                    row = _fitted(row, delimiter, width)
                row.append("")
                values = list(map(str.strip, pick(row)))
                if not values[0] and not any(map(str.strip, row)):
                    if (empty := empty + 1) > _MAX_EMPTY_ROWS:
                        raise FeedError(f"{self.place}: the file has millions of empty rows.")
                elif values[0] != columns[0]:  # files that were joined repeat their header
                    on_row(*values)
            except BadRow as reason:
                self._dropped.add_row(self.name, self.line, reason)
            self.line += more_lines

    def keep(self, records: dict[str, _Record], key: str, record: _Record) -> None:
        """Store a record under its id. An exact duplicate is ignored, and a conflicting one is a
        `BadRow`."""
        if key not in records:
            records[key] = record
        elif records[key] == record:
            self._mended.add("repeated rows ignored", self.place)
        else:
            raise BadRow(f"the id {shown(key)} is used above with other values")

    def _find_header(self, needs: Sequence[str], columns: Sequence[str]) -> tuple[str, list[str]]:
        """Read up to and including the header, and return its delimiter and column names."""
        best = 1, list(needs)
        while self._ahead:
            text = self._ahead.popleft()[: csv.field_size_limit()]
            self.line += 1
            for delimiter in ",;\t|":
                cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
                header = ["_".join(cell.lower().replace("-", " ").split()) for cell in cells]
                missing = [column for column in needs if column not in header]
                if not missing:
                    if twice := [column for column in columns if header.count(column) > 1]:
                        raise BadHeader(f"{self.place}: the column {twice[0]} appears twice.")
                    return delimiter, header
                if len(missing) < len(best[1]):
                    best = self.line, missing
        line, missing = best
        raise BadHeader(f"{self.name}, line {line}: the header has no column {', '.join(missing)}.")

    def _quoted(self, text: str, delimiter: str, width: int) -> tuple[list[str], int]:
        """Parse a row that contains quotes. Return its values and how many extra lines it spans.

        Each row is parsed separately, so that a stray quote can't swallow the rows after it.
        """
        if row := _parsed(text, delimiter):
            return row, 0
        edge = re.escape(delimiter)
        text = re.sub(rf'" +(?={edge}|$)', '"', text)
        if row := _parsed(text, delimiter):
            return row, 0
        self._ahead.extend(islice(self._lines, max(0, _MAX_LINES_IN_A_ROW - len(self._ahead))))
        joined = text
        for count, more in enumerate(self._ahead, start=1):
            if more.partition('"')[0].count(delimiter) >= width - 1:  # a row of its own
                break
            joined += more
            if (row := _parsed(joined, delimiter)) and len(row) <= width:
                for _ in range(count):
                    self._ahead.popleft()
                return row, count
        if row := _parsed(re.sub(rf'(?<=[^{edge}])"(?!{edge}|$)', '""', text), delimiter):
            self._mended.add("quotes within a value that were not doubled", self.place)
            return row, 0
        raise BadRow("a quote is never closed")


def _parsed(text: str, delimiter: str) -> list[str] | None:
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def _fitted(row: list[str], delimiter: str, width: int) -> list[str]:
    if any(map(str.strip, row[width:])):
        raise BadRow(
            f"it has {len(row)} values, but the header has {width} columns. "
            f"Put a value that holds {delimiter!r} in double quotes"
        )
    return row[:width] + [""] * (width - len(row))
