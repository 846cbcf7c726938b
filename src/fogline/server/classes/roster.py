"""Reads the children's names from a list or a table, as teachers save and paste them.

Whatever it guesses or leaves out is told in a note, since the teacher checks before adding.
"""

import csv
import io
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fogline.core.refusal import quoted
from fogline.core.text import appearance
from fogline.server.classes.decoding import check_is_text, decode, invalid_roster
from fogline.server.classes.export import NOT_PLAIN_TEXT
from fogline.server.rooms.seating import LONGEST_NAME

MOST_BYTES = 256 * 1024
_MOST_LINES = 500
_MOST_COLUMNS = 200
_MOST_NOTES = 8
_HEADER_WITHIN = 15

_Heading = Literal["first", "whole", "last"]
_HEADINGS: dict[_Heading, str] = {
    "first": "first|firstname|givenname|forename|christianname|nickname|fname|vorname|rufname"
    "|prenom|voornaam|roepnaam|fornamn|fornavn|etunimi|imie|jmeno|primeironome|имя",
    "whole": "(full|display)?name|student|pupil|child|children|learner|lastfirst|nom|nomcomplet"
    "|nomprenom|nometprenom|eleve|nombre|nombrecompleto|alumno|nome|aluno|naam|leerling|namn|navn"
    "|schuler|schulerin|фио|名前|氏名|姓名",
    "last": "last|lastname|surname|familyname|lname|nachname|familienname|nomdefamille|apellido"
    "|cognome|sobrenome|achternaam|efternamn|etternavn|sukunimi|nazwisko|prijmeni|фамилия",
}
_WHOSE = "(?:student|pupil|child|learner)?s?(?:legal|preferred)?"
_NOT_A_CHILD = re.compile(
    r"^#|^```|:|\d{4}|^\d\w?$|\b(class|classe|clase|klasse|klas|roster|register|list|liste|grade|year"
    r"|room|period|school|schule|teacher|total|students|pupils|mrs?|ms|miss|exported|printed)\b",
    re.I,
)
_BULLET = re.compile(r"^(\d{1,3}[.)]\s*|\d{1,3}\s+|[-*•·]\s+)(?=[^\W\d_])")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202b\u202c\u00ad"))


class _Row(NamedTuple):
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


class _Person(NamedTuple):
    line: int
    first: str
    last: str


@dataclass
class Roster:
    names: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    """The top cell of each column, so that the teacher can choose another."""
    column: int = 0


def read_roster(data: bytes, column: int | None = None) -> Roster:
    """`column`, counted from 0, overrules the choice of the column of first names."""
    check_is_text(data)
    if len(data) > MOST_BYTES:
        raise invalid_roster(f"That is over {MOST_BYTES // 1024} KB. Keep only the class's names.")
    text, guess = decode(data)
    roster = Roster()
    if guess:
        note = f"Read as {guess}. If a letter looks wrong, paste the names or save as CSV UTF-8."
        roster.notes.append(note)
    people = _people(_rows(text, roster.notes), column, roster)
    if not people:
        raise invalid_roster("There are no names in that. Give each child a line.")
    roster.names = _told_apart(people, roster.notes)
    if (more := len(roster.notes) - _MOST_NOTES) > 1:
        roster.notes[_MOST_NOTES:] = [f"There are {more} more notes like these."]
    return roster


def _rows(text: str, notes: list[str]) -> list[_Row]:
    text = re.sub(r"\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)
    text = re.sub(r'\A"?sep=.*', "", text)
    lines = [line for line in text.split("\n") if line.strip(" \t,;|")]
    if len(lines) > _MOST_LINES:
        raise invalid_roster(f"That has {len(lines)} lines. Keep only this class's children.")
    separator = _separator(lines)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if len(lines) == 1 and len(cells) > _MOST_COLUMNS:
                raise csv.Error(f"there are over {_MOST_COLUMNS} names on one line")
            if sum(cell.count("\n") for cell in cells) and text.count('"') % 2:
                raise csv.Error("a quotation mark is never closed")
            if any(cleaned := [_cleaned(cell) for cell in cells[:_MOST_COLUMNS]]):
                rows.append(_Row(line, cleaned))
            line = reader.line_num + 1
    except csv.Error as error:
        raise invalid_roster(f"Line {line} cannot be read: {error}.") from None
    if len(rows) == 1 and not _headings(rows[0]):
        if rows[0].filled == 2:
            notes.append("The one line was read as two children. For one, give the first name.")
        return [_Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
    return rows


def _separator(lines: list[str]) -> str:
    """That of most lines. With none, a tab splits nothing, or only a stray line."""
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    counts = {sign: sum(sign in line for line in bare) for sign in "\t;|,"}
    sign = next((sign for sign in counts if counts[sign] * 2 > len(bare)), None)
    sign = sign or max(counts, key=lambda each: counts[each] * (counts[each] > 1))
    # People type a space after the comma in "Lovelace, Ada", and programs write none.
    typed = [line for line in bare if re.fullmatch(r"[^,]+, +[^,]+", line.strip())]
    as_names = len(bare) > 1 and len(typed) * 2 > counts[","]
    headed = any(len(_headings(_Row(0, line.split(",")))) > 1 for line in typed)
    return "\t" if sign == "," and as_names and not headed else sign


def _cleaned(cell: str) -> str:
    plain = "".join(" " if unicodedata.category(c) == "Cc" else c for c in cell)
    plain = " ".join(plain.translate(_INVISIBLE).split())
    # An export guards some names with an apostrophe.
    return plain[1:] if plain.startswith("'") and NOT_PLAIN_TEXT.match(plain[1:]) else plain


def _headings(row: _Row) -> dict[_Heading, int]:
    found: dict[_Heading, int] = {}
    for column, cell in enumerate(row.cells):
        letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", cell[:60].casefold())))
        if any(char.isdigit() for char in cell):
            continue
        for kind, words in _HEADINGS.items():
            if re.fullmatch(f"{_WHOSE}(?:{words})s?", letters):
                found.setdefault(kind, column)
    return found


def _people(rows: list[_Row], column: int | None, roster: Roster) -> list[_Person]:
    def skip(row: _Row) -> None:
        roster.notes.append(f"Line {row.line} was left out: {quoted(row.text)}.")

    header = _header(rows)
    body = [row for row in rows if not header or row.line > header.line]
    body = [row for row in body if not header or row.cells != header.cells]
    for row in rows[: rows.index(header)] if header else ():
        skip(row)
    if not header and _has_title(body):
        skip(body.pop(0))
    if not body:
        return []
    first, last = _named_columns(_headings(header)) if header else _likely_columns(body)
    top = header or max(body, key=lambda row: row.filled)
    if column is not None and column != first:
        if column >= len(top.cells):
            raise invalid_roster(
                "The file has no such column.", f"There is no column {column}: count from 0."
            )
        first, last = column, first if column == last else last
    elif not header and last is not None and column is None:
        roster.notes.append("There is no header. If these are last names, choose another column.")
    roster.columns, roster.column = [cell[:LONGEST_NAME] for cell in top.cells], first

    people, turned = [], False
    for row in body:
        name, family = _BULLET.sub("", row.cell(first)), row.cell(last)
        if not family and name.count(",") == 1:
            family, name = (part.strip() for part in name.split(","))
            name, family = (name, family) if name else (family, "")
            turned = True
        # "Class" and "Miss" can be names too, but then the row has the rest of its cells.
        prose = row.filled == 1 and (_NOT_A_CHILD.search(row.text) or _headings(row))
        if prose or not re.search(r"[^\d\s.,-]", name):
            skip(row)
        elif len(name) > LONGEST_NAME:
            message = f"has {len(name)} characters, and a name may have {LONGEST_NAME}"
            roster.notes.append(f"Line {row.line} was left out: {quoted(name)} {message}.")
        else:
            people.append(_Person(row.line, name, family))
        if "\ufffd" in name or re.search(r"\w\?|Ã[\x80-\xbf]", name):
            roster.notes.append(f"Line {row.line}: {quoted(name)} seems to have lost a letter.")
    if turned and people:
        roster.notes.append('A name with a comma was read as "Last, First".')
    return people


def _header(rows: list[_Row]) -> _Row | None:
    """Not a title such as "Students", nor a row with a count or a role such as "pupil"."""

    def could_be(row: _Row) -> bool:
        alike = [sum(r.cell(n) == row.cells[n] for r in rows) for n in _headings(row).values()]
        return any(n * 2 <= max(len(rows), 2) for n in alike) and not any(
            map(str.isdigit, row.cells)
        )

    candidates = filter(could_be, rows[:_HEADER_WITHIN])
    return max(candidates, key=lambda row: (len(_headings(row)), row.filled), default=None)


def _has_title(rows: list[_Row]) -> bool:
    """A lone cell above a table, or a line that a gap sets apart from a list with no other gap."""
    if len(rows) < 3 or rows[0].filled > 1:
        return False
    if all(row.filled > 1 for row in rows[1:]):
        return " " in rows[0].text
    unbroken = rows[-1].line - rows[1].line == len(rows) - 2
    return unbroken and rows[1].line > rows[0].line + 1 and " " in rows[0].text


def _named_columns(headings: dict[_Heading, int]) -> tuple[int, int | None]:
    """Beside "Vorname" or "Prénom", a plain "Name" or "Nom" is the last name."""
    first, *others = (headings[kind] for kind in _HEADINGS if kind in headings)
    return first, others[-1] if others else None


def _likely_columns(rows: list[_Row]) -> tuple[int, int | None]:
    """The first two that mostly hold words, and not the same few, as a class or a sex would."""
    likely = []
    for column in range(max(len(row.cells) for row in rows)):
        cells = [_BULLET.sub("", row.cell(column)) for row in rows]
        words = [cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", cell)]
        if len(words) * 2 >= len(rows) and len(set(words)) * 3 > len(words):
            likely.append(column)
    if not likely:
        likely = [next(column for column, cell in enumerate(rows[0].cells) if cell)]
    return likely[0], likely[1] if len(likely) > 1 else None


def _told_apart(people: list[_Person], notes: list[str]) -> list[str]:
    """First names. Namesakes get as much of the last name as they need, or else a number."""
    last_names: dict[str, list[str]] = {}
    for person in people:
        last_names.setdefault(appearance(person.first), []).append(person.last)
    endings = {first: _shortened(lasts) for first, lasts in last_names.items() if len(lasts) > 1}
    taken: dict[str, str] = {}
    numbers: dict[str, int] = {}
    for person in people:
        name = person.first
        if person.last and (shortened := endings.get(appearance(name))):
            name = f"{name} {shortened[person.last]}"[:LONGEST_NAME].strip()
        plain = name
        while appearance(name) in taken:
            numbers[plain] = numbers.get(plain, 1) + 1
            name = f"{plain[: LONGEST_NAME - 4].strip()} {numbers[plain]}"
        if name != plain:
            notes.append(f"Line {person.line}: another {quoted(plain)} became {quoted(name)}.")
        taken[appearance(name)] = name
    return list(taken.values())


def _shortened(last_names: list[str]) -> dict[str, str]:
    """Each as its first one to three letters, if no other begins with those, and else whole."""
    shortened = {last: last for last in last_names}
    for length in (3, 2, 1):
        beginnings = Counter(appearance(last[:length]) for last in last_names)
        for last in last_names:
            if length < len(last) and beginnings[appearance(last[:length])] == 1:
                shortened[last] = f"{last[:length]}."
    return shortened
