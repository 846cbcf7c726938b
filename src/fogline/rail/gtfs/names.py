"""Compares stations' names, and chooses the one that a traveller would use."""

import re
from collections.abc import Iterable, Sequence

from fogline.rail.search import normalize_name

_MAX_ALIASES = 6
_PLATFORM_WORDS = (
    r"platform|plat|track|bay|stand|gate|gleis|gl|bahnsteig|bstg|steig|kante|voie|quai|binario|"
    r"spoor|perron|peron|v[ií]a|and[eé]n|plataforma|spår|spor"
)
_DIRECTIONS = r"(?:north|south|east|west|in|out)bound|[NSEW]B"
# "Gl.27-36", "(Bahnsteige 1-2)", "- Platform 4b" or "Northbound", at the end of a name.
_PLATFORM = re.compile(
    rf"[\s,/(\[-]*\b(?:(?:{_PLATFORM_WORDS})[es]?(?:\.\s*|\s+)(?:\d+[a-z]?|[a-z]\d*)"
    rf"(?:\s*[-/+,&]\s*\w{{1,3}})*|{_DIRECTIONS})[)\]]?$",
    re.IGNORECASE,
)
_PLATFORM_NUMBER = re.compile(r"\b(?:[a-z]?\d+[a-z]?|[a-z])$")
_STATION_WORDS = frozenset(
    ("station", "bahnhof", "bahnhst", "bhf", "bf", "gare", "stazione", "estacion", "estacao")
)
_MAIN_STATION = re.compile(r"\b(?:hauptbahnhof|hb)\b")
# Matches the keys of names that could be in any town, such as "Hbf", "Ostbahnhof", "GD" or "Red
# Line".
_NO_PLACE = re.compile(
    rf"^(?:hbf|zob|centrale?|\w+bahnhof|to|towards|richtung|{_PLATFORM_WORDS})\b"
    r"|^[a-z]{0,2}$|\b(?:line|level)\b"
)


def without_platform(name: str) -> str:
    return _PLATFORM.sub("", name)


def name_key(name: str) -> str:
    """Return a key that is equal for names of one station, such as "Ulm, Hauptbahnhof" and "Ulm Hbf
    Gleis 3", or "Gent" and "Gent Station"."""
    words = _MAIN_STATION.sub("hbf", normalize_name(without_platform(name) or name)).split()
    return " ".join([word for word in words if word not in _STATION_WORDS] or words)


def station_name(parent: str, platforms: Sequence[str]) -> str:
    """Choose a station's name. `platforms` come busiest first, and `parent` may be empty.

    A national feed may name a parent as the local buses do, without its town: "Hauptbahnhof
    (oben)", with the platforms "Stuttgart Hbf". So a name that all platforms share is preferred if
    it adds a town to the parent's words, or if the parent's name has no place in it at all.
    """
    own = list(dict.fromkeys(filter(None, map(without_platform, platforms))))
    if not parent:
        return platforms[0] if len(set(platforms)) == 1 or not own else min(own, key=len)
    if (
        len(own) != 1
        or not _names_a_place(own[0])
        or _PLATFORM_NUMBER.search(normalize_name(own[0]))
    ):
        return parent
    words, town = normalize_name(parent).split(), normalize_name(own[0]).split()[0]
    town_twice = words[:2] == [town, town]  # "Hamburg, Hamburg Hbf"
    related = not set(name_key(parent).split()).isdisjoint(name_key(own[0]).split())
    lacks_town = words[:1] != [town] and (related or not _names_a_place(parent))
    return own[0] if lacks_town or town_twice else parent


def aliases(name: str, others: Iterable[str]) -> tuple[str, ...]:
    """Pick the other names of a station that are worth searching by."""
    by_spelling = {normalize_name(other): other for other in others if _names_a_place(other)}
    by_spelling.pop(normalize_name(name), None)
    return tuple(by_spelling.values())[:_MAX_ALIASES]


def _names_a_place(name: str) -> bool:
    key = name_key(without_platform(name))
    return key not in _STATION_WORDS and not _NO_PLACE.search(key)
