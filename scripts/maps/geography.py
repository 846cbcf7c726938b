"""The backdrop that the browser draws: countries, borders, lakes, rivers and labels."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from fogline.rail.network import Station
from scripts.maps.sources import Shape, natural_earth

# Where the trains run. Beyond it the land is only a frame, and can be coarse.
_DETAILED = shapely.box(-11, 35.5, 29, 60)
_SIMFEROPOL = shapely.Point(34.1, 44.95)
_FINE, _COARSE = 0.008, 0.05  # degrees
# How far inside its country's outline a station lies at least, in degrees: some hundreds of metres.
_INLAND = 0.005


def backdrop(folder: Path, stations: Collection[Station]) -> str:
    rows = ",\n".join(
        json.dumps(feature, ensure_ascii=False, separators=(",", ":"))
        for feature in _features(folder, stations)
    )
    return f'{{"type":"FeatureCollection","features":[\n{rows}\n]}}\n'


def _features(folder: Path, stations: Collection[Station]) -> Iterator[dict[str, Any]]:
    countries = _countries(folder, {station.country for station in stations})
    # Simplified together, so that neighbours keep one border with no gap between them.
    simplified = shapely.coverage_simplify(list(countries.values()), 3.5 * _FINE)
    outlines = _around_stations(dict(zip(countries, simplified, strict=True)), stations)
    for name, outline in zip(countries, outlines, strict=True):
        yield _feature(outline, kind="country", name=name)
    for name, land in countries.items():
        if land.area > 0.25:
            largest = max(shapely.get_parts(land), key=lambda part: part.area)
            middle = shapely.maximum_inscribed_circle(largest, 0.05).coords[0]
            rank = 1 if land.area > 25 else 2 if land.area > 4 else 3
            yield _feature(shapely.Point(middle), kind="label", name=name, rank=rank)
    edges = [outline.boundary for outline in outlines]
    shared = shapely.union_all(edges).difference(shapely.union_all(outlines).boundary)
    yield _feature(shapely.line_merge(shared), kind="border")
    for _, lake in natural_earth(folder, "lakes"):
        if lake.area > (0.002 if lake.intersects(_DETAILED) else 0.15):
            yield _feature(_simplified(lake), kind="lake")
    for record, river in natural_earth(folder, "rivers_lake_centerlines"):
        if record["featurecla"] == "River" and river.intersects(_DETAILED):
            yield _feature(river.simplify(3 * _FINE), kind="river", rank=int(record["scalerank"]))


def _around_stations(outlines: dict[str, Shape], stations: Collection[Station]) -> list[Shape]:
    """Move coasts and borders out past their stations. Otherwise the overlay of an answer would
    shade a station in the wrong country."""
    for station in stations:
        assert station.country
        point, own = shapely.Point(station.lon, station.lat), outlines[station.country]
        if own.contains(point.buffer(_INLAND)):
            continue
        gained = shapely.shortest_line(point, own).buffer(2 * _INLAND, quad_segs=2)
        for name, land in outlines.items():
            if name == station.country:
                outlines[name] = land.union(gained)
            elif land.intersects(gained):
                outlines[name] = land.difference(gained)
    return list(outlines.values())


def _countries(folder: Path, served: Collection[str | None]) -> dict[str, Shape]:
    lands = {
        record["name_long" if "." in record["name"] else "name"]: shape
        for record, shape in natural_earth(folder, "admin_0_countries")
    }
    # Natural Earth draws who holds the ground. The map shows the recognised border.
    crimea = next(part for part in shapely.get_parts(lands["Russia"]) if part.contains(_SIMFEROPOL))
    lands["Russia"] = lands["Russia"].difference(crimea)
    lands["Ukraine"] = lands["Ukraine"].union(crimea)
    kept = {name: _without_islets(land) for name, land in lands.items()}
    # Monaco is no larger than an islet, but has a station.
    kept |= {name: lands[name] for name, land in kept.items() if land.is_empty and name in served}
    return {name: land for name, land in kept.items() if not land.is_empty}


def _without_islets(shape: Shape) -> Shape:
    return shapely.MultiPolygon(
        [
            part
            for part in shapely.get_parts(shape)
            if part.geom_type == "Polygon"
            and part.area > (0.004 if part.intersects(_DETAILED) else 0.1)
        ]
    )


def _simplified(shape: Shape) -> Shape:
    return shape.simplify(_FINE if shape.intersects(_DETAILED) else _COARSE)


def _feature(shape: Shape, **properties: str | int) -> dict[str, Any]:
    rounded = shapely.transform(shape, lambda points: np.round(points, 3))
    geometry = shapely.geometry.mapping(shapely.orient_polygons(rounded))
    return {"type": "Feature", "properties": properties, "geometry": geometry}
