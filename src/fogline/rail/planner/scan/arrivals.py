"""The scan for the earliest arrival at every station."""

import numpy as np

from fogline.rail.planner.scan.compiling import compiled, subroutine
from fogline.rail.planner.scan.graph import (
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


@subroutine
def _a_rule_allows(
    graph: Graph, waiting: Ints, alighted: Ints, hops: Ints, index: int, delay: int
) -> bool:
    now, previous, call = int(hops[index, DEPART]), int(hops[index, FROM]), int(hops[index, CALL])
    while waiting[previous] > 0:
        entry = int(waiting[previous])
        edge = entry - graph.nowhere - 1
        arrived = alighted[graph.edges[edge, NODE]]
        if arrived <= now and arrived <= latest_arrival(graph, edge, call, now):
            return True
        keep = now <= graph.edges[edge, EXPIRES] + delay
        previous = next_waiting(waiting, previous, entry, keep)
    return False


@compiled
def scan(
    hops: Ints,
    departures: Ints,
    delay: int,
    allowed: Flags,
    graph: Graph,
    seeds: Ints,
    start: int,
    until: int,
    multiple_journeys: bool,
) -> Ints:
    """The earliest arrival at every station. It is exact for those reached by `until`."""
    edges, first_edge, nowhere = graph.edges, graph.first_edge, graph.nowhere
    best = np.full(nowhere, NEVER, np.int32)
    ready = np.full(nowhere + 1, NEVER, np.int32)
    alighted = np.full(len(graph.node_station), NEVER, np.int32)
    alighted[nowhere] = -NEVER
    waiting = np.zeros(nowhere + 1 + len(edges), np.int32)
    boarded_at = np.full(len(allowed), NEVER, np.int32)
    walked = np.full(nowhere, NEVER, np.int32)
    walk_on = np.empty(nowhere, np.int32)  # a stack of stations whose walks are yet to be tried
    stacked = np.zeros(nowhere, np.bool_)
    missing = nowhere

    seed, index = 0, first_leaving(hops, start)
    while True:
        if seed < len(seeds):
            node, time, state = seeds[seed, NODE], seeds[seed, TIME], int(seeds[seed, STATE])
            now = -NEVER
            seed += 1
        else:
            found = False
            while not found and index < len(hops) and hops[np.uintp(index), DEPART] <= until:
                hop = np.uintp(index)
                now, call = hops[hop, DEPART], hops[hop, CALL]
                origin, run = np.uintp(hops[hop, FROM]), np.uintp(hops[hop, RUN])
                if (
                    boarded_at[run] > call
                    and allowed[run]
                    and (
                        ready[origin] <= now
                        or (
                            waiting[origin] > 0
                            and _a_rule_allows(graph, waiting, alighted, hops, index, delay)
                        )
                    )
                ):
                    boarded_at[run] = call
                node, time = hops[hop, TO], hops[hop, ARRIVE]
                found = (boarded_at[run] <= call) & (time < alighted[np.uintp(node)])
                index += 1
            if not found:
                return best
            state = CHANGING

        if state != ON_FOOT_ONLY:
            alighted[node] = min(alighted[node], time)
        go_back, height = False, 0
        for onward in range(graph.first_onward[node], graph.first_onward[node + 1]):
            call = graph.onward[onward]
            if time <= departures[call]:
                boarded_at[graph.run[call]] = call
                go_back |= departures[call] == now
        # Skip the node's edge to itself if the node is not a station, or was reached on foot.
        first = first_edge[node] + (node > nowhere)
        while True:
            for edge in range(first, first_edge[node + 1]):
                place, due = edges[edge, PLACE], time + edges[edge, SURE]
                if edges[edge, SOONEST] < edges[edge, SURE]:
                    due = sure_from(edges, edge, time, delay)
                    make_wait(waiting, graph, edge)
                go_back |= time + edges[edge, SOONEST] == now
                if state != ON_FOOT_ONLY:
                    fresh = state == FRESH and place == node
                    ready[place] = min(ready[place], time if fresh else due)
                if edges[edge, FOOT] == NEVER:
                    continue
                there = time + edges[edge, FOOT]
                missing -= best[place] == NEVER
                best[place] = min(best[place], there)
                if (
                    multiple_journeys
                    and place != graph.node_station[node]
                    and there < walked[place]
                ):
                    walked[place] = there
                    if not stacked[place]:
                        stacked[place], walk_on[height] = True, place
                        height += 1
            if not height:
                break
            height -= 1
            node = walk_on[height]
            stacked[node], time, first, state = False, walked[node], first_edge[node] + 1, CHANGING
        if go_back:
            index = first_leaving(hops, int(now))
        if missing == 0:  # nothing that leaves after the latest arrival can improve on any
            missing, latest = -1, start
            for second in best:  # best.max() would add a second to the first compilation
                latest = max(latest, int(second))
            until = min(until, latest)
