"""Finds stations and trains by what people type, ignoring case and accents, and suggests near
misses."""

import difflib
import re
import unicodedata
from collections.abc import Sequence

from fogline.rail.errors import HintedError
from fogline.rail.network import Station
from fogline.rail.timetable import Timetable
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


def normalize_name(text: str) -> str:
    """Return the text in lower case, without accents or punctuation, for comparing names."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


class StationNames:
    """An index of one map's station names, aliases and stop ids."""

    def __init__(self, map_name: str, stations: Sequence[Station]) -> None:
        self._map_name, self._stations = map_name, stations
        # Two feeds of a merged map may use one stop id for different stations.
        self._by_stop_id: dict[str, list[StationIndex]] = {}
        self._names: dict[str, list[StationIndex]] = {}
        for index, station in enumerate(stations):
            for stop_id in station.stop_ids:
                self._by_stop_id.setdefault(stop_id, []).append(index)
            for name in (station.name, station.id, *station.aliases):
                spelled_out = name.casefold().translate(_SPELLED_OUT)
                for form in dict.fromkeys((normalize_name(name), normalize_name(spelled_out))):
                    self._names.setdefault(form, []).append(index)

    def find(self, text: str, limit: int) -> list[Station]:
        matches = self._matches(text)
        found = [index for _, index in matches] or self._near_misses(text)
        return [self._stations[index] for index in found[:limit]]

    def resolve(self, text: str) -> Station:
        by_stop_id = self._by_stop_id.get(text, ())
        if len(by_stop_id) == 1:
            return self._stations[by_stop_id[0]]
        matches = self._matches(text)
        best = [self._stations[index] for rank, index in matches if rank == matches[0][0]]
        if len(best) == 1 and matches[0][0] <= _LEADING_WORDS:
            return best[0]
        if len(best) > 1 and matches[0][0] <= _LEADING_WORDS:
            message = f"{_quoted(text)} could be {_listed(best)}. Choose one."
            raise NotFound(message, f"Give the station's id: {_listed(best, ids=True)}.")
        near = self.find(text, _SUGGESTIONS)
        message = f"There is no station {_quoted(text)} on the map {self._map_name}."
        if not near:
            raise NotFound(message)
        hint = f"By id: {_listed(near, ids=True)}."
        raise NotFound(f"{message} Did you mean {_listed(near)}?", hint)

    def _matches(self, text: str) -> list[tuple[int, StationIndex]]:
        """List each matching station once, with its rank, best first."""
        query = normalize_name(text[:_LONGEST_QUERY])
        ranks: dict[StationIndex, int] = dict.fromkeys(self._by_stop_id.get(text, ()), _EXACT)
        starts = [f" {word}" for word in query.split()]
        for name, indexes in self._names.items() if query else ():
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
        stations = self._stations
        order = sorted(
            ranks, key=lambda n: (ranks[n], not stations[n].hub, len(stations[n].name), n)
        )
        return [(ranks[index], index) for index in order]

    def _near_misses(self, text: str) -> list[StationIndex]:
        query = normalize_name(text[:_LONGEST_QUERY])
        words = len(query.split())
        # Compare only as many words as were typed, so that "Frankfrut" finds "Frankfurt Hbf".
        openings: dict[str, list[StationIndex]] = {}
        for name, indexes in self._names.items():
            openings.setdefault(" ".join(name.split()[:words]), []).extend(indexes)
        close = difflib.get_close_matches(query, openings, _SUGGESTIONS, 0.7) if query else []
        return list(dict.fromkeys(index for opening in close for index in openings[opening]))


def find_run(table: Timetable, text: str) -> RunIndex:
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


def _squeezed(number: str) -> str:
    return "".join(number.split()).casefold()


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUERY else f"{text[:_LONGEST_QUERY]}…")


def _listed(stations: list[Station], *, ids: bool = False) -> str:
    names = [f"{each.name} ({each.id})" if ids else each.name for each in stations[:_SUGGESTIONS]]
    if len(stations) > _SUGGESTIONS:
        names.append(f"{len(stations) - _SUGGESTIONS} more")
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))
