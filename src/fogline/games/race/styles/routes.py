"""Generates a random route, with its stations and passengers."""

import random

from fogline.core import Time
from fogline.games.race.paces import Seconds
from fogline.games.race.styles.motion import MOST_MOMENTUM, Distance
from fogline.games.race.views.schema import Passenger, Route, Station

REACH: Distance = 0.05
CARS = 3

_PLACES = (0.17, 0.33, 0.49, 0.65, 0.81)
"""The approximate positions of all stations but the last. They are far enough apart that a train is
never within `REACH` of two."""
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
    """The speed for each point of momentum: 0.05% of the track a second on a 60-second route. It
    scales with the duration, so that a steady player always arrives shortly before the time is
    up."""
    return 0.0005 * 60 / duration


def new_route(
    rng: random.Random, number: int, now: Time, duration: Seconds, *, with_passengers: bool
) -> Route:
    places = [round(place + rng.uniform(-0.02, 0.02), 3) for place in _PLACES] + [1.0]
    towns = rng.sample(_TOWNS, len(places))
    stations: list[Station] = [{"name": n, "at": at} for n, at in zip(towns, places, strict=True)]
    return {
        "number": number,
        "landscape": rng.getrandbits(16),
        "starts_at": round(now, 2),
        "ends_by": round(now + duration, 2),
        "reach": REACH,
        "cars": CARS,
        "top_speed": round(speed_for(duration) * MOST_MOMENTUM, 5),
        "stations": stations,
        "passengers": _passengers(rng, len(stations) - 1) if with_passengers else [],
    }


def _passengers(rng: random.Random, last: int) -> list[Passenger]:
    count = rng.randint(6, 8)
    # Every station but the last has a passenger. The extra ones wait at the first three stations,
    # so that one train cannot take them all.
    origins = sorted([*range(last), *rng.sample(range(3), count - last)])
    return [
        {
            "name": _NAMES[face],
            "face": face,
            "station": origin,
            "destination": min(last, origin + rng.choice((1, 2, 2, 3, 3))),
            "urgent": rng.random() < _URGENT,
        }
        for origin, face in zip(origins, rng.sample(range(len(_NAMES)), count), strict=True)
    ]
