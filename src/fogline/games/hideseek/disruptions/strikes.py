"""Now and then an operator strikes. Its runs that would start in that time are cancelled."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from fogline.games.hideseek.disruptions.conditions import Conditions, draw_seconds
from fogline.rail import RailMap, RunIndex, Second, ceil_seconds

STRIKE_CHANCE = 0.2  # for each round
# These are minutes, before scaling to the map.
ANNOUNCED_AFTER = (30, 360)
NOTICE = (60, 120)
LENGTH = (120, 240)


class Strike(NamedTuple):
    operator: str
    lines: tuple[str, ...]  # their names, if only some of the operator's lines stop
    announced: Second
    begins: Second
    ends: Second
    runs: frozenset[RunIndex]


def draw_strike(railmap: RailMap, conditions: Conditions) -> Strike | None:
    rng, table = conditions.stream("strike"), railmap.timetable
    if rng.random() >= STRIKE_CHANCE:
        return None
    announced = ceil_seconds(conditions.start) + draw_seconds(rng, ANNOUNCED_AFTER, railmap.scale)
    begins = announced + draw_seconds(rng, NOTICE, railmap.scale)
    ends = begins + draw_seconds(rng, LENGTH, railmap.scale)
    leaves = table.depart[table.first_call[:-1]]
    due = np.flatnonzero((begins <= leaves) & (leaves < ends))
    lines = dict(zip(due.tolist(), (railmap.lines[n] for n in table.line[due]), strict=True))
    if not lines:
        return None
    operators = Counter(line.operator for line in lines.values())
    operator = rng.choice(sorted(operators))
    stopped = sorted({line.name for line in lines.values() if line.operator == operator})
    # A city often has a single operator, so only some lines strike. Otherwise no train would run.
    partly = operators[operator] * 2 > len(lines) and len(stopped) > 1
    if partly:
        stopped = sorted(rng.sample(stopped, max(1, len(stopped) // 3)))
    runs = frozenset(
        run for run, line in lines.items() if line.operator == operator and line.name in stopped
    )
    return Strike(operator, tuple(stopped) if partly else (), announced, begins, ends, runs)
