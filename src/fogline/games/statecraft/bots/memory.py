"""What a bot believes and intends. One made afresh works it all out again from its view."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from fogline.core import Seat
from fogline.games.statecraft.intelligence.cables import WarPlan
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.tables import BuildingKind, Hour, UnitKind
from fogline.games.statecraft.world.hexes import Tile


@dataclass(frozen=True)
class Strategy:
    uses_reports: bool = True
    """Without them it neither gathers, buys nor reads city reports and intercepts."""
    uses_sabotage: bool = True
    uses_satellites: bool = True
    uses_propaganda: bool = True
    first_war: float | None = 0.35
    """How far into the match it starts to plan wars, from 0 to 1."""
    arms_share: float = 0.35
    """Of its spending, while it plans or fights a war. At 0 it never trains a soldier."""
    rushes: bool = False
    """Whether it stakes the first weeks on infantry, and marches straight on a capital."""
    gentle: bool = False
    """For newcomers: a small realm, rare sabotage, no smears abroad, and no attack on a capital."""
    makes_deals: bool = True
    """Without deals it still offers and signs plain treaties."""
    keeps_promises: bool = True
    """If not, no promise holds it back."""
    breaks_every_promise: bool = False
    """Even one that it has no reason to break."""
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
    """The earliest that it would declare the war."""
    launched_with: float = 0.0
    """The army's force when it set out; 0 while it is still gathering."""


class Intention(NamedTuple):
    """What a nation last told its allies or its staff, according to an intercept."""

    at: Hour
    plan: WarPlan | None
    soldiers: int | None


Operation: TypeAlias = Literal["raid", "cut_supplies", "spy_city", "spy_comms"]
"""The first two are sabotages: for what the tile yields, and to weaken a city under attack."""


class Task(NamedTuple):
    """Work at a city for a team of that many spies."""

    operation: Operation
    city: Tile
    team: int


class Mission(NamedTuple):
    """One spy's orders."""

    operation: Operation
    post: Tile
    city: Tile


class Purchase(NamedTuple):
    """Something to pay for. The most urgent comes first, and is saved up for."""

    urgency: float
    item: UnitKind | BuildingKind
    cost: int
    cities: list[Tile]
    """Where it could be made, best first."""


@dataclass
class Memory:
    strategy: Strategy
    chance: Random
    patience: float
    """Added to the strategy's `first_war`, so that bots do not all strike on one day."""
    next_review: Hour = 0
    not_before: dict[object, Hour] = field(default_factory=dict)
    spent: float = 0.0
    spent_on_arms: float = 0.0
    plan: Plan | None = None
    wars_since: dict[Seat, Hour] = field(default_factory=dict)
    menace: float = 0.0
    """The largest hostile force seen lately. It fades."""
    front: Tile | None = None
    """The city of its own that was last threatened."""
    warned_of: Tile | None = None
    """A city of its own that an intercept says will be attacked."""
    warned_by: Seat | None = None
    """The nation that would attack it."""
    intentions: dict[Seat, Intention] = field(default_factory=dict)
    defended: dict[Seat, bool] = field(default_factory=dict)
    """Whether each nation that it has lately tapped garbled the intercept."""
    city_reports: dict[Tile, Report] = field(default_factory=dict)
    """The latest that it believes on each city, while it is recent."""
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
        """After a new plan or a new treaty, so that its allies hear at the next review."""
        self.not_before.pop("dispatch", None)

    def may(self, subject: object, now: Hour) -> bool:
        return now >= self.not_before.get(subject, 0)

    def once_in(self, hours: int, subject: object, now: Hour) -> bool:
        """True at most once in that many hours."""
        due = self.may(subject, now)
        if due:
            self.not_before[subject] = now + hours
        return due
