"""Turns a table into a roster, using the caller's choices and guessing the rest."""

import re
from collections.abc import Set

from fogline.core.arguments.text import appearance
from fogline.server.classes.rosters.columns import Columns, find_columns, is_all_names
from fogline.server.classes.rosters.entries import Entry, read_entries, read_entry
from fogline.server.classes.rosters.header import find_top
from fogline.server.classes.rosters.namesakes import make_names_unique
from fogline.server.classes.rosters.refusals import InvalidRoster
from fogline.server.classes.rosters.roster import Choices, Question, Roster
from fogline.server.classes.rosters.table import Row, Table, tidy_rows
from fogline.server.classes.rosters.words import COMMAS, is_prose
from fogline.server.rooms.seating import MAX_NAME_LENGTH

_BETWEEN_NAMES = re.compile(f"{COMMAS}|;")


def build_roster(table: Table, choices: Choices, known: Set[str]) -> Roster:
    """`known` holds the class's existing names, normalized by `appearance`. They help to find the
    column of names."""
    if not table.rows:
        raise InvalidRoster("no_names")
    if isinstance(choices.column, int) and choices.column >= table.width:
        raise InvalidRoster("unknown_column", f"There is no column {choices.column}: count from 0.")
    top = find_top(table)
    header = top.is_heading if choices.header is None else choices.header
    above = table.rows[: table.rows.index(top.row)]
    titles = [row for row in above if header or row.filled == 1 or is_prose(row.text)]
    headings = [row for row in table.rows if header and row.cells == top.row.cells]
    apart = {row.line for row in titles + headings}
    body = table._replace(rows=[row for row in table.rows if row.line not in apart])
    if not body.rows:
        raise InvalidRoster("no_names")

    columns = find_columns(body, top.row if header or top.is_heading else None, known)
    if isinstance(choices.column, int):
        columns = columns.with_first(choices.column)
    all_cells = choices.column == "all" or (
        choices.column is None and not (header and top.row.filled > 1) and is_all_names(body)
    )
    entries = _each_cell(body.rows) if all_cells else read_entries(body.rows, columns)
    if not header and choices.header is not None and entries[0].left_out == "not_a_child":
        entries[0].left_out = None
    children = [entry for entry in entries if not entry.left_out]
    if not children:
        raise InvalidRoster("no_names")
    for row in titles + headings:
        entries.append(read_entry(row, columns))
        entries[-1].left_out = "title" if row in titles else "heading"
    for entry in entries:
        entry.name = entry.first[:MAX_NAME_LENGTH].strip()
    make_names_unique(children)

    unsure: list[Question] = []
    crowded = any(_BETWEEN_NAMES.search(child.first) for child in children)
    if choices.column is None and (all_cells or crowded or not columns.sure):
        unsure.append("column")
    in_class = {appearance(children[0].first), appearance(children[0].name)} & known
    if choices.header is None and not top.sure and (header or not in_class):
        unsure.append("header")
    return Roster(
        names=[child.name for child in children],
        rows=sorted(entries, key=lambda entry: entry.line),
        columns=[top.row.cell(n)[:MAX_NAME_LENGTH] for n in range(table.width)],
        column=0 if all_cells else columns.first,
        all_cells=all_cells,
        header=header,
        unsure=unsure,
    )


def _each_cell(rows: list[Row]) -> list[Entry]:
    """Reads every cell as a child. A label before a colon is dropped, as in "Table 1: Ada, Ben"."""
    cells = tidy_rows(
        (row.line, [part.rpartition(":")[2]])
        for row in rows
        for cell in row.cells
        for part in _BETWEEN_NAMES.split(cell)
    )
    return [read_entry(cell, Columns(0)) for cell in cells]
