"""Finds stations and trains by what people type, ignoring case and accents, and suggests near
misses."""

import difflib
import re
import unicodedata

from fogline.rail.caching import per_map
from fogline.rail.errors import HintedError
from fogline.rail.network import Station
from fogline.rail.railmap import RailMap
from fogline.rail.units import RunIndex, StationIndex

_LONGEST_QUERY = 80
_SUGGESTIONS = 5
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"}
)
# How the same letters are written on a keyboard that lacks them.
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

# How well a name matches, best first.
_EXACT, _LEADING_WORDS, _WORD_STARTS, _INSIDE = range(4)


class NotFound(HintedError, LookupError):
    """No station or train has that name, or several do. The message says what to try instead."""


def fold(text: str) -> str:
    """Return the text in lower case, without accents or punctuation, for comparing names."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def find_stations(railmap: RailMap, text: str, limit: int = 10) -> list[Station]:
    """The best matches first, and hubs first among equals. Near misses if nothing matches."""
    matches = _matches(railmap, text)
    found = [index for _, index in matches] or _near_misses(railmap, text)
    return [railmap.stations[index] for index in found[:limit]]


def resolve_station(railmap: RailMap, text: str) -> Station:
    """The one station that an id or a name stands for. A guess is never taken for an answer."""
    if text in railmap.index:
        return railmap.station(text)
    by_stop_id = _by_stop_id(railmap).get(text, ())
    if len(by_stop_id) == 1:
        return railmap.stations[by_stop_id[0]]
    matches = _matches(railmap, text)
    best = [railmap.stations[index] for rank, index in matches if rank == matches[0][0]]
    if len(best) == 1 and matches[0][0] <= _LEADING_WORDS:
        return best[0]
    if len(best) > 1 and matches[0][0] <= _LEADING_WORDS:
        message = f"{_quoted(text)} could be {_listed(best)}. Choose one."
        raise NotFound(message, f"Give the station's id: {_listed(best, ids=True)}.")
    near = find_stations(railmap, text, _SUGGESTIONS)
    message = f"There is no station {_quoted(text)} on the map {railmap.name}."
    if not near:
        raise NotFound(message)
    hint = f"By id: {_listed(near, ids=True)}."
    raise NotFound(f"{message} Did you mean {_listed(near)}?", hint)


def resolve_train(railmap: RailMap, text: str) -> RunIndex:
    """The run with this number, however it is spaced or capitalised."""
    table = railmap.timetable
    if text in table.run_index:
        return table.run_index[text]
    wanted = _squeezed(text)
    runs = [run for run, number in enumerate(table.numbers) if _squeezed(number) == wanted]
    if len(runs) != 1:
        raise NotFound(
            f"There is no train {_quoted(text)}. Give its number as a departure board shows it, "
            f"such as {table.numbers[runs[0] if runs else 0]!r}."
        )
    return runs[0]


def _matches(railmap: RailMap, text: str) -> list[tuple[int, StationIndex]]:
    """Each matching station once, with how well it matches."""
    query = fold(text[:_LONGEST_QUERY])
    ranks: dict[StationIndex, int] = dict.fromkeys(_by_stop_id(railmap).get(text, ()), _EXACT)
    starts = [f" {word}" for word in query.split()]
    for name, indexes in _names(railmap).items() if query else ():
        if name == query:
            rank = _EXACT
        elif name.startswith(f"{query} "):
            rank = _LEADING_WORDS
        elif all(start in f" {name}" for start in starts):
            rank = _WORD_STARTS
        elif query in name:
            rank = _INSIDE
        else:
            continue
        for index in indexes:
            ranks[index] = min(rank, ranks.get(index, rank))
    stations = railmap.stations
    order = sorted(ranks, key=lambda n: (ranks[n], not stations[n].hub, len(stations[n].name), n))
    return [(ranks[index], index) for index in order]


def _near_misses(railmap: RailMap, text: str) -> list[StationIndex]:
    query = fold(text[:_LONGEST_QUERY])
    words = len(query.split())
    # A slip in "Frankfurt" should find "Frankfurt (Main) Hbf", so compare as many words as typed.
    openings: dict[str, list[StationIndex]] = {}
    for name, indexes in _names(railmap).items():
        openings.setdefault(" ".join(name.split()[:words]), []).extend(indexes)
    close = difflib.get_close_matches(query, openings, n=_SUGGESTIONS, cutoff=0.7) if query else []
    return list(dict.fromkeys(index for opening in close for index in openings[opening]))


@per_map()
def _by_stop_id(railmap: RailMap) -> dict[str, list[StationIndex]]:
    """Two feeds of a merged map may use one id for different stations."""
    found: dict[str, list[StationIndex]] = {}
    for index, station in enumerate(railmap.stations):
        for stop_id in station.stop_ids:
            found.setdefault(stop_id, []).append(index)
    return found


@per_map()
def _names(railmap: RailMap) -> dict[str, list[StationIndex]]:
    names: dict[str, list[StationIndex]] = {}
    for index, station in enumerate(railmap.stations):
        for name in (station.name, station.id, *station.aliases):
            for form in dict.fromkeys((fold(name), fold(name.casefold().translate(_SPELLED_OUT)))):
                names.setdefault(form, []).append(index)
    return names


def _squeezed(number: str) -> str:
    return "".join(number.split()).casefold()


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUERY else f"{text[:_LONGEST_QUERY]}…")


def _listed(stations: list[Station], *, ids: bool = False) -> str:
    names = [f"{each.name} ({each.id})" if ids else each.name for each in stations[:_SUGGESTIONS]]
    if len(stations) > _SUGGESTIONS:
        names.append(f"{len(stations) - _SUGGESTIONS} more")
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))
