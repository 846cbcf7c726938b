"""The text of a file that a teacher saved, in whatever encoding."""

import codecs
import re
import unicodedata

from fogline.core import Refusal

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a document (such as .xlsx, .ods, .numbers or .docx)",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file (.xls or .doc)",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (.rtf)",
    b"<?xml": "an XML file",
    b"<!doctype": "a web page",
    b"<!DOCTYPE": "a web page",
    b"<html": "a web page",
}
_LEGACY = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows)",
    "cp1251": "Cyrillic (Windows)",
}
_USUAL_SIGNS = "\N{RIGHT SINGLE QUOTATION MARK}\N{EN DASH}\N{EM DASH}\N{NO-BREAK SPACE}°"
_INSTEAD = "Copy the names and paste them here, or save the file as CSV."


def invalid_roster(message: str, hint: str = "") -> Refusal:
    return Refusal("invalid_roster", message, hint)


def check_is_text(data: bytes) -> None:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise invalid_roster(f"That is {kind}. {_INSTEAD}")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that was a guess."""
    guess = None
    try:
        text = data.decode(_unicode_form(data))
    except UnicodeDecodeError:
        readings = {name: data.decode(codec, "replace") for codec, name in _LEGACY.items()}
        guess = min(readings, key=lambda name: _oddness(readings[name]))
        text = readings[guess]
    # Old exports pad their cells with zeros, and DOS marked the end of a file.
    text = re.sub(r"(?<!\x00)\x00++(?=[,;\t\r\n]|\Z)", "", text.rstrip("\x1a"))
    if re.search(r"[\x00-\x08]", text):
        raise invalid_roster(f"That is not a text file. {_INSTEAD}")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "")), guess


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero half of each Latin letter and line break.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 8 > len(data):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _oddness(text: str) -> int:
    """How unlike names a reading is. Statistical detectors need more text than a roster has."""
    odd = sum(not (char.isascii() or char.isalpha() or char in _USUAL_SIGNS) for char in text)
    odd += len(re.findall(r"\w[\N{EN DASH}\N{EM DASH}\N{NO-BREAK SPACE}][a-z]|[a-z]\u2019\s", text))
    for word in re.findall(r"[^\W\d_]+", text):
        if word.isascii():
            continue
        latin = [unicodedata.name(char, "").startswith("LATIN") for char in word]
        odd += not (word.istitle() or word.isupper())
        odd += any(latin) and not all(latin)
        odd += all(latin) and len(word) > 2 and not any(char.isascii() for char in word)
    return odd
