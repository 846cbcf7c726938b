"""The scan for the earliest arrivals from many origins at once, with a lane for each origin.

The loops over lanes have no branches, so that they compile to vector instructions.
"""

import numpy as np

from fogline.rail.planner.scan.compiling import compiled, subroutine
from fogline.rail.planner.scan.graph import EXPIRES, FOOT, NODE, PLACE, SOONEST, SURE, Graph
from fogline.rail.planner.scan.hops import ARRIVE, CALL, DEPART, FROM, RUN, TO, first_leaving
from fogline.rail.planner.scan.rules import latest_arrival, make_wait, next_waiting, sure_from
from fogline.rail.units import NEVER, Flags, Ints


@subroutine
def _board_by_rules(
    graph: Graph, waiting: Ints, ready: Ints, boarded_at: Ints, hops: Ints, index: int, delay: int
) -> None:
    now, call, never = hops[index, DEPART], hops[index, CALL], np.int32(NEVER)
    origin, run = hops[index, FROM], hops[index, RUN]
    previous = int(origin)
    while waiting[previous] > 0:
        entry = int(waiting[previous])
        edge = entry - graph.nowhere - 1
        node, keep = graph.edges[edge, NODE], False
        if now <= graph.edges[edge, EXPIRES] + delay:
            for lane in range(ready.shape[1]):
                keep |= (ready[node, lane] < never) & (ready[origin, lane] > now)
        if keep:
            latest = np.int32(latest_arrival(graph, edge, int(call), int(now)))
            for lane in range(ready.shape[1]):
                here = call if ready[node, lane] <= latest else never
                boarded_at[run, lane] = min(boarded_at[run, lane], here)
        previous = next_waiting(waiting, previous, entry, keep)


@compiled
def scan(
    hops: Ints,
    departures: Ints,
    delay: int,
    allowed: Flags,
    graph: Graph,
    origins: Ints,
    start: int,
    until: int,
    changing: bool,
) -> Ints:
    """The earliest arrivals, by station and lane."""
    edges, first_edge, nowhere = graph.edges, graph.first_edge, graph.nowhere
    lanes, never = -(-len(origins) // 32) * 32, np.int32(NEVER)
    best = np.full((nowhere + 1, lanes), never)
    # For a station, when every train there may be boarded. For a special node, the arrival time.
    ready = np.full((len(graph.node_station), lanes), never)
    for lane, origin in enumerate(origins):
        for edge in range(first_edge[origin], first_edge[origin + 1]):
            place = edges[edge, PLACE]
            best[place, lane] = start + edges[edge, FOOT]
            ready[place, lane] = start + edges[edge, SURE if changing else FOOT]
    waiting = np.zeros(nowhere + 1 + len(edges), np.int32)
    boarded_at = np.empty((len(allowed), lanes), np.int32)
    met = np.zeros(len(allowed), np.bool_)  # most rows of boarded_at are never touched

    index = first_leaving(hops, start)
    while index < len(hops) and hops[index, DEPART] <= until:
        now, arrive, call = hops[index, DEPART], hops[index, ARRIVE], hops[index, CALL]
        origin, node, run = hops[index, FROM], hops[index, TO], hops[index, RUN]
        if allowed[run]:
            if not met[run]:
                met[run] = True
                for lane in range(lanes):
                    boarded_at[run, lane] = never
            for lane in range(lanes):
                here = call if ready[origin, lane] <= now else never
                boarded_at[run, lane] = min(boarded_at[run, lane], here)
            if waiting[origin] > 0:
                _board_by_rules(graph, waiting, ready, boarded_at, hops, index, delay)
        index += 1
        if not met[run]:
            continue
        go_back = False
        for edge in range(first_edge[node], first_edge[node + 1]):
            place, due = edges[edge, PLACE], np.int32(min(arrive + edges[edge, SURE], never))
            if edges[edge, SOONEST] < edges[edge, SURE]:
                due = np.int32(sure_from(edges, edge, arrive, delay))
                make_wait(waiting, graph, edge)
            if due == now:
                for lane in range(lanes):
                    go_back |= boarded_at[run, lane] <= call and ready[place, lane] > due
            row, there = min(place, nowhere), np.int32(min(arrive + edges[edge, FOOT], never))
            for lane in range(lanes):
                aboard = boarded_at[run, lane] <= call
                best[row, lane] = min(best[row, lane], there if aboard else never)
                ready[place, lane] = min(ready[place, lane], due if aboard else never)
        for onward in range(graph.first_onward[node], graph.first_onward[node + 1]):
            first = graph.onward[onward]
            next_run = graph.run[first]
            if arrive <= departures[first]:
                for lane in range(lanes):
                    before = boarded_at[next_run, lane] if met[next_run] else never
                    boarded_at[next_run, lane] = first if boarded_at[run, lane] <= call else before
                met[next_run] = True
        if go_back:
            index = first_leaving(hops, int(now))
    return best[:nowhere]
