"""The types of the views. Times are hours since the start, and a city's id is its tile.

The screen draws from `scene` and `desk_scene`. The other keys are small enough for a model's
prompt.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from fogline.core import Seat
from fogline.games.statecraft.diplomacy.records import (
    Accusation,
    Deal,
    Deed,
    Mark,
    PastDeal,
    PromiseView,
)
from fogline.games.statecraft.mission.records import MissionView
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
    Treaty,
    UnitKind,
)
from fogline.games.statecraft.world.hexes import Tile

Activity: TypeAlias = Literal[
    "idle", "moving", "exploring", "settling", "attacking", "bombarding", "digging", "aboard"
]


class TileView(TypedDict):
    """An explored tile, as last seen."""

    terrain: Terrain
    feature: NotRequired[Feature]
    owner: NotRequired[Seat]
    trenches: NotRequired[bool]
    pillaged: NotRequired[bool]
    sabotaged: NotRequired[bool]
    bombed: NotRequired[bool]


class TownView(TypedDict):
    """Any known city, from outside and as last seen."""

    id: Tile
    name: str
    nation: Seat
    capital: bool
    size: int
    """1 to 3."""
    walls: NotRequired[int]
    """Out of 100, while the city is damaged and in sight."""


class RouteView(TypedDict):
    """The unit is at `tiles[i]` at `times[i]`. The first is where it set out."""

    tiles: list[Tile]
    times: list[Hour]


class UnitView(TypedDict):
    id: int
    kind: UnitKind
    nation: Seat
    tile: Tile
    hp: int
    doing: Activity
    route: RouteView | None
    target: Tile | None
    """The tile that the unit is attacking, bombarding or moving to."""
    aboard: int | None


class ForeignStack(TypedDict):
    """Another nation's units on a tile in sight. Those inside a city are never shown."""

    tile: Tile
    nation: Seat
    units: dict[UnitKind, int]
    hp: int
    """The units' mean hit points."""
    route: RouteView | None
    """Only the step under way, and only to a tile in sight."""


class Clash(TypedDict):
    """An attack that took place in the last hour."""

    origin: Tile
    target: Tile
    ranged: bool


class MapScene(TypedDict):
    tiles: dict[str, TileView]
    """By tile. One that is missing is unexplored."""
    sight: dict[str, bool]
    """The tiles now in sight."""
    towns: dict[str, TownView]
    units: dict[str, UnitView]
    """Your own, by id."""
    foreign: dict[str, ForeignStack]
    """By "tile:nation"."""
    clashes: list[Clash]


class Job(TypedDict):
    item: UnitKind | BuildingKind
    starts: Hour
    done: Hour


class CityView(TypedDict):
    id: Tile
    name: str
    capital: bool
    coastal: bool
    population: int
    room: int
    peoples: dict[str, int]
    """By nation."""
    migration: float
    """Yesterday's net migration, in thousands."""
    unrest: int
    """The percentage of the city's output that is lost to unrest."""
    walls: int
    """0 to 100. A city falls when it has neither walls nor garrison."""
    money: int
    yields: dict[Resource, float]
    science: float
    buildings: dict[BuildingKind, int]
    queue: list[Job]


class Cause(TypedDict):
    label: str
    value: int


class OpinionView(TypedDict):
    """What your people think of a nation, from -100 to 100."""

    nation: Seat
    total: int
    causes: list[Cause]


class Minority(TypedDict):
    nation: Seat
    population: int
    policy: Policy


class Politics(TypedDict):
    opinions: list[OpinionView]
    unrest: list[Cause]
    """Points of unrest in every city. Minorities and occupation add to it city by city."""
    minorities: list[Minority]


class TechnologyView(TypedDict):
    id: Technology
    status: Literal["known", "researching", "queued", "available", "locked"]
    days: int | None
    """The days needed to research it and its prerequisites."""


class SpyView(TypedDict):
    id: int
    tile: Tile
    where: str


class SatelliteView(TypedDict):
    city_id: Tile
    next_sweep: Hour
    last_spot: Tile | None


class LaunchSite(TypedDict):
    city_id: Tile
    name: str
    why_not: str | None


class CampaignView(TypedDict):
    audience: Seat
    subject: Seat
    stance: Stance
    budget: int
    """0 once stopped, while the shift fades."""
    shift: int
    heading_for: int
    """The shift that the campaign will reach, given how much of the budget the nation can keep
    paying."""
    funded: NotRequired[int]
    """The percentage of the budget that the nation can keep paying."""


BattleResult: TypeAlias = Literal["won", "lost", "broken_off"]


class BattleView(TypedDict):
    tile: Tile
    enemy: Seat
    attacking: bool
    began: Hour
    lost: dict[UnitKind, int]
    killed: dict[UnitKind, int]
    """The enemy's losses, apart from those inside its city."""
    walls: int | None
    """Out of 100, if it is a siege."""
    result: BattleResult | None
    """None until the battle ends."""
    text: str


class Relations(TypedDict):
    past_deals: list[PastDeal]
    promises: list[PromiseView]
    """The promises that you gave or hold, and that have not expired."""
    conduct: list[dict[Deed, Mark]]
    """What you have seen each nation do, by its number."""
    accusations: list[Accusation]
    binding_until: list[Hour | None]
    """By nation: to end your treaty with it before this hour is to break it."""


class DeskScene(TypedDict):
    cities: dict[str, CityView]
    technologies: list[TechnologyView]
    politics: Politics
    spies: list[SpyView]
    reports: list[Report]
    launch_sites: list[LaunchSite]
    """Your cities with a space launch centre."""
    news: list[News]
    chat: list[Message]
    """Public lines, and private ones from and to you. Like news and reports, oldest first."""
    battles: NotRequired[list[BattleView]]
    """Like `relations`, missing only from the replays of release 0.1.0."""
    relations: NotRequired[Relations]


class Treasury(TypedDict):
    money: int
    output: int
    """Daily income. `propaganda` is the daily spending on campaigns."""
    propaganda: int


class Stock(TypedDict):
    stock: int
    made: float
    upkeep: float


class Research(TypedDict):
    current: Technology | None
    goal: Technology | None
    science: int
    """Unspent science. It is spent once it reaches the cost of `current`."""
    per_day: float
    available: list[Technology]


class Quota(TypedDict):
    """That city trains the unit whenever the nation has fewer than `count`."""

    unit: UnitKind
    count: int
    city_id: Tile


class StandingOrders(TypedDict):
    research_queue: list[Technology]
    governor: bool
    reserve: int
    keep_units: list[Quota]


class Score(TypedDict):
    total: int
    output: int
    people: int
    technology: int


class Offer(TypedDict):
    sender: Seat
    to: Seat
    treaty: Treaty
    expires: Hour


class Digest(TypedDict):
    """The scenes in a few lines of text, for a reader who has no screen."""

    cities: list[str]
    units: list[str]
    foreign_cities: list[str]
    foreign_units: list[str]
    opinion: str
    reports: list[str]
    news: list[str]
    battles: NotRequired[list[str]]
    """This field and those below are omitted when they are empty."""
    promises: NotRequired[list[str]]
    conduct: NotRequired[list[str]]
    accusations: NotRequired[list[str]]


class SeatView(TypedDict):
    treasury: Treasury
    resources: dict[Resource, Stock]
    research: Research
    score: Score
    uranium: int
    """The percentage of a bomb."""
    offers: list[Offer]
    deals: NotRequired[list[Deal]]
    """Open deals that you sent or received. Missing only from the replays of release 0.1.0."""
    satellites: list[SatelliteView]
    campaigns: list[CampaignView]
    standing_orders: NotRequired[StandingOrders]
    """Missing only from the replays of release 0.1.0."""
    mission: NotRequired[MissionView]
    """Only for the nation that plays the first mission."""
    to_do: list[str]
    digest: Digest
    messages: list[Message]
    """The last few of `desk_scene.chat`."""
    scene: MapScene
    desk_scene: DeskScene


class NationView(TypedDict):
    nation: Seat
    name: str
    player: str
    alive: bool
    relations: list[Relation | None]
    """The relation with each nation, by number. The nation's own entry is None."""


Victory: TypeAlias = Literal["conquest", "score", "mission"]


class Result(TypedDict):
    reason: Victory
    winners: list[Seat]
    ranks: list[int]
    scores: list[Score]


class MapSize(TypedDict):
    width: int
    height: int


class SharedView(TypedDict):
    day: int
    """Counted from 1. The match ends with `last_day`."""
    last_day: int
    map: MapSize
    nations: list[NationView]
    result: Result | None
    public_chat_scene: list[Message]
    declassified_scene: list[Secret]
    """Empty until the match ends."""


class SecretView(TypedDict):
    scene: MapScene
    """Every tile, town and unit. `foreign` is empty and `sight` holds every tile."""
    standings: list[Score]
    timeline_scene: list[Secret]
    mission: NotRequired[MissionView]
