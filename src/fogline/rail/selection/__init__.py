"""The part of a map that a host chose to play on: an area, minus some lines and modes."""

import difflib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

import numpy as np
from msgspec import Struct

from fogline.rail.builder import MapError
from fogline.rail.caching import cache_per_map
from fogline.rail.railmap import RailMap
from fogline.rail.scaling import scaled
from fogline.rail.search import normalize_name
from fogline.rail.selection import polygon
from fogline.rail.selection.subset import subset
from fogline.rail.units import MODES, LatLon, LineId

MIN_CORNERS, MAX_CORNERS = 3, 64
MIN_STATIONS = 5
_LONGEST_QUOTED = 80


class Selection(Struct, frozen=True):
    """An area of a map, and the lines and modes that are switched off in it."""

    area: tuple[LatLon, ...] = ()  # a polygon's corners; empty for the whole map
    lines_off: tuple[LineId, ...] = ()
    modes_off: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls,
        railmap: RailMap,
        area: Iterable[Sequence[float]] | None = None,
        lines_off: Iterable[str] = (),
        modes_off: Iterable[str] = (),
    ) -> Self:
        """Validate what a user typed, or raise `MapError`. Equivalent inputs give equal results.

        A line is given by its id or by its name, which means every line of that name.
        `operator:NAME` and `class:NAME` mean all the lines of an operator or a train class.
        """
        modes = set(modes_off)
        if unknown := sorted(modes.difference(MODES)):
            known = ", ".join(MODES)
            raise MapError(f"There is no mode {_quoted(unknown[0])}. The modes are {known}.")
        return cls(
            _corners(area),
            tuple(sorted({line for text in lines_off for line in _lines_called(railmap, text)})),
            tuple(sorted(modes & {line.mode for line in railmap.lines})),
        )

    def apply(self, railmap: RailMap) -> RailMap:
        """Return the selected part of the map, with its own scale and start hubs.

        An empty selection returns the map itself. If too little is left, it raises `MapError`.
        """
        return railmap if self == Selection() else _measured(railmap, self)


# Cached, because a host previews many selections and then starts a match on one of the latest.
@lru_cache(maxsize=6)
def _measured(railmap: RailMap, selection: Selection) -> RailMap:
    part = _cut(railmap, selection)
    if (count := len(part.stations)) < MIN_STATIONS:
        raise MapError(
            f"Only {count} stations are left, and a match needs {MIN_STATIONS}. Draw a larger "
            "area, or switch more lines on."
        )
    return scaled(part)


def _cut(railmap: RailMap, selection: Selection) -> RailMap:
    inside = np.ones(len(railmap.stations), dtype=np.bool_)
    if selection.area:
        inside = polygon.contains(selection.area, railmap.lats, railmap.lons)
    off = set(selection.lines_off)
    lines_on = np.array(
        [line.id not in off and line.mode not in selection.modes_off for line in railmap.lines]
    )
    if not inside.any():
        raise MapError(
            f"No station of the map {railmap.name} lies in the play area. A corner is a latitude "
            "and then a longitude."
        )
    if not lines_on.any():
        raise MapError("Every line is switched off. Switch some on.")
    table = railmap.timetable
    calls = np.bincount(table.run, inside[table.station] & lines_on[table.line[table.run]])
    if calls.max() < 2:
        raise MapError(
            "No line runs between two stations of the play area. Draw a larger one, or switch "
            "more lines on."
        )
    return subset(railmap, inside, lines_on)


def _corners(area: Iterable[Sequence[float]] | None) -> tuple[LatLon, ...]:
    corners = tuple((float(lat), float(lon)) for lat, lon in area or ())
    if not corners:
        return ()
    if not MIN_CORNERS <= len(set(corners)) <= len(corners) <= MAX_CORNERS:
        raise MapError(f"A play area has {MIN_CORNERS} to {MAX_CORNERS} different corners.")
    for lat, lon in corners:
        if not (abs(lat) <= 90 and abs(lon) <= 180):
            raise MapError(f"The corner at latitude {lat}, longitude {lon} is not on the globe.")
    if polygon.wraps_the_globe(corners):
        raise MapError("A play area can't go all the way round the globe, or round a pole.")
    return corners


def _lines_called(railmap: RailMap, text: str) -> list[LineId]:
    """Find the lines that `text` refers to. An id wins over a name, since a feed may give line 1
    the id 2."""
    ids, by_name, spellings = _line_names(railmap)
    if text in ids:
        return [text]
    wanted = _plain(text)
    if wanted in by_name:
        return by_name[wanted]
    message = f"There is no line {_quoted(text)} on the map {railmap.name}."
    if close := difflib.get_close_matches(wanted[:_LONGEST_QUOTED], by_name, n=1):
        message += f" Did you mean {_quoted(spellings[close[0]])}?"
    raise MapError(f"{message} Give a line's id or name, operator:NAME or class:NAME.")


@cache_per_map()
def _line_names(railmap: RailMap) -> tuple[set[LineId], dict[str, list[LineId]], dict[str, str]]:
    """Return the line ids, the lines for each normalized name, and each name's original
    spelling."""
    by_name: dict[str, list[LineId]] = {}
    spellings = {}
    for line in railmap.lines:
        for name in (line.name, f"operator:{line.operator}", f"class:{line.train_class}"):
            by_name.setdefault(_plain(name), []).append(line.id)
            spellings[_plain(name)] = name
    return {line.id for line in railmap.lines}, by_name, spellings


def _plain(text: str) -> str:
    """Normalize a name, but keep the colon after `operator` and `class`."""
    return ":".join(map(normalize_name, text.split(":")))


def _quoted(text: str) -> str:
    return repr(text[:_LONGEST_QUOTED])
