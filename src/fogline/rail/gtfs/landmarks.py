"""Adds countries and landmarks from the built-in atlas to an imported European railway, so that
questions can ask about them."""

import dataclasses

import numpy as np
from msgspec.structs import replace

from fogline.rail import builtin
from fogline.rail.builtin.outlines import countries_at
from fogline.rail.geometry import distances_km
from fogline.rail.railmap import RailMap
from fogline.rail.units import Km

_SMALLEST_SPAN: Km = 150  # within one city, every station has the same answers
_NEAR_A_KNOWN_STATION: Km = 200
# The share of stations that may lie outside the atlas's countries, as a few of Austria's feed
# do. Their nearest airport, city and capital are the nearest of those that the map shows.
_MAX_BEYOND = 0.1
_MARGIN: Km = 150  # how far from the network a landmark may lie


def with_landmarks(railmap: RailMap) -> RailMap:
    """Add each station's country, nearest airport and nearest big city. A map that is too small, or
    outside Europe, is returned unchanged."""
    if distances_km(railmap.stations[0].point, railmap.lats, railmap.lons).max() < _SMALLEST_SPAN:
        return railmap
    atlas = builtin.atlas()
    known = list(atlas.stations.values())
    lats, lons = np.array([station.point for station in known]).T
    nearest = []
    for station in railmap.stations:
        km = distances_km(station.point, lats, lons)
        nearest.append((known[int(km.argmin())], km.min()))
    countries = countries_at(railmap.lats, railmap.lons)
    covered = {place.country for place in atlas.places}
    far = {n for n, (_, km) in enumerate(nearest) if km > _NEAR_A_KNOWN_STATION}
    beyond = far | {n for n, country in countries.items() if country not in covered}
    if far - countries.keys() or len(beyond) > _MAX_BEYOND * len(railmap.stations):
        return railmap
    airports, cities = (_nearest(railmap, kind) for kind in ("airport", "city"))
    # The outlines are coarse, so a station close to one in the atlas takes that one's country. This
    # matters for border towns and on the coast.
    stations = tuple(
        replace(
            station,
            country=countries[n] if km > 3 and n in countries else beside.country,
            airport=airports[n],
            city=cities[n],
        )
        for n, (station, (beside, km)) in enumerate(zip(railmap.stations, nearest, strict=True))
    )
    named = {name for s in stations for name in (s.airport, s.city, s.country)}
    places = tuple(
        place
        for place in atlas.places
        if (place.country if place.kind == "capital" else place.id) in named
        or distances_km(place.point, railmap.lats, railmap.lons).min() < _MARGIN
    )
    credit = f"{railmap.credit} Towns: GeoNames (CC BY 4.0)."
    return dataclasses.replace(railmap, stations=stations, places=places, credit=credit)


def _nearest(railmap: RailMap, kind: str) -> list[str]:
    places = [place for place in builtin.atlas().places if place.kind == kind]
    km = np.array([distances_km(place.point, railmap.lats, railmap.lons) for place in places])
    return [places[n].id for n in km.argmin(axis=0)]
