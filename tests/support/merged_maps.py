"""Compares the journeys on one feed's map with those on a map that the feed was merged into."""

import math
from functools import lru_cache
from typing import NamedTuple

from fogline.rail.geometry import distance_km
from fogline.rail.live import LiveTimetable
from fogline.rail.planner import earliest_arrivals
from tests.support.brute_force import brute_force


class Comparison(NamedTuple):
    journeys: int
    earlier: int
    later: list[str]  # the stations that are reached later, or not at all


def later_journeys(alone, merged, origin, depart) -> Comparison:
    """From one station to every other, by brute force. The planner must agree with it."""
    merged_id = _merged_ids(alone, merged)
    before = _arrivals(alone, origin, depart)
    after = _arrivals(merged, merged_id[origin], depart)
    pairs = {s: (then, after[merged_id[s]]) for s, then in before.items() if then < math.inf}
    return Comparison(
        journeys=len(pairs) - 1,
        earlier=sum(now < then for then, now in pairs.values()),
        later=[station for station, (then, now) in pairs.items() if now > then],
    )


def _arrivals(railmap, origin, depart):
    live = LiveTimetable.on_time(railmap)
    found = brute_force(live, origin, depart)
    arrivals = {station: min(ways, default=(math.inf,))[0] for station, ways in found.items()}
    assert earliest_arrivals(live, origin, depart).tolist() == list(arrivals.values())
    return arrivals


@lru_cache(maxsize=4)
def _merged_ids(alone, merged):
    """Two feeds may use one id, so of the stations that have it, the nearest is meant."""
    known_as = {}
    for station in merged.stations:
        for stop_id in station.id, *station.stop_ids:
            known_as.setdefault(stop_id, []).append(station)
    return {
        own.id: min(known_as[own.id], key=lambda each: distance_km(own.point, each.point)).id
        for own in alone.stations
    }
