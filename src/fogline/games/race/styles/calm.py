"""Calm practice: one child, with no clock and no rival, until they have enough right answers."""

from fogline.core import Time, Turn
from fogline.games.race import questions
from fogline.games.race.paces import Seconds
from fogline.games.race.state import Race, Racer

LONGEST: Seconds = 3600.0
"""An abandoned practice ends after this long. The child never sees this limit."""


def answered(race: Race, turn: Turn, racer: Racer, correct: bool) -> None:
    racer.progress, racer.score = float(racer.right), racer.right
    if racer.right == race.course["goal"]:
        race.ends_at = turn.now
    else:
        questions.schedule_next(race, turn, racer)


def advance(race: Race, turn: Turn) -> None:
    if turn.now < race.ends_at:
        questions.advance_own(race, turn)


def due(race: Race) -> Time | None:
    return None
