"""Survival: five minutes on one round track, each with their own questions."""

from fogline.core import Time, Turn
from fogline.games.race import questions
from fogline.games.race.paces import Seconds
from fogline.games.race.state import Race, Racer
from fogline.games.race.views import feed

LENGTH: Seconds = 300.0
LAP: Seconds = 30.0
"""A right answer is worth one interval of the racer's pace, and a lap is this many seconds."""
TEAM_LAPS_EACH = 7

_POINTS_A_LAP = 1000


def answered(race: Race, turn: Turn, racer: Racer, correct: bool) -> None:
    if correct:
        laps = racer.right * racer.pace.interval / LAP
        if int(laps) > int(racer.progress):
            feed.report(race, turn.now, "lap", racer.seat, int(laps))
        racer.progress = round(laps, 3)
        racer.score = round(laps * _POINTS_A_LAP)
        racer.tie_break = -round(turn.now, 6)
    questions.schedule_next(race, turn, racer)


def advance(race: Race, turn: Turn) -> None:
    questions.advance_own(race, turn)


def due(race: Race) -> Time | None:
    return None
