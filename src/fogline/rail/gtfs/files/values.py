"""GTFS field types, as the reference spells them and as spreadsheets and data frames save them."""

import math
import re
import unicodedata
from datetime import date
from functools import lru_cache

from fogline.rail.gtfs.problems import BadRow, shown
from fogline.rail.units import Second

DAY: Second = 86_400

_MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"})
_TIME = re.compile(r"(\d{1,3}):([0-5]?\d)(?::([0-5]?\d)(?:\.\d*)?)?\s*(?:([ap])\.?m\.?)?", re.I)
_DATE = re.compile(r"(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)(?:\.0+|[ T]00:00(?::00)?Z?)?")
_WHOLE = re.compile(r"\+?\d{1,10}(\.\d+)?(e\+?0?\d)?", re.I)  # R writes 100000 as 1e+05
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.000")  # ambiguous: 1.000 could be a thousand or one
_COLOUR = re.compile(r"#?([0-9a-f]{6})", re.I)
_LONGEST_NAME = 80


def is_missing(text: str) -> bool:
    return text.lower() in _MISSING


def required(text: str, column: str) -> str:
    if not text:
        raise BadRow(f"{column} is empty")
    return text


@lru_cache(maxsize=2**17)
def optional_time(text: str) -> Second | None:
    if is_missing(text):
        return None
    found = _TIME.fullmatch(text)
    if not found or (found[4] and int(found[1]) > 12):
        raise BadRow(f"{shown(text)} is not a time like 08:30:00")
    hours = int(found[1])
    if found[4]:
        hours = hours % 12 + 12 * (found[4].lower() == "p")
    return hours * 3600 + int(found[2]) * 60 + int(found[3] or 0)


def time(text: str, column: str) -> Second:
    if (second := optional_time(text)) is None:
        raise BadRow(f"{column} is empty")
    return second


def day(text: str, column: str) -> date:
    """Parse a date. The year must come first, since 01/02/2024 is ambiguous."""
    try:
        if found := _DATE.fullmatch(text):
            return date(*map(int, found.groups()))
    except ValueError:
        pass
    raise BadRow(f"{column} is {shown(text)}, not a date like 20250131")


@lru_cache(maxsize=2**12)
def whole(text: str, column: str, default: int | None = None, most: int = 2**32) -> int:
    if default is not None and is_missing(text):
        return default
    pointed = required(text, column).replace(",", ".")
    number = float(pointed) if _WHOLE.fullmatch(pointed) else math.nan
    if not number.is_integer() or number > most or _THOUSANDS.fullmatch(pointed):
        allowed = f"from 0 to {most}" if most < 2**32 else "of 0 or more"
        raise BadRow(f"{column} is {shown(text)}, not a whole number {allowed}")
    return int(number)


def flag(text: str, column: str) -> bool:
    return bool(whole({"true": "1", "false": "0", "": "0"}.get(text.lower(), text), column, most=1))


def degrees(text: str, column: str, limit: int) -> float:
    try:
        value = float(required(text, column).replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) <= limit:
        raise BadRow(f"{column} is {shown(text)}, not a number from -{limit} to {limit}")
    return value


def colour(text: str) -> str | None:
    """Parse a colour, or return None, since a bad colour does no harm. Leading zeros that a
    spreadsheet dropped are restored."""
    found = _COLOUR.fullmatch(text.zfill(6) if text.isdigit() else text)
    return f"#{found[1].lower()}" if found else None


def name(text: str) -> str:
    """Clean a name into one line with no control characters, since names are printed to terminals
    and prompts."""
    kept = (" " if unicodedata.category(c) == "Cc" else c for c in text[: 4 * _LONGEST_NAME])
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))[:_LONGEST_NAME]
