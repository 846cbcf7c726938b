"""Reads a roster from the bytes of a file."""

from collections.abc import Iterable, Set

from fogline.core.arguments.text import appearance
from fogline.server.classes.rosters.formats.decoding import (
    LEGACY,
    checked_encoding,
    likely_encodings,
)
from fogline.server.classes.rosters.formats.delimited import read_delimited
from fogline.server.classes.rosters.formats.previews import readings_of
from fogline.server.classes.rosters.formats.workbook import is_workbook, read_workbook
from fogline.server.classes.rosters.layout import build_roster
from fogline.server.classes.rosters.limits import MOST_BYTES, MOST_TEXT
from fogline.server.classes.rosters.notes import notes_on
from fogline.server.classes.rosters.refusals import InvalidRoster
from fogline.server.classes.rosters.roster import Choices, Roster


def read_roster(data: bytes, choices: Choices, class_names: Iterable[str] = ()) -> Roster:
    """This blocks, for up to `WORKBOOK_SECONDS` with a workbook, so call it in a thread."""
    if len(data) > MOST_BYTES:
        raise InvalidRoster("file_too_large")
    read = _from_workbook if is_workbook(data) else _from_text
    roster = read(data, choices, set(map(appearance, class_names)))
    roster.notes = notes_on(roster)
    return roster


def _from_workbook(data: bytes, choices: Choices, known: Set[str]) -> Roster:
    sheets, sheet, table = read_workbook(data, choices.sheet)
    roster = build_roster(table, choices, known)
    roster.sheets, roster.sheet = sheets, sheet
    return roster


def _from_text(data: bytes, choices: Choices, known: Set[str]) -> Roster:
    likely = likely_encodings(data[:MOST_TEXT])
    if not likely and not choices.encoding:
        raise InvalidRoster("not_a_table")
    if len(data) > MOST_TEXT:
        raise InvalidRoster("too_much_text")
    encoding = checked_encoding(choices.encoding) if choices.encoding else likely[0]
    roster = build_roster(read_delimited(data.decode(encoding, "replace")), choices, known)
    roster.encoding = encoding
    if not choices.encoding and encoding in LEGACY and not data.isascii():
        roster.unsure.append("encoding")
        # UTF-8 is offered too, for a file in which only a few bytes are damaged.
        roster.readings = readings_of(data, [*likely, "utf-8"], roster)
    return roster
