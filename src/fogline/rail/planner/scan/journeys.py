"""The scan for journeys: the earliest arrival at one station, for each number of trains."""

import numpy as np

from fogline.rail.planner.scan.compiling import compiled, subroutine
from fogline.rail.planner.scan.graph import (
    ALIGHT,
    BOARD,
    CHANGING,
    EXPIRES,
    FOOT,
    FRESH,
    NODE,
    ON_FOOT_ONLY,
    PLACE,
    SOONEST,
    STATE,
    SURE,
    TIME,
    Graph,
)
from fogline.rail.planner.scan.hops import ARRIVE, CALL, DEPART, FROM, RUN, TO, first_leaving
from fogline.rail.planner.scan.rules import latest_arrival, make_wait, next_waiting, sure_from
from fogline.rail.units import NEVER, Flags, Ints

# A label records how a traveller reached a node: the calls of boarding (-1 if there was no ride)
# and alighting, the previous label (-1 for a seed), and whether a walk followed the ride. A label's
# number is node * LEVELS + level.
_BOARD, _ALIGHT, _BEFORE, _WALKED = range(4)

# A label's level is its number of trains. The top level also holds all longer journeys.
LEVELS = 8
_TOP = LEVELS - 1


@subroutine
def _best_waiting(
    graph: Graph, waiting: Ints, ready: Ints, hops: Ints, index: int, below: int, delay: int
) -> int:
    """Return the label with the lowest level under `below` from which a rule allows boarding, or
    -1."""
    now, origin, call = int(hops[index, DEPART]), int(hops[index, FROM]), int(hops[index, CALL])
    label, previous = -1, origin
    while waiting[previous] > 0:
        entry = int(waiting[previous])
        edge = entry - graph.nowhere - 1
        node = graph.edges[edge, NODE]
        level = _lowest_level(ready, node, np.int32(NEVER - 1))
        keep = now < ready[origin, level] and now <= graph.edges[edge, EXPIRES] + delay
        if keep and level < below and ready[node, below - 1] <= now:
            latest = latest_arrival(graph, edge, call, now)
            while level < below and ready[node, level] > latest:
                level += 1
            if level < below:
                label, below = node * LEVELS + level, level
        previous = next_waiting(waiting, previous, entry, keep)
    return label


@subroutine
def _lowest_level(ready: Ints, node: int, second: int | np.int32) -> int:
    level = 0
    for each in range(LEVELS):
        level += int(ready[np.uintp(node), each] > second)
    return level


@subroutine
def _lower(times: Ints, node: int, level: int, second: int) -> None:
    """Lower the node's time at `level` and all higher levels. It loops over every level, because
    that compiles without branches."""
    for each in range(LEVELS):
        time = times[np.uintp(node), each]
        times[np.uintp(node), each] = min(time, np.int32(second)) if each >= level else time


@subroutine
def _label_in_station(
    graph: Graph, ready: Ints, labels: Ints, call: int, leaves: int, level: int
) -> int:
    """Return a label of at most `level` from which the call can be boarded without a walk, or
    -1."""
    station = graph.boards_at[call]
    if ready[station, level] <= leaves:
        label = station * LEVELS + _lowest_level(ready, station, leaves)
        return -1 if labels[label, _WALKED] else int(label)
    for node in range(graph.nowhere + 1, len(graph.node_station)):
        if graph.node_station[node] == station and ready[node, level] <= leaves:
            for edge in range(graph.first_edge[node], graph.first_edge[node + 1]):
                if graph.edges[edge, PLACE] == station:
                    latest = latest_arrival(graph, edge, call, leaves)
                    if ready[node, level] <= latest:
                        return node * LEVELS + _lowest_level(ready, node, latest)
    return -1


@subroutine
def _board_late(
    graph: Graph, departures: Ints, allowed: Flags, ready: Ints, soonest: Ints, labels: Ints
) -> None:
    """Move each ride's boarding to the last stop that can be reached in time, without a walk and
    with no more trains. That avoids riding out and back, and is cheaper to do once here than at
    every hop."""
    goal = len(ready) - 1
    for top in range(LEVELS):
        if ready[goal, top] == (ready[goal, top - 1] if top else NEVER):
            continue
        label = goal * LEVELS + top
        while labels[label, _BEFORE] >= 0:
            for call in range(labels[label, _ALIGHT] - 1, labels[label, _BOARD], -1):
                leaves, level = departures[call], label % LEVELS - 1
                if soonest[graph.boards_at[call], level] <= leaves and allowed[graph.run[call]]:
                    source = _label_in_station(graph, ready, labels, call, leaves, level)
                    if source >= 0:
                        labels[label, _BOARD], labels[label, _BEFORE] = call, source
                        break
            label = labels[label, _BEFORE]


@compiled
def scan(
    hops: Ints,
    departures: Ints,
    delay: int,
    allowed: Flags,
    graph: Graph,
    seeds: Ints,
    start: int,
    target: int,
    slack: int,
) -> tuple[Ints, Ints]:
    """For each number of trains, the earliest arrival that is within `slack` of the very earliest.

    Returns those arrivals by level, and the labels. The last LEVELS labels are the target's.
    """
    edges, first_edge, nowhere = graph.edges, graph.first_edge, graph.nowhere
    station_of, first_onward = graph.node_station, graph.first_onward
    goal, ruled = len(graph.node_station), len(graph.rules.seconds) > 0
    # For a station, when every train there may be boarded. For a special node, the arrival time.
    ready = np.full((goal + 1, LEVELS), NEVER, np.int32)
    # For each station, the earliest time at which a train may be boarded there.
    soonest = np.full((goal + 1, LEVELS), NEVER, np.int32) if ruled else ready
    alighted = np.full((goal, LEVELS), NEVER, np.int32)
    alighted[nowhere] = -NEVER
    labels = np.empty(((goal + 1) * LEVELS, 4), np.int32)
    waiting = np.zeros(nowhere + 1 + len(edges), np.int32)
    # For each run: the lowest level that boarded it, at which call, and from which label.
    boarded_from = np.full(len(allowed), LEVELS, np.int8)
    boarded_at = np.full(len(allowed), NEVER, np.int32)
    boarded_by = np.empty(len(allowed), np.int32)

    seed, index = 0, first_leaving(hops, start)
    while True:
        if seed < len(seeds):
            node, time, state = seeds[seed, NODE], seeds[seed, TIME], int(seeds[seed, STATE])
            board, alight, source = seeds[seed, BOARD], seeds[seed, ALIGHT], -1
            level, now = int(board >= 0), -NEVER
            seed += 1
        else:
            # Find the next hop that gets somewhere sooner than before, for its number of trains.
            # Unsigned indexes let Numba skip its check for negative ones.
            last = min(NEVER, int(ready[goal, _TOP]) + slack)
            found = False
            while not found and index < len(hops) and hops[np.uintp(index), DEPART] <= last:
                hop = np.uintp(index)
                now, call, station = hops[hop, DEPART], hops[hop, CALL], hops[hop, FROM]
                origin, run = np.uintp(station), np.uintp(hops[hop, RUN])
                before = LEVELS if boarded_at[run] > call else int(boarded_from[run])
                fewer = (before > 0) & (soonest[origin, np.uintp(max(before, 1) - 1)] <= now)
                if fewer and allowed[run]:
                    lowest = _lowest_level(ready, station, now)
                    if lowest < before:
                        before, label = lowest, station * LEVELS + lowest
                        boarded_from[run], boarded_at[run], boarded_by[run] = before, call, label
                    if before > 0 and waiting[origin] > 0:
                        label = _best_waiting(graph, waiting, ready, hops, index, before, delay)
                        if label >= 0:
                            before = boarded_from[run] = label % LEVELS
                            boarded_at[run], boarded_by[run] = call, label
                node, time, level = hops[hop, TO], hops[hop, ARRIVE], min(before + 1, _TOP)
                found = (before < LEVELS) & (time < alighted[np.uintp(node), np.uintp(level)])
                index += 1
            if not found:
                _board_late(graph, departures, allowed, ready, soonest, labels)
                return ready[goal], labels
            board, alight, source, state = boarded_at[run], call + 1, boarded_by[run], CHANGING

        if state != ON_FOOT_ONLY:
            _lower(alighted, int(node), level, int(time))
        for edge in range(first_edge[node], first_edge[node + 1]):
            place, due = edges[edge, PLACE], time + edges[edge, SURE]
            if edges[edge, SOONEST] < edges[edge, SURE]:
                due = sure_from(edges, edge, time, delay)
                make_wait(waiting, graph, edge)
                _lower(soonest, int(place), level, int(time + edges[edge, SOONEST]))
            if state == ON_FOOT_ONLY:
                due = NEVER
            elif state == FRESH and place == node:
                due = time
            for side in range(2 if place == target else 1):
                row = goal if side else place
                if side:
                    due = NEVER if edges[edge, FOOT] == NEVER else time + edges[edge, FOOT]
                if due < ready[row, level]:
                    _lower(ready, int(row), level, int(due))
                    if ruled:
                        _lower(soonest, int(row), level, int(due))
                    label = row * LEVELS + level
                    labels[label, _BOARD], labels[label, _ALIGHT] = board, alight
                    labels[label, _BEFORE] = source
                    labels[label, _WALKED] = place != station_of[node]
                    if due == now:
                        index = first_leaving(hops, int(now))
        for onward in range(first_onward[node], first_onward[node + 1]):
            first = graph.onward[onward]
            next_run = graph.run[first]
            before = max(0, level - 1)  # staying aboard is no new train
            better = before < boarded_from[next_run] or boarded_at[next_run] > first
            if better and time <= departures[first]:
                boarded_from[next_run], boarded_at[next_run] = before, first
                boarded_by[next_run] = node * LEVELS + level


def rides(labels: Ints, level: int) -> list[tuple[int, int]]:
    """The calls of boarding and of alighting, for each ride to the target at that level."""
    found, label = [], len(labels) - LEVELS + level
    while label >= 0:
        board, alight, label, _ = labels[label].tolist()
        if board >= 0:
            found.append((board, alight))
    return found[::-1]
