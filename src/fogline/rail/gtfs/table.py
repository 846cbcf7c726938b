"""Reads one of a feed's files as rows of the columns asked for, in any common dialect of CSV."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from operator import itemgetter
from typing import TypeAlias, TypeVar

from fogline.rail.gtfs.archive import Archive, Metered
from fogline.rail.gtfs.decoding import Decoder
from fogline.rail.gtfs.problems import BadRow, FeedError, Omissions, shown

Progress: TypeAlias = Callable[[str, float], None]  # what is being done, and the share of all done
_Record = TypeVar("_Record")

_READING_SHARE = 0.7
_LONGEST_LINE = 2**20
_LINES_ABOVE_HEADER = 20
_MOST_EMPTY_ROWS = 2**21  # a spreadsheet may save its whole grid
_INVISIBLE = re.compile("[\ufeff\u200b\x00\x1a]")


class Table:
    """Iterating gives each row's values, stripped. An absent optional column is empty."""

    def __init__(
        self, name: str, lines: Iterator[str], needs: Sequence[str], also: Sequence[str]
    ) -> None:
        self.name, self.line = name, 0
        self._lines, self._needs, self._columns = lines, needs, [*needs, *also]

    @property
    def place(self) -> str:
        return f"{self.name}, line {self.line}"

    def __iter__(self) -> Iterator[list[str]]:
        head = list(islice(self._lines, _LINES_ABOVE_HEADER))
        if not any(map(str.strip, head)):
            return
        above, delimiter, header = self._find_header(head)
        width = len(header)
        pick = itemgetter(*(header.index(c) if c in header else width for c in self._columns))
        reader = csv.reader(
            chain(head[above:], self._lines), delimiter=delimiter, skipinitialspace=True
        )
        empty = 0
        self.line = above + 1
        for row in reader:
            if above + reader.line_num > self.line:
                _check_quotes(row, delimiter, width)
            if len(row) != width:
                if any(map(str.strip, row[width:])):
                    raise BadRow(
                        f"it has {len(row)} values, but the header has {width} columns. "
                        f"Put a value that holds {delimiter!r} in double quotes"
                    )
                row = row[:width] + [""] * (width - len(row))
            row.append("")
            values = list(map(str.strip, pick(row)))
            if not values[0] and not any(map(str.strip, row)):
                if (empty := empty + 1) > _MOST_EMPTY_ROWS:
                    raise BadRow("the file has millions of empty rows")
            elif values[0] != self._columns[0]:  # files that were joined repeat their header
                yield values
            self.line = above + reader.line_num + 1

    def _find_header(self, head: list[str]) -> tuple[int, str, list[str]]:
        """How many lines there are up to and including the header, its delimiter and its names."""
        best: tuple[int, list[str]] = (1, list(self._needs))
        for number, text in enumerate(head, start=1):
            self.line = number
            for delimiter in ",;\t|":
                cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
                header = ["_".join(cell.lower().replace("-", " ").split()) for cell in cells]
                missing = [column for column in self._needs if column not in header]
                if not missing:
                    if twice := [column for column in self._columns if header.count(column) > 1]:
                        raise BadRow(f"the column {twice[0]} appears twice")
                    return number, delimiter, header
                if len(missing) < len(best[1]):
                    best = number, missing
        self.line = best[0]
        raise BadRow(f"the header has no column {', '.join(best[1])}")


class Feed:
    def __init__(self, archive: Archive, progress: Progress) -> None:
        self._archive, self._progress = archive, progress
        self._size = sum(entry.size for entry in archive.tables.values()) or 1
        self._done = 0
        self.dropped = Omissions()
        self.mended = Omissions()
        self._decoder = Decoder(self.mended)

    def has(self, name: str) -> bool:
        return name in self._archive.tables

    @contextmanager
    def table(self, name: str, needs: Sequence[str], also: Sequence[str] = ()) -> Iterator[Table]:
        """A `BadRow` raised inside becomes a `FeedError` that names the row being read."""
        if not self.has(name):
            raise FeedError(f"The feed has no {name}.txt.")
        entry = self._archive.tables[name]
        with self._archive.read(entry) as file:
            table = Table(entry.path.name, self._lines(file, entry.path.name), needs, also)
            try:
                yield table
            except (BadRow, csv.Error) as error:
                bad = error if isinstance(error, BadRow) else BadRow("a quote is never closed")
                message = f"{table.name}, line {max(1, table.line)}: {bad.message}."
                raise FeedError(message, bad.hint) from None
        self._done += entry.size

    def keep(self, records: dict[str, _Record], key: str, record: _Record, table: Table) -> None:
        """A row may be repeated, but an id may not stand for two different things."""
        if key not in records:
            records[key] = record
        elif records[key] == record:
            self.mended.add("repeated rows ignored", table.place)
        else:
            raise BadRow(f"the id {shown(key)} is used above with other values")

    def _lines(self, file: Metered, name: str) -> Iterator[str]:
        rest = ""
        for chunk in self._decoder.chunks(file, name):
            share = min(1.0, (self._done + file.position) / self._size)
            self._progress(f"Reading {name}", _READING_SHARE * share)
            if not chunk.isascii() or "\x00" in chunk or "\x1a" in chunk:
                chunk = _INVISIBLE.sub("", chunk)
            *lines, rest = (rest + chunk).split("\n")
            yield from [line + "\n" for line in lines]
            if len(rest) > _LONGEST_LINE:
                raise BadRow("a line is over a million characters long")
        yield rest


def _check_quotes(row: list[str], delimiter: str, width: int) -> None:
    """A value may span lines, but one that holds whole rows comes from a stray quote."""
    for value in row:
        if any(line.count(delimiter) >= width - 1 for line in value.split("\n")[1:]):
            raise BadRow("a quote is never closed")
