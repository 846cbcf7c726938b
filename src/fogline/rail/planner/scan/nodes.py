"""The nodes at which hops arrive. Arrivals share a node if the same transfer rules apply to them.

Nodes are numbered in three ranges:

- A station's own index, for arrivals there to which no rule or continuation applies.
- `nowhere`, one past the last station, for arrivals where nobody may get off.
- The special nodes: one for each set of groups that rules lead from, and one for the end of each
  run that continues as another.
"""

from typing import NamedTuple

import numpy as np

from fogline.rail.caching import cache_per_map
from fogline.rail.railmap import RailMap
from fogline.rail.timetable import Timetable
from fogline.rail.units import Flags, Ints


class Nodes(NamedTuple):
    nowhere: int
    of_call: Ints  # by call: its node, ignoring whether getting off is allowed
    boards_at: Ints  # by call: its station, or `nowhere` if nobody may board
    goes_on: Flags  # by call: it ends a run from which one may stay aboard
    station: Ints  # by node
    call: Ints  # by node: one of its calls, or -1 unless it is a special node
    # Call c is in the groups from first_group[c] up to first_group[c + 1].
    first_group: Ints
    groups: Ints


@cache_per_map()
def nodes_of(railmap: RailMap) -> Nodes:
    table, nowhere = railmap.timetable, len(railmap.stations)
    calls, groups = _memberships(table)
    last_calls = table.first_call[table.transfers.from_run + 1] - 1
    goes_on = np.zeros(len(table.station), dtype=np.bool_)
    goes_on[last_calls] = True
    leads = np.isin(groups, table.transfers.from_group)
    kind = _kinds(calls[leads], groups[leads], len(table.station))
    kind[last_calls] = -1 - last_calls
    special = np.flatnonzero(kind)
    _, examples, number = np.unique(kind[special], return_index=True, return_inverse=True)
    of_call = table.station.copy()
    of_call[special] = nowhere + 1 + number
    return Nodes(
        nowhere=nowhere,
        of_call=of_call,
        boards_at=np.where(table.can_board, table.station, np.int32(nowhere)),
        goes_on=goes_on,
        station=_joined(np.arange(nowhere + 1), table.station[special[examples]]),
        call=_joined(np.full(nowhere + 1, -1), special[examples]),
        first_group=starts(calls, len(table.station)),
        groups=groups,
    )


def starts(owners: Ints, count: int) -> Ints:
    """For a table sorted by owner, return the offset of each owner's first row, and then the
    table's length."""
    return owners.searchsorted(np.arange(count + 1)).astype(np.int32)


def rows_of(first: Ints, owners: Ints) -> tuple[Ints, Ints]:
    """List all rows of the given owners, as two arrays: the index into `owners`, and the row
    number."""
    counts = first[owners + 1] - first[owners]
    position = np.repeat(np.arange(len(owners), dtype=np.int32), counts)
    offset = first[owners] - (np.cumsum(counts) - counts)
    return position, (np.arange(len(position)) + offset[position]).astype(np.int32)


def _joined(first: np.ndarray, second: np.ndarray) -> Ints:
    return np.concatenate((first, second), dtype=np.int32)


def _memberships(table: Timetable) -> tuple[Ints, Ints]:
    """List every (call, group) membership, sorted by call and then by group."""
    transfers = table.transfers
    whole = np.ones(len(transfers.group_station), dtype=np.bool_)
    whole[transfers.member_group] = False
    group_at = np.full(len(table.change_seconds), -1, dtype=np.int32)
    group_at[transfers.group_station[whole]] = np.flatnonzero(whole)
    implied = np.flatnonzero(group_at[table.station] >= 0)
    calls = _joined(transfers.member_call, implied)
    groups = _joined(transfers.member_group, group_at[table.station[implied]])
    order = np.lexsort((groups, calls))
    return calls[order], groups[order]


def _kinds(calls: Ints, groups: Ints, count: int) -> np.ndarray:
    """Number the calls so that those in exactly the same groups share a number. 0 means no
    group."""
    kind = np.zeros(count, dtype=np.int64)
    depth = np.arange(len(calls)) - calls.searchsorted(calls)
    # The calls are told apart by their first group, then by their second, and so on.
    for nth in range(depth.max(initial=-1) + 1):
        some = depth == nth
        pairs = kind[calls[some]] << 32 | groups[some]
        kind[calls[some]] = kind.max() + 1 + np.unique(pairs, return_inverse=True)[1]
    return kind
