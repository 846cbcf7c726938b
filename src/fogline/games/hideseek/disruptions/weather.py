"""Round zones of weather that drift over the map, worsen, and clear."""

import math
import random
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from fogline.games.hideseek.arrays import Floats, Ints
from fogline.games.hideseek.disruptions.conditions import Conditions, draw_seconds
from fogline.rail import KM_PER_DEGREE, Km, LatLon, RailMap, Second, ceil_seconds, unwrap_longitude

Sky: TypeAlias = Literal["clear", "cloudy", "rain", "storm"]
Severity: TypeAlias = int  # an index into SKIES
SKIES: tuple[Sky, ...] = ("clear", "cloudy", "rain", "storm")

# Distances and durations are scaled to the map. Durations are in minutes.
ZONES_AT_START = (2, 3)
MAX_ZONES = 8
NEW_ZONE_EVERY = (120, 240)
LIFE = (60, 360)
RADIUS_KM = (50, 200)
GROWTH_KM_AN_HOUR = (-20, 30)
SPEED_KM_AN_HOUR = (5, 30)
# A zone changes direction now and then, so that players can't predict its path from its drift.
VEERS_EVERY = (30, 60)
VEERS_BY = math.radians(45)


class WeatherPeriod(NamedTuple):
    """A period in one zone's life during which neither its severity nor its drift changes."""

    zone: int
    severity: Severity
    since: Second
    until: Second  # exclusive, and secret from players
    lat: float
    lon: float
    radius: Km
    lat_rate: float  # these three are rates of change per second
    lon_rate: float
    radius_rate: float

    def centre(self, second: Any) -> tuple[Any, Any]:
        age = second - self.since
        return self.lat + self.lat_rate * age, self.lon + self.lon_rate * age

    def covers(self, lat: Any, lon: Any, second: Any) -> Any:
        """Whether the zone covers the point at that second. It also accepts arrays."""
        centre_lat, centre_lon = self.centre(second)
        north = (lat - centre_lat) * KM_PER_DEGREE
        east = unwrap_longitude(lon - centre_lon) * _km_per_degree_east(self.lat)
        return north**2 + east**2 <= (self.radius + self.radius_rate * (second - self.since)) ** 2


class Weather:
    def __init__(self, periods: list[WeatherPeriod]) -> None:
        self.periods = periods
        stormy = [period for period in periods if SKIES[period.severity] == "storm"]
        self.storms = list({period.zone: period for period in reversed(stormy)}.values())  # onsets
        self.changes = sorted({end for period in periods for end in (period.since, period.until)})
        self._between_changes: list[list[WeatherPeriod]] = [
            [] for _ in range(len(self.changes) + 1)
        ]
        for period in periods:
            first, last = (bisect_right(self.changes, end) for end in (period.since, period.until))
            for stretch in range(first, last):
                self._between_changes[stretch].append(period)

    def periods_at(self, second: Second) -> list[WeatherPeriod]:
        return self._between_changes[bisect_right(self.changes, second)]

    def severity(self, point: LatLon, second: Second) -> Severity:
        """Return the severity at a point. Where zones overlap, the worst counts."""
        over = [
            period.severity for period in self.periods_at(second) if period.covers(*point, second)
        ]
        return max(over, default=0)

    def severities(self, lats: Floats, lons: Floats, seconds: Ints) -> Ints:
        """`severity` for many points, which must be in order of time."""
        worst = np.zeros(len(seconds), dtype=np.int32)
        for period in self.periods:
            during = slice(*seconds.searchsorted(np.array([period.since, period.until], np.int32)))
            covered = period.covers(lats[during], lons[during], seconds[during])
            worst[during] = np.maximum(worst[during], covered * period.severity)
        return worst


def draw_weather(railmap: RailMap, conditions: Conditions, until: Second) -> Weather:
    rng, now = conditions.stream("weather"), ceil_seconds(conditions.start)
    # The first zones start part of the way through their lives, but before they become storms.
    zones = [
        list(_zone(railmap, rng, zone, now, lived=rng.random() / 2))
        for zone in range(rng.randint(*ZONES_AT_START))
    ]
    while (now := now + draw_seconds(rng, NEW_ZONE_EVERY, railmap.scale)) < until:
        if sum(periods[-1].until > now for periods in zones) < MAX_ZONES:
            zones.append(list(_zone(railmap, rng, len(zones), now, lived=0)))
    return Weather([period for periods in zones for period in periods])


def _zone(
    railmap: RailMap, rng: random.Random, zone: int, appears: Second, lived: float
) -> Iterator[WeatherPeriod]:
    scale = railmap.scale
    per_second = scale.distance / scale.time / 3600
    life = draw_seconds(rng, LIFE, scale)
    radius = rng.uniform(*RADIUS_KM) * scale.distance
    growth = rng.uniform(*GROWTH_KM_AN_HOUR) * per_second
    speed = rng.uniform(*SPEED_KM_AN_HOUR) * per_second
    heading = rng.uniform(0, math.tau)
    # Start near a station, because weather over the open sea would affect nobody.
    lat, lon = rng.choice(railmap.stations).point
    lat += rng.uniform(-0.5, 0.5) * radius / KM_PER_DEGREE
    lon += rng.uniform(-0.5, 0.5) * radius / _km_per_degree_east(lat)

    born = appears - int(life * lived)
    ends = born + life
    if growth < 0:
        ends = min(ends, appears + math.ceil(radius / -growth))
    worsens = [born + life // 3, born + life * 2 // 3]
    veers = [appears]
    while veers[-1] < ends:
        veers.append(veers[-1] + draw_seconds(rng, VEERS_EVERY, scale))
    changes = sorted({moment for moment in (*worsens, *veers, ends) if appears <= moment <= ends})
    for since, until in pairwise(changes):
        if since in veers:
            heading += rng.uniform(-VEERS_BY, VEERS_BY)
        north = speed * math.cos(heading) / KM_PER_DEGREE
        east = speed * math.sin(heading) / _km_per_degree_east(lat)
        severity = 1 + bisect_right(worsens, since)
        period = WeatherPeriod(
            zone, severity, since, until, lat, unwrap_longitude(lon), radius, north, east, growth
        )
        yield period
        (lat, lon), radius = period.centre(until), radius + growth * (until - since)


def _km_per_degree_east(lat: float) -> Km:
    return KM_PER_DEGREE * max(0.01, math.cos(math.radians(lat)))
