"""Splits pasted text or a CSV file into rows."""

import csv
import io
import re
from collections.abc import Iterator

from fogline.server.classes.rosters.limits import MOST_COLUMNS
from fogline.server.classes.rosters.refusals import InvalidRoster
from fogline.server.classes.rosters.table import Table, tidy_rows
from fogline.server.classes.rosters.words import COMMAS, SUFFIX

_MARKUP = re.compile(r"\s*(\{\\rtf|<\?xml|<!doctype|<html|<table)", re.I)


def read_delimited(text: str) -> Table:
    text = re.sub(r"\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    if _MARKUP.match(text):
        raise InvalidRoster("not_a_table")
    text = re.sub(r'\A"?sep=.*', "", text)
    # Separators inside quotation marks belong to a cell, so they are not counted.
    bare = [line for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip(" \t,;|")]
    separator = _separator(bare)
    typed = separator == "," and not any(re.search(r",\S", line) for line in bare)
    if typed:
        text = re.sub(f", (?={SUFFIX}(,|$))", " ", re.sub(COMMAS, ",", text), flags=re.M)
    return Table(tidy_rows(_records(text, separator, alone=len(bare) == 1)), typed)


def _separator(lines: list[str]) -> str:
    """The separator that most lines contain, or else the commonest one that is in at least two
    lines. The default is a tab, which leaves plain lists unsplit."""
    signs = {"\t": "\t", ";": ";", "|": r"\|", ",": COMMAS}
    counts = {
        sign: sum(bool(re.search(pattern, line)) for line in lines)
        for sign, pattern in signs.items()
    }
    usual = next((sign for sign, count in counts.items() if count * 2 > len(lines)), None)
    return usual or max(counts, key=lambda sign: counts[sign] * (counts[sign] > 1))


def _records(text: str, separator: str, alone: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line, unpaired = 1, text.count('"') % 2
    try:
        for cells in reader:
            if alone and any(cells[MOST_COLUMNS:]):
                raise InvalidRoster("too_many_on_a_line")
            if unpaired and any("\n" in cell for cell in cells):
                raise InvalidRoster("open_quote", line=line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        # The csv module raises only for a cell of over 128 KB.
        raise InvalidRoster("open_quote" if unpaired else "not_a_table", line=line) from None
