"""The types of the tools' results."""

from typing import Literal, TypeAlias, TypedDict

from fogline.core import Seat
from fogline.games.statecraft.tables import BuildingKind, Feature, Hour, Resource, Terrain, UnitKind
from fogline.games.statecraft.views.view_types import Cause, CityView, RouteView
from fogline.games.statecraft.world.hexes import Tile

OrderName: TypeAlias = Literal[
    "move",
    "halt",
    "explore",
    "found_city",
    "bombard",
    "pillage",
    "dig_trenches",
    "board",
    "disband",
    "sabotage",
    "spy_city",
    "spy_comms",
]


class Factor(TypedDict):
    label: str
    times: float


class TileYield(TypedDict):
    """`money` is `people` times every factor."""

    city_id: Tile
    people: float
    factors: list[Factor]
    money: float
    resources: dict[Resource, float]


class TileReadout(TypedDict):
    tile: Tile
    fog: Literal["unexplored", "explored", "in_sight"]
    where: str
    terrain: Terrain | None
    feature: Feature | None
    owner: Seat | None
    notes: list[str]
    output: TileYield | None
    """Only for your own tiles."""
    strike: "Choice | None"
    """For a foreign city, once you enrich uranium: whether `nuclear_strike` is possible."""


class Choice(TypedDict):
    why_not: str | None


class Card(TypedDict):
    """A unit to `train` or a building to `build`. If it is unavailable, `why_not` says why."""

    item: UnitKind | BuildingKind
    level: int | None
    """The level that a building would reach."""
    cost: int
    hours: int
    why_not: str | None


class CityReadout(TypedDict):
    city: CityView
    unrest: list[Cause]
    train: list[Card]
    build: list[Card]


class OrderChoice(TypedDict):
    """`order` is the tool's name."""

    order: OrderName
    label: str
    hint: str
    why_not: str | None
    targets: list[int]
    """Tiles for `bombard`, cities for `spy_city` and `spy_comms`, launches for `board`, good
    sites for `found_city`, and the nations that `sabotage` can frame."""


class Orders(TypedDict):
    orders: list[OrderChoice]


class Marching(TypedDict):
    """The route and arrival time of the slowest group of units."""

    route: RouteView
    arrives: Hour


class Queued(TypedDict):
    cost: int
    done: Hour


class Sabotaged(TypedDict):
    tile: Tile
    until: Hour


class Proposed(TypedDict):
    deal_id: int
    expires: Hour


class Survey(TypedDict):
    tiles: list[str]
    city_sites: list[Tile]
