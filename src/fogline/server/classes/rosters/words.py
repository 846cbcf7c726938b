"""Classifies a cell as a known heading, a name, a code or a line of prose.

The word lists are only hints that save the teacher a question. If no word matches, the table's
shape decides.
"""

import re
import unicodedata
from typing import Literal, TypeAlias

Heading: TypeAlias = Literal["preferred", "first", "whole", "last"]

COMMAS = "[,，、،]"
SUFFIX = r"(?:[JS]n?r\.?|II|III|IV)"
BULLET = re.compile(r"^(\d{1,3}[.)]\s*|\d{1,3}\s+|[-*•·]\s+)(?=[^\W\d_])")
_ADDRESS = re.compile(r" [<(][^ <(@]+@[^ >)]+[>)]$")

_PUPIL = "student|pupil|learner|eleve|alumno|aluno|leerling|schuler|schulerin"
_FIRST = (
    "firstname|givenname|forename|christianname|vorname|prenom|voornaam|fornamn|fornavn|etunimi"
    "|primeironome"
)
_HEADINGS: dict[Heading, str] = {
    "preferred": "preferred(first|fore)?name|nickname|rufname|roepnaam",
    "first": f"{_FIRST}|first|fname|imie|jmeno|имя",
    "whole": f"{_PUPIL}|(full|display)?name|child|children|lastfirst|nom|nomcomplet|nomprenom"
    "|nometprenom|nombre|nombrecompleto|nome|naam|namn|navn|фио|名前|氏名|姓名",
    "last": "last|lastname|surname|familyname|lname|nachname|familienname|nomdefamille|apellido"
    "|cognome|sobrenome|achternaam|efternamn|etternavn|sukunimi|nazwisko|prijmeni|фамилия",
}
_PATTERNS = {
    kind: re.compile(f"(?:student|pupil|child|learner)?s?(?:legal|preferred)?(?:{words})s?")
    for kind, words in _HEADINGS.items()
}
_PROSE = re.compile(
    r"^#|^```|[:：]|\d{4}|^\d\w?$|\b(class|classe|clase|klasse|klas|roster|register|list|liste|grade"
    r"|year|room|period|school|schule|teacher|total|students|pupils|mrs?|ms|miss|exported|printed)\b",
    re.I,
)


def heading_kind(cell: str) -> Heading | None:
    letters = _letters(cell)
    return next((kind for kind, words in _PATTERNS.items() if words.fullmatch(letters)), None)


def mentions_first_name(cell: str) -> bool:
    """True of "Premier prénom", but also of "Parent's first name"."""
    return bool(re.search(_FIRST, _letters(cell)))


def means_pupil(cell: str) -> bool:
    return bool(re.fullmatch(_PUPIL, _letters(cell)))


def bare(cell: str) -> str:
    """Strips a leading bullet or number, and a trailing email address in brackets."""
    return _ADDRESS.sub("", BULLET.sub("", cell))


def is_prose(text: str) -> bool:
    return bool(_PROSE.search(text))


def is_code(cell: str) -> bool:
    """Whether the cell is a number, an id, a date or an email address."""
    return bool(re.search(r"[\d@]", bare(cell)))


def could_be_name(cell: str) -> bool:
    """Whether the cell could be a name. A single Latin letter is a mark or a sex, but a single
    Chinese character can be a name."""
    long_enough = len(cell) > 1 or not cell.isascii()
    return long_enough and not is_code(cell) and any(map(str.isalpha, cell))


def _letters(cell: str) -> str:
    """Strips accents, case and punctuation. Digits are kept, since "Student 1" is not a heading."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell[:60].casefold())))
