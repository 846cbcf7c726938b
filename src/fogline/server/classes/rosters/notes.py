"""Describes a roster's guesses and skipped rows in English, for API clients. The web page has its
own translated text."""

from collections.abc import Iterator

from fogline.core import quoted
from fogline.server.classes.rosters.entries import Doubt, LeftOut
from fogline.server.classes.rosters.roster import Roster
from fogline.server.rooms.seating import MAX_NAME_LENGTH

_MOST_NOTES = 12
_LEFT_OUT: dict[LeftOut, str] = {
    "title": "is above the table",
    "no_name": "has no name in that column",
    "not_a_child": "does not look like a child",
    "other_role": "has a role other than pupil",
    "repeated": "repeats a child",
    "too_long": f"has a name of over {MAX_NAME_LENGTH} characters",
}
_DOUBTS: dict[Doubt, str] = {
    "lost_letter": "seems to have lost a letter",
    "unlike_others": "has a row unlike the others, and may not be a child of this class",
    "numbered": "got a number, since another child has the same name",
}


def notes_on(roster: Roster) -> list[str]:
    notes = [*_guesses(roster), *_rows(roster)]
    if (more := len(notes) - _MOST_NOTES) > 1:
        notes[_MOST_NOTES:] = [f"There are {more} more notes like these."]
    return notes


def _guesses(roster: Roster) -> Iterator[str]:
    if "encoding" in roster.unsure:
        yield f"Read as {roster.encoding}. If a letter looks wrong, choose another encoding."
    if len(roster.sheets) > 1:
        yield f"Only the sheet {quoted(roster.sheets[roster.sheet])} was read."
    if "header" in roster.unsure:
        top = quoted(" ".join(filter(None, roster.columns)))
        taken, other = ("a header", "a child") if roster.header else ("a child", "a header")
        yield f"The row {top} was read as {taken}. Say so if it is {other}."
    if "column" in roster.unsure and roster.all_cells:
        yield "Each line was read as several children. If it is one, choose a column."
    elif "column" in roster.unsure and len(roster.columns) == 1:
        yield "Each line was read as one child. If some hold several, choose all columns."
    elif "column" in roster.unsure:
        top = quoted(roster.columns[roster.column])
        yield f"The column of {top} was read as first names. If it is not, choose another column."


def _rows(roster: Roster) -> Iterator[str]:
    for row in roster.rows:
        if row.left_out in _LEFT_OUT:
            text = quoted(" ".join(filter(None, row.cells)))
            yield f"Line {row.line} was left out: {text} {_LEFT_OUT[row.left_out]}."
        elif row.doubt and not row.left_out:
            yield f"Line {row.line}: {quoted(row.name)} {_DOUBTS[row.doubt]}."
