"""The types that make up a view. The state stores many of them ready-made and replaces them instead
of mutating them, so a view is cheap to build and an unchanged part is the same object."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from fogline.games.race.learning.facts import Fact, Mode, Op, missing
from fogline.games.race.paces import PaceName
from fogline.games.race.settings import Style, WinCondition

Personality = Literal["speedy", "steady", "chaotic", "random"]
Measure = Literal["steps", "laps", "deliveries", "distance"]
NewsKind = Literal["leader", "streak", "lap", "goal", "route", "pickup", "delivery", "missed"]


class Course(TypedDict):
    """The parameters that stay fixed for the whole race."""

    style: Style
    mode: Mode
    measure: Measure
    """What `progress` counts. A distance of 1 is a whole route."""
    win_condition: WinCondition
    goal: int | None
    """The steps, points or routes at which the race ends."""
    team_goal: float | None
    """What the people's progress must add up to, when they are one team."""
    starts_at: float
    ends_by: float
    highest_answer: NotRequired[int]
    """In the modes that are not pairs, answers run from 1 to this."""
    tables: NotRequired[list[int]]


class Entrant(TypedDict):
    name: str
    bot: Personality | None
    pace: PaceName
    path_times: list[float]
    """The times, in seconds from the start of a path, at which this racer's train is drawn changing
    speed."""


class Question(TypedDict):
    """`number op ? = target`."""

    id: int
    number: int
    target: int
    op: NotRequired[Op]
    """Left out for an addition."""
    abacus: bool
    """Whether the number is to be drawn as beads."""
    asked_at: float
    due_at: float


class Correction(TypedDict):
    """The right pair, after a miss or a time-out."""

    id: int
    number: int
    target: int
    op: NotRequired[Op]
    given: int | None
    at: float


class Station(TypedDict):
    name: str
    at: float


class Passenger(TypedDict):
    name: str
    face: int
    station: int
    destination: int
    urgent: bool


class Route(TypedDict):
    number: int
    landscape: int
    """A seed for the shape of the track and its scenery."""
    starts_at: float
    ends_by: float
    reach: float
    """How near a train must come to a station to take a passenger."""
    cars: int
    top_speed: float
    """The share of the track that a train covers in a second at full momentum."""
    stations: list[Station]
    passengers: list[Passenger]


News: TypeAlias = tuple[float, NewsKind, int | None, int, tuple[str, int] | None]
"""A feed entry: the time, the kind, the seat, a count, and a passenger's name and face. The count
is the length of the streak, the number of the lap or route, or the points won. It is a tuple to
keep patches small, since a sprint has more than one entry a second."""


class Bubble(TypedDict):
    at: float
    seat: int
    text: str


class Result(TypedDict):
    right: int
    tries: int
    best_streak: int


class SharedView(TypedDict):
    """What everybody sees. Lists of plain values are indexed by seat, except `carriers` and
    `delivered`, which are indexed by passenger."""

    course: Course
    racers: list[Entrant]
    progress: list[float]
    scores: list[int]
    ranks: list[int]
    feed: list[News]
    bubble: Bubble | None
    thinking: NotRequired[list[bool]]
    asked: NotRequired[list[int | Op]]
    """The question that all share, as `as_row` gives it. It is empty before the first."""
    route: NotRequired[Route]
    paths: NotRequired[list[list[float]]]
    """For each train, a `motion.path`."""
    carriers: NotRequired[list[int | None]]
    """For each passenger, the seat that took them."""
    delivered: NotRequired[list[bool]]
    results: NotRequired[list[Result]]


class SeatView(TypedDict):
    question: Question | None
    correction: Correction | None
    streak: int
    momentum: int
    """The momentum just after the last answer."""
    to_practise: NotRequired[list[list[int | Op]]]
    """Once the race is over: each weak fact, as `as_row` gives it."""


class Verdict(TypedDict):
    correct: bool
    answer: int


def answer_to(question: Question) -> int:
    return missing(question["number"], question["target"], question.get("op", "+"))


def as_row(fact: Fact) -> list[int | Op]:
    """The number, the target and, unless it is an addition, the operator."""
    return [fact.number, fact.target] if fact.op == "+" else [fact.number, fact.target, fact.op]
