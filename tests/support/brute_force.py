"""A search that tries every change from every arrival. It shares no code with the planner."""

import math
from bisect import bisect_left
from collections import defaultdict, deque
from functools import lru_cache

from fogline.rail.journey import Alighted
from fogline.rail.transfers import BAN_EXPIRES_AFTER
from fogline.rail.units import NEVER, TRAIN_CLASSES


class Railway:
    """A live timetable as plain lists. Stations and calls are indexes, and times are seconds."""

    def __init__(self, live):
        table, transfers = live.map.timetable, live.map.timetable.transfers
        self.station, self.run = table.station.tolist(), table.run.tolist()
        self.first_call, self.change = table.first_call.tolist(), table.change_seconds.tolist()
        self.can_alight = table.can_alight.tolist()
        self.arrive, self.depart = (times.tolist() for times in live.times)
        self.walks = [dict(table.walks_from(station)) for station in range(len(self.change))]
        self.departures = [[] for _ in self.change]
        for call in sorted(table.can_board.nonzero()[0].tolist(), key=self.depart.__getitem__):
            if self.depart[call] != NEVER:
                self.departures[self.station[call]].append((self.depart[call], call))
        self.onward = defaultdict(list)
        for run, onward in zip(transfers.from_run, transfers.to_run, strict=True):
            self.onward[self.first_call[run + 1] - 1].append(self.first_call[onward])
        members, self._groups = defaultdict(list), defaultdict(list)
        for group, call in zip(transfers.member_group, transfers.member_call, strict=True):
            members[group].append(call)
        for group, station in enumerate(transfers.group_station):
            for call in members.get(group) or table.calls_at(station):
                self._groups[call].append(group)
        self._rules, self._leads_to = {}, defaultdict(dict)
        rules = zip(transfers.from_group, transfers.to_group, transfers.rule_seconds, strict=True)
        for rank, (a, b, stated) in enumerate(rules):
            seconds = math.inf if stated == NEVER else int(stated)
            self._rules[a, b] = rank, seconds
            station = int(transfers.group_station[b])
            self._leads_to[a][station] = min(seconds, self._leads_to[a].get(station, math.inf))

    def rule(self, arrival, departure):
        """Return the rule's seconds, infinity for a ban, or None if no rule applies to the
        change."""
        pairs = [(a, b) for a in self._groups[arrival] for b in self._groups[departure]]
        return max((self._rules[p] for p in pairs if p in self._rules), default=(0, None))[1]

    def change_seconds(self, arrival, departure):
        if (seconds := self.rule(arrival, departure)) is not None:
            return seconds
        here, there = self.station[arrival], self.station[departure]
        return self.change[here] if here == there else self.walks[here].get(there, math.inf)

    def ways_from(self, arrival):
        """Map each station at which a change might end to the least time that it could take."""
        ways = {self.station[arrival]: 0, **self.walks[self.station[arrival]]}
        for group in self._groups[arrival]:
            for station, seconds in self._leads_to[group].items():
                ways[station] = min(seconds, ways.get(station, math.inf))
        return {station: seconds for station, seconds in ways.items() if seconds < math.inf}


railway_of = lru_cache(maxsize=4)(Railway)


class _Search:
    """Breadth first by number of trains, so that each call is boarded and left only once."""

    def __init__(self, live, classes, multiple_journeys):
        self.rail, self.multiple_journeys = railway_of(live), multiple_journeys
        allowed = [line.train_class in classes for line in live.map.lines]
        self.allowed = [allowed[line] for line in live.map.timetable.line.tolist()]
        self.unboarded = [list(departures) for departures in self.rail.departures]
        self.reached = [set() for _ in self.unboarded]
        self.todo, self.ridden, self.walked = deque(), set(), {}

    def finish(self):
        while self.todo:
            board, trains = self.todo.popleft()
            for call in range(board + 1, self.rail.first_call[self.rail.run[board] + 1]):
                if call in self.ridden or self.rail.arrive[call] == NEVER:
                    break
                self.ridden.add(call)
                self.arrive(call, self.rail.arrive[call], trains)

    def stand(self, station, now, trains, *, may_walk):
        """Put the traveller at a station, free to board any train."""
        self.reached[station].add((now, trains))
        self.board(station, now, trains, lambda _: now)
        if may_walk:
            self.walk_on(station, now, trains)

    def walk_on(self, station, now, trains):
        if now < self.walked.get(station, math.inf):
            self.walked[station] = now
            for there, seconds in self.rail.walks[station].items():
                self.stand(there, now + seconds, trains, may_walk=self.multiple_journeys)

    def board(self, station, now, trains, ready_for):
        waiting = self.unboarded[station]
        first, missed = bisect_left(waiting, (now, 0)), []
        for leaves, call in waiting[first:]:
            if self.allowed[self.rail.run[call]] and ready_for(call) <= leaves:
                self.todo.append((call, trains + 1))
            else:
                missed.append((leaves, call))
        waiting[first:] = missed

    def arrive(self, call, now, trains):
        rail, here = self.rail, self.rail.station[call]
        for onward in rail.onward.get(call, ()):
            if now <= rail.depart[onward]:
                self.todo.appendleft((onward, max(1, trains)))
        if not (rail.can_alight[call] or (self.multiple_journeys and call in rail.onward)):
            return
        for there, seconds in {here: 0, **rail.walks[here]}.items():
            self.reached[there].add((now + seconds, trains))
        for there, least in rail.ways_from(call).items():
            self.board(there, now + least, trains, lambda d: now + self.change_seconds(call, d))
            if self.multiple_journeys and there != here:
                self.reached[there].add((now + least, trains))
                self.walk_on(there, now + least, trains)

    def change_seconds(self, arrival, departure):
        """With `multiple_journeys` a ban expires, and a walk is finished before the change
        begins."""
        rail = self.rail
        if self.multiple_journeys:
            rule = rail.rule(arrival, departure)
            if rule == math.inf:
                return BAN_EXPIRES_AFTER
            if rule is None and rail.station[arrival] != rail.station[departure]:
                return 0
        return rail.change_seconds(arrival, departure)


def brute_force(live, origin, depart, *, classes=TRAIN_CLASSES, multiple_journeys=False):
    """For each station id, return (arrival, trains) pairs that include every Pareto-optimal one.

    `origin` is a station's id, or `Alighted` at `depart`.
    """
    search, second = _Search(live, classes, multiple_journeys), round(depart * 60)
    if isinstance(origin, Alighted):
        search.arrive(search.rail.first_call[origin.run] + origin.stop, second, 0)
    else:
        search.stand(live.map.index[origin], second, 0, may_walk=True)
    search.finish()
    return {
        station.id: {(arrive / 60, trains) for arrive, trains in ways}
        for station, ways in zip(live.map.stations, search.reached, strict=True)
    }
