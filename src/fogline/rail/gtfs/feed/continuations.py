"""Where one vehicle works two trips in a row, so that a rider may stay aboard."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from fogline.rail.geometry import distance_km
from fogline.rail.gtfs.feed.routes import Trip
from fogline.rail.gtfs.feed.transfer_rules import Kind, Rule
from fogline.rail.gtfs.schedule import Run
from fogline.rail.units import Km, LatLon, Second, StationId

# A block also covers a vehicle's breaks and empty runs, for which nobody stays aboard.
_BLOCK_LIMITS: tuple[Second, Km] = 30 * 60, 0.2
_STATED_LIMITS: tuple[Second, Km] = 6 * 3600, 1.0


def find_continuations(
    rules: Sequence[Rule],
    trips: Mapping[str, Trip],
    runs: Sequence[Run],
    repeating: Collection[str],
    points: Mapping[StationId, LatLon],
) -> list[tuple[int, int]]:
    """Find the pairs of runs between which riders may stay aboard, as indexes into `runs`.

    `runs` must be in order of departure. transfers.txt overrides `block_id`.
    """

    def follows(first: Run, second: Run, wait: Second, km: Km) -> bool:
        gap = distance_km(points[first.stops[-1].station], points[second.stops[0].station])
        return 0 <= second.depart - first.arrive <= wait and gap <= km

    by_trip: dict[str, list[int]] = defaultdict(list)
    by_block: dict[str, list[int]] = defaultdict(list)
    for number, run in enumerate(runs):
        by_trip[run.trip].append(number)
        if (block := trips[run.trip].block) and run.trip not in repeating:
            by_block[block].append(number)
    # The runs of a frequency-based trip overlap, so its block can only mean that a ring line keeps
    # circling.
    rings = (trip for trip, (first, *_) in by_trip.items() if _is_ring(runs[first]))
    stated = {(t, t): Kind.IN_SEAT for t in rings if t in repeating and trips[t].block}
    stated |= {(r.origin.trip, r.to.trip): r.kind for r in rules if r.links_trips}
    found = set()
    for (trip, onward), kind in stated.items():
        later = by_trip.get(onward, [])
        for a in by_trip.get(trip, ()) if kind == Kind.IN_SEAT else ():
            first = bisect_left(later, runs[a].arrive, key=lambda number: runs[number].depart)
            for b in later[first : first + 1]:
                if a != b and follows(runs[a], runs[b], *_STATED_LIMITS):
                    found.add((a, b))
    for in_block in by_block.values():
        for a, b in _consecutive(in_block, runs):
            if (
                (runs[a].trip, runs[b].trip) not in stated
                and not _turns_back(runs[a], runs[b])
                and follows(runs[a], runs[b], *_BLOCK_LIMITS)
            ):
                found.add((a, b))
    return sorted(found)


def _is_ring(run: Run) -> bool:
    return run.stops[0].station == run.stops[-1].station


def _turns_back(first: Run, second: Run) -> bool:
    """Whether the second run is just the return trip. Most blocks consist of these, and staying
    aboard for one is useless."""
    return (
        first.stops[-2].station == second.stops[1].station
        and first.stops[0].station == second.stops[-1].station
    )


def _consecutive(block: Sequence[int], runs: Sequence[Run]) -> Iterator[tuple[int, int]]:
    """Pair each run with the next. A run that overlaps an earlier one is skipped, since one vehicle
    can't work both."""
    busy_until = -1
    for a, b in pairwise(block):
        if runs[a].depart >= busy_until:
            yield a, b
        busy_until = max(busy_until, runs[a].arrive)
