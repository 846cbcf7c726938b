"""Compares journeys on the built-in maps with real ones, as Markdown tables.

    python3 run.py python -m scripts.maps.journey_times [SNCF_TGV_FEED.zip]

Both sides are the day's quickest journey. Exits with 1 if one is over a quarter out.
"""

import argparse
import datetime
import math
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fogline.rail.geometry import distance_km
from fogline.rail.gtfs import read_feed
from fogline.rail.library import load_map
from fogline.rail.live import LiveTimetable
from fogline.rail.planner import plan_journey
from fogline.rail.railmap import RailMap
from fogline.rail.search import NotFound
from fogline.rail.units import Minute, StationId

TOLERANCE = 0.25

# Model-recalled quickest times of about 2024, in minutes. No timetable was consulted.
RECALLED = [
    ("London", "Edinburgh", 260),
    ("London", "Manchester", 126),
    ("London", "Cardiff", 110),
    ("London", "Penzance", 300),
    ("London", "Amsterdam", 232),
    ("Brussels", "Cologne", 110),
    ("Brussels", "Luxembourg", 195),
    ("Amsterdam", "Groningen", 125),
    ("Amsterdam", "Berlin", 350),
    ("Berlin", "Munich", 235),
    ("Hamburg", "Munich", 340),
    ("Cologne", "Berlin", 260),
    ("Frankfurt", "Zurich", 235),
    ("Hamburg", "Copenhagen", 280),
    ("Zurich", "Geneva", 163),
    ("Zurich", "Milan", 197),
    ("Vienna", "Innsbruck", 254),
    ("Munich", "Vienna", 240),
    ("Milan", "Rome", 180),
    ("Rome", "Venice", 225),
    ("Rome", "Bari", 240),
    ("Madrid", "Barcelona", 150),
    ("Madrid", "Seville", 155),
    ("Lisbon", "Porto", 170),
    ("Stockholm", "Gothenburg", 185),
    ("Oslo", "Bergen", 400),
    ("Berlin", "Warsaw", 315),
    ("Warsaw", "Kraków", 140),
    ("Prague", "Vienna", 240),
    ("Vienna", "Budapest", 157),
    ("Bratislava", "Košice", 295),
    ("Bucharest", "Brașov", 140),
]

# The feed has each Paris terminus by itself.
FRENCH = [
    *(("Paris", town) for town in ("Lyon", "Marseille", "Nice", "Montpellier", "Perpignan")),
    *(("Paris", town) for town in ("Bordeaux", "Toulouse", "Bayonne", "La Rochelle", "Nantes")),
    *(("Paris", town) for town in ("Rennes", "Brest", "Quimper", "Lille", "Dunkirk", "Reims")),
    *(("Paris", town) for town in ("Strasbourg", "Metz", "Nancy", "Dijon", "Mulhouse")),
    *(("Paris", town) for town in ("Besançon", "Grenoble", "Annecy", "Saint-Étienne")),
    *(("Lyon", town) for town in ("Marseille", "Montpellier", "Lille", "Strasbourg", "Rennes")),
]
_FEED_DAY = datetime.date(2025, 1, 8)
_SAME_TOWN_KM = 5


class Comparison(NamedTuple):
    journey: str
    real: Minute
    simulated: dict[str, Minute]  # by map

    def worst_error(self) -> float:
        return max(abs(minutes / self.real - 1) for minutes in self.simulated.values())


def quickest(railmap: RailMap, origin: StationId, destination: StationId) -> Minute:
    best, depart = math.inf, 0.0
    while journey := plan_journey(LiveTimetable.on_time(railmap), origin, destination, depart):
        best, depart = min(best, journey.duration), journey.depart + 1
    return best


def against_recalled() -> Iterator[Comparison]:
    for origin, destination, minutes in RECALLED:
        yield _compare(origin, destination, minutes)


def against_feed(path: Path) -> Iterator[Comparison]:
    real, _ = read_feed(path, "sncf", _FEED_DAY)

    def in_town(town: str) -> list[StationId]:
        point = load_map("europe").resolve_station(town).point
        return [s.id for s in real.stations if distance_km(s.point, point) < _SAME_TOWN_KM]

    for origin, destination in FRENCH:
        minutes = min(quickest(real, a, b) for a in in_town(origin) for b in in_town(destination))
        yield _compare(origin, destination, minutes)


def _compare(origin: str, destination: str, real: Minute) -> Comparison:
    simulated = {}
    for name in ("europe", "classic"):
        railmap = load_map(name)
        try:
            ends = [railmap.resolve_station(town).id for town in (origin, destination)]
        except NotFound:
            continue
        simulated[name] = quickest(railmap, *ends)
    return Comparison(f"{origin} to {destination}", real, simulated)


def _print_table(source: str, rows: list[Comparison]) -> None:
    print(f"| Journey | {source} | `europe` | `classic` |\n|---|--:|--:|--:|")
    for journey, real, simulated in rows:
        cells = {name: f"{m:.0f} ({m / real - 1:+.0%})" for name, m in simulated.items()}
        print(f"| {journey} | {real:.0f} | {cells['europe']} | {cells.get('classic', '')} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare built-in journey times with real ones.")
    parser.add_argument("feed", type=Path, nargs="?", help=f"SNCF's TGV feed covering {_FEED_DAY}")
    feed = parser.parse_args().feed
    tables = {"SNCF's feed": list(against_feed(feed))} if feed else {}
    tables["Model-recalled"] = list(against_recalled())
    for source, rows in tables.items():
        _print_table(source, rows)
    sys.exit(any(row.worst_error() > TOLERANCE for rows in tables.values() for row in rows))


if __name__ == "__main__":
    main()
