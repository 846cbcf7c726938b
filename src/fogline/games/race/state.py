"""All that a race remembers. It holds no cycles, and `gc=False` makes its fields quicker to set."""

from typing import Literal, NamedTuple

import msgspec

from fogline.core import Outcome, Seat, Time
from fogline.games.race.learning.facts import Fact, Op, Syllabus, syllabus
from fogline.games.race.learning.profile import Profile, Try
from fogline.games.race.paces import Pace, Seconds
from fogline.games.race.settings import Display
from fogline.games.race.shapes import Bubble, Correction, Course, Entrant, News, Question, Route
from fogline.games.race.styles.motion import Distance, Motion

Phase = Literal["countdown", "racing", "finished"]


class Timeout(NamedTuple):
    key: str
    asked_at: Time
    ended_at: Time


class Racer(msgspec.Struct, gc=False):
    seat: Seat
    person: bool
    """Whom the race is run for: anybody but a bot, or everybody if all are bots."""
    pace: Pace
    profile: Profile
    motion: Motion

    question: Question | None = None
    questions: int = 0
    fact: Fact | None = None
    """The one last asked."""
    to_come: list[tuple[Fact, bool]] = []
    """The next facts, and whether each is to be drawn as beads."""
    asked_at: Time = 0.0
    due: Time | None = None
    """When the question runs out or, with none, when the next one comes."""
    correction: Correction | None = None

    progress: float = 0.0
    score: int = 0
    tie_break: float = 0.0
    right: int = 0
    tries: int = 0
    streak: int = 0
    best_streak: int = 0
    answered: bool = False
    """Whether any try was more than a time-out."""
    misses: int = 0
    """Wrong answers and time-outs since the last right answer."""
    timeouts: list[Timeout] = []
    """The first few since the last answer. They are not counted yet."""
    in_class: bool = False
    counted: list[Try] = []
    """For a class's history, and only there: every try that counts."""
    ease: float = 0.0
    """That of the profile at the last answer."""

    passed: int = 0
    """For a bot's talk: the people it was ahead of when it last answered."""
    lapped: int = 0


class Round(msgspec.Struct, gc=False):
    """One shared question of a practice race."""

    asked: list[int | Op] = []
    shares: list[tuple[Seat, float]] = []
    """The time of each right answer, as a share of the racer's pace."""
    firsts: list[Seat] = []
    judge_at: Time | None = None
    """When no slower-paced racer can be first any more."""
    held_until: Time = 0.0
    next_at: Time | None = None


class Train(msgspec.Struct, gc=False):
    path: list[float]
    stops_made: int = 0
    stop_at: Distance | None = None
    """Where its next stop is, until it has reached the end."""
    due: Time | None = None
    """When it gets there."""
    aboard: int = 0
    travelled: Distance = 0.0
    """On earlier routes."""


class Railway(msgspec.Struct, gc=False):
    duration: Seconds
    route: Route
    trains: list[Train]
    carriers: list[Seat | None]
    delivered: list[bool]
    taken_at: list[Time]


class Race(msgspec.Struct, gc=False):
    course: Course
    entrants: list[Entrant]
    display: Display
    racers: list[Racer]
    ranks: list[int]
    due: Time
    """The earliest of all the times at which something is due."""
    ends_at: Time
    phase: Phase = "countdown"
    round: Round | None = None
    railway: Railway | None = None
    feed: list[News] = []
    leader: Seat | None = None
    leader_since: Time = 0.0
    goal_reached: bool = False
    bubble: Bubble | None = None
    stopped: bool = False
    """Whether a teacher ended it early."""
    outcome: Outcome | None = None

    @property
    def team(self) -> bool:
        return self.course["team_goal"] is not None

    @property
    def syllabus(self) -> Syllabus:
        course = self.course
        return syllabus(course["mode"], course.get("tables", ()), course.get("highest_answer", 10))

    @property
    def people(self) -> list[Racer]:
        return [racer for racer in self.racers if racer.person]
