"""Builds the built-in maps' atlas.json and geography.json from open data.

    scripts/maps/fetch.sh /tmp/map-data
    python3 run.py uv run --with shapely,pyshp,h5py,pillow \\
        python -m scripts.maps.build /tmp/map-data

stations.csv picks each town's station from Trainline's list. Its `elevation_m` is model-recalled,
for stations far below or above the town that GeoNames measures.
"""

import argparse
import csv
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np

from fogline.rail import builtin
from fogline.rail.builtin.atlas_format import Track
from fogline.rail.geometry import distance_km, distances_km
from fogline.rail.network import Place, Station
from fogline.rail.units import LatLon
from scripts.maps import sources
from scripts.maps.geography import backdrop
from scripts.maps.places import COUNTRIES, landmarks, slug
from scripts.maps.sources import Town
from scripts.maps.surroundings import Surroundings
from scripts.maps.tracks import Railways

HERE = Path(__file__).parent
OUT = HERE.parents[1] / "src/fogline/rail/builtin/data"

_TOWN_KM = 8
_HUB_POPULATION = 500_000
_FASTEST_KMH = 290  # no timetable in Europe averages more between two stops


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the built-in maps from open data.")
    parser.add_argument("folder", type=Path, help="where fetch.sh put the data")
    folder = parser.parse_args().folder
    stations, places = build_stations(folder)
    tracks = list(build_tracks(folder, stations))
    (OUT / "atlas.json").write_text(_atlas_text(stations, places, tracks), encoding="utf-8")
    (OUT / "geography.json").write_text(backdrop(folder, stations.values()), encoding="utf-8")
    print(f"{len(stations)} stations, {len(places)} places, {len(tracks)} links with bends")


def build_stations(folder: Path) -> tuple[dict[str, Station], list[Place]]:
    listed, towns = sources.trainline_stations(folder), list(sources.towns(folder))
    lats, lons = np.array([town.point for town in towns]).T
    with (HERE / "stations.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    found = []
    for row in rows:
        entry = listed[row["trainline_id"]]
        point = round(float(entry["latitude"]), 4), round(float(entry["longitude"]), 4)
        near = [towns[i] for i in np.flatnonzero(distances_km(point, lats, lons) < _TOWN_KM)]
        found.append((row, entry["name"], point, _town_of(row, near)))
    places = landmarks(folder, towns, {town: row["town"] for row, _, _, town in found})
    around = Surroundings(folder)
    stations = {}
    for row, local_name, point, town in found:
        name, country = row["name"] or row["town"], COUNTRIES[row["country"]]
        elevation_m = int(row["elevation_m"] or town.elevation_m)
        stations[row["town"]] = Station(
            slug(name),
            name,
            *point,
            hub=town.population >= _HUB_POPULATION or town.kind == "PPLC",
            country=country,
            region=town.region or country,
            elevation_m=elevation_m,
            coast_km=around.coast_km(point),
            border_km=around.border_km(point),
            landmass=around.landmass(point),
            terrain=around.terrain(point),
            setting=_setting(town.population),
            water=around.water(point),
            climate=around.climate(point, elevation_m),
            airport=_nearest(point, places, "airport"),
            city=_nearest(point, places, "city"),
            aliases=tuple(sorted({row["town"], local_name} - {name})),
        )
    return stations, places


def _town_of(row: Mapping[str, str], near: Sequence[Town]) -> Town:
    """Find the station's town in GeoNames. If none of that name is nearby, the station was matched
    wrongly."""
    words = set(slug(row["town"]).split("-"))
    named = [
        town
        for town in near
        if town.country == row["country"]
        and any(words <= (has := set(slug(n).split("-"))) or has <= words for n in town.names if n)
    ]
    if not named:
        raise SystemExit(f"stations.csv: {row['trainline_id']} is not in or near {row['town']}.")
    return max(named, key=lambda town: town.population)


def _setting(population: int) -> str:
    return "city" if population >= 100_000 else "town" if population >= 15_000 else "country"


def _nearest(point: LatLon, places: Sequence[Place], kind: str) -> str:
    return min((p for p in places if p.kind == kind), key=lambda p: distance_km(point, p.point)).id


def build_tracks(folder: Path, stations: Mapping[str, Station]) -> Iterator[Track]:
    railways, written = Railways(folder), dict(_written_bends(stations))
    quickest: dict[tuple[str, str], int] = {}
    for name in builtin.TITLES:
        for service in builtin.line_sheet(name).services:
            for hop, minutes in zip(pairwise(service.towns), service.minutes, strict=True):
                if unknown := set(hop) - stations.keys():
                    raise SystemExit(f"{name}.lines: add {min(unknown)} to stations.csv.")
                link = min(hop), max(hop)
                quickest[link] = min(minutes, quickest.get(link, minutes))
    for link, minutes in sorted(quickest.items()):
        start, end = (stations[town].point for town in link)
        direct = distance_km(start, end)
        longest = min(1.9 * direct + 8, _FASTEST_KMH * minutes / 60)
        bends = written[link] if link in written else railways.bends(start, end, longest)
        if bends is None:
            print(f"No railway found, so drawn straight: {link[0]} to {link[1]}, {direct:.0f} km")
        elif bends:
            yield Track(link, tuple(bends))


def _written_bends(
    stations: Mapping[str, Station],
) -> Iterator[tuple[tuple[str, str], list[LatLon]]]:
    for line in (HERE / "bends.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            link, _, words = line.partition(":")
            a, b = link.split(" > ")
            bends = [
                stations[word].point if word in stations else _point(word) for word in words.split()
            ]
            yield ((a, b), bends) if a < b else ((b, a), bends[::-1])


def _point(text: str) -> LatLon:
    lat, lon = text.split(",")
    return float(lat), float(lon)


def _atlas_text(stations: Mapping[str, Station], places: list[Place], tracks: list[Track]) -> str:
    """Format the atlas as JSON with one record on each line, so that changes show in a diff."""

    def text(value: object) -> str:
        return msgspec.json.encode(value).decode()

    by_town = ",\n".join(f"{text(town)}:{text(station)}" for town, station in stations.items())
    listed = [",\n".join(map(text, records)) for records in (places, tracks)]
    return (
        f'{{"version":1,"stations":{{\n{by_town}\n}},'
        f'"places":[\n{listed[0]}\n],"tracks":[\n{listed[1]}\n]}}\n'
    )


if __name__ == "__main__":
    main()
