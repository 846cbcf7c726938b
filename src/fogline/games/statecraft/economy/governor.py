"""Makes each hour's purchases for standing orders, using only what the nation knows.

A standing order takes effect on the next hour, so the player's direct orders get the money first.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from fogline.games.statecraft.economy import production
from fogline.games.statecraft.economy.income import city_output, national_output, upkeep
from fogline.games.statecraft.state import City, Nation, Work, World
from fogline.games.statecraft.tables import BUILDINGS, DAY, UNITS, BuildingKind, Resource
from fogline.games.statecraft.tool_checks import why_not
from fogline.games.statecraft.views.view_types import Quota

SUPPLIERS: dict[Resource, tuple[BuildingKind, float]] = {
    "steel": ("mine", 6),
    "energy": ("power_plant", 3500),
    "hightech": ("laboratory", 3),
}
"""The building that yields each resource, and the daily surplus below which more is wanted."""
WORTH_OF_SCIENCE = 40
WORTH_OF_SUPPLY = 80
"""The daily value, in money, of a laboratory's science and of a scarce resource."""
DAYS_TO_USE_STOCK = 20


class Project(NamedTuple):
    city: City
    work: Work
    earns: float
    """Money earned each day."""


def spend(world: World, nation: Nation) -> None:
    wanting = [quota for quota in nation.quotas if _is_short(world, nation, quota)]
    for quota in wanting:
        city = world.cities[quota["city_id"]]
        if any(work.item in UNITS for work in city.queue):
            continue
        work = production.unit_work(world, city, quota["unit"])
        if not _can_pay(nation, work):
            return  # It saves up, so that the governor cannot starve it.
        if why_not(partial(production.check_training, world, city, quota["unit"])) is None:
            production.enqueue(world, city, work)
    training = {quota["city_id"] for quota in wanting}
    while nation.governor and (project := _best_project(world, nation, training)):
        if not _can_pay(nation, project.work):
            return
        production.enqueue(world, project.city, project.work)


def has_projects(world: World, nation: Nation) -> bool:
    """Whether the governor has anything left to build in an idle city."""
    return _best_project(world, nation, set()) is not None


def daily_earnings(
    city_money: float, scarce: Iterable[BuildingKind], *, researching: bool
) -> dict[BuildingKind, float]:
    """The daily value of another level of each building. `scarce` lists the buildings whose
    resource is running low."""
    earnings: dict[BuildingKind, float] = {
        "factory": city_money * BUILDINGS["factory"].effects["money"],
        "port": city_money * BUILDINGS["port"].effects["money"],
        "laboratory": WORTH_OF_SCIENCE if researching else 0,
    }
    for kind in scarce:
        earnings[kind] = earnings.get(kind, 0) + WORTH_OF_SUPPLY
    return earnings


def _is_short(world: World, nation: Nation, quota: Quota) -> bool:
    """Whether to train another unit. Never while its upkeep has run out, since it would wear
    down."""
    kind, cities = quota["unit"], world.cities_of(nation.seat)
    count = sum(unit.kind == kind for unit in nation.units.values())
    count += sum(work.item == kind for city in cities for work in city.queue)
    count += len(cities) if kind == "settler" else 0
    return count < quota["count"] and UNITS[kind].upkeep.keys().isdisjoint(nation.short_of)


def _can_pay(nation: Nation, work: Work) -> bool:
    return nation.money - work.cost >= nation.reserve


def _best_project(world: World, nation: Nation, left_alone: set[int]) -> Project | None:
    projects = _projects(world, nation, left_alone)
    return max(projects, key=lambda project: project.earns / project.work.cost, default=None)


def _projects(world: World, nation: Nation, left_alone: set[int]) -> Iterator[Project]:
    cities = world.cities_of(nation.seat)
    under_way = {work.item for city in cities for work in city.queue}
    scarce = [kind for kind in _scarce(world, nation) if kind not in under_way]
    for city in cities:
        if city.queue or city.id in left_alone:
            continue
        money = city_output(world, city).money
        for kind, earns in daily_earnings(money, scarce, researching=bool(nation.goal)).items():
            work = production.building_work(city, kind)
            in_time = world.hour + work.hours < world.last_day * DAY
            if earns and in_time and production.is_buildable(world, city, kind):
                yield Project(city, work, earns)


def _scarce(world: World, nation: Nation) -> Iterator[BuildingKind]:
    made, used = national_output(world, nation.seat).resources, upkeep(world, nation.seat)
    for name, (kind, least) in SUPPLIERS.items():
        if made[name] - used[name] + nation.stocks[name] / DAYS_TO_USE_STOCK < least:
            yield kind
