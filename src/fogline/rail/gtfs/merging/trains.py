"""Finds the trains that several feeds share, in whole or in part, and makes each one run."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from fogline.rail.builder import Stop
from fogline.rail.gtfs.schedule import Call, Run, Schedule
from fogline.rail.network import Line
from fogline.rail.units import LineId, Second, StationId


class _Tolerance(NamedTuple):
    """How far two publishers' times for one train may differ."""

    at_most_calls: Second
    at_any_call: Second


_RAILWAY, _CITY = _Tolerance(180, 600), _Tolerance(60, 60)


class Trains(NamedTuple):
    runs: list[Run]
    calls: list[list[list[Call]]]  # calls[feed][run][stop] is the merged call
    continuations: list[tuple[int, int]]


class _Train(NamedTuple):
    run: Run  # with no shift
    # For each feed: the run's index there, and the merged index of each of its stops.
    sources: dict[int, tuple[int, list[int]]]
    keeps_start: bool  # riders stay aboard into its first stop, so it must not be extended there
    keeps_end: bool


def merge_trains(
    feeds: Sequence[Schedule], lines: Mapping[LineId, Line], short_names: Mapping[LineId, str]
) -> Trains:
    trains: list[_Train] = []
    for n, feed in enumerate(feeds):
        own = _trains_of(n, feed)
        matches = []
        for old, new in _candidates(trains, own):
            a, b = trains[old], own[new]
            if _alike(a.run, b.run, lines, short_names) and (
                joined := _joined(a, b, lines[a.run.line].mode)
            ):
                matches.append((joined[0], old, new, joined[1]))
        used_old, used_new = set(), set()
        for _, old, new, train in sorted(matches, key=lambda match: match[:3]):
            if old not in used_old and new not in used_new:
                used_old.add(old)
                used_new.add(new)
                trains[old] = train
        trains += [train for new, train in enumerate(own) if new not in used_new]
    trains.sort(key=lambda train: train.run.depart)
    calls: list[list[list[Call]]] = [[[] for _ in feed.runs] for feed in feeds]
    for number, train in enumerate(trains):
        for n, (run, positions) in train.sources.items():
            calls[n][run] = [(number, position) for position in positions]
    continuations = {
        (own[a][0][0], own[b][0][0])
        for feed, own in zip(feeds, calls, strict=True)
        for a, b in feed.continuations
    }
    return Trains([train.run for train in trains], calls, sorted(continuations))


def _trains_of(n: int, feed: Schedule) -> list[_Train]:
    go_on, are_continued = ({pair[end] for pair in feed.continuations} for end in (0, 1))
    return [
        _Train(
            run._replace(stops=run.timed_stops(), shift=0),
            {n: (number, list(range(len(run.stops))))},
            keeps_start=number in are_continued,
            keeps_end=number in go_on,
        )
        for number, run in enumerate(feed.runs)
    ]


def _candidates(old: Sequence[_Train], new: Sequence[_Train]) -> Iterator[tuple[int, int]]:
    """Yield pairs of trains that may be the same: one starts where and when the other departs, and
    they share a second station."""
    found = {(a, b) for b, a in _beginning_on(old, new)} | set(_beginning_on(new, old))
    for a, b in sorted(found):
        stations = {stop.station for stop in old[a].run.stops}
        if sum(stop.station in stations for stop in new[b].run.stops) > 1:
            yield a, b


def _beginning_on(passing: Sequence[_Train], others: Sequence[_Train]) -> Iterator[tuple[int, int]]:
    """Pair each of `others` with each train of `passing` that leaves its first station at about the
    same time."""
    beginning: dict[tuple[StationId, int], list[int]] = defaultdict(list)
    for number, train in enumerate(others):
        slot = train.run.depart // _RAILWAY.at_any_call
        for near in slot - 1, slot, slot + 1:
            beginning[train.run.stops[0].station, near].append(number)
    for number, train in enumerate(passing if others else ()):
        for stop in train.run.stops[:-1]:
            for other in beginning.get((stop.station, stop.depart // _RAILWAY.at_any_call), ()):
                yield other, number


def _alike(a: Run, b: Run, lines: Mapping[LineId, Line], short_names: Mapping[LineId, str]) -> bool:
    first, second = lines[a.line], lines[b.line]
    if first.mode != second.mode:
        return False
    if first.mode != "rail":
        return short_names[a.line].casefold() == short_names[b.line].casefold()
    if _digits(a) and _digits(b):
        return _digits(a) == _digits(b) or _timing(a) == _timing(b)
    return (first.train_class == "regional") == (second.train_class == "regional")


def _digits(run: Run) -> str:
    return next(reversed(re.findall(r"[1-9]\d*", run.number)), "")


def _timing(run: Run) -> list[tuple[StationId, Second]]:
    return [(stop.station, stop.depart) for stop in run.stops[:-1]]


def _joined(a: _Train, b: _Train, mode: str) -> tuple[tuple[bool, int, Second], _Train] | None:
    """Merge two trains into one run that serves every ride of both. Return how well they match and
    the merged train, or None if they can't be merged."""
    ours, theirs = _with_closed_ends(a.run.stops), _with_closed_ends(b.run.stops)
    shared = _shared_calls(ours, theirs, _RAILWAY if mode == "rail" else _CITY)
    if len(shared) < 2:
        return None
    # Trains that diverge or converge are two different trains with a stretch in common.
    before, after = shared[0], (len(ours) - 1 - shared[-1][0], len(theirs) - 1 - shared[-1][1])
    if all(before) or all(after):
        return None
    for train, other in (a, 1), (b, 0):
        if (train.keeps_start and before[other]) or (train.keeps_end and after[other]):
            return None
    stops: list[Stop] = []
    moved: tuple[list[int], list[int]] = [], []
    for (i, j), (next_i, next_j) in pairwise([(-1, -1), *shared, (len(ours), len(theirs))]):
        between = [(s, 0) for s in ours[i + 1 : next_i]] + [(s, 1) for s in theirs[j + 1 : next_j]]
        for stop, side in sorted(between, key=lambda each: each[0].arrive):
            moved[side].append(len(stops))
            stops.append(stop)
        if next_i < len(ours):
            for positions in moved:
                positions.append(len(stops))
            stops.append(_either(ours[next_i], theirs[next_j]))
    if any(x.depart > y.arrive or x.station == y.station for x, y in pairwise(stops)):
        return None
    sources = {
        n: (run, [positions[stop] for stop in own])
        for train, positions in zip((a, b), moved, strict=True)
        for n, (run, own) in train.sources.items()
    }
    # Name the run after the feed that gives its number, or else the one that has more of its stops.
    named = max(a.run, b.run, key=lambda run: (bool(run.number), len(run.stops)))
    run = named._replace(stops=stops, overnight=a.run.overnight or b.run.overnight)
    difference = sum(_difference(ours[i], theirs[j]) for i, j in shared)
    rank = _digits(a.run) != _digits(b.run), len(stops) - 2 * len(shared), difference
    return rank, _Train(run, sources, a.keeps_start or b.keeps_start, a.keeps_end or b.keeps_end)


def _with_closed_ends(stops: Sequence[Stop]) -> list[Stop]:
    """Forbid getting off at a run's first stop and boarding at its last, whatever the feed says."""
    first, *middle, last = stops
    return [
        first._replace(arrive=first.depart, can_alight=False),
        *middle,
        last._replace(depart=last.arrive, can_board=False),
    ]


def _shared_calls(
    ours: Sequence[Stop], theirs: Sequence[Stop], tolerance: _Tolerance
) -> list[tuple[int, int]]:
    """Return the index pairs of the calls that both trains make, or nothing if their times
    disagree."""
    positions = defaultdict(list)
    for j, stop in enumerate(theirs):
        positions[stop.station].append(j)
    shared: list[tuple[int, int]] = []
    for i, stop in enumerate(ours):
        later = [j for j in positions.get(stop.station, ()) if not shared or j > shared[-1][1]]
        if close := [j for j in later if _difference(stop, theirs[j]) <= tolerance.at_any_call]:
            shared.append((i, close[0]))
    punctual = sum(_difference(ours[i], theirs[j]) <= tolerance.at_most_calls for i, j in shared)
    matched = {ours[i].station for i, _ in shared} if 2 * punctual > len(shared) else set()
    return shared if all(s.station in matched for s in ours if s.station in positions) else []


def _difference(a: Stop, b: Stop) -> Second:
    """Compare two calls by the closer of their times, since at a run's end only one is
    meaningful."""
    return min(abs(a.arrive - b.arrive), abs(a.depart - b.depart))


def _either(a: Stop, b: Stop) -> Stop:
    return Stop(
        a.station,
        min(a.arrive, b.arrive),
        max(a.depart, b.depart),
        a.platform or b.platform,
        a.can_board or b.can_board,
        a.can_alight or b.can_alight,
    )
