"""All that a match is. Only `World.cache` is not saved."""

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
from fogline.games.statecraft.views.shapes import (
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
    """All that can be seen of a tile. A nation remembers a tile by keeping its plot."""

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
    """Replaced, never changed: stacks and views share it."""
    step: int = 0
    due: Hour = 0
    """When its step or its digging is done; 0 if neither is under way."""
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
    """When enemy soldiers were last seen near it."""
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
    """The share of its budget that was there to be paid last midnight."""


class Copy(Struct, frozen=True):
    """A report, with what only the match knows about it."""

    report: Report
    genuine: bool
    forger: Seat | None = None


class Proposal(Struct):
    deal: Deal
    copy: Copy | None
    """Of the report that it offers."""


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
    """One that nobody has acted on yet."""

    kind: LieKind
    teller: Seat
    about: Seat
    hearers: list[Seat]
    at: Hour


class Battle(Struct):
    """As one of its sides knows it."""

    tile: Tile
    enemy: Seat
    attacking: bool
    began: Hour
    last_blow: Hour = -1
    lost: dict[UnitKind, int] = {}
    killed: dict[UnitKind, int] = {}
    walls: int | None = None
    """Of the city, if it is a siege."""
    survivors: bool = True
    foes_left: bool = True
    result: BattleResult | None = None


class Nation(Struct):
    seat: Seat
    player: str
    relations: list[Relation | None]
    policies: list[Policy]
    memories: list[dict[str, float]]
    """What its people hold for or against each nation. It fades."""
    stocks: dict[Resource, float]
    conduct: list[dict[Deed, Mark]]
    """What it has seen each nation do."""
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
    """In the order of the tiles, and replaced whenever it changes."""
    news: list[News] = []
    alarmed_at: Hour = -1000
    reports: list[Report] = []
    cables: list[Message] = []
    """Its latest private messages, from and to, with its deals and its orders to saboteurs."""
    satellites: list[Satellite] = []
    campaigns: list[Campaign] = []
    defeated_at: Hour | None = None
    research_queue: list[Technology] = []
    """The goals that follow `goal`."""
    governor: bool = False
    reserve: int = 0
    quotas: list[Quota] = []
    """At most one for each kind of unit, and only in its own cities."""
    woken_at: Hour = 0
    has_news: bool = False
    """Whether routine news has come since `woken_at`."""
    chat: list[Message] = []
    """The latest lines that it has said or been told, public and private, in that order."""
    false_reports: dict[int, Seat | None] = {}
    """The ids of those of its reports that are false, each with its forger if it has one."""
    deals_sent: dict[Seat, int] = {}
    past_deals: list[PastDeal] = []
    dispatches: tuple[int, int] = (0, 0)
    """A day, and how many deals, reports and charges it sent on it."""
    guilt: dict[str, Hour] = {}
    """When it last did what it could be accused of, by "charge:victim"."""
    battles: list[Battle] = []
    tallies: dict[str, int] = {}
    """Of its lines in the timeline by kind, and of its promises and lies."""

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
    """The tiles on which something wears off, by when."""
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

    def forget(self) -> None:
        """Drop the cache, after changing the state behind the rules' back."""
        self.__dict__.pop("cache", None)

    def cities_of(self, seat: Seat) -> list[City]:
        own = [city for city in self.cities.values() if city.nation == seat]
        return sorted(own, key=lambda city: city.id)

    def living(self) -> list[Nation]:
        return [nation for nation in self.nations if nation.defeated_at is None]


class Land(Struct, frozen=True):
    """The sums over a city's tiles."""

    room: float
    worth: float
    """The tiles' own factors, weighted by their share of the people."""
    deposits: dict[Feature, float]


class Output(Struct, frozen=True):
    money: float
    resources: dict[Resource, float]
    science: float


class Cache:
    """What follows from the state and is slow to work out. Dropping it changes nothing."""

    def __init__(self, world: World) -> None:
        self.at: dict[Tile, list[Unit]] = {}
        """The units on each tile, in no fixed order. Spies are left out, so that no rule which
        looks at a tile can give one away."""
        for nation in world.nations:
            for unit in nation.units.values():
                if unit.kind != "spy":
                    self.at.setdefault(unit.tile, []).append(unit)
        self.land: dict[Tile, Land] = {}
        self.city_output: dict[Tile, Output] = {}
        self.output: dict[Seat, Output] = {}
        self.upkeep: dict[Seat, dict[Resource, float]] = {}
        self.towns: dict[Seat, list[Tile]] = {}
        self.stale_sight: set[Seat] = set()
        self.redraw: dict[Seat | None, list[Tile]] = {}
        """Tiles that have changed since `drawn`, for each viewer who has been drawn for."""
        self.drawn: dict[Seat | None, dict[str, TileView]] = {}
        self.stamp = 0
        """Goes up whenever more has changed than the hour, stocks and where units stand."""
        self._kept: dict[object, tuple[object, Any]] = {}

    def kept(self, name: object, key: object, build: Callable[[], T]) -> T:
        """The very object that `build` last gave for `name`, unless `key` has changed since."""
        entry = self._kept.get(name)
        if entry is None or entry[0] != key:
            entry = self._kept[name] = key, build()
        return cast(T, entry[1])
