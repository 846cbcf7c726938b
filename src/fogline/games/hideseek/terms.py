"""The game's vocabulary, shared by its state, its views and its tools."""

from typing import Literal, TypeAlias, get_args

from fogline.rail.units import Minute

Phase: TypeAlias = Literal["hiding", "seeking", "round_end", "finished"]
Role: TypeAlias = Literal["hider", "seeker"]
Ending: TypeAlias = Literal["found", "time_up", "hider_accident", "seekers_accident"]
Category: TypeAlias = Literal[
    "matching", "relative", "radar", "thermometer", "precision", "photos", "tentacles"
]
CurseKind: TypeAlias = Literal[
    "skip_turn",
    "no_travel",
    "no_questions",
    "slow_travel",
    "category_lock",
    "fog_of_war",
    "reverse",
    "detour",
    "time_trap",
]
QuestionStatus: TypeAlias = Literal["running", "open", "answered", "vetoed", "dropped"]
"""A thermometer is `running` until the seekers have moved far enough."""

PhotoSubject: TypeAlias = Literal["terrain", "setting", "water", "climate"]
CardId: TypeAlias = str
CardKind: TypeAlias = str
QuestionId: TypeAlias = str
Waypoint: TypeAlias = tuple[Minute, float, float]
"""A time, a latitude and a longitude. Between two waypoints motion is straight and even."""

CATEGORIES: tuple[Category, ...] = get_args(Category)
HIDER = ("hider",)
SEEKER = ("seeker",)
