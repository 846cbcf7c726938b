"""A map as compact JSON: all that a browser needs to draw the network and every train on it.

Stations, lines and runs refer to each other by position. Times are seconds after midnight.

    version   1
    name, title, imported, credit, scale, start_hubs
    stations  [{id, name, lat, lon, hub?, country?, …}], as in `network.Station`
    places    [{id, kind, name, lat, lon, country?}]
    lines     [{id, name, operator, train_class, colour?, mode?}]
    links     [{a, b, lines, bends?}]: the track between neighbouring stations, with a < b.
              `bends` are the [lon, lat] points between them, from a to b.
    walks     [[from, to, seconds]]
    patterns  [{line, stations, times}]: `times` is arrive, depart, arrive, depart… for each
              station, counted from the run's start
    runs      {number: […], pattern: […], start: […]}: three lists, by run index
"""

from typing import Any

import msgspec
import numpy as np

from fogline.rail.caching import cache_per_map
from fogline.rail.railmap import RailMap

VERSION = 1


def map_assets(railmap: RailMap) -> dict[str, bytes]:
    """Return the JSON documents from which a screen draws the map: `map` and `boards`."""
    return {"map": map_json(railmap), "boards": boards_json(railmap)}


@cache_per_map()
def map_json(railmap: RailMap) -> bytes:
    patterns, runs = _runs(railmap)
    return msgspec.json.encode(
        {
            "version": VERSION,
            "name": railmap.name,
            "title": railmap.title,
            "imported": railmap.imported,
            "credit": railmap.credit,
            "scale": railmap.scale,
            "start_hubs": railmap.start_hubs,
            "stations": railmap.stations,
            "places": railmap.places,
            "lines": railmap.lines,
            "links": _links(railmap),
            "walks": [
                (origin, *walk)
                for origin in range(len(railmap.stations))
                for walk in railmap.timetable.walks_from(origin)
            ],
            "patterns": patterns,
            "runs": runs,
        }
    )


@cache_per_map()
def boards_json(railmap: RailMap) -> bytes:
    """Encode what a departure board needs besides `map_json`. Calls are in timetable order."""
    table = railmap.timetable
    return msgspec.json.encode(
        {
            "platform_names": table.platform_names,
            "platforms": table.platform.tolist(),
            "no_boarding": np.flatnonzero(~table.can_board).tolist(),
            "no_alighting": np.flatnonzero(~table.can_alight).tolist(),
        }
    )


def _runs(railmap: RailMap) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Encode the runs compactly: runs that differ only in their start time share a pattern."""
    table = railmap.timetable
    starts = table.depart[table.first_call[:-1]]
    times = np.stack((table.arrive, table.depart), axis=1) - starts[table.run, None]
    patterns: list[dict[str, Any]] = []
    known: dict[tuple[int, bytes, bytes], int] = {}
    by_run = []
    for run, line in enumerate(table.line.tolist()):
        calls = table.calls_of(run)
        stations, offsets = table.station[calls], times[calls].ravel()
        pattern = known.setdefault((line, stations.tobytes(), offsets.tobytes()), len(patterns))
        if pattern == len(patterns):
            patterns.append(
                {"line": line, "stations": stations.tolist(), "times": offsets.tolist()}
            )
        by_run.append(pattern)
    return patterns, {"number": table.numbers, "pattern": by_run, "start": starts.tolist()}


def _links(railmap: RailMap) -> list[dict[str, Any]]:
    table, count = railmap.timetable, len(railmap.stations)
    here, there = table.station[table.hops].astype(np.int64), table.station[table.hops + 1]
    pairs = np.minimum(here, there) * count + np.maximum(here, there)
    served = pairs * len(railmap.lines) + table.line[table.run[table.hops]]
    links: dict[int, dict[str, Any]] = {}
    for key in np.unique(served[here != there]).tolist():
        pair, line = divmod(key, len(railmap.lines))
        if pair not in links:
            a, b = divmod(pair, count)
            links[pair] = {"a": a, "b": b, "lines": []}
            if bends := railmap.shapes.get((a, b)):
                links[pair]["bends"] = [(round(lon, 5), round(lat, 5)) for lat, lon in bends]
        links[pair]["lines"].append(line)
    return list(links.values())
