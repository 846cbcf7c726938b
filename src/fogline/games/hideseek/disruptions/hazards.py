"""The chances of delays and accidents, and the moments at which each run risks one.

This is Poisson thinning. Trials are placed along every run at the rate for the worst weather. Each
trial then succeeds with the ratio of the rate for the train's actual weather to that worst rate.
That gives each kind of weather its exact chance, without visiting every train every minute. A trial
is fixed to a point of the run's timetable, so a delay changes when the train gets there, and in
what weather, but not where.
"""

from typing import NamedTuple

import numpy as np

from fogline.games.hideseek.arrays import Floats, Ints
from fogline.games.hideseek.disruptions.conditions import Conditions
from fogline.games.hideseek.disruptions.weather import Severity, Weather
from fogline.rail import (
    NEVER,
    LatLon,
    RailMap,
    RunIndex,
    Second,
    cache_per_map,
    ceil_seconds,
    interpolate_point,
    normalize_name,
)

# Indexed by weather: clear, cloudy, rain, storm. The first two are chances per minute, before
# scaling to the map.
DELAY_CHANCE = (0.0005, 0.001, 0.003, 0.008)
ACCIDENT_CHANCE = (0.00005, 0.0001, 0.0003, 0.001)
FATAL_SHARE = (0.05, 0.05, 0.1, 0.1)

OPERATOR_FACTORS = {
    "DB": 2.5,
    "DB Regio": 2.2,
    "PKP Regio": 1.9,
    "S-Bahn": 1.8,
    "MÁV": 1.7,
    "Trenitalia": 1.6,
    "ČD": 1.5,
    "SNCF": 1.4,
    "DSB": 0.9,
    "ÖBB": 0.9,
    "NS": 0.8,
    "SBB": 0.6,
}

# Chances per run, which are multiplied by the operator's factor.
CANCELLED_CHANCE = 0.004
LATE_START_CHANCE = 0.02


class Trial(NamedTuple):
    at: Second  # in the run's timetable
    point: LatLon
    accident: bool  # or else a delay
    needs: Severity  # the trial succeeds in this weather or worse


def operator_factor(operator: str) -> float:
    """Return the factor of the longest known name that the operator's starts with, so that "SNCF
    Voyageurs" counts as SNCF."""
    name = f"{normalize_name(operator)} "
    known = [key for key in OPERATOR_FACTORS if name.startswith(f"{normalize_name(key)} ")]
    return OPERATOR_FACTORS[max(known, key=len)] if known else 1.0


class Hazards:
    """The random trials of every run of the day, all drawn at once."""

    def __init__(self, railmap: RailMap, conditions: Conditions, weather: Weather) -> None:
        table, start = railmap.timetable, ceil_seconds(conditions.start)
        rng = np.random.Generator(np.random.PCG64(conditions.stream("trials").getrandbits(128)))
        factors = _factors(railmap)
        leaves, arrives = (
            table.depart[table.first_call[:-1]],
            table.arrive[table.first_call[1:] - 1],
        )

        roll = np.where(leaves > start, rng.random(len(leaves)) / factors, 1.0)
        self.cancelled = roll < CANCELLED_CHANCE
        self.starts_late = ~self.cancelled & (roll < CANCELLED_CHANCE + LATE_START_CHANCE)

        exposed_from = np.maximum(leaves, start)
        worst = (DELAY_CHANCE[-1] * factors + ACCIDENT_CHANCE[-1]) / 60 / railmap.scale.time
        runs, offsets = _poisson_points(rng, np.maximum(0, arrives - exposed_from), worst)
        self._at = (exposed_from[runs] + offsets).astype(np.int32)
        self._first = runs.searchsorted(np.arange(len(leaves) + 1))
        self._lats, self._lons = _places(railmap, runs, self._at)

        delay_rate = DELAY_CHANCE[-1] * factors[runs]
        draws = rng.random(len(runs)) * (delay_rate + ACCIDENT_CHANCE[-1])
        self._accident = draws >= delay_rate
        self._needs = np.where(
            self._accident,
            np.searchsorted(ACCIDENT_CHANCE[:-1], draws - delay_rate),
            np.searchsorted(DELAY_CHANCE[:-1], draws / factors[runs]),
        ).astype(np.int8)

        # A run is on time until its first incident, so the timetable gives the weather that it
        # meets until then.
        order = np.argsort(self._at, kind="stable")
        skies = weather.severities(self._lats[order], self._lons[order], self._at[order])
        hits = order[skies >= self._needs[order]]
        self.first_hit = np.full(len(leaves), NEVER, dtype=np.int32)
        np.minimum.at(self.first_hit, runs[hits], self._at[hits])

    def trials(self, run: RunIndex) -> list[Trial]:
        own = slice(self._first.item(run), self._first.item(run + 1))
        points = zip(self._lats[own].tolist(), self._lons[own].tolist(), strict=True)
        at, accident, needs = (a[own].tolist() for a in (self._at, self._accident, self._needs))
        return list(map(Trial, at, points, accident, needs))


@cache_per_map()
def _factors(railmap: RailMap) -> Floats:
    """Return each run's operator factor."""
    factors = {name: operator_factor(name) for name in {line.operator for line in railmap.lines}}
    return np.array([factors[line.operator] for line in railmap.lines])[railmap.timetable.line]


def _poisson_points(rng: np.random.Generator, seconds: Ints, rates: Floats) -> tuple[Ints, Ints]:
    """Sample one Poisson process along all runs laid end to end. Return each point's run, and its
    second within that run."""
    ends = np.cumsum(seconds * rates)
    enough = int(ends[-1] + 8 * ends[-1] ** 0.5) + 32
    points = np.cumsum(-np.log1p(-rng.random(enough)))
    points = points[points < ends[-1]]
    runs = ends.searchsorted(points, side="right").astype(np.int32)
    left = np.clip(np.ceil((ends[runs] - points) / rates[runs]), 1, seconds[runs])
    return runs, (seconds[runs] - left).astype(np.int32)


def _places(railmap: RailMap, runs: Ints, at: Ints) -> tuple[Floats, Floats]:
    """Return each run's scheduled position at the given second. Bends in the track are ignored,
    since they are too small to change the weather."""
    table = railmap.timetable
    arrivals = (table.run.astype(np.int64) << 32) + table.arrive
    calls = arrivals.searchsorted((runs.astype(np.int64) << 32) + at, side="right") - 1
    left, due = table.depart[calls], table.arrive[calls + 1]
    share = np.maximum(0, at - left) / np.maximum(1, due - left)
    here, there = table.station[calls], table.station[calls + 1]
    lats, lons = railmap.lats, railmap.lons
    return interpolate_point((lats[here], lons[here]), (lats[there], lons[there]), share)
