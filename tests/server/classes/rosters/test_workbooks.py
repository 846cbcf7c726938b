import sys

import pytest

from fogline.server.classes.rosters.formats import workbook
from fogline.server.classes.rosters.refusals import InvalidRoster
from tests.support.rosters import ods, ods_row, read, xlsx, zipped

CLASS = {"B3": "Id", "C3": "First name", "B4": 7, "C4": "Zoë", "B6": 8, "C6": "Kit"}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")


def test_a_sheet_keeps_its_row_numbers_and_shows_ids_whole():
    roster = read(xlsx(Otters=CLASS))
    assert (roster.names, roster.unsure, roster.notes) == (["Zoë", "Kit"], [], [])
    assert [(row.line, row.cells[-2]) for row in roster.rows] == [(3, "Id"), (4, "7"), (6, "8")]


def test_empty_and_hidden_sheets_are_passed_over_and_another_can_be_chosen():
    data = xlsx(["Old"], Blank={}, Old={"A1": "Al"}, Otters=CLASS, Owls={"A1": "Imran"})
    first = read(data)
    assert (first.sheets, first.names) == (["Otters", "Owls"], ["Zoë", "Kit"])
    assert first.notes == ["Only the sheet 'Otters' was read."]
    assert read(data, sheet=1).names == ["Imran"]
    with pytest.raises(InvalidRoster, match="no such sheet"):
        read(data, sheet=2)


def test_an_ods_file_may_be_padded_to_the_end_of_its_grid():
    padding = ods_row("", across=16384, down=1_048_000)
    data = ods(ods_row("Nom", "Prénom"), ods_row("Roy", "Léa"), ods_row("Petit", "Hugo"), padding)
    assert read(data).names == ["Léa", "Hugo"]


REFUSED = {
    "the far corner": (lambda: xlsx(A=CLASS | {"XFD1048576": 1}), "workbook_too_large"),
    "a hundred million cells": (lambda: xlsx(A=CLASS | {"CQ1000000": 1}), "workbook_too_large"),
    "repeated cells": (lambda: ods(ods_row("A", across=9000, down=9000)), "workbook_too_large"),
    "a zip bomb": (lambda: xlsx(A={"A1": "a" * 21 * 2**20}), "workbook_too_large"),
    "many rows": (lambda: ods(ods_row("Ada", down=501)), "too_many_rows"),
    "much text": (lambda: ods(ods_row("a" * 99, across=99, down=99)), "too_much_text"),
    "a document": (lambda: zipped({"word/document.xml": "<w/>"}), "unreadable_workbook"),
    "cut short": (lambda: xlsx(A=CLASS)[:300], "unreadable_workbook"),
    "an old Word file": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "unreadable_workbook"),
    "no cells": (lambda: xlsx(A={}), "no_names"),
}


@on_linux
@pytest.mark.parametrize("case", REFUSED)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_reason(case):
    make, reason = REFUSED[case]
    with pytest.raises(InvalidRoster) as refused:
        read(make())
    assert refused.value.reason == reason


def test_a_workbook_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(workbook, "WORKBOOK_SECONDS", 0)
    with pytest.raises(InvalidRoster, match="too large"):
        read(xlsx(A=CLASS))
