"""Turns the rides that a scan chose into a journey, with the walks around them."""

from collections.abc import Sequence

import numpy as np

from fogline.rail.fares import ride_fare
from fogline.rail.journey import Journey, Leg, count_changes
from fogline.rail.live import LiveTimetable
from fogline.rail.planner.origins import Start, onward_calls, rule_seconds
from fogline.rail.planner.scan.graph import Graph
from fogline.rail.railmap import RailMap
from fogline.rail.units import NEVER, Second, StationIndex


def journey_by(
    live: LiveTimetable,
    graph: Graph,
    start: Start,
    rides: Sequence[tuple[int, int]],
    target: StationIndex,
) -> Journey:
    """Build a journey from `rides`, each a pair of boarding and alighting calls. A transfer rule
    may shorten the walk between two rides."""
    railmap, table = live.map, live.map.timetable
    _, here, second, left = start
    legs: list[Leg] = []
    cost = 0.0
    for board, alight in rides:
        there = table.station.item(board)
        stays = bool(left >= 0 and len(graph.onward))
        stays = stays and board in onward_calls(graph, railmap, left).tolist()
        if there != here and not stays:
            most, first_group = NEVER, graph.rules.first_group
            if left >= 0 and first_group.item(left) < first_group.item(left + 1):
                most = rule_seconds(graph, left, np.array([board]), NEVER).item()
            legs.append(_walk_leg(railmap, here, there, second, most))
        legs.append(_ride_leg(live, board, alight, stays))
        here, left, cost = table.station.item(alight), alight, cost + legs[-1].fare
        second = max(second, live.times[0].item(alight))
    if here != target:
        legs.append(_walk_leg(railmap, here, target, second, NEVER))
    depart, arrive = (legs[0].depart, legs[-1].arrive) if legs else (second / 60, second / 60)
    return Journey(tuple(legs), depart, arrive, arrive - depart, count_changes(legs), cost)


def _walk_leg(
    railmap: RailMap, origin: StationIndex, to: StationIndex, second: Second, most: Second
) -> Leg:
    seconds = min(most, dict(railmap.timetable.walks_from(origin)).get(to, NEVER))
    ends = railmap.stations[origin].id, railmap.stations[to].id
    return Leg("walk", *ends, second / 60, (second + seconds) / 60)


def _ride_leg(live: LiveTimetable, board: int, alight: int, stay_aboard: bool) -> Leg:
    railmap, table = live.map, live.map.timetable
    arrive, depart = live.times
    run = table.run.item(board)
    line, first = railmap.line_of(run), table.first_call.item(run)
    leaves, arrives = table.depart.item(board), table.arrive.item(alight)
    return Leg(
        mode="train",
        from_station=railmap.stations[table.station.item(board)].id,
        to_station=railmap.stations[table.station.item(alight)].id,
        depart=depart.item(board) / 60,
        arrive=arrive.item(alight) / 60,
        fare=ride_fare(line.train_class, arrives - leaves),
        run=run,
        board=board - first,
        alight=alight - first,
        train_id=table.numbers[run],
        line_id=line.id,
        operator=line.operator,
        train_class=line.train_class,
        platform=table.platform_names[table.platform.item(board)],
        scheduled_depart=leaves / 60,
        scheduled_arrive=arrives / 60,
        stay_aboard=stay_aboard,
    )
