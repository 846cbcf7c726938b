"""Looks up the rule for a change, and maintains each station's list of waiting edges.

All the lists are linked through one array. Its first entries are the stations' list heads. After
those, each edge has an entry that holds the next edge's entry, END, or 0 while the edge is in no
list.
"""

import numpy as np

from fogline.rail.planner.scan.compiling import compiled, subroutine
from fogline.rail.planner.scan.graph import EXPIRES, NODE, PLACE, SOONEST, SURE, USUAL, Graph, Rules
from fogline.rail.units import NEVER, Ints

NO_RULE = -1
END = -1


@subroutine
def rule_between(rules: Rules, arrival: int, departure: int) -> int:
    """Return the seconds for a change between two calls, NEVER if it is forbidden, or NO_RULE."""
    rank, seconds = -1, NO_RULE
    for a in range(rules.first_group[arrival], rules.first_group[arrival + 1]):
        first, end = rules.first_rule[rules.groups[a]], rules.first_rule[rules.groups[a] + 1]
        for d in range(rules.first_group[departure], rules.first_group[departure + 1]):
            low, high = first, end
            while low < high:
                middle = (low + high) // 2
                if rules.to_group[middle] < rules.groups[d]:
                    low = middle + 1
                else:
                    high = middle
            if low < end and rules.to_group[low] == rules.groups[d] and rules.rank[low] > rank:
                rank, seconds = rules.rank[low], rules.seconds[low]
    return seconds


@compiled
def rules_from(rules: Rules, arrival: int, departures: Ints) -> Ints:
    seconds = np.empty(len(departures), np.int32)
    for n in range(len(departures)):
        seconds[n] = rule_between(rules, arrival, int(departures[n]))
    return seconds


@subroutine
def latest_arrival(graph: Graph, edge: int, departure: int, leaves: int) -> int:
    """Return the latest arrival at the edge's node that still makes the change to that
    departure."""
    arrival = int(graph.node_call[graph.edges[edge, NODE]])
    rule = rule_between(graph.rules, arrival, departure)
    seconds = graph.edges[edge, USUAL] if rule == NO_RULE else max(rule, graph.edges[edge, SOONEST])
    return -NEVER if seconds == NEVER else int(leaves - seconds)


@subroutine
def sure_from(edges: Ints, edge: int, arrival: int, delay: int) -> int:
    """Return the time from which every train at the edge's place may be boarded, given that no
    delay exceeds `delay`."""
    unruled = max(arrival + edges[edge, USUAL], edges[edge, EXPIRES] + delay + 1)
    return int(min(arrival + edges[edge, SURE], unruled, NEVER))


@subroutine
def make_wait(waiting: Ints, graph: Graph, edge: int) -> None:
    entry, place = graph.nowhere + 1 + edge, graph.edges[edge, PLACE]
    if not waiting[entry]:
        waiting[entry], waiting[place] = waiting[place] or END, entry


@subroutine
def next_waiting(waiting: Ints, previous: int, entry: int, keep: bool) -> int:
    """Step past an entry, unlinking it unless `keep`. Return the entry that now links to the
    next."""
    if keep:
        return entry
    waiting[previous], waiting[entry] = waiting[entry], 0
    return previous
