"""Turns a journey's origin into the seeds (starting states) of a scan, applying transfer rules."""

from typing import NamedTuple, TypeAlias

import numpy as np

from fogline.rail.journey import Aboard, Alighted
from fogline.rail.live import LiveTimetable
from fogline.rail.planner.scan.graph import (
    CHANGING,
    FRESH,
    ON_FOOT_ONLY,
    PLACE,
    USUAL,
    Graph,
    graph_of,
)
from fogline.rail.planner.scan.nodes import nodes_of, rows_of
from fogline.rail.railmap import RailMap
from fogline.rail.units import (
    NEVER,
    Flags,
    Ints,
    Minute,
    RunIndex,
    Second,
    StationId,
    StationIndex,
    ceil_seconds,
)

Origin: TypeAlias = StationId | Aboard | Alighted


class Start(NamedTuple):
    seeds: Ints
    station: StationIndex
    second: Second
    call: int = -1  # the call of the train that the traveller is still at, or -1


def has_transfer_rules(railmap: RailMap, run: RunIndex, stop: int) -> bool:
    """Whether a transfer rule or a continuation applies to this arrival. If not, the station's
    change time is all that matters."""
    nodes = nodes_of(railmap)
    return bool(nodes.of_call[railmap.timetable.call(run, stop)] > nodes.nowhere)


def rule_seconds(graph: Graph, arrival: int, departures: Ints, otherwise: Ints | Second) -> Ints:
    """Return the time for each change from `arrival`: the rule's, NEVER if it is forbidden, or
    `otherwise` if no rule applies."""
    from fogline.rail.planner.scan.rules import NO_RULE, rules_from

    seconds = rules_from(graph.rules, arrival, np.array(departures, dtype=np.int32))
    return np.where(seconds == NO_RULE, otherwise, seconds).astype(np.int32)


def onward_calls(graph: Graph, railmap: RailMap, call: int) -> Ints:
    """The first calls of the runs into which one may stay aboard from this call."""
    node = nodes_of(railmap).of_call.item(call)
    return graph.onward[graph.first_onward[node] : graph.first_onward[node + 1]]


def earliest_boarding(railmap: RailMap, origin: Alighted, calls: Ints) -> Ints:
    """Return the second from which each call may be boarded, or NEVER. Walking time is not
    included."""
    return _earliest_boarding(graph_of(railmap, None, False), railmap, origin, calls)


def _earliest_boarding(graph: Graph, railmap: RailMap, origin: Alighted, calls: Ints) -> Ints:
    table = railmap.timetable
    left, at = table.call(origin.run, origin.stop), ceil_seconds(origin.at)
    station, unmoved = table.station.item(left), origin.walked_to is None
    change = graph.edges.item(graph.first_edge.item(station), USUAL) * unmoved
    seconds = rule_seconds(graph, left, calls, (table.station[calls] == station) * np.int32(change))
    if unmoved:
        seconds[np.isin(calls, onward_calls(graph, railmap, left))] = 0
    return np.where(seconds == NEVER, np.int32(ceil_seconds(origin.bans_until)), at + seconds)


def start_of(
    live: LiveTimetable,
    graph: Graph,
    allowed: Flags,
    origin: Origin,
    depart: Minute,
    changing: bool,
    first_run: RunIndex | None,
) -> Start:
    """Build a scan's seeds: the origin itself, or every stop of each train that may be taken
    first."""
    second = ceil_seconds(depart)
    if isinstance(origin, Aboard):
        if first_run not in (None, origin.run):
            raise ValueError("One who is aboard a train can't take another one first.")
        return _aboard(live, origin, depart)
    if isinstance(origin, Alighted):
        return _alighted(live, graph, allowed, origin, second, first_run)
    table, station = live.map.timetable, live.map.index[origin]
    if first_run is None:
        return Start(_standing(station, second, CHANGING if changing else FRESH), station, second)
    ready = second + changing * graph.edges.item(graph.first_edge.item(station), USUAL)
    calls = table.calls_at(station)
    calls = calls[(table.run[calls] == first_run) & table.can_board[calls] & allowed[first_run]]
    return Start(_rides(live, calls[live.times[1][calls] >= ready], second), station, second)


def _standing(node: int, second: Second, state: int) -> Ints:
    return np.array([(node, second, -1, -1, state)], dtype=np.int32)


def _rides(live: LiveTimetable, boardings: Ints, second: Second) -> Ints:
    """Build a seed for each stop of those rides at which a traveller may get off or stay aboard."""
    table, nodes, arrive = live.map.timetable, nodes_of(live.map), live.times[0]
    position, calls = rows_of(table.first_call, table.run[boardings])
    board = boardings[position]
    usable = (calls > board) & (table.can_alight[calls] | nodes.goes_on[calls])
    usable &= arrive[calls] != NEVER
    board, calls = board[usable], calls[usable]
    times = np.maximum(arrive[calls], second)
    columns = nodes.of_call[calls], times, board, calls, np.full_like(calls, CHANGING)
    return np.stack(columns, axis=1, dtype=np.int32)


def _aboard(live: LiveTimetable, origin: Aboard, depart: Minute) -> Start:
    table, nodes, second = live.map.timetable, nodes_of(live.map), ceil_seconds(depart)
    position = live.position(origin.run, depart)
    call = table.call(origin.run, position.stop)
    seeds = _rides(live, np.array([call], dtype=np.int32), second)
    may_leave = table.can_alight[call] or nodes.goes_on[call] or position.stop == 0
    if position.state != "between" and may_leave and position.stop >= origin.off_from:
        seeds = np.concatenate((_standing(nodes.of_call.item(call), second, CHANGING), seeds))
    return Start(seeds, table.station.item(call), second, call)


def _alighted(
    live: LiveTimetable,
    graph: Graph,
    allowed: Flags,
    origin: Alighted,
    second: Second,
    first_run: RunIndex | None,
) -> Start:
    """Seed every ride that is possible after `origin`. No single node can represent this state,
    because the change began when the traveller got off, while a walk would begin now."""
    railmap, table, leaves = live.map, live.map.timetable, live.times[1]
    left, unmoved = table.call(origin.run, origin.stop), origin.walked_to is None
    here = railmap.index[origin.walked_to] if origin.walked_to else table.station.item(left)
    stays = onward_calls(graph, railmap, left) if unmoved else np.zeros(0, dtype=np.int32)
    stays = stays[(second <= leaves[stays]) & (leaves[stays] != NEVER)]
    # At a stop where getting off is not allowed, a traveller leaves only if the train does not
    # continue.
    gets_off = table.can_alight[left] or not len(stays)
    found = [stays]
    if gets_off:
        # The station has the ordinary walks. The arrival's own node may have more, made by transfer
        # rules.
        walks = {here: 0, **dict(table.walks_from(here))}
        node = nodes_of(railmap).of_call.item(left) if unmoved else here
        places = graph.edges[graph.first_edge[node] : graph.first_edge[node + 1], PLACE].tolist()
        for place in dict.fromkeys([*walks, *places]) if first_run is None else [here]:
            if place < graph.nowhere:
                calls = table.calls_at(place)
                calls = calls[table.can_board[calls] & allowed[table.run[calls]]]
                walk = walks.get(place, NEVER)
                quicker = rule_seconds(graph, left, calls, NEVER) if unmoved else NEVER
                ready = _earliest_boarding(graph, railmap, origin, calls)
                ready = np.maximum(ready, second + np.minimum(walk, quicker, dtype=np.int64))
                found.append(calls[(ready <= leaves[calls]) & (leaves[calls] != NEVER)])
    calls = np.concatenate(found)
    if first_run is not None:
        calls = calls[table.run[calls] == first_run]
    seeds = _rides(live, calls, second)
    if gets_off and first_run is None:
        seeds = np.concatenate((_standing(here, second, ON_FOOT_ONLY), seeds))
    return Start(seeds, here, second, left if unmoved else -1)
