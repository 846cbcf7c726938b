"""Turns each row under the heading into a child's name, or a reason to leave the row out."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from fogline.core.arguments.text import appearance, readable_name
from fogline.server.classes.rosters.columns import Columns
from fogline.server.classes.rosters.header import code_columns
from fogline.server.classes.rosters.table import Row
from fogline.server.classes.rosters.words import (
    COMMAS,
    SUFFIX,
    bare,
    could_be_name,
    heading_kind,
    is_code,
    is_prose,
    means_pupil,
)
from fogline.server.rooms.seating import MAX_NAME_LENGTH

LeftOut: TypeAlias = Literal[
    "title", "heading", "no_name", "not_a_child", "other_role", "repeated", "too_long"
]
Doubt: TypeAlias = Literal["lost_letter", "unlike_others", "numbered"]

_AFTER_FIRST_NAME = re.compile(rf"( ([A-Z]\.?|{SUFFIX}))+$")
_LOST_LETTER = re.compile(r"\ufffd|\w\?|\?\w|Ã[\x80-\xbf]")


@dataclass
class Entry:
    line: int
    cells: list[str]
    first: str = ""
    last: str = ""
    name: str = ""
    """The name to use in the class: `first`, with a suffix if another child has the same first
    name."""
    left_out: LeftOut | None = None
    doubt: Doubt | None = None


def read_entry(row: Row, columns: Columns) -> Entry:
    """Reads one row, without looking at the others."""
    first, last = row.cell(columns.first), row.cell(columns.last)
    if not first and columns.fallback is not None:
        first, last = row.cell(columns.fallback), "" if columns.fallback == columns.last else last
    first, last = bare(first), bare(last)
    parts = [part.strip() for part in re.split(COMMAS, first)]
    parts = [part for part in parts if part and not re.fullmatch(SUFFIX, part)]
    if len(parts) == 2:
        last, first = parts
    if len(parts) == 2 or (columns.last_name_first and last):
        first = _AFTER_FIRST_NAME.sub("", first)
    entry = Entry(row.line, row.cells, first, last)
    # "Class" and "Miss" can be names too, but then the row has the rest of its cells.
    is_lone = row.filled == 1 or (columns.last_name_first and is_code(row.text))
    if not _is_a_name(first):
        entry.first, entry.left_out = "", "no_name"
    elif len(first) > MAX_NAME_LENGTH:
        entry.left_out = "too_long"
    elif is_lone and (is_prose(row.text) or heading_kind(row.text)):
        entry.left_out = "not_a_child"
    elif sorted(appearance(f"{first} {last}").split()) == ["student", "test"]:
        # Canvas lists the account with which a teacher previews the course.
        entry.left_out = "not_a_child"
    if _LOST_LETTER.search(first):
        entry.doubt = "lost_letter"
    return entry


def read_entries(rows: list[Row], columns: Columns) -> list[Entry]:
    """Reads all rows, and flags those that stand out from the rest."""
    entries = [read_entry(row, columns) for row in rows]
    named = [(row, entry) for row, entry in zip(rows, entries, strict=True) if not entry.left_out]
    if len(named) > 1:
        names = (columns.first, columns.last, columns.fallback)
        others = [n for n in range(max(len(row.cells) for row in rows)) if n not in names]
        for column in others:
            _mark_odd_values(named, column)
        _mark_gaps(named, [*others, columns.last], columns.first)
        _mark_repeats(named)
        _mark_group_starts(named)
    return entries


def _is_a_name(text: str) -> bool:
    try:
        return bool(re.search(r"[^\d\s.,:/%-]", readable_name(text)))
    except ValueError:
        return False


def _mark_odd_values(named: list[tuple[Row, Entry]], column: int) -> None:
    """If nearly all rows have the same value in a column, such as "student", the other rows may be
    staff."""
    counts = Counter(row.cell(column) for row, _ in named)
    usual, count = max(counts.items(), key=lambda item: (means_pupil(item[0]), item[1]))
    is_role = means_pupil(usual) and count * 2 >= len(named)
    few_differ = count > 2 and len(named) - count <= max(1, len(named) // 10)
    for row, entry in named:
        cell = row.cell(column)
        if cell and cell != usual and not means_pupil(cell):
            if is_role:
                entry.left_out = "other_role"
            elif few_differ and could_be_name(usual):
                entry.doubt = entry.doubt or "unlike_others"


def _mark_gaps(named: list[tuple[Row, Entry]], others: list[int | None], first: int) -> None:
    """Flags rows that lack cells which most rows have, as a row of totals or of maximum marks
    does."""

    def is_usual(count: int) -> bool:
        return count * 2 > len(named)

    usual = [n for n in others if is_usual(sum(bool(row.cell(n)) for row, _ in named))]
    commas = is_usual(sum("," in row.cell(first) for row, _ in named))
    for row, entry in named:
        gaps = sum(not row.cell(n) for n in usual)
        if gaps and (is_prose(entry.first) or (commas and "," not in row.cell(first))):
            entry.left_out = "not_a_child"
        elif gaps * 2 > len(usual):
            entry.doubt = entry.doubt or "unlike_others"


def _mark_group_starts(named: list[tuple[Row, Entry]]) -> None:
    """Flags a single word after a blank line, which may be a group's label such as "Girls"."""
    starts = [
        entry
        for (above, _), (row, entry) in pairwise(named)
        if row.filled == 1 and row.line > above.line + 1
    ]
    if len(starts) * 3 < len(named):
        for entry in starts:
            entry.doubt = entry.doubt or "unlike_others"


def _mark_repeats(named: list[tuple[Row, Entry]]) -> None:
    """Leaves out rows that repeat an id and a name. Some exports have a row for each of a child's
    courses or parents."""
    for column in code_columns([row for row, _ in named]):
        keys = [(row.cell(column), entry.first, entry.last) for row, entry in named]
        if len({key[0] for key in keys}) < len(set(keys)):
            continue  # Different children share a value, so it is no id.
        seen = set()
        for key, (_, entry) in zip(keys, named, strict=True):
            if key[0] and key in seen and not entry.left_out:
                entry.left_out = "repeated"
            seen.add(key)
        return
