"""Radar, Thermometer and Tentacles. Their distances shrink with the map."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import numpy as np

from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.questions.question import Question, Split, either
from fogline.games.hideseek.questions.sites import Sites, places
from fogline.games.hideseek.state import Ask
from fogline.games.hideseek.views.scene_types import Circle, Overlay
from fogline.rail import Km, LatLon, RailMap, cache_per_map, distances_km

OUT_OF_REACH = "out of reach"

_RADARS: tuple[Km, ...] = (5, 10, 25, 50, 100, 200, 500)
_CHOSEN_BY_DEFAULT: Km = 150
_THERMOMETERS: tuple[Km, ...] = (5, 25, 100, 500)


def radars(railmap: RailMap) -> Iterator[Question]:
    for km in _fitted(railmap, _RADARS):
        yield _radar(railmap, km, chosen=False)
    yield _radar(railmap, _fitted(railmap, [_CHOSEN_BY_DEFAULT])[0], chosen=True)


def thermometers(railmap: RailMap) -> Iterator[Question]:
    def split(ask: Ask) -> Split:
        before, after = ask.standpoint.point, ask.moved_to or ask.standpoint.point
        return either(_away(railmap, after) < _away(railmap, before), "hotter", "colder")

    def overlay(ask: Ask, answer: str) -> Overlay:
        before, after = ask.standpoint.point, ask.moved_to or ask.standpoint.point
        return {"inside": answer == "hotter", "nearer": {"site": after, "others": [before]}}

    for km in _fitted(railmap, _THERMOMETERS):
        text = f"Hotter or colder, once we have moved {km:g} km?"
        name = f"thermometer_{km:g}km"
        yield Question(name, "thermometer", text, split, overlay=overlay, radius_km=km)


def tentacles(railmap: RailMap, reaches: Mapping[str, Km]) -> Iterator[Question]:
    kinds = {
        "hub": Sites([station for station in railmap.stations if station.hub]),
        "capital": places(railmap, "capital"),
        "airport": places(railmap, "airport"),
        "station": Sites(railmap.stations),
    }
    for kind, km in reaches.items():
        if len(kinds[kind]) > 1:
            yield _tentacle(railmap, kind, kinds[kind], _fitted(railmap, [km])[0])


def _fitted(railmap: RailMap, distances: Iterable[Km]) -> list[Km]:
    """Scale distances to the map, rounded to two significant figures and at least 50 m."""
    scaled = (max(0.05, round(float(f"{km * railmap.scale.distance:.2g}"), 2)) for km in distances)
    return list(dict.fromkeys(scaled))


@cache_per_map(16)
def _away(railmap: RailMap, point: LatLon) -> Floats:
    return distances_km(point, railmap.lats, railmap.lons)


def _radar(railmap: RailMap, km: Km, *, chosen: bool) -> Question:
    def circle(ask: Ask) -> Circle:
        return {"centre": ask.standpoint.point, "radius_km": ask.distance_km or km}

    return Question(
        "radar_custom" if chosen else f"radar_{km:g}km",
        "radar",
        "Are you within a distance of our choice?"
        if chosen
        else f"Are you within {km:g} km of us?",
        lambda ask: either(_away(railmap, ask.standpoint.point) <= (ask.distance_km or km)),
        lambda ask: f"Are you within {ask.distance_km or km:g} km of us?",
        lambda ask, answer: {"inside": answer == "yes", "circle": circle(ask)},
        takes="distance_km" if chosen else None,
        radius_km=km,
    )


def _tentacle(railmap: RailMap, kind: str, sites: Sites, km: Km) -> Question:
    @lru_cache(maxsize=16)
    def near(point: LatLon) -> list[int]:
        return list(map(int, np.flatnonzero(sites.distances(point) <= km)))

    def split(ask: Ask) -> Split:
        among = near(ask.standpoint.point)
        inside = _away(railmap, ask.standpoint.point) <= km
        codes = np.zeros(len(inside), dtype=np.intp)
        codes[inside] = 1 + sites.nearest_of(among, railmap.lats[inside], railmap.lons[inside])
        return Split((OUT_OF_REACH, *(sites.names[site] for site in among)), codes)

    def overlay(ask: Ask, answer: str) -> Overlay:
        circle: Circle = {"centre": ask.standpoint.point, "radius_km": km}
        if answer == OUT_OF_REACH:
            return {"inside": False, "circle": circle}
        cell = sites.cell(sites.names.index(answer), near(ask.standpoint.point))
        return {"inside": True, "circle": circle, "nearer": cell}

    return Question(
        f"tentacles_{kind}",
        "tentacles",
        f"Which {kind} within {km:g} km of us are you nearest to?",
        split,
        overlay=overlay,
        obstacle=lambda ask: None if near(ask.standpoint.point) else f"No {kind} is in range.",
        radius_km=km,
    )
