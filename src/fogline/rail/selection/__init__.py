"""The part of a map that a host chose to play on: an area, minus some lines and modes."""

import difflib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct

from fogline.rail import search
from fogline.rail.builder import MapError
from fogline.rail.caching import per_map
from fogline.rail.network import Station
from fogline.rail.railmap import RailMap
from fogline.rail.scaling import scaled
from fogline.rail.selection import polygon
from fogline.rail.selection.subset import subset
from fogline.rail.units import MODES, LatLon, LineId

FEWEST_CORNERS, MOST_CORNERS = 3, 64
FEWEST_STATIONS = 5
_LONGEST_QUOTED = 80


class Selection(Struct, frozen=True):
    area: tuple[LatLon, ...] = ()  # a polygon's corners; empty for the whole map
    lines_off: tuple[LineId, ...] = ()
    modes_off: tuple[str, ...] = ()


def resolve(
    railmap: RailMap,
    area: Iterable[Sequence[float]] | None,
    lines_off: Iterable[str],
    modes_off: Iterable[str],
) -> Selection:
    """Check what a user typed. Choices that mean the same give equal selections.

    A line goes by its id, or by its name, which stands for every line of that name.
    `operator:NAME` and `class:NAME` stand for all the lines of an operator or a train class.
    """
    modes = set(modes_off)
    if unknown := sorted(modes.difference(MODES)):
        raise MapError(f"There is no mode {_quoted(unknown[0])}. The modes are {', '.join(MODES)}.")
    return Selection(
        _corners(area),
        tuple(sorted({line for text in lines_off for line in _lines_called(railmap, text)})),
        tuple(sorted(modes & {line.mode for line in railmap.lines})),
    )


def narrowed(railmap: RailMap, selection: Selection) -> RailMap:
    """The map itself if nothing is selected. Otherwise the selected part, measured anew."""
    return railmap if selection == Selection() else _measured(railmap, selection)


def station_in(whole: RailMap, part: RailMap, text: str) -> Station:
    """A name means the same station whatever is selected. `NotFound` if it means none."""
    station = search.resolve_station(whole, text)
    if station.id not in part.index:
        raise MapError(
            f"{station.name} is outside the play area, or no line that is switched on serves it. "
            "Choose another start."
        )
    return part.station(station.id)


# Cached, because a host previews many selections and then starts a match on one of the latest.
@lru_cache(maxsize=6)
def _measured(railmap: RailMap, selection: Selection) -> RailMap:
    part = _cut(railmap, selection)
    if (count := len(part.stations)) < FEWEST_STATIONS:
        raise MapError(
            f"Only {count} stations are left, and a match needs {FEWEST_STATIONS}. Draw a larger "
            "area, or switch more lines on."
        )
    return scaled(part)


def _cut(railmap: RailMap, selection: Selection) -> RailMap:
    inside = np.ones(len(railmap.stations), dtype=np.bool_)
    if selection.area:
        inside = polygon.contains(selection.area, railmap.lats, railmap.lons)
    off = set(selection.lines_off)
    running = np.array(
        [line.id not in off and line.mode not in selection.modes_off for line in railmap.lines]
    )
    if not inside.any():
        raise MapError(
            f"No station of the map {railmap.name} lies in the play area. A corner is a latitude "
            "and then a longitude."
        )
    if not running.any():
        raise MapError("Every line is switched off. Switch some on.")
    table = railmap.timetable
    calls = np.bincount(table.run, inside[table.station] & running[table.line[table.run]])
    if calls.max() < 2:
        raise MapError(
            "No line runs between two stations of the play area. Draw a larger one, or switch "
            "more lines on."
        )
    return subset(railmap, inside, running)


def _corners(area: Iterable[Sequence[float]] | None) -> tuple[LatLon, ...]:
    corners = tuple((float(lat), float(lon)) for lat, lon in area or ())
    if not corners:
        return ()
    if not FEWEST_CORNERS <= len(set(corners)) <= len(corners) <= MOST_CORNERS:
        raise MapError(f"A play area has {FEWEST_CORNERS} to {MOST_CORNERS} different corners.")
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


@per_map()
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
    return ":".join(map(search.fold, text.split(":")))


def _quoted(text: str) -> str:
    return repr(text[:_LONGEST_QUOTED])
