"""The transfer graph: edges from each arrival node to the stations reachable without a train.

Departures have no nodes, since pairing each arrival with each departure would be quadratic. An edge
gives two times: when the first train at its station may be boarded, and when all of them may.
Between those times the edge is on that station's *waiting* list, and each departure looks up its
own rule (see `rules`).
"""

from typing import NamedTuple

import numpy as np

from fogline.rail.caching import cache_per_map
from fogline.rail.planner.scan.nodes import Nodes, nodes_of, rows_of, starts
from fogline.rail.railmap import RailMap
from fogline.rail.timetable import Timetable
from fogline.rail.transfers import BAN_EXPIRES_AFTER
from fogline.rail.units import NEVER, Ints, Second

# An edge leads from NODE to the station PLACE. These are seconds after the arrival, or NEVER:
#   FOOT     to stand there
#   USUAL    to board a train that no rule names
#   SOONEST  to board any train
#   SURE     to board every train
# No rule applies to a train that is scheduled to leave PLACE after the second EXPIRES.
NODE, PLACE, FOOT, USUAL, SOONEST, SURE, EXPIRES = range(7)

# A seed says where a scan starts: at NODE at TIME, after a ride from the call BOARD to the call
# ALIGHT, or with no ride if BOARD is -1.
TIME, BOARD, ALIGHT, STATE = range(1, 5)
# A seed's STATE: the traveller may board at once (FRESH), has just got off a train (CHANGING), or
# may only walk because other seeds cover every ride (ON_FOOT_ONLY).
FRESH, CHANGING, ON_FOOT_ONLY = range(3)


class Rules(NamedTuple):
    """The transfer rules, arranged for finding the one between two calls."""

    first_group: Ints
    groups: Ints
    # The rules from group g are those from first_rule[g] up to first_rule[g + 1], sorted by
    # `to_group`.
    first_rule: Ints
    to_group: Ints
    rank: Ints  # if several rules apply, the highest rank wins
    seconds: Ints


class Graph(NamedTuple):
    nowhere: int
    node_station: Ints
    node_call: Ints
    # Every node's first edge is to itself, so that a scan records arrivals at a special node in the
    # same way as arrivals at a station.
    first_edge: Ints
    edges: Ints
    # For each node, the first calls of the runs that a passenger may stay aboard for.
    first_onward: Ints
    onward: Ints
    # Indexed by call.
    run: Ints
    boards_at: Ints
    rules: Rules


@cache_per_map(maxsize=4)
def graph_of(railmap: RailMap, change: Second | None, multiple_journeys: bool) -> Graph:
    """Build the graph. `change` overrides the time of every allowed change within a station.

    With `multiple_journeys`, the graph allows whatever a traveller could do by ending one journey
    and starting another: a forbidden change is allowed after a wait, a walk that a rule creates for
    one train serves all trains, and one may get off at the end of any run that continues.
    """
    table, nodes = railmap.timetable, nodes_of(railmap)
    transfers, seconds = table.transfers, table.transfers.rule_seconds
    changes = table.change_seconds
    if change is not None:
        changes = np.full_like(changes, change)
        station = transfers.group_station
        within = station[transfers.from_group] == station[transfers.to_group]
        seconds = np.where(within & (seconds < NEVER), np.int32(change), seconds)
    edges = _edges(table, nodes, changes, seconds, multiple_journeys)
    if multiple_journeys:
        seconds = _lapsed(seconds)
    from_node = nodes.of_call[table.first_call[transfers.from_run + 1] - 1]
    onward = transfers.to_run[np.argsort(from_node, kind="stable")]
    order = np.lexsort((transfers.to_group, transfers.from_group)).astype(np.int32)
    return Graph(
        nowhere=nodes.nowhere,
        node_station=nodes.station,
        node_call=nodes.call,
        first_edge=starts(edges[:, NODE], len(nodes.station)),
        edges=edges,
        first_onward=starts(np.sort(from_node), len(nodes.station)),
        onward=table.first_call[onward],
        run=table.run,
        boards_at=nodes.boards_at,
        rules=Rules(
            first_group=nodes.first_group,
            groups=nodes.groups,
            first_rule=starts(transfers.from_group[order], len(transfers.group_station)),
            to_group=transfers.to_group[order],
            rank=order,
            seconds=seconds[order],
        ),
    )


def _lapsed(seconds: Ints) -> Ints:
    return np.where(seconds == NEVER, np.int32(BAN_EXPIRES_AFTER), seconds)


def _edges(
    table: Timetable, nodes: Nodes, changes: Ints, seconds: Ints, multiple_journeys: bool
) -> Ints:
    stations = np.arange(nodes.nowhere, dtype=np.int32)
    walk_from = np.repeat(stations, np.diff(table.first_walk))
    plain = _in_order(
        _plain(stations, stations, 0, changes),
        _plain(walk_from, table.walk_to, table.walk_seconds, table.walk_seconds),
    )
    special = np.arange(nodes.nowhere + 1, len(nodes.station), dtype=np.int32)
    off = special
    if not multiple_journeys:
        calls = nodes.call[special]
        off = special[table.can_alight[calls] | ~nodes.goes_on[calls]]
    position, rows = rows_of(starts(plain[:, NODE], nodes.nowhere), nodes.station[off])
    inherited = plain[rows]
    inherited[:, NODE] = off[position]
    ruled = _ruled(table, nodes, off, seconds, multiple_journeys)
    merged = _merged(np.concatenate((inherited, ruled)))
    if multiple_journeys:
        away = merged[:, PLACE] != nodes.station[merged[:, NODE]]
        merged[away, USUAL] = merged[away, SOONEST] = merged[away, FOOT]
    merged[:, SURE] = np.maximum(merged[:, SURE], merged[:, USUAL])
    return _in_order(plain, _plain(special, special, 0, 0), merged[merged[:, SOONEST] < NEVER])


def _table(*columns: Ints | int) -> Ints:
    return np.stack(np.broadcast_arrays(*columns), axis=1, dtype=np.int32)


def _plain(node: Ints, place: Ints, foot: Ints | int, seconds: Ints | int) -> Ints:
    return _table(node, place, foot, seconds, seconds, seconds, -NEVER)


def _in_order(*tables: Ints) -> Ints:
    edges = np.concatenate(tables)
    return edges[np.argsort(edges[:, NODE], kind="stable")]


def _ruled(
    table: Timetable, nodes: Nodes, which: Ints, seconds: Ints, multiple_journeys: bool
) -> Ints:
    """Build an edge from each node in `which` to each station that its groups' rules lead to."""
    transfers, count = table.transfers, len(table.transfers.group_station)
    last_departure = np.full(count, -NEVER, dtype=np.int32)
    np.maximum.at(last_departure, nodes.groups, np.repeat(table.depart, np.diff(nodes.first_group)))
    foot, wait = (seconds, _lapsed(seconds)) if multiple_journeys else (NEVER, seconds)
    place, expires = transfers.group_station[transfers.to_group], last_departure[transfers.to_group]
    by_group = _merged(_table(transfers.from_group, place, foot, NEVER, wait, wait, expires))
    owner, memberships = rows_of(nodes.first_group, nodes.call[which])
    position, rows = rows_of(starts(by_group[:, NODE], count), nodes.groups[memberships])
    edges = by_group[rows]
    edges[:, NODE] = which[owner[position]]
    return edges


def _merged(edges: Ints) -> Ints:
    """Merge edges that have the same node and place, keeping their widest bounds."""
    keys = edges[:, NODE].astype(np.int64) << 32 | edges[:, PLACE]
    order = np.argsort(keys, kind="stable")
    first = np.flatnonzero(np.diff(keys[order], prepend=-1))
    merged: Ints = np.minimum.reduceat(edges[order], first)
    merged[:, SURE:] = np.maximum.reduceat(edges[order, SURE:], first)
    return merged
