"""Finds a map's connected components. A search between two of them would scan the whole day in
vain."""

import numpy as np

from fogline.rail.caching import cache_per_map
from fogline.rail.railmap import RailMap


@cache_per_map()
def islands_of(railmap: RailMap) -> list[int]:
    """Return each station's component number, counting rides, walks and transfer rules as links."""
    table, transfers, count = railmap.timetable, railmap.timetable.transfers, len(railmap.stations)
    ends = table.first_call[transfers.from_run + 1] - 1, table.first_call[transfers.to_run]
    joined = (
        (table.station[table.hops], table.station[table.hops + 1]),
        (np.repeat(np.arange(count), np.diff(table.first_walk)), table.walk_to),
        (
            transfers.group_station[transfers.from_group],
            transfers.group_station[transfers.to_group],
        ),
        (table.station[ends[0]], table.station[ends[1]]),
    )
    pairs = np.unique(np.concatenate([a.astype(np.int64) * count + b for a, b in joined]))
    parent = list(range(count))

    def root(station: int) -> int:
        while parent[station] != station:
            parent[station] = parent[parent[station]]
            station = parent[station]
        return station

    for pair in pairs.tolist():
        parent[root(pair // count)] = root(pair % count)
    return [root(station) for station in range(count)]
