"""The part of the game contract that lets a teacher run a game for a class."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, TypeVar

from fogline.core.contract.values import Json

S = TypeVar("S")

STOP = "stop"
"""The key that `Clock.on_limit` is given when a teacher stops a heat."""


@dataclass(frozen=True, kw_only=True)
class History(Generic[S]):
    """Builds a player's profile from their sessions. A session is what one player did in one match.
    The server stores the sessions, so that a teacher can strike one out or merge two players'
    records."""

    sessions: Callable[[S], list[Json]]
    """Returns each seat's session from the state, or None for a player who did nothing that
    counts."""
    extended: Callable[[Json, Iterable[tuple[date, Json]]], Json]
    """Returns a profile updated with more sessions, each given with the day on which it was
    played."""
    merged: Callable[[Json, Json], Json]
    """Combines two profiles that belong to the same player."""
    on_day: Callable[[Json, date], Json]
    """Returns the profile with which a player enters a match on the given day."""


@dataclass(frozen=True, kw_only=True)
class Solo:
    """Settings for a child who plays alone: in a lesson instead of a heat, or at any time with
    their practice card."""

    settings: Mapping[str, Json]
    """Overrides the class's settings, to make a match for one player."""
    practice: Mapping[str, Json] = field(default_factory=dict)
    """Further overrides for play with a practice card, unless the teacher has chosen otherwise."""


@dataclass(frozen=True, kw_only=True)
class Classes(Generic[S]):
    """The functions that the server needs to manage a class's profiles, whose contents only the
    game understands. A new player's profile is None."""

    level: Callable[[Json], float]
    """Returns a profile's skill level. Players of similar level are put in the same heat."""
    report: Callable[[Sequence[Json]], Json]
    """Returns the data that the teacher's page shows for these profiles."""
    sheet: Callable[[Sequence[Json]], tuple[Sequence[str], Sequence[Sequence[float | None]]]]
    """Returns a spreadsheet to export: the column headings, and a row of figures for each
    profile."""
    glance: Callable[[S], Json]
    """Returns a heat's progress, for the teacher. It is stored with the class, so it must contain
    no names."""
    profiles_so_far: Callable[[S], list[Json]]
    """Used instead of `Outcome.profiles` for a heat that is stopped early."""
    level_for: Callable[[Json, Any], float] | None = None
    """Used instead of `level` if the level depends on the heats' settings."""
    can_stop: bool = False
    """Whether `Clock.on_limit` ends the match when it is given the key "stop", with `stopped` true
    in the outcome's details. Without it, a stopped heat has no results and no replay."""
    history: History[S] | None = None
    solo: Solo | None = None
    """Solo play requires `history`, since a child may then be in two matches at once."""
