"""Plans journeys and finds earliest arrivals on a `LiveTimetable`.

A journey is rides and walks, with at most one walk before, between or after the rides. Changing
within a station takes its change time, unless a transfer rule says otherwise. Staying aboard and
boarding the first train take no time.

The functions share these arguments:

- `origin`: a station id, `Aboard` for a traveller on a train at `depart`, or `Alighted` for one who
  has got off a train.
- `classes`: the classes that may be boarded. The train that the traveller is on is exempt, and so
  are the trains that it continues as.
- `changing`: the traveller has just got off a train at the origin, so its change time applies.
- `change_minutes`: overrides the time of every allowed change within a station.

The scans are imported lazily, because Numba is large and only a process that plans needs it.
"""

import math
from collections.abc import Collection, Sequence

import numpy as np

from fogline.rail.builder import Calls, MapBuilder, Stop
from fogline.rail.caching import cache_per_map
from fogline.rail.journey import Alighted, Journey
from fogline.rail.live import Deviation, LiveTimetable
from fogline.rail.network import Line, Station
from fogline.rail.planner.itinerary import journey_by
from fogline.rail.planner.origins import Origin, Start, start_of
from fogline.rail.planner.scan.graph import Graph, graph_of
from fogline.rail.planner.scan.islands import islands_of
from fogline.rail.railmap import RailMap
from fogline.rail.units import (
    NEVER,
    TRAIN_CLASSES,
    Flags,
    Floats,
    Minute,
    RunIndex,
    Second,
    StationId,
    TrainClass,
    ceil_seconds,
    floor_seconds,
)

# How much later than the fastest journey one with fewer changes may arrive. It is scaled to the
# map.
_MAX_LATER_ARRIVAL: Minute = 180
# The number of origins in one scan: enough to fill the CPU's vector units, and few enough to fit in
# its cache.
_LANES = 128
_ALL_CLASSES = frozenset(TRAIN_CLASSES)


def plan_journey(
    live: LiveTimetable,
    origin: Origin,
    destination: StationId,
    depart: Minute,
    *,
    classes: Collection[TrainClass] | None = None,
    first_run: RunIndex | None = None,
    changing: bool = False,
    change_minutes: Minute | None = None,
) -> Journey | None:
    """Find the earliest arrival, with the fewest trains among equals, or None if there is none. If
    `first_run` is given, the journey starts by boarding it at the origin."""
    graph, allowed = _graph(live.map, change_minutes), _allowed(live.map, _as_set(classes))
    start = start_of(live, graph, allowed, origin, depart, changing, first_run)
    found = _search(live, graph, allowed, start, destination, slack=0)
    return found[0] if found else None


def journey_options(
    live: LiveTimetable,
    origin: Origin,
    destination: StationId,
    depart: Minute,
    *,
    classes: Collection[TrainClass] | None = None,
    first_run: RunIndex | None = None,
    changing: bool = False,
    change_minutes: Minute | None = None,
) -> list[Journey]:
    """Find the fastest journey, then later ones that have fewer changes or cost less.

    Cheaper journeys are found by excluding the most expensive class, and then the next.
    """
    slack = ceil_seconds(_MAX_LATER_ARRIVAL * live.map.scale.time)
    usable = {line.train_class for line in live.map.lines} & _as_set(classes)
    by_falling_price = [train_class for train_class in TRAIN_CLASSES if train_class in usable]
    graph = _graph(live.map, change_minutes)
    found: list[Journey] = []
    for dropped in range(max(1, len(by_falling_price))):
        allowed = _allowed(live.map, frozenset(by_falling_price[dropped:]))
        start = start_of(live, graph, allowed, origin, depart, changing, first_run)
        found += _search(live, graph, allowed, start, destination, slack)
    kept = found[:1]
    for journey in sorted(found[1:], key=lambda j: (j.arrive, j.changes, j.cost)):
        if not any(k.changes <= journey.changes and k.cost <= journey.cost for k in kept):
            kept.append(journey)
    return kept


def earliest_arrivals(
    live: LiveTimetable,
    origin: Origin,
    depart: Minute,
    *,
    until: Minute = math.inf,
    classes: Collection[TrainClass] | None = None,
    changing: bool = False,
    change_minutes: Minute | None = None,
    multiple_journeys: bool = False,
    single_use: bool = False,
) -> Floats:
    """Return the earliest arrival at each station, by index. It is infinity if there is none by
    `until`.

    With `multiple_journeys`, the traveller may end one journey and start another, so a walk may
    follow a walk and a forbidden change is allowed after a wait. The result then includes every
    station that such a traveller can reach, and near a transfer rule it may include a few more.

    `single_use` is an optimization for a live timetable that won't be searched again: only the
    hours up to `until` are prepared. It does not change the result.
    """
    from fogline.rail.planner.scan import arrivals, hops

    graph = _graph(live.map, change_minutes, multiple_journeys=multiple_journeys)
    allowed = _allowed(live.map, _as_set(classes))
    seeds = start_of(live, graph, allowed, origin, depart, changing, None).seeds
    start, last = ceil_seconds(depart), min(floor_seconds(until), NEVER - 1)
    table = hops.hops_between(live, start, last) if single_use else hops.hops_of(live)
    day = table, live.times[1], live.longest_delay
    seconds = arrivals.scan(*day, allowed, graph, seeds, start, last, multiple_journeys)
    return np.where(seconds <= last, seconds / 60, np.inf)


def earliest_arrivals_from_many(
    live: LiveTimetable,
    origins: Sequence[StationId],
    depart: Minute,
    *,
    until: Minute = math.inf,
    classes: Collection[TrainClass] | None = None,
    changing: bool = False,
) -> Floats:
    """Like `earliest_arrivals`, with a row for each origin. It is far faster than a call for
    each."""
    from fogline.rail.planner.scan import hops, lanes

    graph, allowed = _graph(live.map, None), _allowed(live.map, _as_set(classes))
    day = hops.hops_of(live), live.times[1], live.longest_delay
    indexes = np.array([live.map.index[origin] for origin in origins], dtype=np.int32)
    start, last = ceil_seconds(depart), min(floor_seconds(until), NEVER - 1)
    rows = np.empty((len(origins), len(live.map.stations)))
    for first in range(0, len(origins), _LANES):
        some = indexes[first : first + _LANES]
        by_lane = lanes.scan(*day, allowed, graph, some, start, last, changing)
        seconds = by_lane[:, : len(some)].T
        rows[first : first + len(some)] = np.where(seconds <= last, seconds / 60, np.inf)
    return rows


def warm_up_planner() -> None:
    """Load or compile the planner's machine code now, so that no query has to. It is
    thread-safe."""
    builder = MapBuilder("warm-up")
    for name in "ab":
        builder.add_station(Station(name, name, 0, 0))
    builder.add_line(Line("line", "line", "", "regional"))
    builder.add_run("line", "1", [Stop("a", 0, 0), Stop("b", 60, 60)])
    builder.add_transfer(Calls("b"), Calls("b"), 0)
    live = LiveTimetable(builder.build(), {0: Deviation()})
    plan_journey(live, Alighted(0, 1, at=1), "a", 1)
    earliest_arrivals(live, "a", 0)
    earliest_arrivals_from_many(live, ["a"], 0)


def _as_set(classes: Collection[TrainClass] | None) -> frozenset[TrainClass]:
    return _ALL_CLASSES if classes is None else frozenset(classes)


def _graph(
    railmap: RailMap, change_minutes: Minute | None, *, multiple_journeys: bool = False
) -> Graph:
    if change_minutes is None:
        return graph_of(railmap, None, multiple_journeys)
    if not 0 <= change_minutes <= 1440:
        raise ValueError(f"A change takes 0 to 1440 minutes, not {change_minutes}.")
    return graph_of(railmap, ceil_seconds(change_minutes), multiple_journeys)


@cache_per_map(maxsize=8)
def _allowed(railmap: RailMap, classes: frozenset[TrainClass]) -> Flags:
    return np.array([train_class in classes for train_class in TRAIN_CLASSES])[railmap.run_class]


def _search(
    live: LiveTimetable,
    graph: Graph,
    allowed: Flags,
    start: Start,
    destination: StationId,
    slack: Second,
) -> list[Journey]:
    """Find the earliest journey, then each later one with fewer trains that arrives within
    `slack`."""
    from fogline.rail.planner.scan import hops, journeys

    target, islands = live.map.index[destination], islands_of(live.map)
    if islands[start.station] != islands[target]:
        return []
    day = hops.hops_of(live), live.times[1], live.longest_delay
    by_level, labels = journeys.scan(*day, allowed, graph, start.seeds, start.second, target, slack)
    arrivals: list[Second] = by_level.tolist()
    found, last = [], min(arrivals[-1] + slack, NEVER - 1)
    for second in sorted(set(arrivals)):
        if second <= last:
            rides = journeys.rides(labels, arrivals.index(second))
            found.append(journey_by(live, graph, start, rides, target))
    return found


plan = plan_journey
"""The name in the manual of release 0.1.0."""
