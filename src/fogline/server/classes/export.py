"""Exports a class's records as a CSV file that spreadsheets open correctly."""

import csv
import io
import re

from fogline.core import Json
from fogline.core.arguments.text import appearance
from fogline.server.classes.record import ClassRecord, rules_of

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    "|nov(ember)?|dec(ember)?"
)
NOT_PLAIN_TEXT = re.compile(rf"[\W\d_]|(true|false)$|({_MONTH})\W*\d+$", re.I)
"""Matches text that a spreadsheet would read as a formula, a number, a boolean or a date."""


def as_csv(record: ClassRecord, profiles: dict[int, Json], decimal_comma: bool) -> bytes:
    """Excel expects semicolons in locales with a decimal comma, and needs the BOM to recognise
    UTF-8."""
    children = sorted(record.children, key=lambda child: appearance(child.name))
    headings, rows = rules_of(record.game).sheet([profiles[child.id] for child in children])
    separator, point = (";", ",") if decimal_comma else (",", ".")
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerow(["Name", "Heats", *headings])
    for child, row in zip(children, rows, strict=True):
        figures = ("" if each is None else str(each).replace(".", point) for each in row)
        file.write(separator.join([_text(child.name), str(child.heats), *figures]) + "\r\n")
    return file.getvalue().encode("utf-8-sig")


def _text(name: str) -> str:
    """Always quotes the name, so that a spreadsheet that expects the other separator cannot split
    it."""
    guarded = f"'{name}" if NOT_PLAIN_TEXT.match(name) else name
    return '"' + guarded.replace('"', '""') + '"'
