"""Runs a game's analyst over a finished match, to get extra statistics for each seat."""

from collections.abc import Iterable
from typing import Any

from fogline.core import Match
from fogline.core.play.table import Table
from fogline.core.records.inputs import Called, Input


def analyse(start: Match[Any], inputs: Iterable[Input]) -> list[dict[str, float]]:
    """Replay the match from `start`, passing each step to the analyst."""
    if (make_analyst := start.game.analyst) is None:
        return [{} for _ in start.seats]
    analyst, table = make_analyst(), Table(start.copy())
    for recorded in inputs:
        table.events.clear()
        table.replay(recorded)
        caller = recorded.seat if isinstance(recorded, Called) else None
        events = [event.to_json() for event in table.events]
        analyst.observe(table.match.state, table.match.now, caller, events)
    return [analyst.tallies(seat) for seat in start.seats]
