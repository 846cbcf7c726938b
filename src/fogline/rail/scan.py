"""The planner's inner loops: connection scans, compiled by Numba.

A scan meets the hops in order of departure, and takes each one that a traveller could be on.
Nothing assumes that trains keep their order, so overtaking and delays need no special care.

A hop that takes no time can make a station ready for a hop of the same second that the scan has
passed already. The scan then goes back to that second's first hop.
"""

import numpy as np

from fogline.rail.hops import ARRIVE, CALL, DEPART, FROM, RUN, TO, compiled
from fogline.rail.units import NEVER, Flags, Ints

# A label says how a traveller came to stand at a station, and a seed is a label to start from.
# BOARD and ALIGHT are calls, or -1 with no ride. The ride began from the label of level BEFORE,
# or from nothing (-1). It ended at STATION at TIME, and a walk may have followed.
STATION, TIME, BOARD, ALIGHT, BEFORE = range(5)
CHANGING = 4  # in a seed, instead of BEFORE: whether the station's change time applies

# A label's level is its number of trains. The top level also holds all longer journeys.
LEVELS = 8
_TOP = LEVELS - 1


@compiled
def _first_leaving(hops: Ints, second: int) -> int:
    low, high = 0, len(hops)
    while low < high:
        middle = (low + high) // 2
        if hops[middle, DEPART] < second:
            low = middle + 1
        else:
            high = middle
    return low


@compiled
def journeys(
    hops: Ints,
    allowed: Flags,
    change: Ints,
    first_walk: Ints,
    walk_to: Ints,
    walk_seconds: Ints,
    seeds: Ints,
    start: int,
    target: int,
    slack: int,
) -> tuple[Ints, Ints]:
    """For each number of trains, the earliest arrival that is within `slack` of the very earliest.

    Returns times and labels by station and level: the time at which one is ready to board there.
    The last row is for arriving at the target.
    """
    nowhere = len(change)
    goal = nowhere + 1
    ready = np.full((goal + 1, LEVELS), NEVER, np.int32)
    alighted = np.full((goal, LEVELS), NEVER, np.int32)
    alighted[nowhere] = -NEVER
    labels = np.empty((goal + 1, LEVELS, 5), np.int32)
    # By run: the lowest level from which it was boarded, and at which call.
    boarded_from = np.full(len(allowed), LEVELS, np.int8)
    boarded_at = np.empty(len(allowed), np.int32)

    seed, index = 0, _first_leaving(hops, start)
    while True:
        if seed < len(seeds):
            station, time = seeds[seed, STATION], seeds[seed, TIME]
            board, alight, before = seeds[seed, BOARD], seeds[seed, ALIGHT], -1
            level, wait = int(board >= 0), change[station] * seeds[seed, CHANGING]
            now = -NEVER
            seed += 1
        else:
            # Find the next hop that gets somewhere sooner than before, for its number of trains.
            last = min(NEVER, int(ready[goal, _TOP]) + slack)
            found = False
            while not found and index < len(hops) and hops[index, DEPART] <= last:
                now, origin, run = hops[index, DEPART], hops[index, FROM], hops[index, RUN]
                call, before = hops[index, CALL], int(boarded_from[run])
                if before < LEVELS and boarded_at[run] > call:
                    before = LEVELS
                lowest = min(before, _TOP)
                if ready[origin, lowest] <= now and allowed[run]:
                    while lowest > 0 and ready[origin, lowest - 1] <= now:
                        lowest -= 1
                    # Between equals board late, which saves riding out and back; but not on foot.
                    if lowest < before or (
                        labels[origin, lowest, STATION] == origin and lowest < _TOP
                    ):
                        before = boarded_from[run] = lowest
                        boarded_at[run] = call
                if before < LEVELS:
                    station, time = hops[index, TO], hops[index, ARRIVE]
                    level = min(before + 1, _TOP)
                    found = time < alighted[station, level]
                index += 1
            if not found:
                return ready, labels
            board, alight, wait = boarded_at[run], call + 1, change[station]

        for higher in range(level, LEVELS):
            alighted[station, higher] = min(alighted[station, higher], time)
        # The station itself comes first, then each walk from it.
        for walk in range(first_walk[station] - 1, first_walk[station + 1]):
            on_foot = walk >= first_walk[station]
            place = walk_to[walk] if on_foot else station
            there = time + walk_seconds[walk] if on_foot else time
            for side in range(2 if place == target else 1):
                row = goal if side else place
                due = there if side or on_foot else there + wait
                if due < ready[row, level]:
                    for higher in range(level, LEVELS):
                        ready[row, higher] = min(ready[row, higher], due)
                    labels[row, level, STATION], labels[row, level, TIME] = station, time
                    labels[row, level, BOARD], labels[row, level, ALIGHT] = board, alight
                    labels[row, level, BEFORE] = before
                    if due == now:
                        index = _first_leaving(hops, now)


@compiled
def arrivals(
    hops: Ints,
    allowed: Flags,
    change: Ints,
    first_walk: Ints,
    walk_to: Ints,
    walk_seconds: Ints,
    seeds: Ints,
    start: int,
    until: int,
    chain_walks: bool,
) -> Ints:
    """The earliest arrival at every station. It is exact for those reached by `until`."""
    nowhere = len(change)
    best = np.full(nowhere, NEVER, np.int32)
    ready = np.full(nowhere + 1, NEVER, np.int32)
    alighted = np.full(nowhere + 1, NEVER, np.int32)
    alighted[nowhere] = -NEVER
    boarded_at = np.full(len(allowed), NEVER, np.int32)
    walk_on = np.empty(nowhere, np.int32)  # a stack of stations whose walks are yet to be tried
    stacked = np.zeros(nowhere, np.bool_)
    missing = nowhere

    seed, index = 0, _first_leaving(hops, start)
    while True:
        if seed < len(seeds):
            station, time, now = seeds[seed, STATION], seeds[seed, TIME], -NEVER
            wait = change[station] * seeds[seed, CHANGING]
            seed += 1
        else:
            found = False
            while not found and index < len(hops) and hops[index, DEPART] <= until:
                now, run, call = hops[index, DEPART], hops[index, RUN], hops[index, CALL]
                if boarded_at[run] > call and ready[hops[index, FROM]] <= now and allowed[run]:
                    boarded_at[run] = call
                station, time = hops[index, TO], hops[index, ARRIVE]
                found = (boarded_at[run] <= call) & (time < alighted[station])
                index += 1
            if not found:
                return best
            wait = change[station]

        missing -= best[station] == NEVER
        best[station] = min(best[station], time)
        alighted[station] = min(alighted[station], time)
        ready[station] = min(ready[station], time + wait)
        go_back = time + wait == now
        walk_on[0], height = station, 1
        while height:
            height -= 1
            origin = walk_on[height]
            stacked[origin] = False
            for walk in range(first_walk[origin], first_walk[origin + 1]):
                place, there = walk_to[walk], alighted[origin] + walk_seconds[walk]
                missing -= best[place] == NEVER
                best[place], ready[place] = min(best[place], there), min(ready[place], there)
                go_back |= there == now
                if chain_walks and there < alighted[place]:
                    alighted[place] = there
                    if not stacked[place]:
                        stacked[place], walk_on[height] = True, place
                        height += 1
        if go_back:
            index = _first_leaving(hops, now)
        if missing == 0:  # nothing that leaves after the latest arrival can improve on any
            missing, latest = -1, start
            for second in best:  # best.max() would add a second to the first compilation
                latest = max(latest, int(second))
            until = min(until, latest)


@compiled
def arrivals_in_lanes(
    hops: Ints,
    allowed: Flags,
    change: Ints,
    first_walk: Ints,
    walk_to: Ints,
    walk_seconds: Ints,
    origins: Ints,
    start: int,
    until: int,
    changing: bool,
) -> Ints:
    """`arrivals` for many origins in one scan, by station and lane: one lane an origin.

    The loops over lanes have no branches, so that they compile to vector instructions.
    """
    nowhere, never = len(change), np.int32(NEVER)
    lanes = -(-len(origins) // 32) * 32
    best = np.full((nowhere, lanes), never)
    ready = np.full((nowhere + 1, lanes), never)
    for lane, origin in enumerate(origins):
        best[origin, lane], ready[origin, lane] = start, start + change[origin] * changing
        for walk in range(first_walk[origin], first_walk[origin + 1]):
            best[walk_to[walk], lane] = ready[walk_to[walk], lane] = start + walk_seconds[walk]
    boarded_at = np.empty((len(allowed), lanes), np.int32)
    met = np.zeros(len(allowed), np.bool_)  # most rows of boarded_at are never touched

    index = _first_leaving(hops, start)
    while index < len(hops) and hops[index, DEPART] <= until:
        now, arrive, call = hops[index, DEPART], hops[index, ARRIVE], hops[index, CALL]
        origin, station, run = hops[index, FROM], hops[index, TO], hops[index, RUN]
        index += 1
        if not allowed[run]:
            continue
        if not met[run]:
            met[run] = True
            for lane in range(lanes):
                boarded_at[run, lane] = never
        for lane in range(lanes):
            here = call if ready[origin, lane] <= now else never
            boarded_at[run, lane] = min(boarded_at[run, lane], here)
        if station == nowhere:
            continue
        go_back = False
        for walk in range(first_walk[station] - 1, first_walk[station + 1]):
            on_foot = walk >= first_walk[station]
            place = walk_to[walk] if on_foot else station
            there = np.int32(arrive + walk_seconds[walk]) if on_foot else arrive
            due = there if on_foot else np.int32(there + change[station])
            if due == now:
                for lane in range(lanes):
                    go_back |= boarded_at[run, lane] <= call and ready[place, lane] > due
            for lane in range(lanes):
                aboard = boarded_at[run, lane] <= call
                best[place, lane] = min(best[place, lane], there if aboard else never)
                ready[place, lane] = min(ready[place, lane], due if aboard else never)
        if go_back:
            index = _first_leaving(hops, now)
    return best
