"""A bot's strategy, beliefs and plans. None of it is saved: a restarted bot rebuilds its beliefs
and plans from its view."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from fogline.core import Seat
from fogline.games.statecraft.intelligence.set_phrases import WarPlan
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.tables import BuildingKind, Hour, UnitKind
from fogline.games.statecraft.world.hexes import Tile


@dataclass(frozen=True)
class Strategy:
    uses_reports: bool = True
    """If False, the bot never gathers, buys or reads city reports and intercepts."""
    uses_sabotage: bool = True
    uses_satellites: bool = True
    uses_propaganda: bool = True
    first_war: float | None = 0.35
    """The fraction of the match after which the bot plans wars, or None if it never does."""
    arms_share: float = 0.35
    """The share of spending that goes to soldiers during a war or its preparation. At 0 the bot
    never trains a soldier."""
    rushes: bool = False
    """Whether the bot spends the first weeks on infantry, and marches straight on a capital."""
    gentle: bool = False
    """For newcomers: a small realm, rare sabotage, no smears abroad, and no attack on a capital."""
    makes_deals: bool = True
    """If False, the bot still offers and signs plain treaties."""
    keeps_promises: bool = True
    """If False, the bot ignores its promises when it chooses targets."""
    breaks_every_promise: bool = False
    """Whether the bot breaks promises even when it gains nothing by that."""
    delegates: bool = False
    """Whether it leaves routine to standing orders, and acts only when the game wakes it."""

    @property
    def uses_spies(self) -> bool:
        return self.uses_reports or self.uses_sabotage

    def is_rushing(self, progress: float) -> bool:
        return self.rushes and progress < 0.25


@dataclass
class Plan:
    enemy: Seat
    city: Tile
    made: Hour
    opens: Hour = 0
    """The earliest hour at which the bot would declare the war."""
    launched_with: float = 0.0
    """The army's force when it set out; 0 while it is still gathering."""


class Intention(NamedTuple):
    """What a nation last told its allies or its staff, according to an intercept."""

    at: Hour
    plan: WarPlan | None
    soldiers: int | None


Operation: TypeAlias = Literal["raid", "cut_supplies", "spy_city", "spy_comms"]
""""raid" is a sabotage that stops a tile's yield, and "cut_supplies" one that weakens a city."""


class Task(NamedTuple):
    """An operation at a city, which needs `team` spies."""

    operation: Operation
    city: Tile
    team: int


class Mission(NamedTuple):
    """One spy's orders."""

    operation: Operation
    post: Tile
    city: Tile


class Purchase(NamedTuple):
    """Something that the bot wants to buy. It saves up for the most urgent purchase first."""

    urgency: float
    item: UnitKind | BuildingKind
    cost: int
    cities: list[Tile]
    """The cities that could produce it, best first."""


@dataclass
class Memory:
    strategy: Strategy
    chance: Random
    patience: float
    """A random factor that delays the first war, so that the bots do not all attack on one day."""
    next_review: Hour = 0
    not_before: dict[object, Hour] = field(default_factory=dict)
    spent: float = 0.0
    spent_on_arms: float = 0.0
    plan: Plan | None = None
    wars_since: dict[Seat, Hour] = field(default_factory=dict)
    threat: float = 0.0
    """The largest hostile force seen lately. It fades."""
    front: Tile | None = None
    """The bot's city that was most recently threatened."""
    warned_of: Tile | None = None
    """The bot's city that will be attacked, according to an intercept."""
    warned_by: Seat | None = None
    """The nation that plans to attack `warned_of`."""
    intentions: dict[Seat, Intention] = field(default_factory=dict)
    defended: dict[Seat, bool] = field(default_factory=dict)
    """For each nation recently intercepted, whether its messages were garbled."""
    city_reports: dict[Tile, Report] = field(default_factory=dict)
    """The latest believed report on each city, while it is recent."""
    field_force: float = 0.0
    """The force of the soldiers who guard no city."""
    missions: dict[int, Mission] = field(default_factory=dict)
    scout: int | None = None
    campers: list[int] = field(default_factory=list)
    """Soldiers who were sent to break a promise to keep out."""
    first_home: Tile | None = None
    marine: int | None = None
    """The infantry that sails with the launch."""

    def announce_plans_soon(self) -> None:
        """Call this after a new plan or treaty, so that allies are told the plans at the next
        review."""
        self.not_before.pop("dispatch", None)

    def may(self, subject: object, now: Hour) -> bool:
        return now >= self.not_before.get(subject, 0)

    def at_most_every(self, hours: int, subject: object, now: Hour) -> bool:
        """A rate limit: returns True at most once every `hours` for each subject."""
        due = self.may(subject, now)
        if due:
            self.not_before[subject] = now + hours
        return due
