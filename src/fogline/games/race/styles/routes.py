"""Drawing a new route: its stations and its passengers."""

import random

from fogline.core import Time
from fogline.games.race.paces import Seconds
from fogline.games.race.shapes import Passenger, Route, Station
from fogline.games.race.styles.motion import MOST_MOMENTUM, Distance

REACH: Distance = 0.05
CARS = 3

_PLACES = (0.17, 0.33, 0.49, 0.65, 0.81)
"""Roughly where stations stand, besides the last. No two are within each other's reach."""
_URGENT = 0.3
_TOWNS = (
    "Apple Hill", "Bell Bridge", "Clover", "Duck Pond", "Elm Park", "Fox Hollow", "Gull Bay",
    "Honey Farm", "Ivy Lane", "Jam Town", "Kite Field", "Lily Lake", "Maple", "Nut Wood",
    "Owl Rock", "Plum End", "Rainbow", "Sunny Side", "Tulip", "Windmill",
)  # fmt: skip
_NAMES = (
    "Ada", "Bo", "Chen", "Dara", "Eli", "Femi", "Gus", "Hana", "Ivo", "Juno", "Kofi", "Lena",
    "Mateo", "Nia", "Omar", "Pia", "Quinn", "Ravi", "Sana", "Teo", "Uma", "Vik", "Wren", "Yuki",
)  # fmt: skip


def speed_for(duration: Seconds) -> Distance:
    """0.05% of the track a second for each point of momentum on a route of a minute. Other
    routes are scaled, so that a steady player always gets to the end shortly before time."""
    return 0.0005 * 60 / duration


def new_route(
    chance: random.Random, number: int, now: Time, duration: Seconds, *, with_passengers: bool
) -> Route:
    places = [round(place + chance.uniform(-0.02, 0.02), 3) for place in _PLACES] + [1.0]
    towns = chance.sample(_TOWNS, len(places))
    stations: list[Station] = [{"name": n, "at": at} for n, at in zip(towns, places, strict=True)]
    return {
        "number": number,
        "landscape": chance.getrandbits(16),
        "starts_at": round(now, 2),
        "ends_by": round(now + duration, 2),
        "reach": REACH,
        "cars": CARS,
        "top_speed": round(speed_for(duration) * MOST_MOMENTUM, 5),
        "stations": stations,
        "passengers": _passengers(chance, len(stations) - 1) if with_passengers else [],
    }


def _passengers(chance: random.Random, last: int) -> list[Passenger]:
    count = chance.randint(6, 8)
    # Somebody waits at every station, and the crowd is early on, so that one train cannot take all.
    origins = sorted([*range(last), *chance.sample(range(3), count - last)])
    return [
        {
            "name": _NAMES[face],
            "face": face,
            "station": origin,
            "destination": min(last, origin + chance.choice((1, 2, 2, 3, 3))),
            "urgent": chance.random() < _URGENT,
        }
        for origin, face in zip(origins, chance.sample(range(len(_NAMES)), count), strict=True)
    ]
