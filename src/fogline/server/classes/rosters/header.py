"""Finds the row at which a table begins, and guesses whether that is a heading."""

from statistics import median_high
from typing import NamedTuple

from fogline.server.classes.rosters.table import Row, Table
from fogline.server.classes.rosters.words import BULLET, heading_kind, is_code, is_prose

_WITHIN_ROWS = 15


class Top(NamedTuple):
    row: Row
    is_heading: bool
    sure: bool


def find_top(table: Table) -> Top:
    rows = table.rows
    width = median_high(row.filled for row in rows)
    if worded := _heading_by_words(rows):
        # If a row above has as many cells as a child's row, the supposed heading may be a child
        # too.
        above = rows[: rows.index(worded)]
        return Top(worded, True, width == 1 or all(row.filled < width for row in above))
    if width == 1 or (table.typed and not code_columns(rows)):
        return _top_of_list(rows)
    wide = [row for row in rows if row.filled * 2 > width and not row.cells[0].endswith(":")]
    return _heading_by_shape(wide or rows)


def code_columns(rows: list[Row]) -> list[int]:
    """The columns that mostly hold numbers, ids, dates or email addresses. The top rows are
    ignored, since they may be titles or headings."""
    lower = rows[len(rows) // 3 :] if len(rows) > 2 else rows[-1:]
    columns = range(max(len(row.cells) for row in lower))
    return [n for n in columns if sum(is_code(row.cell(n)) for row in lower) * 2 > len(lower)]


def _heading_by_words(rows: list[Row]) -> Row | None:
    """The row with the most known heading words. A word that is in most rows, such as "pupil", does
    not count."""

    def known(row: Row) -> int:
        if row.cells[0].isdigit():
            return 0
        headings = [n for n, cell in enumerate(row.cells) if heading_kind(cell)]
        alike = (sum(other.cell(n) == row.cells[n] for other in rows) for n in headings)
        found = sum(count == 1 or count * 2 < len(rows) for count in alike)
        # A single heading word below similar rows is probably a name: "Child" is a surname too.
        peers = [o for o in rows[: rows.index(row)] if o.filled >= row.filled]
        peers = [other for other in peers if not is_prose(other.text)]
        return 0 if found == 1 and len(peers) > (row.filled == 1) else found

    best = max(rows[:_WITHIN_ROWS], key=lambda row: (known(row), row.filled))
    return best if known(best) else None


def _top_of_list(rows: list[Row]) -> Top:
    """Finds the top of a one-column list. An unknown heading looks just like a name here, unless
    the names are numbered."""
    numbered = [row for row in rows if BULLET.match(row.text)]
    if len(numbered) * 2 > len(rows):
        start = rows.index(numbered[0])
        return Top(rows[max(start - 1, 0)], start > 0, True)
    start = next((n for n, row in enumerate(rows) if not is_prose(row.text)), 0)
    if start == 0 and len(rows) > 2 and " " in rows[0].text:
        unbroken = rows[-1].line - rows[1].line == len(rows) - 2
        start = int(unbroken and rows[1].line > rows[0].line + 1)
    return Top(rows[start], False, start == len(rows) - 1)


def _heading_by_shape(rows: list[Row]) -> Top:
    """Finds a heading without knowing its language: it has words in columns where the rows below
    have numbers, dates or ids."""
    codes = code_columns(rows)

    def words_over_codes(row: Row) -> int:
        return sum(bool(row.cell(n)) and not is_code(row.cell(n)) for n in codes)

    top = rows[0]
    for row in rows[:-1][:_WITHIN_ROWS]:
        if words_over_codes(row):
            top = max(top, row, key=lambda each: (each.filled, words_over_codes(each)))
        elif row.filled >= rows[-1].filled:
            break
    if evidence := words_over_codes(top):
        return Top(top, True, evidence > 1)
    if codes and not any(top.cell(n) for n in codes):
        return Top(top, codes[0] == 0, False)
    # Dates and marks can be headings too, but a row's number or an address cannot.
    numbered = codes[:1] == [0] and top.cells[0].isdigit()
    return Top(top, False, numbered or "@" in top.text)
