"""A game is one declared object: plain functions over a plain state."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from pydantic import BaseModel, ConfigDict, ValidationError

from fogline.core.arguments.validation import invalid
from fogline.core.contract.analysis import Analyst
from fogline.core.contract.bots import Bot, BotSeat
from fogline.core.contract.briefing import Briefing
from fogline.core.contract.classes import Classes
from fogline.core.contract.refusal import Refusal, quoted
from fogline.core.contract.resources import Resource, Resources
from fogline.core.contract.suites import Scorecard, Suite
from fogline.core.contract.tools import Tool, validated
from fogline.core.contract.turn import Turn
from fogline.core.contract.values import Json, Seat, Time, View


class Settings(BaseModel):
    """Base class for a game's settings. Give each field a default, a title and a description.
    The set-up form is generated from them, and stored settings that lack a field get its default.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


S = TypeVar("S")
C = TypeVar("C", bound=Settings)
F = TypeVar("F", bound=Settings)


class Player(msgspec.Struct, frozen=True):
    """Who sits in a seat when a match starts."""

    name: str
    kind: str = "open"
    """`open`, `bot`, `bot:NAME` or `PROVIDER:MODEL`."""
    options: dict[str, Json] = {}
    """The player's own choices, valid by `Game.options`."""
    profile: Json = None
    """This player's entry in the last `Outcome.profiles`, if the server stores their record."""


@dataclass(frozen=True)
class Setup(Generic[C]):
    settings: C
    players: Sequence[Player]
    resource: Any = None
    """The resource that `Game.resources` chose for this match."""


class Outcome(msgspec.Struct, frozen=True):
    """How a match ended. The lists are indexed by seat, and rank 1 is the winner."""

    scores: list[float]
    ranks: list[int]
    details: dict[str, Json] = {}
    profiles: list[Json] = []
    """Each player's new profile. An entry of None leaves that profile unchanged."""
    tallies: list[dict[str, float]] = []
    """Figures for the arena to average for each player, such as the score in each role."""

    @staticmethod
    def ranks_by(scores: Sequence[Any]) -> list[int]:
        """Rank the scores, highest first. Equal scores share a rank."""
        return [1 + sum(other > score for other in scores) for score in scores]


@dataclass(frozen=True)
class Seating(Generic[C]):
    least: int
    most: int
    default: Callable[[C], Sequence[str]]
    """The seats that a room gets when its host does not choose any."""
    extras: Callable[[C, int], Sequence[str]] | None = None
    """Set this if a match may start with empty seats, which are then dropped. It takes the settings
    and the number of players, and returns the bots to add."""
    limits: Callable[[C], tuple[int, int]] | None = None
    """Returns the minimum and maximum number of seats, if they depend on the settings. `least` and
    `most` must then be the limits for the default settings."""

    def limits_for(self, settings: C) -> tuple[int, int]:
        return self.limits(settings) if self.limits else (self.least, self.most)


@dataclass(frozen=True, slots=True)
class Attention:
    """Which seats are waiting, played by bots, or disconnected. A real-time clock may depend on
    this, but it is not part of the state."""

    waiting: frozenset[Seat] = frozenset()
    bots: frozenset[Seat] = frozenset()
    away: frozenset[Seat] = frozenset()


@dataclass(frozen=True, slots=True)
class Limit:
    """A timeout in real seconds, which starts when `Clock.limits` first returns its key. The seats
    in `seen_by` are shown a countdown."""

    key: str
    seconds: float
    seen_by: tuple[Seat, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Clock(Generic[S]):
    """How game time relates to real time. Lockstep uses only `can_act` and `frozen_at`."""

    unit: str = "second"
    start: Time = 0.0
    speed: Callable[[S, Attention], float] | None = None
    """Game time per real second, by default 1. Infinity jumps from one event to the next."""
    host_speeds: Sequence[float] = (1.0,)
    """Multipliers that the host may choose from."""
    limits: Callable[[S, Attention], Sequence[Limit]] | None = None
    on_limit: Callable[[S, Turn, str], None] = lambda state, turn, key: None
    """Called with the key of a limit that expired, which is recorded as an input. It must change
    the state so that `limits` no longer returns that key."""
    can_act: Callable[[S, Seat], bool] = lambda state, seat: True
    """Lockstep does not wait for a seat that cannot act."""
    frozen_at: Callable[[S, Seat | None], Time | None] | None = None
    """The time to show a seat while the true time is a secret from it, or else None. It is called
    with a seat of None for spectators."""
    orders_while_paused: bool = False
    """Whether players may act while the host has paused the match."""
    bot_pause_s: float = 0.0
    """Real seconds that a bot waits before it acts, so that people can follow the play. There is no
    delay while the bot's clock runs and the spectators' clock is frozen."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, C]):
    id: str
    title: str
    summary: str
    briefing: Briefing
    settings: type[C]
    seating: Seating[C]
    options: type[Settings] = Settings
    """What each player may choose for themselves in the lobby."""

    state: type[S]
    """A `msgspec.Struct` that is unchanged by a round trip through JSON."""
    version: int = 1
    migrations: Mapping[int, Callable[[Json], Json]] = field(default_factory=dict)
    """`migrations[n]` turns the JSON of a version `n` state into that of version `n + 1`."""

    prepare: Callable[[C], object] = lambda settings: None
    """Does any slow loading, in a worker thread. It may refuse the settings."""
    resources: Resources[S, C] | None = None
    """For a game that is played on data which may be replaced while a match lasts."""
    setup: Callable[[Setup[C], Turn], S]
    tools: Sequence[Tool[S]]
    phase: Callable[[S], str]
    role: Callable[[S, Seat], str] = lambda state, seat: "player"
    outcome: Callable[[S], Outcome | None]
    rename: Callable[[S, Seat, str], None] = lambda state, seat, name: None
    """Called when somebody else takes over a seat. Set it if the state stores players' names."""

    clock: Clock[S] = field(default_factory=Clock)
    next_due: Callable[[S], Time | None] = lambda state: None
    """The game time of the next scheduled event, or None if nothing is scheduled."""
    advance: Callable[[S, Turn], None] = lambda state, turn: None
    """Carries out what is due at `turn.now`. It is called at each due time and may be called at
    any other, so the result must not depend on how often it is called."""

    shared_view: Callable[[S], View]
    """What every seat and spectator sees. Views depend only on the state, so describe motion as
    timed waypoints. A view must not share a list or dict that the rules will change."""
    seat_view: Callable[[S, Seat], View] = lambda state, seat: {}
    """What only this seat sees. Its keys must differ from the shared view's. In any view, a key
    that ends in `scene` holds drawing data, which `get_visible_state` and `wait` omit by default.
    """
    secret_view: Callable[[S], View] | None = None
    """All the secrets. Replays, and spectators of a room with no open seat, see this merged over
    the shared view."""
    screen: Path | None = None
    """A JavaScript module that draws the game, as docs/screens.md describes. Without one, players
    get a screen that is generated from the views and the tools."""
    assets: Callable[[str], bytes | None] = lambda path: None
    """Public JSON for the game's screen, served at `/api/games/ID/assets/PATH`."""
    preview: Callable[[C], View] | None = None
    """What a match with these settings would be like, served at `/api/games/ID/preview`. It runs
    in a worker thread, and may refuse the settings."""

    bots: Mapping[str, Callable[[BotSeat[C]], Bot]]
    """The bot factories, by player name. `bot` and `bot:random` are required."""
    disguise: Callable[[S, Seat, random.Random], None] | None = None
    """For `fogline check`: changes, in place, what the seat may not know."""
    quick_settings: Sequence[Mapping[str, Json]] = ({},)
    """For `fogline check`: settings that make short matches."""
    rated: bool = True
    """Whether the arena may rate players at this game."""
    scorecard: Scorecard = field(default_factory=Scorecard)
    """How the arena compares players and presents results."""
    suites: Mapping[str, Suite] = field(default_factory=dict)
    """The arena's test suites, by the name that `fogline arena --suite` takes."""
    analyst: Callable[[], Analyst[S]] | None = None
    """For the arena: creates an `Analyst`, which collects statistics from one match."""
    classes: Classes[S] | None = None
    """Set this if a teacher can run the game for a class."""

    @cached_property
    def tools_by_name(self) -> dict[str, Tool[S]]:
        return {tool.name: tool for tool in self.tools}

    def parse_settings(self, values: Json) -> C:
        return _parse(self.settings, values, "invalid_settings", f"{self.title} has the settings")

    def load_for(self, settings: C) -> Resource | None:
        """Load all that a new match needs, which may be slow, or refuse the settings."""
        if self.resources:
            return self.resources.choose(settings)
        self.prepare(settings)
        return None

    def parse_options(self, values: Json) -> Settings:
        return _parse(self.options, values, "invalid_options", "A player may choose")

    def check_seat_count(self, count: int, settings: C | None = None) -> None:
        """Without `settings`, the limits are those of the default settings."""
        least, most = self.seating.least, self.seating.most
        if settings is not None:
            least, most = self.seating.limits_for(settings)
        if least <= count <= most:
            return
        wanted = str(most) if least == most else f"{least} to {most}"
        message = f"{self.title} takes {wanted} {'seat' if most == 1 else 'seats'}, not {count}."
        if self.seating.limits:
            change = f"Add {least - count}" if count < least else f"Remove {count - most}"
            message = f"With these settings {message} {change}, or choose other settings."
        raise Refusal("invalid_seats", message)

    def bot_named(self, name: str) -> Callable[[BotSeat[C]], Bot]:
        if name not in self.bots:
            message = f"{self.title} has no bot {quoted(name)}."
            raise Refusal("unknown_player", message, f"Choose from: {', '.join(self.bots)}.")
        return self.bots[name]


AnyGame: TypeAlias = Game[Any, Any]


def _parse(model: type[F], values: Json, code: str, field_list_intro: str) -> F:
    try:
        return validated(model, values)
    except ValidationError as error:
        unknown = any(fault["type"] == "extra_forbidden" for fault in error.errors())
        fields = ", ".join(model.model_fields) or "nothing"
        advice = f"{field_list_intro}: {fields}." if unknown else ""
        raise invalid(code, error.errors(), model, advice) from None
