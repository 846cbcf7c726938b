"""The state of a match. Everything here is saved, except `World.cache`."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from msgspec import Struct

from fogline.core import Seat
from fogline.games.statecraft.diplomacy.records import (
    Accusation,
    Deal,
    Deed,
    Mark,
    PastDeal,
    PromiseKind,
)
from fogline.games.statecraft.mission.records import Mission
from fogline.games.statecraft.records import Message, News, Report, Secret
from fogline.games.statecraft.tables import (
    BuildingKind,
    Feature,
    Hour,
    Policy,
    Relation,
    Resource,
    Stance,
    Technology,
    Terrain,
    UnitKind,
)
from fogline.games.statecraft.views.view_types import (
    Activity,
    BattleResult,
    Offer,
    Quota,
    Result,
    RouteView,
    TileView,
)
from fogline.games.statecraft.world.hexes import Grid, Tile, grid

T = TypeVar("T")
UnitId: TypeAlias = int
LieKind: TypeAlias = Literal["false_flag", "forgery", "accusation", "denial"]


class Plot(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Everything visible on a tile. A nation remembers a tile by storing the plot that it saw."""

    terrain: Terrain
    feature: Feature | None = None
    owner: Seat | None = None
    town: int = 0
    """The size of the city that stands here, if one does."""
    capital: bool = False
    trenches_until: Hour = 0
    pillaged_until: Hour = 0
    sabotaged_until: Hour = 0
    bombed_until: Hour = 0


class Unit(Struct, omit_defaults=True):
    id: UnitId
    kind: UnitKind
    nation: Seat
    tile: Tile
    hp: float
    doing: Activity = "idle"
    goal: Tile | None = None
    pace: float = 0.0
    """The speed of the slowest unit that it marches with."""
    route: RouteView | None = None
    """Never mutated, because units that move together and the views share the same object."""
    step: int = 0
    due: Hour = 0
    """The hour at which the unit finishes its step or its digging, or 0 if it is doing neither."""
    target: Tile | None = None
    aboard: UnitId | None = None


class Work(Struct, frozen=True):
    item: UnitKind | BuildingKind
    cost: int
    hours: int


class City(Struct):
    id: Tile
    nation: Seat
    peoples: dict[Seat, float]
    tiles: list[Tile] = []
    buildings: dict[BuildingKind, int] = {}
    queue: list[Work] = []
    started: Hour = 0
    walls: float = 100.0
    attacked_at: Hour = -1000
    approached_at: Hour = -1000
    """When enemy soldiers were last seen near the city."""
    occupied_until: Hour = 0
    unrest: int = 0
    migration: float = 0.0

    @property
    def population(self) -> float:
        return sum(self.peoples.values())


class Satellite(Struct):
    city_id: Tile
    next_sweep: Hour
    last_spot: Tile | None = None


class Campaign(Struct):
    audience: Seat
    subject: Seat
    stance: Stance
    budget: int
    shift: float = 0.0
    on_record: Stance | None = None
    paid: float = 1.0
    """The share of the budget that the treasury could pay last midnight."""


class Copy(Struct, frozen=True):
    """A copy of a report, together with the hidden facts about its origin."""

    report: Report
    genuine: bool
    forger: Seat | None = None


class Proposal(Struct):
    deal: Deal
    copy: Copy | None
    """The report that the deal offers, if any."""


class Promise(Struct):
    kind: PromiseKind
    giver: Seat
    holder: Seat
    made: Hour
    until: Hour
    enemy: Seat | None
    broken: bool = False
    seen_broken: bool = False
    nights_there: int = 0
    """Midnights in a row at which the giver's army was at the holder's border."""
    nights_seen: int = 0


class Dispute(Struct):
    accusation: Accusation
    guilty: bool


class Lie(Struct):
    """A lie that nobody has acted on yet."""

    kind: LieKind
    teller: Seat
    about: Seat
    hearers: list[Seat]
    at: Hour


class Battle(Struct):
    """A battle, as one of its two sides knows it."""

    tile: Tile
    enemy: Seat
    attacking: bool
    began: Hour
    last_blow: Hour = -1
    lost: dict[UnitKind, int] = {}
    killed: dict[UnitKind, int] = {}
    walls: int | None = None
    """The percentage of the city's walls that is left, if the battle is a siege."""
    survivors: bool = True
    foes_left: bool = True
    result: BattleResult | None = None


class Nation(Struct):
    seat: Seat
    player: str
    relations: list[Relation | None]
    policies: list[Policy]
    memories: list[dict[str, float]]
    """For each nation, the points of opinion that past events earned it, by cause. They fade
    daily."""
    stocks: dict[Resource, float]
    conduct: list[dict[Deed, Mark]]
    """What this nation has seen each other nation do."""
    money: float = 0.0
    mean_output: float = 0.0
    science: float = 0.0
    known: list[Technology] = []
    goal: Technology | None = None
    uranium: float = 0.0
    has_enriched: bool = False
    short_of: list[Resource] = []
    units: dict[UnitId, Unit] = {}
    units_made: int = 0
    seen: dict[Tile, Plot] = {}
    sight: dict[Tile, bool] = {}
    """The tiles now in sight, in ascending order. A change replaces the whole dict."""
    news: list[News] = []
    alarmed_at: Hour = -1000
    reports: list[Report] = []
    cables: list[Message] = []
    """The latest private messages sent and received, including deals and orders to saboteurs. An
    intercept copies from this list."""
    satellites: list[Satellite] = []
    campaigns: list[Campaign] = []
    defeated_at: Hour | None = None
    research_queue: list[Technology] = []
    """The goals that follow `goal`."""
    governor: bool = False
    reserve: int = 0
    quotas: list[Quota] = []
    """The `keep_units` orders: at most one for each kind of unit, always in the nation's own
    city."""
    woken_at: Hour = 0
    has_news: bool = False
    """Whether routine news has come since `woken_at`."""
    chat: list[Message] = []
    """The latest chat messages that the nation sent or received, oldest first."""
    false_reports: dict[int, Seat | None] = {}
    """Maps the id of each false report to its forger, or to None if counter-intelligence falsified
    it."""
    deals_sent: dict[Seat, int] = {}
    past_deals: list[PastDeal] = []
    dispatches: tuple[int, int] = (0, 0)
    """A day, and the number of deals, reports, forgeries and charges sent on that day."""
    guilt: dict[str, Hour] = {}
    """When the nation last committed each offence that it can be accused of, by "charge:victim"."""
    battles: list[Battle] = []
    tallies: dict[str, int] = {}
    """Counts of the nation's timeline entries by kind, and of its promises and lies."""

    def count(self, tally: str) -> None:
        self.tallies[tally] = self.tallies.get(tally, 0) + 1

    @property
    def alive(self) -> bool:
        return self.defeated_at is None


class Volley(NamedTuple):
    origin: Tile
    target: Tile
    ranged: bool


class World(Struct, dict=True):
    width: int
    height: int
    last_day: int
    research_pace: float
    spy_detection: bool
    plots: dict[Tile, Plot]
    nations: list[Nation]
    cities: dict[Tile, City] = {}
    hour: Hour = 0
    mending: dict[Hour, list[Tile]] = {}
    """For each hour, the tiles on which trenches, pillage, sabotage or fallout expire."""
    treaties_at: dict[str, Hour] = {}
    """When each pair of nations last signed a treaty."""
    offers: list[Offer] = []
    volleys: list[Volley] = []
    public_chat: list[Message] = []
    timeline: list[Secret] = []
    result: Result | None = None
    proposals: list[Proposal] = []
    promises: list[Promise] = []
    disputes: list[Dispute] = []
    lies: list[Lie] = []
    mission: Mission | None = None

    @cached_property
    def grid(self) -> Grid:
        return grid(self.width, self.height)

    @cached_property
    def cache(self) -> "Cache":
        return Cache(self)

    def clear_cache(self) -> None:
        """Call this after changing the state directly, without going through the rules."""
        self.__dict__.pop("cache", None)

    def cities_of(self, seat: Seat) -> list[City]:
        own = [city for city in self.cities.values() if city.nation == seat]
        return sorted(own, key=lambda city: city.id)

    def living(self) -> list[Nation]:
        return [nation for nation in self.nations if nation.defeated_at is None]


class Land(Struct, frozen=True):
    """Totals over a city's tiles."""

    room: float
    worth: float
    """The mean of the tiles' terrain and damage factors, weighted by their population."""
    deposits: dict[Feature, float]


class Output(Struct, frozen=True):
    money: float
    resources: dict[Resource, float]
    science: float


class Cache:
    """Derived values that are slow to compute. Clearing the cache never changes a result."""

    def __init__(self, world: World) -> None:
        self.units_at: dict[Tile, list[Unit]] = {}
        """The units on each tile, in no fixed order. Spies are left out, so that no rule which
        looks at a tile can give one away."""
        for nation in world.nations:
            for unit in nation.units.values():
                if unit.kind != "spy":
                    self.units_at.setdefault(unit.tile, []).append(unit)
        self.land: dict[Tile, Land] = {}
        self.city_output: dict[Tile, Output] = {}
        self.output: dict[Seat, Output] = {}
        self.upkeep: dict[Seat, dict[Resource, float]] = {}
        self.towns: dict[Seat, list[Tile]] = {}
        self.stale_sight: set[Seat] = set()
        self.changed_tiles: dict[Seat | None, list[Tile]] = {}
        """For each viewer in `tile_views`, the tiles that have changed since its entry was
        built."""
        self.tile_views: dict[Seat | None, dict[str, TileView]] = {}
        self.revision = 0
        """Incremented by every change except those to the hour, stocks and unit positions. Cached
        parts of the views use it as their key."""
        self._memoized: dict[object, tuple[object, Any]] = {}

    def memoize(self, name: object, key: object, build: Callable[[], T]) -> T:
        """Returns the object cached under `name`, calling `build` only when `key` has changed."""
        entry = self._memoized.get(name)
        if entry is None or entry[0] != key:
            entry = self._memoized[name] = key, build()
        return cast(T, entry[1])
