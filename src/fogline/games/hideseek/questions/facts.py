"""Precision and Photos: questions about the hider's station alone."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter

from fogline.games.hideseek.questions.question import Question, Split, by_value
from fogline.games.hideseek.terms import Category, PhotoSubject
from fogline.rail import Km, LatLon, RailMap, Station, distance_km, normalize_name

_BANDS: tuple[Km, ...] = (10, 50, 100, 250)
_IN_THE_CAPITAL: Km = 15
_COMPASS = ("north", "east", "south", "west")
_PHOTOS: dict[PhotoSubject, str] = {
    "terrain": "A photo of the terrain, please.",
    "setting": "A photo of your surroundings: town or country?",
    "water": "A photo of any water in sight, please.",
    "climate": "A photo of the climate, please.",
}


def fact(railmap: RailMap, value: Callable[[Station], str | None]) -> Split | None:
    """Split the stations by a value. Return None if any station lacks one, or if all have the
    same."""
    values = [value(station) for station in railmap.stations]
    known = [each for each in values if each is not None]
    return by_value(known) if len(known) == len(values) and len(set(known)) > 1 else None


def precision(railmap: RailMap) -> Iterator[Question]:
    def ask(name: str, text: str, value: Callable[[Station], str | None]) -> list[Question]:
        return _about(railmap, "precision", f"precision_{name}", text, value)

    for question in ask("country", "Which country are you in?", attrgetter("country")):
        yield replace(question, overlay=lambda _, answer: {"inside": True, "country": answer})
    yield from ask(
        "operator", "Who runs most trains at your station?", lambda s: _main_operator(railmap, s)
    )
    yield from ask(
        "lines", "How many lines serve your station?", lambda s: str(len(railmap.lines_at(s.id)))
    )
    yield from ask(
        "capital", "Which way is your country's capital?", lambda s: _way_to_capital(railmap, s)
    )
    yield from ask("coast", "How far are you from the coast?", lambda s: _band(s.coast_km))
    yield from ask("border", "How far are you from a border?", lambda s: _band(s.border_km))
    yield from ask("alphabet", "Does your station's name start with A-M or N-Z?", _alphabet_half)


def photos(railmap: RailMap) -> Iterator[Question]:
    for subject, text in _PHOTOS.items():
        for question in _about(railmap, "photos", f"photo_{subject}", text, attrgetter(subject)):
            yield replace(question, photo=subject)


def _about(
    railmap: RailMap,
    category: Category,
    question_id: str,
    text: str,
    value: Callable[[Station], str | None],
) -> list[Question]:
    split = fact(railmap, value)
    return [] if split is None else [Question(question_id, category, text, lambda _: split)]


def _main_operator(railmap: RailMap, station: Station) -> str:
    table = railmap.timetable
    lines = Counter(table.line[table.run[table.calls_at(railmap.index[station.id])]].tolist())
    calls: Counter[str] = Counter()
    for line, count in lines.items():
        calls[railmap.lines[line].operator] += count
    return max(sorted(calls), key=calls.__getitem__, default="nobody")


def _way_to_capital(railmap: RailMap, station: Station) -> str | None:
    capitals = [place for place in railmap.places if place.kind == "capital"]
    own = [capital for capital in capitals if capital.country == station.country] or capitals
    if not own:
        return None
    capital = min(own, key=lambda place: distance_km(station.point, place.point))
    if distance_km(station.point, capital.point) <= _IN_THE_CAPITAL:
        return "in the capital"
    return _COMPASS[round(_bearing(station.point, capital.point) / 90) % 4]


def _band(km: Km | None) -> str | None:
    if km is None:
        return None
    band = bisect_right(_BANDS, km)
    if band == len(_BANDS):
        return f"over {_BANDS[-1]} km"
    return f"{_BANDS[band - 1]} to {_BANDS[band]} km" if band else f"under {_BANDS[0]} km"


def _alphabet_half(station: Station) -> str:
    first = normalize_name(station.name)[:1]
    if not "a" <= first <= "z":
        return "neither"
    return "A-M" if first <= "m" else "N-Z"


def _bearing(a: LatLon, b: LatLon) -> float:
    """Return the initial compass bearing from `a` to `b`, in degrees clockwise from north."""
    lat_a, lat_b, turn = math.radians(a[0]), math.radians(b[0]), math.radians(b[1] - a[1])
    north = math.cos(lat_a) * math.sin(lat_b) - math.sin(lat_a) * math.cos(lat_b) * math.cos(turn)
    return math.degrees(math.atan2(math.sin(turn) * math.cos(lat_b), north)) % 360
