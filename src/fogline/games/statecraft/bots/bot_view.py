"""A bot's view for one turn, with lookups and helpers for calling tools."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar, cast

from fogline.core import CallTool, Json, Refusal, Seat
from fogline.games.statecraft.diplomacy.borders import ARMY
from fogline.games.statecraft.economy.governor import DAYS_TO_USE_STOCK
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.tables import DAY, UNITS, Relation, Resource, Technology, UnitKind
from fogline.games.statecraft.tool_checks import why_not
from fogline.games.statecraft.views.view_types import (
    CityView,
    ForeignStack,
    SeatView,
    SharedView,
    TileView,
    TownView,
    UnitView,
)
from fogline.games.statecraft.world.hexes import Tile, distance, grid, tile_at

T = TypeVar("T")
LEAST_INCOME = 400
"""A bot values deals as if it earned at least this much a day."""


class BotView:
    def __init__(self, raw_view: Mapping[str, Any], call: CallTool) -> None:
        self.own, self.shared = cast(SeatView, raw_view), cast(SharedView, raw_view)
        self.seat: Seat = raw_view["seat"]
        self.now = int(raw_view["now"])
        self.call = call
        self.scene, self.desk = self.own["scene"], self.own["desk_scene"]
        self.diplomacy = self.desk["relations"]
        self.income = max(LEAST_INCOME, self.own["treasury"]["output"])
        self._cache: dict[object, object] = {}
        self.grid = grid(self.shared["map"]["width"], self.shared["map"]["height"])
        self.relations = self.relations_of(self.seat)
        self.cities = list(self.desk["cities"].values())
        self.units: dict[UnitKind, list[UnitView]] = defaultdict(list)
        for unit in self.scene["units"].values():
            self.units[unit["kind"]].append(unit)

    def attempt(self, tool: str, /, **arguments: Json) -> Json:
        """Calls a tool, and returns None if it is refused. That can happen because the view is
        stale."""
        try:
            return self.call(tool, **arguments)
        except Refusal:
            return None

    def refusal(self, tool: str, /, **arguments: Json) -> str | None:
        """Why the call was refused, or None if it was carried out."""
        return why_not(lambda: self.call(tool, **arguments))

    def cached(self, name: object, compute: Callable[[], T]) -> T:
        """Returns the value cached under `name`, computing it at most once a turn."""
        if name not in self._cache:
            self._cache[name] = compute()
        return cast(T, self._cache[name])

    def send(self, units: Iterable[UnitView], tile: Tile) -> bool:
        """Moves the units that are not already at the tile or heading there. False if there is no
        route."""
        ids = [unit["id"] for unit in units if destination(unit) != tile]
        return not ids or self.attempt("move", unit_ids=ids, tile=tile) is not None

    def tile(self, tile: Tile) -> TileView | None:
        return self.scene["tiles"].get(str(tile))

    def nearest_city(self, tile: Tile) -> CityView:
        return min(self.cities, key=lambda city: distance(city["id"], tile))

    def gap(self, tile: Tile) -> int:
        """The distance from the tile to the bot's nearest city."""
        return self.cached(
            ("gap to tile", tile), lambda: distance(self.nearest_city(tile)["id"], tile)
        )

    def cities_by_distance(self, tile: Tile) -> list[Tile]:
        return sorted((city["id"] for city in self.cities), key=lambda own: distance(own, tile))

    def relations_of(self, nation: Seat) -> list[Relation | None]:
        return self.shared["nations"][nation]["relations"]

    def shares_an_enemy(self, nation: Seat) -> bool:
        return any(self.relations_of(nation)[enemy] == "war" for enemy in self.enemies)

    def opinion(self, nation: Seat) -> int:
        opinions = self.desk["politics"]["opinions"]
        return next((each["total"] for each in opinions if each["nation"] == nation), 0)

    def count(self, item: str) -> int:
        """For a unit, the number in the field or in training. For a building, the levels being
        built."""
        return len(self.units.get(cast(UnitKind, item), ())) + self._queued.count(item)

    def spare(self, resource: Resource) -> float:
        """The daily surplus once all queued units are trained, plus a small share of the stock."""
        stock = self.own["resources"][resource]
        coming = sum(UNITS[item].upkeep.get(resource, 0) for item in self._queued if item in UNITS)
        return stock["made"] - stock["upkeep"] - coming + stock["stock"] / DAYS_TO_USE_STOCK

    def can_keep(self, kind: UnitKind) -> bool:
        return all(self.spare(resource) >= need for resource, need in UNITS[kind].upkeep.items())

    @property
    def progress(self) -> float:
        return self.now / (self.shared["last_day"] * DAY)

    @property
    def days_left(self) -> float:
        return self.shared["last_day"] - self.now / DAY

    @cached_property
    def home(self) -> CityView:
        return max(self.cities, key=lambda city: (city["capital"], city["population"]))

    @cached_property
    def far_side(self) -> Tile:
        """The tile opposite the capital, which is the best guess at where a rival is."""
        row, column = divmod(self.home["id"], tile_at(0, 1))
        return tile_at(self.grid.width - 1 - column, self.grid.height - 1 - row)

    @cached_property
    def known(self) -> set[Technology]:
        return {each["id"] for each in self.desk["technologies"] if each["status"] == "known"}

    @cached_property
    def others(self) -> list[Seat]:
        nations = self.shared["nations"]
        return [each["nation"] for each in nations if each["alive"] and each["nation"] != self.seat]

    @cached_property
    def enemies(self) -> list[Seat]:
        return [other for other in self.others if self.relations[other] == "war"]

    @cached_property
    def allies(self) -> list[Seat]:
        return [other for other in self.others if self.relations[other] == "alliance"]

    @cached_property
    def rival_towns(self) -> list[TownView]:
        """Known cities of the living nations that are not allies."""
        rivals = set(self.others) - set(self.allies)
        return [town for town in self.scene["towns"].values() if town["nation"] in rivals]

    @cached_property
    def soldiers(self) -> list[UnitView]:
        return [unit for unit in self.scene["units"].values() if unit["kind"] in SOLDIERS]

    @cached_property
    def intruders(self) -> list[ForeignStack]:
        """The foreign armies that threaten its cities."""
        return [stack for stack in self.scene["foreign"].values() if self._threatens(stack)]

    def _threatens(self, stack: ForeignStack) -> bool:
        """An ally's army counts only when it is close, and has no common enemy to march on."""
        nation = stack["nation"]
        if soldiers_in(stack) < (1 if nation in self.enemies else ARMY):
            return False
        if nation not in self.allies:
            return self.gap(stack["tile"]) <= 5
        return not self.shares_an_enemy(nation) and self.gap(stack["tile"]) <= 3

    @cached_property
    def _queued(self) -> list[Any]:
        return [job["item"] for city in self.cities for job in city["queue"]]


def destination(unit: UnitView) -> Tile:
    return unit["route"]["tiles"][-1] if unit["route"] else unit["tile"]


def soldiers_in(stack: ForeignStack) -> int:
    return sum(count for kind, count in stack["units"].items() if kind in SOLDIERS)


def force(units: Iterable[UnitView]) -> float:
    """Total attack times total health. The side with the larger product wins a fight."""
    attack = health = 0.0
    for unit in units:
        attack += UNITS[unit["kind"]].attack * (0.5 + unit["hp"] / 200)
        health += unit["hp"] / 100
    return attack * health


def foreign_force(stacks: Iterable[ForeignStack]) -> float:
    might = health = 0.0
    for stack in stacks:
        for kind, count in stack["units"].items():
            might += max(UNITS[kind].attack, UNITS[kind].defence) * count
        health += soldiers_in(stack) * stack["hp"] / 100
    return might * health
