"""The matches of the mix. `scale` is 1 in a full run, and shortens them in a shorter one."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from fogline.core import Json
from scripts.players.people import EUROPE, Move, answer, govern, hurry_the_chase

BRIEF = 0.1
"""Below this scale, a run only has time to try each part of the mix."""


@dataclass(frozen=True)
class Game:
    id: str
    room: Callable[[float], Json]
    """A room for people and bots, given the scale."""
    bot_seats: int
    """How many play in a match with no person."""
    move: Move
    move_every_s: float
    speed: float | None = None
    """The speed that the host sets, in a game that allows it."""


def _race(scale: float) -> Json:
    settings = {"style": "practice", "race_goal": max(1, round(40 * scale))}
    # The other styles take minutes, whatever their settings.
    if scale > 0.5:
        settings["style"] = random.choice(["practice", "practice", "sprint", "survival"])
    return {"game": "race", "settings": settings, "seats": ["open"] * random.randint(1, 3)}


def _chase(scale: float) -> Json:
    settings = EUROPE["settings"] | {"rounds": 1}
    if scale < BRIEF:
        # A bot hides at once, whereas a person has to travel.
        settings |= {"hiding_minutes": 60, "seeking_minutes": 2}
        return EUROPE | {"settings": settings, "seats": ["bot", "open", "bot"]}
    return EUROPE | {"settings": settings, "seats": random.sample(EUROPE["seats"], 3)}


def _statecraft(scale: float) -> Json:
    settings = {
        "start": random.choice(["standard", "developed"]),
        "days": max(5, round(random.randint(30, 60) * scale)),
    }
    seats = ["open"] + ["bot"] * random.randint(2, 5)
    return {"game": "statecraft", "settings": settings, "seats": seats}


RACE = Game("race", _race, 4, answer, move_every_s=1)
HIDE_AND_SEEK = Game("hideseek", _chase, 3, hurry_the_chase, move_every_s=0.3)
STATECRAFT = Game("statecraft", _statecraft, 6, govern, move_every_s=1, speed=8)
GAMES = (RACE, HIDE_AND_SEEK, STATECRAFT)
