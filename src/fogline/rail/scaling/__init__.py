"""Measures a map's `Scale`, so that a city's metro plays like a continent.

`openings` chooses how a match starts. The rest follows from the hiding places that are then in
reach.
"""

import dataclasses
import math
from collections.abc import Sequence

import numpy as np

from fogline.rail.geometry import distances_km, unwrap_longitude
from fogline.rail.live import LiveTimetable
from fogline.rail.network import Scale
from fogline.rail.planner import earliest_arrivals, earliest_arrivals_from_many
from fogline.rail.railmap import RailMap
from fogline.rail.scaling.openings import LONGEST_DAY, choose_opening, longer_search
from fogline.rail.units import Ints, Km, Minute, StationId

_CONTINENT = Scale()
_CONTINENT_RADIUS: Km = 300  # on europe, nine in ten hiding places are about this near the start
# A station is an outlier beyond this many times the median distance from the middle. Even from the
# end of a straight line, the radius is under four times that distance.
_STRAY_BEYOND = 6
_SAMPLED_PLACES = 12
_SMALLEST_ZONE: Km = 0.05
_LAST_TRAIN_LATE = 1 / 8  # the delay allowed for the last train, as a share of the head start


def scaled(railmap: RailMap) -> RailMap:
    """Return the map with its scale and start hubs chosen. Its current `start_hubs` are the
    candidates, best first."""
    live = LiveTimetable.on_time(railmap)
    start, hiding, hubs = choose_opening(railmap)
    places = [_places(live, hub, start, hiding) for hub in hubs]
    radii = [_radius(railmap, hub, at) for hub, at in zip(hubs, places, strict=True)]
    distance = float(f"{max(float(np.median(radii)), 0.5) / _CONTINENT_RADIUS:.2g}")
    seeking = _seeking_minutes(live, places, start, hiding)
    scale = Scale(
        distance=distance,
        time=round(hiding / _CONTINENT.hiding_minutes, 3),
        start_minute=start,
        hiding_minutes=hiding,
        seeking_minutes=seeking,
        par_minutes=seeking // 2,
        zone_km=round(min(max(_CONTINENT.zone_km * distance, _SMALLEST_ZONE), 0.8), 2),
    )
    return dataclasses.replace(railmap, scale=scale, start_hubs=tuple(hubs))


def stations_in_reach(railmap: RailMap) -> list[int]:
    """For each start hub, how many stations lie within the head start, itself included."""
    start, hiding = railmap.scale.start_minute, railmap.scale.hiding_minutes
    return [
        len(_places(LiveTimetable.on_time(railmap), hub, start, hiding))
        for hub in railmap.start_hubs
    ]


def _places(live: LiveTimetable, hub: StationId, start: Minute, hiding: Minute) -> Ints:
    arrivals = earliest_arrivals(live, hub, start, until=start + hiding)
    return np.flatnonzero(np.isfinite(arrivals)).astype(np.int32)


def _radius(railmap: RailMap, hub: StationId, places: Ints) -> Km:
    """Return the distance from the hub that covers nine in ten of the places, ignoring outliers."""
    lats, lons = railmap.lats[places], railmap.lons[places]
    middle = (
        float(np.median(lats)),
        float(np.median(unwrap_longitude(lons, railmap.station(hub).lon))),
    )
    off_centre = distances_km(middle, lats, lons)
    bound = _STRAY_BEYOND * float(np.median(off_centre))
    away = distances_km(
        railmap.station(hub).point, lats[off_centre <= bound], lons[off_centre <= bound]
    )
    return min(float(np.quantile(away, 0.9)), bound)


def _seeking_minutes(
    live: LiveTimetable, places: Sequence[Ints], start: Minute, hiding: Minute
) -> Minute:
    """Choose the time limit: enough to ride to a wrong place, cross to the right one, and guess
    wrong once more."""
    begins, crossings = start + hiding, []
    for at in places:
        sample = at[:: math.ceil(len(at) / _SAMPLED_PLACES)]
        origins = [live.map.stations[station].id for station in sample]
        crossings.append(
            earliest_arrivals_from_many(live, origins, begins + hiding)[:, at] - begins - hiding
        )
    taken = np.concatenate([crossing[np.isfinite(crossing)] for crossing in crossings])
    wanted = max(3 * hiding, hiding + 2 * float(np.quantile(taken, 0.9)))
    wanted += hiding * float(np.median(longer_search(np.array([len(at) for at in places]))))
    last_train = min(live.map.timetable.arrive.max() / 60, start + LONGEST_DAY)
    left = last_train + _LAST_TRAIN_LATE * hiding - begins
    return 10 * math.ceil(max(hiding, min(wanted, left)) / 10)
