"""The part of the game contract that lets a teacher run a game for a class."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, TypeVar

from fogline.core.values import Json

S = TypeVar("S")

STOP = "stop"
"""The key that `Clock.on_limit` is given when a teacher stops a heat."""


@dataclass(frozen=True, kw_only=True)
class History(Generic[S]):
    """Builds a profile from sessions, each of which is what one player did in one match. The
    server keeps the sessions, so a teacher can strike one out or merge two players' records."""

    sessions: Callable[[S], list[Json]]
    """By seat, with None for a player who did nothing that counts."""
    extended: Callable[[Json, Iterable[tuple[date, Json]]], Json]
    """A profile after these sessions, each with the day on which it was played."""
    merged: Callable[[Json, Json], Json]
    """One profile from two that belong to the same player."""
    on_day: Callable[[Json, date], Json]
    """The profile with which a player enters a match on that day."""


@dataclass(frozen=True, kw_only=True)
class Solo:
    """How a child plays alone: in a lesson in place of a heat, or at any time with their card."""

    settings: Mapping[str, Json]
    """Laid over the class's, to make a match for one."""
    practice: Mapping[str, Json] = field(default_factory=dict)
    """Laid over those for a card, where the teacher has not chosen otherwise."""


@dataclass(frozen=True, kw_only=True)
class Classes(Generic[S]):
    """What the server needs to keep a class's profiles, which only the game understands. A
    newcomer's profile is None."""

    level: Callable[[Json], float]
    """Players of like level are dealt into one heat."""
    report: Callable[[Sequence[Json]], Json]
    """What the teacher's page draws from these profiles."""
    sheet: Callable[[Sequence[Json]], tuple[Sequence[str], Sequence[Sequence[float | None]]]]
    """For export: the columns' headings, and a row of figures for each profile."""
    glance: Callable[[S], Json]
    """How a heat stands, for the teacher. It is stored with the class, so it names nobody."""
    profiles_so_far: Callable[[S], list[Json]]
    """In place of `Outcome.profiles`, for a heat that is stopped before its end."""
    level_for: Callable[[Json, Any], float] | None = None
    """In place of `level`, where it depends on the heats' settings."""
    can_stop: bool = False
    """Whether `Clock.on_limit` ends the match when it is given the key "stop", with `stopped` true
    in the outcome's details. Without it, a stopped heat has no results and no replay."""
    history: History[S] | None = None
    solo: Solo | None = None
    """It needs `history`, since a child may then be in two matches at once."""
