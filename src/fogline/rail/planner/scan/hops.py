"""The table that the planner scans: a row for each hop, sorted by departure and then by call.

A hop leads from a station to a node (see `nodes`). If boarding is not allowed it leaves from the
node `nowhere`, and if getting off is not allowed it arrives there. That keeps those checks out of
the scan's inner loop.
"""

from bisect import bisect_right
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fogline.rail.caching import cache_per_map
from fogline.rail.live import LiveTimetable
from fogline.rail.planner.scan.compiling import compiled, subroutine
from fogline.rail.planner.scan.nodes import nodes_of
from fogline.rail.railmap import RailMap
from fogline.rail.units import NEVER, Ints, Second

DEPART, ARRIVE, FROM, TO, RUN, CALL = range(6)


@subroutine
def first_leaving(hops: Ints, second: int) -> int:
    low, high = 0, len(hops)
    while low < high:
        middle = (low + high) // 2
        if hops[middle, DEPART] < second:
            low = middle + 1
        else:
            high = middle
    return low


def hops_of(live: LiveTimetable) -> Ints:
    """Return the hops that are not cancelled, at their live times."""
    return _whole_day(live) if live.deviations else _scheduled(live.map)


def hops_between(live: LiveTimetable, first: Second, last: Second) -> Ints:
    """Like `hops_of`, but it may omit hops that leave outside the period. It is quicker to build,
    and is not cached."""
    hops = _scheduled(live.map)
    if not live.deviations:
        return hops
    # No train leaves early, so hops scheduled after `last` can be skipped without checking.
    hops = hops[: bisect_right(hops[:, DEPART], last)]
    leaves = live.times[1].take(hops[:, CALL])
    return _retimed(hops.compress(leaves >= first, axis=0), live)


@cache_per_map()
def _scheduled(railmap: RailMap) -> Ints:
    table, nodes = railmap.timetable, nodes_of(railmap)
    calls = table.hops[np.argsort(table.depart[table.hops], kind="stable")]
    ends = np.where(table.can_alight | nodes.goes_on, nodes.of_call, nodes.nowhere)
    columns = (
        table.depart[calls],
        table.arrive[calls + 1],
        nodes.boards_at[calls],
        ends[calls + 1],
        table.run[calls],
        calls,
    )
    return np.stack(columns, axis=1, dtype=np.int32)


# These tables are large, quick to rebuild and soon outdated, so all rooms share one small cache.
@lru_cache(maxsize=4)
def _whole_day(live: LiveTimetable) -> Ints:
    return _retimed(_scheduled(live.map), live)


def _retimed(hops: Ints, live: LiveTimetable) -> Ints:
    """Apply the live times to sorted hops. Few hops move, so only those are sorted and merged back
    in."""
    arrive, depart = live.times
    calls = hops[:, CALL]
    leaves = depart.take(calls)
    moved = np.flatnonzero((leaves != hops[:, DEPART]) & (leaves != NEVER))
    moved = moved[np.argsort(leaves[moved].astype(np.int64) << 32 | calls[moved], kind="stable")]
    merged = np.empty_like(hops)
    return merged[: _merge(hops, moved, arrive, depart, merged)]


@compiled
def _merge(hops: Ints, moved: NDArray[np.intp], arrive: Ints, depart: Ints, merged: Ints) -> int:
    size = kept = taken = 0
    while kept < len(hops) or taken < len(moved):
        if kept < len(hops) and depart[hops[kept, CALL]] != hops[kept, DEPART]:
            kept += 1
            continue
        if taken == len(moved):
            keep = True
        elif kept == len(hops):
            keep = False
        else:
            rival = hops[moved[taken], CALL]
            keep = (hops[kept, DEPART], hops[kept, CALL]) < (depart[rival], rival)
        row = kept if keep else moved[taken]
        kept, taken = kept + keep, taken + (not keep)
        call = hops[row, CALL]
        if arrive[call + 1] != NEVER:
            for column in range(FROM, CALL + 1):
                merged[size, column] = hops[row, column]
            merged[size, DEPART], merged[size, ARRIVE] = depart[call], arrive[call + 1]
            size += 1
    return size
