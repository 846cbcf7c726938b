"""The game's vocabulary, shared by its state, its views and its tools."""

from typing import Literal, TypeAlias, get_args

from fogline.rail import Minute

Phase: TypeAlias = Literal["hiding", "seeking", "endgame", "round_end", "finished"]
RulesetName: TypeAlias = Literal["simple", "full"]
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
"""A thermometer is `live` until the seekers have moved far enough."""

ActionType: TypeAlias = Literal[
    "travel", "ask_question", "wait", "get_off", "walk", "search", "carry_on"
]
"""The kinds of action. A seeker who declines backs `carry_on`, which can't be proposed directly."""

RequestKind: TypeAlias = Literal["dont_ask_yet", "ask_now", "too_dear", "try", "stay", "go"]
PhotoSubject: TypeAlias = Literal["terrain", "setting", "water", "climate"]
Coins: TypeAlias = float
CardId: TypeAlias = str
CardKind: TypeAlias = str
QuestionId: TypeAlias = str
Waypoint: TypeAlias = tuple[Minute, float, float]
"""A time, a latitude and a longitude. Between two waypoints motion is straight and even."""

SpotId: TypeAlias = str
Footstep: TypeAlias = tuple[Minute, int, int]
"""A waypoint in a town: a time, and metres east and north of the station."""

CATEGORIES: tuple[Category, ...] = get_args(Category)
HIDER = ("hider",)
SEEKER = ("seeker",)
CHASE = ("seeking", "endgame")
"""The phases in which the seekers act."""
