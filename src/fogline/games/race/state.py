"""The state of a race. It has no reference cycles, so its structs use `gc=False`, which makes
setting a field faster."""

from typing import Literal, NamedTuple

import msgspec

from fogline.core import Outcome, Seat, Time
from fogline.games.race.learning.facts import Fact, Op, Syllabus, syllabus
from fogline.games.race.learning.profile import Profile, Try
from fogline.games.race.paces import Pace, Seconds
from fogline.games.race.settings import Display
from fogline.games.race.styles.motion import Distance, Motion
from fogline.games.race.views.schema import (
    Bubble,
    Correction,
    Course,
    Entrant,
    News,
    Question,
    Route,
)

Phase = Literal["countdown", "racing", "finished"]


class Timeout(NamedTuple):
    key: str
    asked_at: Time
    ended_at: Time


class Racer(msgspec.Struct, gc=False):
    seat: Seat
    person: bool
    """True for every player but a bot. In a race of bots only, it is true for all of them."""
    pace: Pace
    profile: Profile
    motion: Motion

    question: Question | None = None
    questions: int = 0
    fact: Fact | None = None
    """The fact that was asked last."""
    to_come: list[tuple[Fact, bool]] = []
    """The next facts, and whether each is to be drawn as beads."""
    asked_at: Time = 0.0
    due: Time | None = None
    """When the open question times out or, if none is open, when the next one is asked."""
    correction: Correction | None = None

    progress: float = 0.0
    score: int = 0
    tie_break: float = 0.0
    right: int = 0
    tries: int = 0
    streak: int = 0
    best_streak: int = 0
    answered: bool = False
    """Whether the racer has given any answer, as opposed to only timing out."""
    misses: int = 0
    """Wrong answers and time-outs since the last right answer."""
    timeouts: list[Timeout] = []
    """The first few timeouts since the last answer. The next answer decides whether they count."""
    in_class: bool = False
    counted: list[Try] = []
    """Every try that counts in the child's record. It is filled only in a class."""
    ease: float = 0.0
    """The value of `profile.ease` after the last answer, before any later timeouts raised it."""

    passed: int = 0
    """For a bot's speech bubbles: how many people it was ahead of at its last answer."""
    lapped: int = 0


class Round(msgspec.Struct, gc=False):
    """One shared question of a practice race."""

    asked: list[int | Op] = []
    shares: list[tuple[Seat, float]] = []
    """The seat and time of each right answer, as a fraction of that racer's interval."""
    firsts: list[Seat] = []
    judge_at: Time | None = None
    """When to award first place: after this time, no racer with a slower pace can still beat the
    best answer."""
    held_until: Time = 0.0
    next_at: Time | None = None


class Train(msgspec.Struct, gc=False):
    path: list[float]
    stops_made: int = 0
    stop_at: Distance | None = None
    """The position of the next stop, or None once the train has reached the end."""
    due: Time | None = None
    """When the train reaches `stop_at`, or None if it would coast to a halt before that."""
    aboard: int = 0
    travelled: Distance = 0.0
    """The distance covered on earlier routes."""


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
    """The time of the next event of any kind."""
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
